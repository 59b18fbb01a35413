"""One step, forwards and backwards, in 64 bits.

A move joins a known value to a partner. There are six, as − and ÷ go either way round.

No value that matters exceeds LARGEST (`tables` shows why), so a sum cannot overflow, and a product
that would is replaced by TOO_LARGE.
"""

import numpy as np

from solvers.compte.kernels.jit import inline, trailing_zeros
from solvers.compte.mental_effort import step_effort

LARGEST = 2**61
TOO_LARGE = 2**62

# The first four have the partner on the left, and are indices into `rules.OPS`.
PLUS, MINUS, TIMES, OVER, TAKEN_FROM, INTO = range(6)
MOVES = 6
ALL_MOVES = 2**MOVES - 1
# By operation, a bit for each of its moves.
MOVE_BITS = {
    "+": 1 << PLUS,
    "-": 1 << MINUS | 1 << TAKEN_FROM,
    "*": 1 << TIMES,
    "/": 1 << OVER | 1 << INTO,
}

_step_effort = inline(step_effort)


@inline
def take_first(moves: int) -> tuple[int, int]:
    """Return the first of a bit set of moves, and the others."""
    return trailing_zeros(moves), moves & (moves - 1)


@inline
def times(first: int, second: int) -> int:
    """Return the product, or TOO_LARGE if it would overflow."""
    return first * second if float(first) * float(second) < TOO_LARGE else TOO_LARGE


@inline
def floor_over(dividend: int, divisor: int) -> int:
    # Unsigned, to spare the corrections that Python's rounding needs for negative numbers.
    return np.int64(np.uint64(dividend) // np.uint64(divisor))  # type: ignore[return-value]


@inline
def as_step(move: int, known: int, partner: int) -> tuple[int, int, int, int]:
    """Return (left, op, right, result), larger operand first. An inexact division gives 0."""
    left, right = max(known, partner), min(known, partner)
    if move == PLUS:
        return left, PLUS, right, left + right
    if move == TIMES:
        return left, TIMES, right, left * right
    if move == MINUS or move == TAKEN_FROM:  # noqa: SIM109
        return left, MINUS, right, left - right
    quotient = floor_over(left, right)
    return left, OVER, right, quotient if quotient * right == left else 0


@inline
def move_effort(move: int, known: int, partner: int) -> int:
    left, op, right, result = as_step(move, known, partner)
    return _step_effort(left, op, right, result)


@inline
def partners(move: int, known: int, low: int, high: int) -> tuple[int, int]:
    """Return the window of partners that bring the result within low..high (1 <= low <= high).

    It is empty when its ends cross. A partner inside it may still fail to divide exactly, unless
    low and high are equal.
    """
    if move == PLUS:
        return max(low - known, 1), high - known
    if move == MINUS:
        return low + known, high + known
    if move == TIMES:
        return floor_over(low - 1, known) + 1, floor_over(high, known)
    if move == OVER:
        return times(low, known), times(high, known)
    if known < low:
        return 1, 0
    if move == TAKEN_FROM:
        return max(known - high, 1), known - low
    return floor_over(known - 1, high) + 1, floor_over(known, low)
