"""Saying what is wrong with a step that has been refused, and what might have been meant."""

from collections import Counter
from collections.abc import Sequence
from itertools import permutations

from solvers.compte.judging.readings import LooseEnd
from solvers.compte.judging.statements import Statement, legible
from solvers.compte.judging.sums import (
    PRECEDENCE,
    Equation,
    Number,
    Operation,
    Sum,
    is_slip,
    operation,
    show,
    workings,
)
from solvers.compte.judging.verdict import Cause, Fault
from solvers.compte.rules import Op

# Seven numbers can be bracketed in 132 ways, and each one more triples that.
_MOST_REBRACKETED = 7


def _own_fault(step: Statement) -> Fault | None:
    """The first thing wrong with a step's writing or arithmetic."""
    if isinstance(step.sum, Fault):
        return step.sum
    slip = next(filter(is_slip, workings(step.sum)), None)
    if slip is None:
        return None
    if isinstance(slip, Equation):
        return _wrong_result(legible(step.clause), slip)
    if 0 in (slip.left.value, slip.right.value):
        return None  # The fault is in where the zero came from.
    return _broken_rule(legible(step.clause), step.sum, slip)


def first_fault(answer: Statement, steps: Sequence[Statement], tiles: Sequence[int]) -> Fault:
    """Follows an answer that cannot be made back to the tiles, until something gives way."""
    left = Counter(tiles)
    untaken = sorted(steps, key=lambda step: step.flaws)
    untaken.remove(answer)
    taken = [answer]
    for step in taken:
        if fault := _own_fault(step):
            return fault
        for number in step.operands:
            if left[number]:
                left[number] -= 1
            elif maker := next((other for other in untaken if other.value == number), None):
                untaken.remove(maker)
                taken.append(maker)
            else:
                return _shortage(step, number, taken[1:], untaken, tiles)
    return Fault(Cause.TOO_TANGLED)


def missing_sign(end: LooseEnd) -> Fault:
    step = " ".join(filter(None, (legible(end.left.clause), end.word, legible(end.right.clause))))
    return Fault(Cause.UNKNOWN_WORD if end.word else Cause.MISSING_SIGN, step, end.word)


def not_made(step: Statement, number: int, tiles: Sequence[int]) -> Fault:
    joined = any(f"{a}{b}" == str(number) for a, b in permutations(tiles, 2))
    cause = Cause.JOINED_TILES if joined else Cause.NOT_MADE
    return Fault(cause, legible(step.clause), str(number))


def _shortage(
    step: Statement,
    number: int,
    taken: Sequence[Statement],
    untaken: Sequence[Statement],
    tiles: Sequence[int],
) -> Fault:
    if made := sum(other.value == number for other in taken):
        held = made + tiles.count(number)
        return Fault(Cause.RESULT_REUSED, legible(step.clause), str(number), count=held)
    # After `25+5=31`, the missing 30 is only a symptom.
    for other in untaken:
        if other.flaws and (number in other.parts or not other.parts or other.value is None):
            return _own_fault(other) or not_made(step, number, tiles)
    if number in tiles:
        held = tiles.count(number)
        return Fault(Cause.TILE_REUSED, legible(step.clause), str(number), count=held)
    return not_made(step, number, tiles)


def _wrong_result(step: str, stated: Equation) -> Fault:
    sides = [side for side in stated.sides if side.value is not None]
    worked = max(sides, key=lambda side: side.size)
    claim = next((side for side in sides if side.value != worked.value), worked)
    if worked.size == 1:
        return Fault(Cause.NO_METHOD, step)
    ways = _bracketings(_flattened(worked)) if worked.size <= _MOST_REBRACKETED else {}
    suggestion = show(ways[claim.value]) if claim.value in ways else ""
    actual = worked.value or 0
    return Fault(Cause.WRONG_RESULT, step, show(worked), actual, show(claim), suggestion=suggestion)


def _broken_rule(step: str, written: Sum, slip: Operation) -> Fault:
    left, right = (Number(side.value or 0) for side in (slip.left, slip.right))
    if slip.op == "/":
        cause = Cause.NOT_WHOLE
    else:
        cause = Cause.ZERO_RESULT if left == right else Cause.NEGATIVE_RESULT
    mended = _reordered(written)
    suggestion = show(mended) if mended.value else ""
    return Fault(cause, step, show(operation(left, slip.op, right)), suggestion=suggestion)


# A sum without its brackets: each term, with the sign before it.
_Terms = list[tuple[Op, Sum]]


def _flattened(written: Sum, sign: Op = "+") -> _Terms:
    if isinstance(written, Operation):
        return _flattened(written.left, sign) + _flattened(written.right, written.op)
    return [(sign, written)]


def _bracketings(terms: _Terms) -> dict[int | None, Sum]:
    """Each value that brackets can give these terms, left to right where there is a choice."""
    if len(terms) == 1:
        return {terms[0][1].value: terms[0][1]}
    ways = (
        operation(left, terms[cut][0], right)
        for cut in range(1, len(terms))
        for right in _bracketings(terms[cut:]).values()
        for left in _bracketings(terms[:cut]).values()
    )
    return {way.value: way for way in ways if way.value}


def _reordered(written: Sum) -> Sum:
    """The same sum, adding before it subtracts and multiplying before it divides."""
    if isinstance(written, Equation):
        unworkable = [side for side in written.sides if side.value is None]
        return _reordered(unworkable[0]) if unworkable else written
    if isinstance(written, Number):
        return written
    terms: _Terms = []
    first: Sum = written
    while isinstance(first, Operation) and PRECEDENCE[first.op] == PRECEDENCE[written.op]:
        terms.insert(0, (first.op, first.right))
        first = first.left
    total = _reordered(first)
    for op, term in sorted(terms, key=lambda signed: signed[0] in "-/"):
        total = operation(total, op, _reordered(term))
    return total
