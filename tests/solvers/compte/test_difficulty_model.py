"""`difficulty`."""

import math
import random

import pytest

from solvers.compte import GAME_24, Rules, difficulty
from solvers.compte.generation import deal

TILES = [25, 5, 4, 3, 3, 1]


def test_longer_and_rarer_methods_are_harder():
    ratings = [difficulty(target, TILES) for target in (25, 125, 120, 963, 962)]
    assert ratings == sorted(set(ratings))
    assert ratings[-1] == math.inf


def test_hands_of_the_24_game():
    hands = [[6, 6, 6, 6], [2, 5, 7, 9], [3, 3, 8, 8], [1, 1, 1, 1]]
    ratings = [difficulty(24, hand, rules=GAME_24) for hand in hands]
    assert ratings == sorted(set(ratings))
    assert difficulty(24, [3, 3, 8, 8]) < ratings[1]


def test_the_order_of_the_tiles_does_not_matter():
    rng = random.Random(1)
    for target, tiles in (deal(rng) for _ in range(20)):
        assert difficulty(target, tiles) == difficulty(target, reversed(tiles))


@pytest.mark.parametrize(("target", "tiles"), [(24, [6, 6, 6]), (24, [12, 12, 1]), (3, [2, 2, 2])])
def test_both_searches_count_alike_where_no_fraction_helps(target, tiles):
    whole = difficulty(target, tiles, rules=Rules(every_tile=True))
    assert difficulty(target, tiles, rules=GAME_24) == pytest.approx(whole, abs=0.2)


def test_out_of_time_errs_on_the_hard_side():
    assert difficulty(120, TILES) < difficulty(120, TILES, 0) < math.inf


def test_refuses_a_bad_draw():
    with pytest.raises(ValueError, match="target"):
        difficulty(0, TILES)
