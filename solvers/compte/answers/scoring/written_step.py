"""A step as the player wrote it, checked as far as it can be without knowing the tiles."""

from enum import Enum, auto
from typing import NamedTuple

from solvers.compte.answers.costs import FALSE_EQUATION, ILLEGAL_STEP
from solvers.compte.answers.grammar.expressions import (
    Equation,
    Expr,
    Numeral,
    StepResult,
    Value,
    is_mistake,
    leaves,
    parts,
    show,
)


class Explicitness(Enum):
    WRITTEN = auto()  # With its numbers and its sign.
    REFERRED = auto()  # With `it`, said or not, for a number.
    GUESSED = auto()  # So vaguely that only the arithmetic confirms it.


class WrittenStep(NamedTuple):
    expr: Expr
    start: int  # A place, counted in atoms.
    end: int
    value: Value | None  # What it is said to make.
    operands: tuple[Value, ...]
    values: frozenset[Value]  # Every value worked out on the way.
    mistake_cost: int  # Zero if its arithmetic is right.
    is_stated: bool  # Whether its result is written.
    sources: tuple[Expr, ...]  # The expressions whose results it uses without naming them.
    explicitness: Explicitness

    def __str__(self) -> str:
        sides = self.expr.sides if isinstance(self.expr, Equation) else (self.expr,)
        return " = ".join(map(show, sides))


def written_step(
    written: Expr, start: int = -1, end: int = -1, explicitness: Explicitness = Explicitness.WRITTEN
) -> WrittenStep:
    """Return the step for an expression, with its operands, values and mistakes worked out."""
    starts_from = leaves(written)
    inside = parts(written)
    return WrittenStep(
        written,
        start,
        end,
        written.value,
        tuple(leaf.value for leaf in starts_from if leaf.value is not None),
        frozenset(part.value for part in inside if part.value and part.size > 1),
        sum(
            FALSE_EQUATION if isinstance(part, Equation) else ILLEGAL_STEP
            for part in inside
            if is_mistake(part)
        ),
        isinstance(written, Equation) and any(isinstance(side, Numeral) for side in written.sides),
        tuple(leaf.source for leaf in starts_from if isinstance(leaf, StepResult)),
        explicitness,
    )
