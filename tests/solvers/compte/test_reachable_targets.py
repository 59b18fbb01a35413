"""`reachable`, and the published figures of the whole game."""

import pickle
from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solvers.compte import reachable, solutions, solve
from solvers.compte.kernels import engine
from solvers.compte.rules import LARGE_TILES, SMALL_TILES, TARGETS
from tests.solvers.compte import oracles


def expected(tiles):
    return {value: size for value, size in oracles.fewest_tiles(tiles).items() if value in TARGETS}


def test_the_whole_game():
    sets = set(combinations(sorted(SMALL_TILES + LARGE_TILES), 6))
    sets_by_large, solvable_by_large, by_size, by_target, by_count = (Counter() for _ in range(5))
    for tiles in sets:
        reach = reachable(tiles)
        assert reach.complete
        large = sum(tile in LARGE_TILES for tile in tiles)
        sets_by_large[large] += 1
        solvable_by_large[large] += len(reach)
        by_count[len(reach)] += 1
        by_size.update(reach.counts())
        by_target.update(iter(reach))

    assert len(sets) == 13_243
    assert sets_by_large == {0: 2_850, 1: 5_808, 2: 3_690, 3: 840, 4: 55}
    assert solvable_by_large == {0: 1_963_726, 1: 4_966_076, 2: 3_192_103, 3: 693_131, 4: 43_710}
    assert (by_size.total(), len(sets) * len(TARGETS)) == (10_858_746, 11_905_457)
    assert by_size == {2: 57_482, 3: 700_961, 4: 3_144_019, 5: 4_597_226, 6: 2_359_058}
    assert by_count[len(TARGETS)] == 1_226
    assert by_target.most_common()[-1] == (947, 9_017)
    assert reachable([1, 1, 2, 2, 3, 3]) == {}


def test_the_largest_unavoidable_intermediate():
    found = solutions(996, [3, 3, 25, 50, 75, 100])
    assert min(max(step.result for step in one.steps) for one in found) == 99_600


@given(st.lists(oracles.ANY_TILES, min_size=1, max_size=5))
def test_agrees_with_exhaustive_search(tiles):
    assert reachable(tiles) == expected(tiles)


@pytest.mark.parametrize("tiles", [[1] * 10, [1, 1, 1, 1, 2, 2, 2, 3, 3, 3], [1000] * 6 + [7] * 3])
def test_agrees_with_exhaustive_search_on_larger_draws(tiles):
    reach = reachable(tiles)
    assert reach.complete
    assert reach == expected(tiles)


def test_the_pairs_are_the_items():
    reach = reachable([25, 5, 4, 3])

    assert (125, 2) in reach.pairs()
    assert list(reach.pairs()) == list(reach.items())


def test_goes_backwards_when_the_tables_have_no_room(monkeypatch):
    tiles = [1000, 999, 998, 997, 996, 995, 994]
    with_room = reachable(tiles)
    monkeypatch.setattr(engine, "LARGE_ROOM", 12_000)
    without = reachable(tiles)
    assert without.complete
    assert without == with_room


def test_out_of_time_is_partial_but_right():
    tiles = range(991, 1001)
    reach = reachable(tiles, 0)
    assert reach
    assert not reach.complete
    for target in list(reach)[::10]:
        assert len(solve(target, tiles).steps) + 1 == reach[target]


def test_is_a_mapping_that_survives_pickling():
    reach = pickle.loads(pickle.dumps(reachable([100, 2, 150])))
    assert reach.complete
    assert list(reach.items())[:3] == [(102, 2), (125, 3), (148, 2)]
    assert (reach[150], reach.get(101)) == (1, None)
    assert not any(key in reach for key in (-1, 100, 101, 1000, "150", None))
