"""A step of a method, checked as far as it can be without knowing the tiles."""

from enum import Enum, auto
from typing import NamedTuple

from solvers.compte.answers.costs import BROKEN, FALSE
from solvers.compte.answers.sums import (
    Equation,
    Number,
    Result,
    Sum,
    Value,
    is_slip,
    leaves,
    parts,
    show,
)


class Telling(Enum):
    WRITTEN = auto()  # With its numbers and its sign.
    REFERRED = auto()  # With `it`, said or not, for a number.
    GUESSED = auto()  # So loosely that only the arithmetic bears it out.


class Statement(NamedTuple):
    sum: Sum
    start: int  # Its place among the atoms of the text.
    end: int
    value: Value | None  # What it is said to make.
    operands: tuple[Value, ...]
    values: frozenset[Value]  # Every value worked out on the way.
    flaws: int  # The cost of its slips.
    is_stated: bool  # Whether its result is written.
    sources: tuple[Sum, ...]  # The sums whose results it takes up without naming them.
    telling: Telling

    def __str__(self) -> str:
        sides = self.sum.sides if isinstance(self.sum, Equation) else (self.sum,)
        return " = ".join(map(show, sides))


def statement(
    written: Sum, start: int = -1, end: int = -1, telling: Telling = Telling.WRITTEN
) -> Statement:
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
        telling,
    )
