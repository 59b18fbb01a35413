from math import factorial

import pytest

from solvers.potions import Riddle, clues, solve
from solvers.potions.records import KINDS
from solvers.potions.search import fitting
from solvers.potions.shelf import Stock
from tests.solvers.potions.oracle import enumerated, every_riddle

ONLY_TYPED = [
    clues.AtLeast((1, 2, 5), "poison", 2),
    clues.AtMost((1, 2, 5), "wine", 1),
    *(clues.NeverNeighbour("wine", "poison", side) for side in ("left", "right")),
    *(clues.Somewhere("wine", "poison", side) for side in ("left", "right")),
]


def test_each_clue_alone_allows_what_the_base_4_enumeration_allows():
    small = [riddle for riddle in every_riddle() if riddle.bottles <= 7]
    singles = {Riddle(r.stock, 1, 2, (clue,)) for r in small for clue in r.clues}
    singles |= {Riddle(Stock(3, 2), 1, 2, (clue,)) for clue in ONLY_TYPED}
    assert len({type(single.clues[0]) for single in singles}) == len(KINDS)
    for single in singles:
        assert sorted(solve(single)) == sorted(enumerated(single)), single


def test_whole_riddles_agree_with_the_base_4_enumeration():
    for riddle in every_riddle():
        if riddle.bottles <= 8:
            assert solve(riddle) == enumerated(riddle), riddle


@pytest.mark.parametrize("stock", [Stock(1, 2), Stock(4, 3), Stock(6, 4), Stock(5, 5)])
def test_no_arrangement_is_missing(stock):
    expected = factorial(stock.bottles) // factorial(stock.poison) // factorial(stock.wine)
    assert fitting(stock, ()).bit_count() == expected
