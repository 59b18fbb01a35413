"""What may follow `play` or `round`: a level, a number of large tiles, or a draw."""

import re
from functools import partial

from bot.chat.errors import UserError
from bot.chat.text import shortened
from bot.chat.words import Vocabulary
from bot.games.compte import puzzle
from bot.games.compte.typed_draws import WORDS, read_draw
from bot.play.game import Order
from solvers.compte.rules import LARGE_TILES
from solvers.levels import LEVELS

_LEVELS = Vocabulary("levels")
_LARGE = re.compile(rf"(?<!\S)([0-9]{{1,9}}) ?{WORDS.pattern('large')}(?!\S)", re.IGNORECASE)


def order(text: str, may_be_impossible: bool) -> Order:
    found = _LARGE.search(text)
    large, rest = int(found[1]) if found else None, _LARGE.sub("", text, count=1).strip()
    if large and large > len(LARGE_TILES):
        raise UserError("compte-too-many-large", most=len(LARGE_TILES))
    words = "" if large is None else f"{large}L"
    if may_be_impossible and not rest:
        return Order(partial(puzzle.as_on_television, large), words)
    if level := next((each for each in LEVELS if each == _LEVELS.meaning(rest or "medium")), None):
        return Order(partial(puzzle.graded, level, large), f"{level} {words}")
    if large is None and len(re.findall(r"\d+", rest)) > 1 and not may_be_impossible:
        draw = read_draw(text)
        return Order(partial(puzzle.chosen, draw), own=True, long=puzzle.may_take_long(draw.tiles))
    raise UserError("compte-bad-play", typed=shortened(rest))


def spelt_out_in(reply: str) -> str | None:
    found = re.search(r"\d+ ←(?: \d+)+", reply)
    return found[0] if found else None
