"""Every mix of rules, against a plain exhaustive search."""

import math
import random
from contextlib import suppress
from dataclasses import replace
from itertools import combinations, combinations_with_replacement, product

import pytest

from solvers.compte import GAME_24, MATHADOR, Rules, difficulty, reachable, solutions, solve
from solvers.compte.board import Move, advise, replay
from solvers.compte.expression import as_expression
from solvers.compte.python_search import PythonSearch
from solvers.compte.reachable_targets import reachable_among
from solvers.compte.rules import OPS, Draw, RulesError
from solvers.compte.search import closest
from tests.solvers.compte import oracles

OPERATORS = ["".join(ops) for size in range(1, 5) for ops in combinations(OPS, size)]
MIXES = [
    replace(base, operators=ops, every_tile=every_tile, fractions=fractions)
    for base, ops, every_tile, fractions in product(
        (Rules(), MATHADOR), OPERATORS, (False, True), (False, True)
    )
    if "/" in ops or not fractions
]
POOL = [1, 1, 2, 2, 3, 4, 5, 6, 8, 12, 25, 1000]
TEN_TILES = [100, 75, 50, 25, 9, 8, 7, 6, 5, 3]


def name(rules):
    flags = [flag for flag in ("every_tile", "fractions", "scored") if getattr(rules, flag)]
    return " ".join([rules.operators, *flags])


def merit(value, ops, target, rules):
    return abs(value - target), -oracles.mathador_points(ops) if rules.scored else len(ops)


def merit_of(found, target, rules):
    return merit(found.value, [step.op for step in found.steps], target, rules)


@pytest.mark.parametrize("rules", MIXES, ids=name)
def test_every_search_agrees_with_exhaustive_search(rules):
    rng = random.Random(name(rules))
    for count in (1, 2, 3, 4, 4) if rules.fractions else (1, 2, 3, 4, 5):
        tiles = rng.choices(POOL, k=count)
        ends = oracles.every_method([(tile, "") for tile in tiles], rules)
        fewest = {value: len(ops) + 1 for value, ops in sorted(ends, key=lambda e: -len(e[1]))}
        small = {value: size for value, size in fewest.items() if value < 300}
        assert reachable_among(range(1, 300), tiles, rules=rules) == small

        for target in (rng.choice(sorted(small) or [1]), rng.randint(1, 99), 999_999):
            listed = solutions(target, tiles, rules=rules)
            is_possible = difficulty(target, tiles, rules=rules) < math.inf
            assert bool(listed) == is_possible == (target in fewest)
            if not ends:
                with pytest.raises(ValueError, match="no method"):
                    solve(target, tiles, rules=rules)
                continue
            found = solve(target, tiles, rules=rules)
            best = min(merit(*end, target, rules) for end in ends)
            assert (merit_of(found, target, rules), found.proven) == (best, True)
            for one in (found, *listed):
                oracles.replay_under(rules, one, tiles)
                assert rules.objection(one, tiles) is None
                assert as_expression(one, tiles).count(" ") == 2 * len(one.steps)
            merits = [merit_of(one, target, rules) for one in listed]
            assert merits == sorted(merits)
            assert [one.proven for one in listed] == [each == best for each in merits]
            assert not listed or listed[0].proven
            assert len({tuple(sorted(one.steps)) for one in listed}) == len(listed)


@pytest.mark.parametrize("rules", MIXES, ids=name)
def test_advice_undoes_as_little_as_it_can(rules):
    rng = random.Random(name(rules))
    for _ in range(3):
        draw, moves = Draw(rng.randint(1, 30), tuple(rng.choices(POOL[:-2], k=4))), []
        boards = [replay(draw.tiles, [], rules=rules)]
        for _ in range(8):
            move = Move(rng.randrange(4), rng.choice(rules.operators), rng.randrange(4))
            if board := boards[-1].after(move):
                boards.append(board)
                moves.append(move)
        with suppress(RulesError):
            best = solve(*draw, rules=rules)
            width = 2 if rules.scored else 1  # A longer way is as good, but not a lower score.
            wanted = merit_of(best, draw.target, rules)[:width]
            hopeful = [
                len(board.steps)
                for board in boards
                for end in oracles.every_method(with_operations(board), rules)
                if merit(*end, draw.target, rules)[:width] <= wanted
            ]
            advice = advise(draw, best, moves, 10, rules=rules)
            assert advice.moves_kept == max(hopeful)
            oracles.replay_under(rules, advice.rest, boards[advice.moves_kept].numbers)


def with_operations(board):
    held = filter(None, board.places)
    return [(value, "".join(sorted(step.op for step in steps))) for value, steps in held]


@pytest.mark.parametrize("operators", OPERATORS)
@pytest.mark.parametrize("every_tile", [False, True])
def test_the_kernels_agree_with_the_exact_search_on_seven_tiles(operators, every_tile):
    rules, tiles = Rules(operators, every_tile), [60, 5, 3, 2, 2, 1, 1]
    fewest = PythonSearch(tiles, rules).fewest_tiles()
    assert reachable(tiles, rules=rules) == {v: n for v, n in fewest.items() if 100 < v < 1000}
    for target in (1, 47, 733, 5_003, 999_999):
        found = solve(target, tiles, rules=rules)
        oracles.replay_under(rules, found, tiles)
        best = min((abs(value - target), size - 1) for value, size in fewest.items())
        assert merit_of(found, target, rules) == best


def test_the_published_figures_of_the_24_game():
    hands = combinations_with_replacement(range(1, 14), 4)
    solvable = [hand for hand in hands if solve(24, hand, rules=GAME_24).value == 24]
    whole = Rules(every_tile=True)
    need_fractions = {hand for hand in solvable if solve(24, hand, rules=whole).value != 24}
    assert (len(solvable), len(need_fractions)) == (1_362, 16)
    assert {(3, 3, 8, 8), (1, 5, 5, 5), (1, 3, 4, 6)} < need_fractions


def test_a_useless_step_can_be_needed_or_earn_points():
    def written(rules):
        return [as_expression(one, [5, 4, 1]) for one in solutions(20, [5, 4, 1], rules=rules)]

    assert len(written(Rules(every_tile=True))) == 2
    assert ["÷" in text for text in written(MATHADOR)] == [True, False, False]
    assert written(MATHADOR)[-1] == "5 × 4"


def test_with_fractions_a_one_on_top_is_of_use():
    assert len(solutions(1, [1, 1, 2, 2], rules=Rules("+/", fractions=True))[-1].steps) == 3


def test_a_detour_may_stand_in_for_a_forbidden_operation():
    assert len(solutions(35, [7, 5, 1], rules=Rules("/", fractions=True))) == 1
    assert len(solutions(10, [50, 50, 8, 2], rules=Rules("-"))) == 1


@pytest.mark.parametrize("operators", ["+-*/", "+-", "*/", "-"])
@pytest.mark.parametrize("time_limit", [0, None])
def test_every_one_of_ten_tiles(operators, time_limit):
    rules = Rules(operators, every_tile=True)
    found = solve(805, TEN_TILES, time_limit, rules=rules)
    oracles.replay_under(rules, found, TEN_TILES)
    assert found.proven or time_limit == 0


def test_every_tile_may_lead_beyond_64_bits():
    tiles = range(993, 1001)
    found = solve(5, tiles, rules=Rules("*", every_tile=True))
    assert (found.value, found.proven) == (math.prod(tiles), True)


def test_a_board_holds_fractions_but_does_not_answer_with_one():
    moves = [Move(2, "/", 0), Move(1, "-", 2), Move(3, "/", 1)]
    boards = [replay([3, 3, 8, 8], moves[:count], rules=GAME_24) for count in range(4)]
    assert [board.answer(24) for board in boards[:3]] == [None] * 3
    assert boards[3].answer(24).value == closest(24, boards[1].numbers, rules=GAME_24).value == 24
    assert replay([3, 3, 8, 8], []).after(moves[0]) is None
    assert replay([8, 3, 9], [Move(0, "/", 1)], rules=Rules(fractions=True)).answer(3).value == 9
