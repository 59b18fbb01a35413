"""The jobs that make a PDF. ReportLab is loaded only by a process that runs one."""

from collections.abc import Sequence
from enum import Enum, auto

from bot.chat.translator import Translator
from bot.play.paper import Dealt, Printing
from bot.worksheets.tickets import reference_of


class Part(Enum):
    SHEET = auto()
    KEY = auto()


def printed(
    printing: Printing, say: Translator, words: str, series: Sequence[Dealt], *files: Sequence[Part]
) -> list[bytes]:
    """A PDF for each list of parts."""
    from bot.worksheets.pages import Booklet

    worksheet = printing.write(say, words, [each.puzzle for each in series])
    pdfs = []
    for parts in files:
        booklet = Booklet(say, worksheet, reference_of(series))
        if Part.SHEET in parts:
            booklet.add_sheet()
        if Part.KEY in parts:
            booklet.add_key()
        pdfs.append(booklet.as_pdf())
    return pdfs
