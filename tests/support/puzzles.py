"""Puzzles whose answers the tests know."""

from bot.games.compte.puzzle import Puzzle as Numbers
from bot.games.potions.dealing import classic
from bot.games.potions.puzzle import Puzzle as Potions
from solvers.compte import Solution, Step
from solvers.compte.rules import Draw

# 506 from 100 50 8 6 5 2, in two steps at best.
NUMBERS = Numbers(
    Draw(506, (100, 50, 8, 6, 5, 2)),
    Solution(506, (Step(100, "*", 5, 500), Step(500, "+", 6, 506)), proven=True),
    "easy",
    2,
)
TYPED_DRAW = "506 100 50 8 6 5 2"
SHORTEST, LONGER, TWO_AWAY, SIX_AWAY, FAR = "100x5+6", "100x5+8-2", "100x5+8", "100x5", "100+50"

# The classic, whose answer is 3 7.
POTIONS = Potions.from_json(classic())._replace(level="medium")


def set_dailies(world, day=None):
    world.set_daily(NUMBERS, day)
    world.set_daily(POTIONS, day)
