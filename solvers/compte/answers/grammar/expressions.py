"""Written arithmetic as a tree, in which every part knows its value."""

from collections.abc import Iterator
from enum import Enum, auto
from fractions import Fraction
from typing import NamedTuple, TypeAlias

from solvers.compte.rules import MAX_TILES, PRECEDENCE, SIGNS, Op, Step

# No legal expression has nearly this many numbers. It keeps trees shallow and their values small.
MAX_SIZE = 2 * MAX_TILES

Value: TypeAlias = int | Fraction
Expr: TypeAlias = "Numeral | DecimalNumeral | Reference | StepResult | Operation | Equation"


class Numeral(NamedTuple):
    value: Value
    size: int = 1  # How many numbers an expression starts from.


class DecimalNumeral(NamedTuple):
    text: str
    value: None = None
    size: int = 1


class Group(Enum):
    """Which numbers a plural reference stands for."""

    LATEST = auto()  # `them`
    LARGE_TILES = auto()  # `the big ones`
    UNUSED_TILES = auto()  # `the rest`


class Reference(NamedTuple):
    """`it`; or `them`, with the sign that joins them. Scoring decides what it refers to."""

    op: Op | None = None
    group: Group = Group.LATEST
    value: None = None
    size: int = 1


class StepResult(NamedTuple):
    """A resolved reference: the number that one particular expression makes."""

    source: Expr
    value: Value | None
    size: int = 1


class Operation(NamedTuple):
    left: Expr
    op: Op
    right: Expr
    value: Value | None  # None when it breaks a rule, or rests on something that does.
    size: int


class Equation(NamedTuple):
    """Expressions said to be equal. Its value is the player's, so later steps can use it."""

    sides: tuple[Expr, ...]
    value: Value | None
    size: int


IT = Reference()


def difference(one: Value, other: Value) -> Value:
    return max(one - other, other - one)


def equation(known: Expr, restated: Expr) -> Equation:
    """Return `known = restated`, adding a side if `known` is already an equation."""
    sides = known.sides if isinstance(known, Equation) else (known,)
    value = restated.value if isinstance(restated, Numeral) else known.value or restated.value
    return Equation((*sides, restated), value, max(known.size, restated.size))


def fullest_side(stated: Equation) -> Expr:
    """Return the side that shows the most working. The others simplify it."""
    return max(stated.sides, key=lambda side: side.size)


def leaves(written: Expr) -> list[Expr]:
    """Return the numbers and references that an expression starts from, left to right."""
    if isinstance(written, Operation):
        return leaves(written.left) + leaves(written.right)
    return leaves(fullest_side(written)) if isinstance(written, Equation) else [written]


def operands(written: Expr) -> list[Value]:
    return [leaf.value for leaf in leaves(written) if leaf.value is not None]


def parts(written: Expr) -> list[Expr]:
    """Return an expression and everything in it, in the order in which they are worked out."""
    if isinstance(written, Operation):
        return [*parts(written.left), *parts(written.right), written]
    if isinstance(written, Equation):
        return [*(part for side in written.sides for part in parts(side)), written]
    return [written]


def own_steps(written: Expr) -> Iterator[Step]:
    """Yield the operations written in an expression, without those of results that it uses."""
    if isinstance(written, Equation):
        yield from own_steps(fullest_side(written))
    elif isinstance(written, Operation):
        left, op, right, result, _ = written
        yield from own_steps(left)
        yield from own_steps(right)
        if left.value and right.value and result:
            yield Step(left.value, op, right.value, result)


def is_mistake(part: Expr) -> bool:
    """Return whether the arithmetic goes wrong in this very part, rather than inside it."""
    if isinstance(part, Operation):
        return part.value is None and None not in (part.left.value, part.right.value)
    if isinstance(part, Equation):
        return any(side.value not in (None, part.value) for side in part.sides)
    return isinstance(part, DecimalNumeral)


def show(written: Expr, binding: int = 0) -> str:
    """Format an expression, with brackets if the operation around it binds more tightly."""
    if isinstance(written, Equation) and written.value is None:
        return show(fullest_side(written), binding)
    if isinstance(written, DecimalNumeral):
        return written.text
    if not isinstance(written, Operation):
        return "…" if written.value is None else str(written.value)
    own = PRECEDENCE[written.op]
    text = f"{show(written.left, own)} {SIGNS[written.op]} {show(written.right, own + 1)}"
    return f"({text})" if own < binding else text
