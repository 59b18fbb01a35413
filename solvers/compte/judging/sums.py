"""Written arithmetic as a tree, in which every part knows its value."""

from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from solvers.compte.rules import SIGNS, Op, calculate

Sum: TypeAlias = "Number | Operation | Equation"

PRECEDENCE: dict[Op, int] = {"+": 1, "-": 1, "*": 2, "/": 2}


class Number(NamedTuple):
    value: int
    size: int = 1  # How many numbers a sum starts from.


class Operation(NamedTuple):
    left: Sum
    op: Op
    right: Sum
    value: int | None  # None when it breaks a rule, or rests on something that does.
    size: int


class Equation(NamedTuple):
    """Sums said to be equal. Its value is what the player says, so that later steps can be read."""

    sides: tuple[Sum, ...]
    value: int | None
    size: int


def operation(left: Sum, op: Op, right: Sum) -> Operation:
    value = calculate(left.value, op, right.value) if left.value and right.value else None
    return Operation(left, op, right, value, left.size + right.size)


def equation(known: Sum, restated: Sum) -> Equation:
    sides = known.sides if isinstance(known, Equation) else (known,)
    value = restated.value if isinstance(restated, Number) else known.value or restated.value
    return Equation((*sides, restated), value, max(known.size, restated.size))


def fullest(stated: Equation) -> Sum:
    """The side that shows the most working. The others simplify it."""
    return max(stated.sides, key=lambda side: side.size)


def operands(written: Sum) -> list[int]:
    """The numbers that a sum starts from, left to right."""
    if isinstance(written, Number):
        return [written.value]
    if isinstance(written, Operation):
        return operands(written.left) + operands(written.right)
    return operands(fullest(written))


def workings(written: Sum) -> Iterator[Operation | Equation]:
    """Every operation and equation in a sum, in the order in which they are worked out."""
    if not isinstance(written, Number):
        parts = written.sides if isinstance(written, Equation) else (written.left, written.right)
        for part in parts:
            if not isinstance(part, Number):
                yield from workings(part)
        yield written


def is_slip(working: Operation | Equation) -> bool:
    """Whether the arithmetic goes wrong at this very place."""
    if isinstance(working, Operation):
        return working.value is None and None not in (working.left.value, working.right.value)
    return any(side.value not in (None, working.value) for side in working.sides)


def grafted(written: Sum, made: Sum) -> Sum:
    """`written`, with the first number that `made` makes replaced by `made`."""
    if isinstance(written, Number):
        return made
    if isinstance(written, Equation):
        return equation(grafted(fullest(written), made), written)
    if made.value in operands(written.left):
        return operation(grafted(written.left, made), written.op, written.right)
    return operation(written.left, written.op, grafted(written.right, made))


def show(written: Sum, binding: int = 0) -> str:
    """A sum in clean signs, bracketed if the operation around it binds more tightly."""
    if isinstance(written, Equation) and written.value is None:
        return show(fullest(written), binding)
    if not isinstance(written, Operation):
        return str(written.value)
    own = PRECEDENCE[written.op]
    text = f"{show(written.left, own)} {SIGNS[written.op]} {show(written.right, own + 1)}"
    return f"({text})" if own < binding else text
