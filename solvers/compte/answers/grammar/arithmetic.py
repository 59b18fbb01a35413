"""Builds expressions and works out their values, with or without fractions."""

from collections.abc import Iterable

from solvers.compte.answers.grammar.expressions import (
    Equation,
    Expr,
    Operation,
    StepResult,
    Value,
    equation,
    fullest_side,
    operands,
)
from solvers.compte.rules import Breach, Op, Rules, calculate

_WITH_FRACTIONS = Rules(fractions=True)


class Arithmetic:
    """Builds expressions and works out their values.

    Whether a step may give a fraction is the one rule that changes how a text is read.
    A forbidden operation is worked out like any other, so that its refusal can name the rule.
    """

    def __init__(self, *, fractions: bool) -> None:
        self.fractions = fractions

    def calculate(self, left: Value, op: Op, right: Value) -> Value | None:
        """Return the result of one operation, or None if that result is not allowed."""
        if isinstance(left, int) and isinstance(right, int) and not self.fractions:
            return calculate(left, op, right)
        result = _WITH_FRACTIONS.calculate(left, op, right)
        return None if isinstance(result, Breach) else result

    def operation(self, left: Expr, op: Op, right: Expr) -> Operation:
        value = self.calculate(left.value, op, right.value) if left.value and right.value else None
        return Operation(left, op, right, value, left.size + right.size)

    def joined(self, first: Expr, op: Op, others: Iterable[Expr]) -> Expr:
        """Return `first op other op other ...`, worked from left to right."""
        for other in others:
            first = self.operation(first, op, other)
        return first

    def substituted(self, written: Expr, made: StepResult) -> Expr:
        """Return `written` with `made` in place of the first number of the same value."""
        if isinstance(written, Equation):
            return equation(self.substituted(fullest_side(written), made), written)
        if not isinstance(written, Operation):
            return made
        if made.value in operands(written.left):
            return self.operation(self.substituted(written.left, made), written.op, written.right)
        return self.operation(written.left, written.op, self.substituted(written.right, made))
