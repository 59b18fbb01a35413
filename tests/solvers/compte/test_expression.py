"""`as_expression` and `signature`."""

import re
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solvers.compte import Solution, Step, judge, solutions, solve
from solvers.compte.expression import as_expression, signature
from tests.solvers.compte import oracles

TILES = [100, 25, 5, 4, 3, 2]


def steps(text):
    found = re.findall(r"(\d+)(.)(\d+)=(\d+)", text)
    return tuple(Step(int(left), op, int(right), int(result)) for left, op, right, result in found)


@pytest.mark.parametrize(
    ("method", "expression"),
    [
        ("25+5=30 30*4=120", "(25 + 5) × 4"),
        ("25*4=100 100+5=105", "25 × 4 + 5"),
        ("5-3=2 100+2=102", "100 + 5 − 3"),
        ("5-3=2 100-2=98", "100 − (5 − 3)"),
        ("4/2=2 25*2=50", "25 × 4 ÷ 2"),
        ("5*4=20 100/20=5", "100 ÷ (5 × 4)"),
        ("3+2=5 5*5=25", "(3 + 2) × 5"),
        ("3+2=5 5*4=20 25+20=45", "25 + (3 + 2) × 4"),
    ],
)
def test_only_the_brackets_it_needs(method, expression):
    solution = Solution(steps(method)[-1].result, steps(method), proven=True)
    assert as_expression(solution, TILES) == expression


@given(oracles.TARGETS, st.lists(oracles.ODD_TILES, min_size=1, max_size=6))
def test_an_expression_reads_back(target, tiles):
    value = min(solve(target, tiles).value, 999_999)
    for found in (solve(target, tiles), *solutions(value, tiles)[:10]):
        expression = as_expression(found, tiles)
        numbers = Counter(map(int, re.findall(r"\d+", expression)))
        assert oracles.evaluate(expression) == found.value
        assert numbers <= Counter(tiles)
        assert numbers.total() == len(found.steps) + 1
        assert judge(value, tiles, expression).value == found.value


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("25+5=30 30+4=34", "5+4=9 9+25=34"),
        ("25-5=20 20-4=16", "5+4=9 25-9=16"),
        ("5-4=1 25-1=24", "25+4=29 29-5=24"),
        ("100/25=4 4*3=12", "100*3=300 300/25=12"),
        ("25*5=125", "4+3=7 25*5=125"),
        ("", ""),
    ],
)
def test_same_methods(one, other):
    assert signature(steps(one), TILES) == signature(steps(other), TILES)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("25*5=125", "100+25=125"),
        ("25*5=125", "3+2=5 25*5=125"),
        ("25*5=125", "4-3=1 25*5=125 125*1=125"),
        ("3+2=5 5*4=20 20+5=25", "5*4=20 3+2=5 20+5=25"),
        ("25*5=125", ""),
    ],
)
def test_different_methods(one, other):
    assert signature(steps(one), TILES) != signature(steps(other), TILES)


def test_refuses_steps_that_do_not_fit_the_tiles():
    with pytest.raises(ValueError, match="neither a free tile"):
        signature(steps("25*25=625"), TILES)
