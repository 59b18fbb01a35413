"""From what follows `play` or `round` to the job that makes the draw."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bot.chat.errors import UserError
from bot.chat.text import shortened
from bot.chat.words import Vocabulary
from bot.games.compte import options, puzzle
from bot.play.game import Order
from solvers.compte.presets import Options
from solvers.compte.rules import LARGE_TILES, TILES_IN_A_DRAW

_LARGEST_DIE = 20
_FEWEST_USUAL_TILES = 3

_GAMES = Vocabulary("challenges")


def order(text: str, may_be_impossible: bool) -> Order:
    asked = options.read(text)
    if len(re.findall(r"\d+", asked.rest)) > 1:
        draw, chosen = asked.draw(), asked.options()
        make = partial(puzzle.chosen, draw, chosen, options.written(chosen))
        return Order(
            make,
            options.written(chosen),
            own=True,
            long=puzzle.may_take_long(len(draw.tiles)),
            oddities=_oddities(draw.tiles),
        )
    if "preset" not in asked.choices and (named := _GAMES.meaning(asked.rest)):  # `play 24`
        asked = options.Asked({**asked.choices, "preset": named}, "")
    if asked.rest:
        raise UserError("compte-bad-play", typed=shortened(asked.rest))
    chosen = _completed(asked.options(), may_be_impossible)
    words = options.written(chosen)
    return Order(
        partial(puzzle.dealt, chosen, words), words, long=puzzle.may_take_long(chosen.tile_count)
    )


def _oddities(tiles: Sequence[int]) -> int:
    is_in_no_game = any(tile > _LARGEST_DIE and tile not in LARGE_TILES for tile in tiles)
    return is_in_no_game + (not _FEWEST_USUAL_TILES <= len(tiles) <= TILES_IN_A_DRAW)


def _completed(chosen: Options, may_be_impossible: bool) -> Options:
    """A contest is as on television unless told otherwise. Other games are always solvable."""
    if chosen.level or chosen.random:
        return chosen
    if may_be_impossible and chosen.preset == "tv":
        return replace(chosen, random=True)
    try:
        return replace(chosen, level="easy" if chosen.preset == "junior" else "medium")
    except ValueError:  # It has too many tiles to be graded.
        return chosen


def spelt_out_in(reply: str) -> str | None:
    found = re.search(r"\d+ ←(?: \d+)+", reply)
    return found[0] if found else None
