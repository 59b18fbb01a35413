"""The job that makes a PDF. ReportLab is loaded only by a process that runs it."""

from collections.abc import Sequence
from enum import Enum, auto

from bot.text.translator import Translator
from bot.worksheets.content import Printing, SheetPuzzle, reference_of


class Part(Enum):
    SHEET = auto()
    KEY = auto()


def printed(
    printing: Printing, say: Translator, words: str, series: Sequence[SheetPuzzle], *parts: Part
) -> bytes:
    from bot.worksheets.pages import Booklet

    worksheet = printing.write(say, words, [each.puzzle for each in series])
    booklet = Booklet(say, worksheet, reference_of(series))
    if Part.SHEET in parts:
        booklet.add_sheet()
    if Part.KEY in parts:
        booklet.add_key()
    return booklet.as_pdf()
