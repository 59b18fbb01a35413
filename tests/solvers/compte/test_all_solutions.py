"""`solutions`."""

import pickle
import random

import pytest

from solvers.compte import Solution, all_solutions, solutions, solve
from solvers.compte.expression import as_expression, signature
from tests.solvers.compte import oracles

TEN_TILES = [100, 75, 50, 25, 9, 8, 7, 6, 5, 3]


def written(target, tiles):
    return [as_expression(found, tiles) for found in solutions(target, tiles)]


@pytest.mark.parametrize(
    ("target", "tiles", "count"),
    [
        (963, [25, 5, 4, 3, 3, 1], 1),
        (952, [25, 50, 75, 100, 3, 6], 2),
        (917, [100, 25, 5, 3, 3, 1], 2),
        (765, [1, 3, 7, 10, 25, 50], 12),
        (962, [25, 5, 4, 3, 3, 1], 0),
    ],
)
def test_published_counts(target, tiles, count):
    found = solutions(target, tiles)
    assert (len(found), found.complete) == (count, True)


@pytest.mark.parametrize("seed", range(60))
def test_agrees_with_exhaustive_search(seed):
    rng = random.Random(seed)
    tiles = rng.choices([*range(1, 11), 1, 25, 100, 999, 1000], k=2 + seed % 4)
    forms = oracles.forms(tiles)
    values = sorted(form[0] for form in forms if form[0] <= 999_999)
    target = rng.choice(values)
    found = solutions(target, tiles)
    assert len({signature(one.steps, tiles) for one in found}) == len(found) <= values.count(target)
    assert len({tuple(sorted(one.steps)) for one in found}) == len(found)
    bare = [(tile, "tile", (), ()) for tile in tiles]
    read = [set(oracles.readings(one.steps, bare)) & forms for one in found]
    assert all(read)
    assert {form for form in forms if form[0] == target} <= set().union(*read)
    for one in found:
        oracles.replay(one, tiles)
        assert one.value == target


def test_simplest_first_whatever_the_order_of_the_tiles():
    tiles = [100, 9, 8, 6, 3, 2]
    found = solutions(118, tiles)
    lengths = [len(one.steps) for one in found]
    assert lengths == sorted(lengths)
    assert [one.proven for one in found] == [length == lengths[0] for length in lengths]
    assert found == solutions(118, reversed(tiles))


def test_useless_parts_do_not_count():
    assert written(100, [100, 7, 7]) == ["100"]
    assert written(20, [5, 4, 1]) == ["5 × 4"]
    assert written(100, [100, 7, 4, 3]) == ["100"]
    assert written(101, [100, 7, 7]) == ["100 + 7 ÷ 7"]


def test_a_number_made_is_not_taken_for_an_equal_tile():
    assert "(7 + 3) × (10 − 7)" in written(30, [10, 7, 7, 3])


def test_expressions_with_the_very_same_steps_are_listed_once():
    # (9 − 5) × (4 + 1) is also 9 − 5 = 4, 4 + 1 = 5, 5 × 4 = 20.
    assert [len(one.steps) for one in solutions(20, [9, 5, 4, 1])] == [1, 3]


def test_steps_that_differ_only_in_order_are_listed_once():
    # 100 × (9 + 1) − (25 + 10 ÷ 5) has the steps of 100 × 10 − (25 + (9 + 1) ÷ 5).
    assert len(solutions(973, [25, 100, 1, 5, 10, 9])) == 1


def test_ten_tiles_may_be_complete():
    found = solutions(36, [1] * 10)
    assert found.complete
    assert len(found) == sum(form[0] == 36 for form in oracles.forms([1] * 10))


def test_out_of_time_is_partial():
    assert not solutions(805, TEN_TILES, 0).complete


def test_out_of_memory_keeps_the_simplest(monkeypatch):
    monkeypatch.setattr(all_solutions, "MAX_REMEMBERED", 2_000)
    found = solutions(805, TEN_TILES)
    assert not found.complete
    assert len(found[0].steps) == len(solve(805, TEN_TILES).steps)


def test_is_a_sequence_that_survives_pickling():
    bare_tile = Solution(7, (), proven=True)
    found = pickle.loads(pickle.dumps(solutions(7, [7, 1])))
    assert found == [bare_tile]
    assert found == found[:1] == (bare_tile,)
    assert found != []
    assert found.complete
    assert not pickle.loads(pickle.dumps(solutions(805, TEN_TILES, 0))).complete
