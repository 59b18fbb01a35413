"""`Rules` as a value, and as it is stored."""

import json
import pickle
from dataclasses import replace
from fractions import Fraction

import pytest

from solvers.compte import GAME_24, MATHADOR, Rules, Solution, Step, records, solve
from solvers.compte.board import BoardNumber
from solvers.compte.expression import as_expression
from solvers.compte.rules import Breach, Conflict, Objection, RulesError


def test_the_order_of_operators_does_not_matter():
    assert len({Rules("-+"), Rules("+-+"), pickle.loads(pickle.dumps(Rules("+-")))}) == 1
    assert Rules() != MATHADOR == pickle.loads(pickle.dumps(replace(MATHADOR, operators="/*-+")))


@pytest.mark.parametrize(
    ("attempt", "cause", "limit"),
    [
        (lambda: Rules(""), Conflict.NO_OPERATION, None),
        (lambda: Rules("+^"), Conflict.UNKNOWN_OPERATION, None),
        (lambda: Rules(None), Conflict.UNKNOWN_OPERATION, None),
        (lambda: Rules("+-*", fractions=True), Conflict.FRACTIONS_WITHOUT_DIVISION, None),
        (lambda: solve(24, [1] * 6, rules=GAME_24), Conflict.TOO_MANY_TILES_FOR_FRACTIONS, 5),
        (lambda: solve(24, [1] * 6, rules=MATHADOR), Conflict.TOO_MANY_TILES_FOR_POINTS, 5),
        (lambda: solve(1, [3, 3], rules=Rules("-", every_tile=True)), Conflict.NO_METHOD, None),
    ],
)
def test_a_refusal_carries_its_cause_between_processes(attempt, cause, limit):
    with pytest.raises(RulesError) as raised:
        attempt()
    error = pickle.loads(pickle.dumps(raised.value))
    assert (error.cause, error.limit, str(error)) == (cause, limit, str(raised.value))


def test_refuses_rules_of_the_wrong_kind():
    with pytest.raises(ValueError, match="rules"):
        solve(3, [1, 2], rules="+-")
    with pytest.raises(ValueError, match="True or False"):
        Rules(every_tile="no")


def test_one_step():
    assert Rules("+-").calculate(2, "*", 3) is Breach.FORBIDDEN_OPERATION
    assert GAME_24.calculate(3, "-", 3) is Breach.NOT_POSITIVE
    assert Rules().calculate(8, "/", 3) is Breach.NOT_WHOLE
    assert GAME_24.calculate(8, "/", 3) == Fraction(8, 3)
    assert type(GAME_24.calculate(Fraction(8, 3), "*", 3)) is int


def test_what_is_no_answer():
    short = BoardNumber(24, (Step(8, "*", 3, 24),))
    assert Rules().objection(short, [3, 7, 8]) is None
    assert GAME_24.objection(short, [3, 8]) is None
    assert GAME_24.objection(short, [3, 7, 8, 8]) == Objection(Breach.UNUSED, (7, 8))
    assert GAME_24.objection(BoardNumber(24), [24, 24]) == Objection(Breach.UNUSED, (24,))
    broken = BoardNumber(Fraction(8, 3), (Step(8, "/", 3, Fraction(8, 3)),))
    assert GAME_24.objection(broken, [3, 8]) == Objection(Breach.ENDS_ON_FRACTION)


def test_points():
    best = solve(10, [2, 3, 4, 8, 12], rules=MATHADOR)
    points = MATHADOR.points(best, 10)
    assert (sorted(points.steps), points[1:], points.total) == ([1, 1, 2, 3], (6, 5), 18)
    assert MATHADOR.points(best, 11).total == 13
    short = solve(10, [2, 3, 4, 8, 12])
    assert MATHADOR.merit(best, 10) < MATHADOR.merit(short, 10) < MATHADOR.merit(best, 11)
    assert Rules().merit(short, 10) < Rules().merit(best, 10)


def test_fractions_are_written_with_a_slash():
    found = solve(24, [3, 3, 8, 8], rules=GAME_24)
    assert list(map(str, found.steps)) == ["8 ÷ 3 = 8/3", "3 − 8/3 = 1/3", "8 ÷ 1/3 = 24"]
    assert as_expression(found, [3, 3, 8, 8]) == "8 ÷ (3 − 8 ÷ 3)"


@pytest.mark.parametrize("rules", [Rules("+-"), GAME_24, MATHADOR])
def test_survives_json(rules):
    found = solve(24, [3, 3, 8, 8], rules=rules)
    text = json.dumps([records.rules_to_record(rules), records.solution_to_record(found)])
    stored_rules, stored_solution = json.loads(text)
    assert {records.rules_from_record(stored_rules)} == {rules}
    assert records.solution_from_record(stored_solution) == found


def test_the_first_format_still_loads():
    stored = json.loads('{"value":75,"steps":[[25,"*",3,75]],"proven":true}')
    assert records.solution_from_record(stored) == Solution(75, (Step(25, "*", 3, 75),), True)
    assert records.rules_from_record(None) == Rules()
