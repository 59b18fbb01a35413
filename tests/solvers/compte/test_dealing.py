"""Dealing and grading draws."""

import random
from collections import Counter

import pytest

from solvers.compte import solve
from solvers.compte.dealing import deal, deal_graded, grade
from solvers.compte.rules import LARGE_TILES, SMALL_TILES, TARGETS, Draw
from solvers.levels import LEVELS


def count_large(draw):
    """Also checks that the draw is one that the pool can give."""
    assert draw.target in TARGETS
    assert len(draw.tiles) == 6
    assert Counter(draw.tiles) <= Counter(SMALL_TILES + LARGE_TILES)
    large = [tile in LARGE_TILES for tile in draw.tiles]
    assert large == sorted(large, reverse=True)
    return sum(large)


@pytest.mark.parametrize("large", range(5))
def test_deals_the_large_tiles_asked_for(large):
    rng = random.Random(1)
    assert {count_large(deal(rng, large)) for _ in range(100)} == {large}


def test_deals_any_number_of_large_tiles_otherwise():
    rng = random.Random(1)
    assert {count_large(deal(rng)) for _ in range(5000)} == set(range(5))


@pytest.mark.parametrize("large", [None, *range(5)])
@pytest.mark.parametrize("level", LEVELS)
def test_graded_draws_are_solvable_and_varied(level, large):
    rng = random.Random(2)
    draws = [deal_graded(rng, level, large) for _ in range(10)]
    for draw in draws:
        found = solve(*draw)
        assert found.value == draw.target
        assert len(found.steps) in ((2, 3) if level == "easy" else (4, 5))
        assert grade(draw) == level
        assert large in (None, count_large(draw))
    assert len({draw.target for draw in draws}) > 7
    assert len({draw.tiles for draw in draws}) > 5


def test_a_seed_gives_the_same_draw():
    assert deal_graded(random.Random(3), "hard") == deal_graded(random.Random(3), "hard")


@pytest.mark.parametrize(
    ("target", "tiles", "level"),
    [
        (120, (25, 5, 4, 3, 3, 1), "easy"),
        (146, (100, 10, 7, 7, 2, 1), "medium"),
        (104, (100, 8, 2), "medium"),  # Short, but only by dividing.
        (963, (25, 5, 4, 3, 3, 1), "hard"),  # Five steps, one solution.
        (952, (100, 75, 50, 25, 6, 3), "hard"),
        (962, (25, 5, 4, 3, 3, 1), None),
    ],
)
def test_grades(target, tiles, level):
    assert grade(Draw(target, tiles)) == level


@pytest.mark.parametrize(("level", "large"), [("easy", 5), ("easy", -1), ("easy", True), ("", 1)])
def test_refuses_what_cannot_be_dealt(level, large):
    with pytest.raises(ValueError, match="must be"):
        deal_graded(random.Random(4), level, large)
