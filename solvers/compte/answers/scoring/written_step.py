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
    operands, sources, values, mistake_cost = [], [], set(), 0
    for leaf in leaves(written):
        if leaf.value is not None:
            operands.append(leaf.value)
        if isinstance(leaf, StepResult):
            sources.append(leaf.source)
    for part in parts(written):
        if part.value and part.size > 1:
            values.add(part.value)
        if not isinstance(part, Numeral) and is_mistake(part):
            mistake_cost += FALSE_EQUATION if isinstance(part, Equation) else ILLEGAL_STEP
    is_stated = isinstance(written, Equation) and Numeral in map(type, written.sides)
    return WrittenStep(
        written,
        start,
        end,
        written.value,
        tuple(operands),
        frozenset(values),
        mistake_cost,
        is_stated,
        tuple(sources),
        explicitness,
    )
