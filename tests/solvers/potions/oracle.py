"""Slow and obvious ways to check the solver, and riddles to check it on."""

from functools import cache
from itertools import product

from solvers.levels import LEVELS
from solvers.potions import explain, generate, solve
from solvers.potions.shelf import CONTENTS, MAX_BOTTLES, MIN_BOTTLES, Fact

SIZES = range(MIN_BOTTLES, MAX_BOTTLES + 1)


def fillings(bottles):
    """The reference method: count to 4^n, and read each number's digits as contents."""
    for number in range(4**bottles):
        yield tuple(CONTENTS[number // 4**place % 4] for place in range(bottles))


@cache
def stocked(stock):
    """The fillings that match the stock."""
    return [
        filling
        for filling in fillings(stock.bottles)
        if all(filling.count(content) == stock.of(content) for content in CONTENTS)
    ]


def enumerated(riddle):
    return [row for row in stocked(riddle.stock) if all(c.holds(row) for c in riddle.clues)]


@cache
def riddles(level, bottles):
    return [generate(bottles, level, seed) for seed in range(14 if bottles <= 8 else 2)]


@cache
def every_riddle():
    """192 riddles, of every level and size."""
    return [riddle for level, size in product(LEVELS, SIZES) for riddle in riddles(level, size)]


explained = cache(explain)


def truths(riddle):
    """Every fact that is true of the solution."""
    (solution,) = solve(riddle)
    claims = product(riddle.stock.shelf, CONTENTS)
    return [Fact(bottle, content, solution[bottle - 1] == content) for bottle, content in claims]
