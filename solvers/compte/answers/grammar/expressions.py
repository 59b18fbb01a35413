"""Written arithmetic as a tree, in which every part knows its value."""

from collections.abc import Iterable, Iterator
from contextvars import ContextVar
from fractions import Fraction
from typing import NamedTuple, TypeAlias

from solvers.compte.answers.tokens.lattice import Kind
from solvers.compte.rules import PRECEDENCE, SIGNS, Breach, Op, Rules, Step, calculate

Value: TypeAlias = int | Fraction
Expr: TypeAlias = "Numeral | DecimalNumeral | Reference | StepResult | Operation | Equation"


# Like the context of `decimal`: set for one text, so that the grammar need not pass it around.
FRACTIONS_ALLOWED = ContextVar("fractions_allowed", default=False)
_WITH_FRACTIONS = Rules(fractions=True)


class Numeral(NamedTuple):
    value: Value
    size: int = 1  # How many numbers a sum starts from.


class DecimalNumeral(NamedTuple):
    text: str
    value: None = None
    size: int = 1


class Reference(NamedTuple):
    """`it`; or, with the sign that joins them, `them`. A reading says what it refers to."""

    op: Op | None = None
    group: Kind = Kind.THEM  # The latest results, the large tiles, or the rest of the tiles.
    value: None = None
    size: int = 1


class StepResult(NamedTuple):
    """What a reference turned out to mean: the number that one particular sum makes."""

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
    """Sums said to be equal. Its value is what the player says, so that later steps can be read."""

    sides: tuple[Expr, ...]
    value: Value | None
    size: int


IT = Reference()


def operation(left: Expr, op: Op, right: Expr) -> Operation:
    value = worked_out(left.value, op, right.value) if left.value and right.value else None
    return Operation(left, op, right, value, left.size + right.size)


def worked_out(left: Value, op: Op, right: Value) -> Value | None:
    """A forbidden operation is read like any other, so that its refusal can name the rule."""
    if isinstance(left, int) and isinstance(right, int) and not FRACTIONS_ALLOWED.get():
        return calculate(left, op, right)
    result = _WITH_FRACTIONS.calculate(left, op, right)
    return None if isinstance(result, Breach) else result


def difference(one: Value, other: Value) -> Value:
    return max(one - other, other - one)


def joined(first: Expr, op: Op, others: Iterable[Expr]) -> Expr:
    for other in others:
        first = operation(first, op, other)
    return first


def equation(known: Expr, restated: Expr) -> Equation:
    sides = known.sides if isinstance(known, Equation) else (known,)
    value = restated.value if isinstance(restated, Numeral) else known.value or restated.value
    return Equation((*sides, restated), value, max(known.size, restated.size))


def fullest_side(stated: Equation) -> Expr:
    """The side that shows the most working. The others simplify it."""
    return max(stated.sides, key=lambda side: side.size)


def leaves(written: Expr) -> list[Expr]:
    """What a sum starts from, left to right."""
    if isinstance(written, Operation):
        return leaves(written.left) + leaves(written.right)
    return leaves(fullest_side(written)) if isinstance(written, Equation) else [written]


def operands(written: Expr) -> list[Value]:
    return [leaf.value for leaf in leaves(written) if leaf.value is not None]


def parts(written: Expr) -> list[Expr]:
    """A sum and everything in it, in the order in which they are worked out."""
    if isinstance(written, Operation):
        return [*parts(written.left), *parts(written.right), written]
    if isinstance(written, Equation):
        return [*(part for side in written.sides for part in parts(side)), written]
    return [written]


def own_steps(written: Expr) -> Iterator[Step]:
    """The operations written in a sum, without those of the results that it takes up."""
    if isinstance(written, Equation):
        yield from own_steps(fullest_side(written))
    elif isinstance(written, Operation):
        left, op, right, result, _ = written
        yield from own_steps(left)
        yield from own_steps(right)
        if left.value and right.value and result:
            yield Step(left.value, op, right.value, result)


def is_mistake(part: Expr) -> bool:
    """Whether the arithmetic goes wrong at this very place."""
    if isinstance(part, Operation):
        return part.value is None and None not in (part.left.value, part.right.value)
    if isinstance(part, Equation):
        return any(side.value not in (None, part.value) for side in part.sides)
    return isinstance(part, DecimalNumeral)


def grafted(written: Expr, made: StepResult) -> Expr:
    """`written`, with the first number that `made` makes replaced by `made`."""
    if isinstance(written, Equation):
        return equation(grafted(fullest_side(written), made), written)
    if not isinstance(written, Operation):
        return made
    if made.value in operands(written.left):
        return operation(grafted(written.left, made), written.op, written.right)
    return operation(written.left, written.op, grafted(written.right, made))


def show(written: Expr, binding: int = 0) -> str:
    """A sum in clean signs, bracketed if the operation around it binds more tightly."""
    if isinstance(written, Equation) and written.value is None:
        return show(fullest_side(written), binding)
    if isinstance(written, DecimalNumeral):
        return written.text
    if not isinstance(written, Operation):
        return "…" if written.value is None else str(written.value)
    own = PRECEDENCE[written.op]
    text = f"{show(written.left, own)} {SIGNS[written.op]} {show(written.right, own + 1)}"
    return f"({text})" if own < binding else text
