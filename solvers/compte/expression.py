"""Turns a list of steps into one expression, to show it on a line or to compare it."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from solvers.compte.canonical_form import CanonicalForm, has_useless_part, join
from solvers.compte.rules import PRECEDENCE, SIGNS, Number, Solution, Step

_TILE_PRECEDENCE = 3
_MAX_INTERPRETATIONS = 64


class _Expression(NamedTuple):
    form: CanonicalForm
    text: str
    precedence: int = _TILE_PRECEDENCE
    steps: int = 0
    useful_steps: int = 0


def as_expression(solution: Solution, tiles: Iterable[int]) -> str:
    """Return the steps on one line, such as `(25 + 5) × 4`, with only the brackets needed."""
    return _read(solution.steps, tiles).text if solution.steps else str(solution.value)


def signature(steps: Sequence[Step], tiles: Iterable[int]) -> CanonicalForm:
    """Return the canonical form of a method, which is equal for methods that count as one.

    Steps that do not lead to the last one are ignored. All methods without a step are alike.
    """
    return _read(steps, tiles).form if steps else CanonicalForm(0)


def _read(steps: Sequence[Step], tiles: Iterable[int]) -> _Expression:
    """Return the expression of the last step.

    Where a number made is equal to a free tile, the steps do not say which is meant. It is taken
    to be the number made, unless the other reading leaves out, or wastes, fewer steps.
    """
    at_hand = [_Expression(CanonicalForm(tile), str(tile)) for tile in tiles]
    candidates = list(islice(_interpretations(steps, at_hand), _MAX_INTERPRETATIONS))
    if not candidates:
        raise ValueError("a step uses a number that is neither a free tile nor an earlier result")
    return max(candidates, key=lambda candidate: (candidate.steps, candidate.useful_steps))


def _interpretations(steps: Sequence[Step], at_hand: list[_Expression]) -> Iterator[_Expression]:
    if not steps:
        yield at_hand[-1]
        return
    step = steps[0]
    for left, others in _take(step.left, at_hand):
        for right, rest in _take(step.right, others):
            yield from _interpretations(steps[1:], [*rest, _apply(step, left, right)])


def _take(
    value: Number, at_hand: list[_Expression]
) -> Iterator[tuple[_Expression, list[_Expression]]]:
    """Yield each different expression with this value, latest first, and the others."""
    for index in reversed(range(len(at_hand))):
        taken = at_hand[index]
        if taken.form.value == value and taken not in at_hand[index + 1 :]:
            yield taken, at_hand[:index] + at_hand[index + 1 :]


def _apply(step: Step, left: _Expression, right: _Expression) -> _Expression:
    form = join(left.form, step.op, right.form, step.result)
    precedence = PRECEDENCE[step.op]
    # Without their brackets, a + (b − c) stays positive and a × (b ÷ c) stays whole.
    right_text = _bracket(right, precedence + (step.op in "-/"))
    text = f"{_bracket(left, precedence)} {SIGNS[step.op]} {right_text}"
    useful_steps = left.useful_steps + right.useful_steps + (not has_useless_part(form))
    return _Expression(form, text, precedence, left.steps + right.steps + 1, useful_steps)


def _bracket(expression: _Expression, bare_from: int) -> str:
    return expression.text if expression.precedence >= bare_from else f"({expression.text})"
