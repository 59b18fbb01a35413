"""The judge under rules other than the television's."""

from random import Random

import pytest

from solvers import compte
from solvers.compte import GAME_24, MATHADOR, Rules
from solvers.compte.answers import Cause
from solvers.compte.expression import as_expression


@pytest.mark.parametrize(
    "text",
    [
        "8/(3-8/3)",
        "8/3=8/3, 3-8/3=1/3, 8/(1/3)=24",
        "8 divided by 3, take that from 3, then 8 divided by that",
    ],
)
def test_fractions_are_read_only_where_they_are_allowed(text):
    assert compte.judge(24, [3, 3, 8, 8], text, rules=GAME_24).value == 24
    assert compte.judge(24, [3, 3, 8, 8], text).value is None


@pytest.mark.parametrize(
    ("rules", "text", "cause"),
    [
        (GAME_24, "8x3", Cause.UNUSED),
        (GAME_24, "8", Cause.UNUSED),
        (GAME_24, "8/3+8/3", Cause.ENDS_ON_FRACTION),
        (Rules(fractions=True), "8/3", Cause.ENDS_ON_FRACTION),
        (Rules("+-"), "8x3", Cause.FORBIDDEN_OPERATION),
    ],
)
def test_a_refusal_names_the_rule(rules, text, cause):
    assert compte.judge(24, [3, 3, 8, 8], text, rules=rules).fault.cause is cause


def test_a_step_that_changes_nothing_counts_where_it_is_needed_or_scores():
    assert len(compte.judge(24, [4, 6, 7, 7], "4x6=24, +7, -7", rules=GAME_24).steps) == 3
    assert len(compte.judge(42, [6, 7, 1], "6x7=42, 42/1=42", rules=MATHADOR).steps) == 2
    assert len(compte.judge(42, [6, 7, 1], "6x7=42, 42/1=42").steps) == 1


@pytest.mark.parametrize(
    "rules", [GAME_24, MATHADOR, Rules("+/", fractions=True), Rules("-*", True)]
)
def test_what_the_solver_prints_is_accepted_and_is_worth_as_much(rules):
    random = Random(24)
    for _ in range(150):
        target, tiles = random.randint(1, 60), random.choices(range(1, 14), k=4)
        best = compte.solve(target, tiles, rules=rules)
        for text in (
            "\n".join(map(str, best.steps)) or str(best.value),
            as_expression(best, tiles),
        ):
            verdict = compte.judge(target, tiles, text, rules=rules)
            assert verdict.value == best.value, text
            assert rules.merit(verdict, target) == rules.merit(best, target), text
