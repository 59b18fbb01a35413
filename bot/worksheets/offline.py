"""`puzzlebot sheet`: one file, with the key on its last pages."""

import math
from collections.abc import Sequence
from pathlib import Path
from random import Random

from bot.chat.errors import UserError
from bot.play.game import AnyGame
from bot.play.paper import OutOfTimeError
from bot.text.styles import printable, shortened
from bot.text.translator import Translator
from bot.text.vocabulary import Vocabulary
from bot.worksheets import orders
from bot.worksheets.files import Part, printed

_GAMES = Vocabulary("games")


def write_sheet(
    say: Translator, games: Sequence[AnyGame], file: Path, name: str, text: str, random: Random
) -> str:
    """Return what to tell the user, or raise UserError. Nobody else is waiting, so no time cap."""
    if file.suffix.lower() != ".pdf":
        raise UserError("sheet-not-a-pdf", typed=shortened(str(file)))
    game = next((each for each in games if each.name == _GAMES.meaning(name)), None)
    if game is None:
        known = say.listing((each.name for each in games), "or")
        raise UserError("sheet-no-such-game", typed=shortened(name), games=known)
    order = orders.read(game, printable(text))
    count = order.count or game.printing.usual_count
    try:
        series = game.printing.deal(order.words, count, random, math.inf)
    except OutOfTimeError:  # The solver has a limit of its own.
        raise UserError("sheet-too-slow", count=count, fewer=0) from None
    pdf = printed(game.printing, say, order.words, series, Part.SHEET, Part.KEY)
    try:
        file.write_bytes(pdf)
    except OSError as error:
        raise UserError("sheet-not-written", file=str(file), cause=error.strerror or "") from None
    return say.text("sheet-written", file=str(file), game=game.name, count=count)
