"""What the player model says of television contestants: whether they find a draw.

These functions search, so call them in a worker. The chances hold for thirty seconds on a draw as
on television. For any other they only put draws in order.
"""

import math
from collections import Counter

from solvers.compte.player_model.costs import (
    cached_difficulty,
    difficulty,
    difficulty_without_kernels,
)
from solvers.compte.player_model.weights import LOG_FINDS_A_UNIT, LOG_FINDS_AT_ZERO
from solvers.compte.rules import (
    LARGE_TILES,
    SMALL_TILES,
    TARGETS,
    TELEVISION,
    TILES_IN_A_DRAW,
    Draw,
    Rules,
)

_POOL = Counter(SMALL_TILES + LARGE_TILES)


def pair_finds(draw: Draw, rules: Rules = TELEVISION, time_limit: float | None = None) -> float:
    """Return how many exact methods two contestants find between them, on average."""
    return _finds_at(difficulty(*draw, time_limit, rules=rules))


def pair_chance(draw: Draw, rules: Rules = TELEVISION) -> float:
    """Return the chance that at least one of two contestants is exact: 0 if nobody can be."""
    return _chance_at(difficulty(*draw, rules=rules))


def television_chance(draw: Draw, rules: Rules, *, with_kernels: bool = True) -> float | None:
    """Return `pair_chance` for a draw that could be set, and solved, on television."""
    has_the_tiles = len(draw.tiles) == TILES_IN_A_DRAW and Counter(draw.tiles) <= _POOL
    if not (rules == TELEVISION and has_the_tiles and draw.target in TARGETS):
        return None
    rate = cached_difficulty if with_kernels else difficulty_without_kernels
    return _chance_at(rate(draw, rules)) or None


def _finds_at(hardness: float) -> float:
    return math.exp(LOG_FINDS_AT_ZERO + LOG_FINDS_A_UNIT * hardness)


def _chance_at(hardness: float) -> float:
    return 1 - math.exp(-_finds_at(hardness))
