"""Parsing what follows `sheet` into a count and a game's options."""

from typing import NamedTuple

from bot.chat.arguments.parameters import bare_count, count
from bot.chat.arguments.scanner import Scanner
from bot.chat.errors import UserError
from bot.chat.game import ChatGame
from bot.text.styles import shortened
from bot.text.vocabulary import Vocabulary

MOST_PUZZLES = 60

_WORDS = Vocabulary("argument-patterns")
_PUZZLES = count("count", _WORDS.pattern("puzzles"))
_BARE_COUNT = bare_count("count")


class SheetOrder(NamedTuple):
    puzzles: int | None
    options: str


def read(game: ChatGame, text: str, default: str = "") -> SheetOrder:
    """Read a sheet's order, in which a number on its own is the count. `default` is the chat's."""
    scanner = Scanner(text)
    scanner.take(_PUZZLES)
    puzzles, options = scanner.values.get("count"), scanner.rest
    if puzzles is None and game.printing.unread(options):
        scanner.take_once(_BARE_COUNT, game.reader.parameters)
        puzzles, options = scanner.values.get("count"), scanner.rest
    if unread := game.printing.unread(options):
        raise UserError("sheet-bad-option", game=game.name, typed=shortened(unread))
    if puzzles is not None and not 1 <= puzzles <= MOST_PUZZLES:
        raise UserError("sheet-bad-count", limit=MOST_PUZZLES)
    if game.reader.with_default and default:
        options = game.reader.with_default(options, default)
    return SheetOrder(puzzles, game.printing.tidy(options))
