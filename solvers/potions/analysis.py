"""Analyses a riddle that a player typed in, which may have any number of solutions."""

from collections.abc import Sequence
from typing import NamedTuple

from solvers.potions.deduction import Deduction
from solvers.potions.explanation import explain
from solvers.potions.riddle import Riddle
from solvers.potions.search import certain, fewest_that_clash, fitting
from solvers.potions.shelf import Fact


class Analysis(NamedTuple):
    arrangements: int
    certain: Sequence[Fact] = ()
    deductions: Sequence[Deduction] = ()  # as far as they go
    clash: Sequence[int] = ()  # the numbers of the fewest clues that nothing fits


def analyse(riddle: Riddle) -> Analysis:
    """Return a riddle's count of solutions and what can be deduced, or the clues that clash."""
    fits = fitting(riddle.stock, riddle.clues)
    if not fits:
        return Analysis(0, clash=fewest_that_clash(riddle))
    return Analysis(fits.bit_count(), certain(riddle.stock, fits), explain(riddle))
