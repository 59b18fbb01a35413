"""Random draws, and a check of methods that shares no code with the solver."""

import operator
from fractions import Fraction

from solvers.compte.rules import LARGE_TILES, SMALL_TILES, TARGETS, Draw

_OPERATIONS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": Fraction}


def standard_draw(rng, tiles=6):
    return Draw(rng.choice(TARGETS), tuple(rng.sample(SMALL_TILES + LARGE_TILES, tiles)))


def value_of(steps, tiles, rules):
    """What some steps make, having checked each against the rules. None if there are none."""
    at_hand, result = list(tiles), None
    for left, op, right, result in steps:
        assert op in rules.operators
        assert _OPERATIONS[op](left, right) == result > 0
        assert rules.fractions or result.denominator == 1
        at_hand.remove(left)
        at_hand.remove(right)
        at_hand.append(result)
    assert not rules.every_tile or len(at_hand) == 1
    return result
