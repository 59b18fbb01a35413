"""Draws from the real pool: at random, or solvable and of a chosen level."""

import random

from solvers.compte.distinct import Listing
from solvers.compte.reach import reachable
from solvers.compte.rules import (
    DEFAULT_TIME_LIMIT,
    LARGE_TILES,
    SMALL_TILES,
    TARGETS,
    TILES_IN_A_DRAW,
    Draw,
    Solution,
    checked_draw,
)
from solvers.levels import LEVELS, Level

EASY_STEPS = 3
LONG_STEPS = 5
FEW_SOLUTIONS = 3
COMFORTABLE_NUMBER = 1_000

# Where to look for a level: targets that need this many tiles. One step is no puzzle.
_TILES_NEEDED: dict[Level, tuple[int, ...]] = {"easy": (3, 4), "medium": (5, 6), "hard": (5, 6)}
_TRIES_PER_SET = 12


def deal(rng: random.Random, large: int | None = None) -> Draw:
    """A draw as on television, which may be impossible. `large` tiles, or as many as come up."""
    if large is None:
        tiles = rng.sample(LARGE_TILES + SMALL_TILES, TILES_IN_A_DRAW)
    elif type(large) is int and 0 <= large <= len(LARGE_TILES):
        tiles = rng.sample(LARGE_TILES, large) + rng.sample(SMALL_TILES, TILES_IN_A_DRAW - large)
    else:
        raise ValueError(f"there must be 0 to {len(LARGE_TILES)} large tiles, not {large!r}")
    return Draw(rng.choice(TARGETS), tuple(sorted(tiles, reverse=True)))


def deal_graded(rng: random.Random, level: Level, large: int | None = None) -> Draw:
    """A solvable draw of the level."""
    if level not in LEVELS:
        raise ValueError(f"the level must be one of {', '.join(LEVELS)}, not {level!r}")
    while True:
        tiles = deal(rng, large).tiles
        reach = reachable(tiles)
        targets = [target for target in reach if reach[target] in _TILES_NEEDED[level]]
        for target in rng.sample(targets, min(len(targets), _TRIES_PER_SET)):
            if grade(draw := Draw(target, tiles)) == level:
                return draw


def grade(draw: Draw) -> Level | None:
    """How hard a draw is for a person; None when no exact solution is found.

    Easy: a plain solution of at most three steps. Hard: more steps are needed and no solution is
    plain, or five are needed and there are at most three solutions. Medium: the rest.
    """
    listing = Listing(checked_draw(*draw), DEFAULT_TIME_LIMIT)
    shortest, any_plain = None, False
    for count, solution in enumerate(listing, start=1):
        steps = len(solution.steps)
        shortest = steps if shortest is None else shortest
        any_plain = any_plain or _is_plain(solution)
        if any_plain and steps <= EASY_STEPS:
            return "easy"
        if any_plain and (shortest < LONG_STEPS or count > FEW_SOLUTIONS):
            return "medium"
    if shortest is None:
        return None
    return "medium" if shortest <= EASY_STEPS else "hard"


def _is_plain(solution: Solution) -> bool:
    """No division, and no large number on the way."""
    largest = max(COMFORTABLE_NUMBER, solution.value)
    return all(step.op != "/" and step.result <= largest for step in solution.steps)
