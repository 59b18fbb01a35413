"""`puzzlebot sheet`: one file, with the key on its last pages."""

import math
from collections.abc import Sequence
from pathlib import Path
from random import Random

from bot.chat.errors import UserError
from bot.chat.game import ChatGame
from bot.chat.words import GAMES
from bot.chat.worksheets import read_order
from bot.text.styles import printable, shortened
from bot.text.translator import Translator
from bot.worksheets.content import OutOfTimeError
from bot.worksheets.pdf_job import Part, printed


def write_sheet(
    say: Translator, games: Sequence[ChatGame], file: Path, name: str, text: str, random: Random
) -> str:
    """Write a sheet and its key to a PDF file. Return what to tell the user, or raise UserError.

    Nobody else is waiting, so there is no time cap.
    """
    if file.suffix.lower() != ".pdf":
        raise UserError("sheet-not-a-pdf", typed=shortened(str(file)))
    game = next((each for each in games if each.name == GAMES.meaning(name)), None)
    if game is None:
        known = say.listing((each.name for each in games), "or")
        raise UserError("sheet-no-such-game", typed=shortened(name), games=known)
    order = read_order.read(game, printable(text))
    count = order.puzzles or game.printing.usual_count
    try:
        series = game.printing.deal(order.options, count, random, math.inf)
    except OutOfTimeError:  # The solver has a limit of its own.
        raise UserError("sheet-too-slow", count=count, fewer=0) from None
    pdf = printed(game.printing, say, order.options, series, Part.SHEET, Part.KEY)
    try:
        file.write_bytes(pdf)
    except OSError as error:
        raise UserError("sheet-not-written", file=str(file), cause=error.strerror or "") from None
    return say.text("sheet-written", file=str(file), game=game.name, count=count)
