"""A step of a method, checked as far as it can be without knowing the tiles."""

from typing import NamedTuple

from solvers.compte.answers.costs import BROKEN, FALSE
from solvers.compte.answers.sums import Equation, Number, Result, Sum, is_slip, leaves, parts, show


class Statement(NamedTuple):
    sum: Sum
    start: int  # Its place among the atoms of the text.
    end: int
    value: int | None  # What it is said to make.
    operands: tuple[int, ...]
    values: frozenset[int]  # Every value worked out on the way.
    flaws: int  # The cost of its slips.
    is_stated: bool  # Whether its result is written.
    sources: tuple[Sum, ...]  # The sums whose results it takes up without naming them.

    def __str__(self) -> str:
        sides = self.sum.sides if isinstance(self.sum, Equation) else (self.sum,)
        return " = ".join(map(show, sides))


def statement(written: Sum, start: int = -1, end: int = -1) -> Statement:
    starts_from = leaves(written)
    inside = parts(written)
    return Statement(
        written,
        start,
        end,
        written.value,
        tuple(leaf.value for leaf in starts_from if leaf.value is not None),
        frozenset(part.value for part in inside if part.value and part.size > 1),
        sum(FALSE if isinstance(part, Equation) else BROKEN for part in inside if is_slip(part)),
        isinstance(written, Equation) and any(isinstance(side, Number) for side in written.sides),
        tuple(leaf.source for leaf in starts_from if isinstance(leaf, Result)),
    )
