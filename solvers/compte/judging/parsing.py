"""From one clause of plain notation, such as `25+5=30*4=120`, to a sum.

    clause     = expression { "=" expression | ">" sign expression }
    expression = factor { sign factor }, with the usual precedence
    factor     = digits | "(" clause ")"

People use `=` in three ways, which the values tell apart: to give a result (`25+5=30`), to
simplify (`(25+5)*4=30*4`), and to keep a running total (`25+5=30*4`). `>` carries on from the
result so far.
"""

import re

from solvers.compte.judging.sums import (
    Number,
    Operation,
    Sum,
    equation,
    grafted,
    operands,
    operation,
)
from solvers.compte.judging.verdict import Cause
from solvers.compte.rules import MAX_TILES, Op

# No legal sum comes near this. It keeps trees shallow and their values small.
_MAX_SIZE = 2 * MAX_TILES
_TOKEN = re.compile(r"\d+|.")
_END = ""
_ADDING: dict[str, Op] = {"+": "+", "-": "-"}
_MULTIPLYING: dict[str, Op] = {"*": "*", "/": "/"}
_FORBIDDEN = (
    (re.compile(r"\^|\*\*"), Cause.POWER),
    (re.compile(r"//|[%!√]"), Cause.UNKNOWN_OPERATION),
    (re.compile(r"\d*\.[\d.]*"), Cause.DECIMAL),
    (re.compile(r"#"), Cause.SPELLED_NUMBER),
)


class UnreadableError(Exception):
    def __init__(self, cause: Cause, culprit: str = "") -> None:
        self.cause = cause
        self.culprit = culprit


def parse(clause: str) -> Sum:
    for pattern, cause in _FORBIDDEN:
        if found := pattern.search(clause):
            raise UnreadableError(cause, found[0])
    return _Parser(clause).clause(closer=_END)


class _Parser:
    def __init__(self, clause: str) -> None:
        self._ahead = [_END, *reversed(_TOKEN.findall(clause))]

    def clause(self, closer: str) -> Sum:
        so_far = self._expression(self._factor())
        announced = None
        while (link := self._ahead.pop()) in ("=", ">"):
            if link == ">":
                so_far = self._expression(so_far)
                continue
            following = self._expression(self._factor())
            if isinstance(so_far, Number) and so_far.value != following.value and not announced:
                # In `120=25+5=30*4`, the first number announces the end of the chain.
                announced, so_far = so_far, following
            elif not (self._ahead[-1] == "=" and _is_last_term(following, so_far)):
                so_far = _within_size(_linked(so_far, following))
        if link != closer:
            unexpected = {_END: Cause.UNCLOSED_BRACKET, ")": Cause.UNOPENED_BRACKET}
            raise UnreadableError(unexpected.get(link, Cause.MISSING_SIGN))
        return equation(so_far, announced) if announced else so_far

    def _expression(self, first: Sum) -> Sum:
        total = self._term(first)
        while op := _ADDING.get(self._ahead[-1]):
            self._ahead.pop()
            total = _within_size(operation(total, op, self._term(self._factor())))
        return total

    def _term(self, product: Sum) -> Sum:
        while op := _MULTIPLYING.get(self._ahead[-1]):
            self._ahead.pop()
            product = _within_size(operation(product, op, self._factor()))
        return product

    def _factor(self) -> Sum:
        token = self._ahead.pop()
        if token.isdigit():
            return Number(int(token))
        if token == "(":
            return self.clause(closer=")")
        negative = token == "-" and self._ahead[-1] not in ("-", _END)
        raise UnreadableError(Cause.NEGATIVE_NUMBER if negative else Cause.MISSING_NUMBER)


def _is_last_term(stated: Sum, so_far: Sum) -> bool:
    """In `800+6*2=12=812`, the 12 is worked out on the way and says nothing of the whole."""
    return (
        isinstance(stated, Number)
        and isinstance(so_far, Operation)
        and isinstance(so_far.right, Operation)
        and so_far.right.value == stated.value != so_far.value
    )


def _linked(so_far: Sum, following: Sum) -> Sum:
    """What `so_far = following` means."""
    if isinstance(following, Number) or following.value == so_far.value:
        return equation(so_far, following)
    numbers = operands(following)
    if so_far.value in numbers:
        return grafted(following, so_far)
    # It is wrong either way. Name the slip that is the smaller, and so the likelier.
    made = so_far.value
    if made and following.value and abs(following.value - made) < abs(numbers[0] - made):
        return equation(so_far, following)
    return grafted(following, equation(so_far, Number(numbers[0])))


def _within_size(written: Sum) -> Sum:
    if written.size > _MAX_SIZE:
        raise UnreadableError(Cause.TOO_MANY_NUMBERS)
    return written
