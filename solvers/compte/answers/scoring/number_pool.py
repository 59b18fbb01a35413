"""The account of the numbers as a reading goes along, and what its references can mean.

It only prices a reading. Whether an answer is legal is for `sources` to say.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import permutations
from typing import NamedTuple

from solvers.compte.answers.costs import GUESS, REUSED, UNKNOWN_NUMBER
from solvers.compte.answers.grammar.expressions import (
    IT,
    Equation,
    Expr,
    Numeral,
    Operation,
    Reference,
    StepResult,
    Value,
    equation,
    joined,
    leaves,
    operation,
)
from solvers.compte.answers.scoring.written_step import WrittenStep
from solvers.compte.answers.tokens.lattice import Kind
from solvers.compte.rules import LARGE_TILES, OPS, Op

_FURTHEST_BACK = 3
_MOST_UNEXPLAINED = 8


class Unexplained(NamedTuple):
    """A number that is not explained yet. Steps come in any order, so a later one may repay it."""

    number: Value
    price: int
    is_spent: bool = False  # A step has used it, so it has to be made.
    may_be_used: bool = False  # It was only named, so using it explains it as well.


class NumberPool(NamedTuple):
    available: tuple[Value, ...]  # What is left to spend.
    known: frozenset[Value]  # The tiles, and every value met so far.
    recent: tuple[Numeral | StepResult, ...] = ()  # What a reference can mean, the latest last.
    steps: tuple[WrittenStep, ...] = ()
    unexplained: tuple[Unexplained, ...] = ()
    cost: int = 0

    @property
    def results(self) -> list[Value]:
        """The numbers made and not spent."""
        return [item.value for item in self.recent if isinstance(item, StepResult) and item.value]

    @property
    def claims(self) -> list[Value]:
        """The numbers named and not made yet."""
        return [entry.number for entry in self.unexplained if entry.number not in self.known]

    def with_step(self, step: WrittenStep) -> "NumberPool":
        available, unexplained, cost = list(self.available), [], self.cost + step.mistake_cost
        is_spent = False
        for entry in self.unexplained:
            if entry.number == step.value or (not entry.is_spent and _explains(step, entry)):
                cost -= entry.price
                is_spent |= entry.is_spent
            else:
                unexplained.append(entry)
        is_a_recap = step.value in self.results and not step.sources
        for number in step.operands:
            if number in available:
                available.remove(number)
            elif number not in self.known:
                unexplained.append(Unexplained(number, UNKNOWN_NUMBER, is_spent=True))
                cost += UNKNOWN_NUMBER
            elif not is_a_recap:
                cost += REUSED
        recent = self._recent_after(step, available)
        is_new = not is_a_recap or len(available) == len(self.available) - len(step.operands)
        if is_new and not is_spent:
            recent.append(StepResult(step.expr, step.value))
            available += [step.value] if step.value else []
        known = self.known | step.values
        steps = (*self.steps, step)
        return NumberPool(
            tuple(available),
            known,
            tuple(recent),
            steps,
            tuple(unexplained[-_MOST_UNEXPLAINED:]),
            cost,
        )

    def with_loose_number(self, entry: Unexplained) -> "NumberPool":
        """A number that is named becomes the likeliest subject of what follows."""
        named = next((item for item in self.recent if item.value == entry.number), None)
        others = [item for item in self.recent if item is not named]
        recent = (*others[-2 * _FURTHEST_BACK :], named or Numeral(entry.number))
        unexplained = (
            (*self.unexplained, entry)[-_MOST_UNEXPLAINED:] if entry.price else self.unexplained
        )
        return NumberPool(
            self.available, self.known, recent, self.steps, unexplained, self.cost + entry.price
        )

    def meanings(self, written: Expr) -> Iterator[tuple[Expr, int]]:
        """A sum with its references resolved in each way, and how far-fetched that way is."""
        references = [leaf for leaf in leaves(written) if isinstance(leaf, Reference)]
        groups = [reference for reference in references if reference.op]
        if not references:
            yield written, 0
        elif not groups:
            for items, cost in _choices(self.recent, len(references)):
                yield _resolved(written, items, IT), cost
        elif len(groups) == 1:
            for members, others, price in self._groups(groups[0].group):
                them = _combined(members, groups[0].op or "+")
                for items, cost in _choices(others, len(references) - 1):
                    if (resolved := _resolved(written, items, them)).size > 1:
                        yield resolved, price + cost

    def combinations(self) -> Iterator[Expr]:
        """What the latest numbers make together, with one sign."""
        for members, _, _ in self._groups(Kind.THEM):
            for op in OPS:
                yield _combined(members, op)

    def _groups(self, kind: Kind) -> Iterator[tuple[Sequence[Expr], Sequence[Expr], int]]:
        """What `them` or `the rest` can mean, what that leaves for `it`, and the cost."""
        if kind is Kind.THEM:
            at_hand = [item for item in self.recent if item.value in self.available]
            for count in range(2, min(len(at_hand), _FURTHEST_BACK + 1) + 1):
                yield at_hand[-count:], at_hand[:-count], 2 * GUESS * (count > 2)
            return
        tiles = Counter(self.available) - Counter(self.results)
        members = [Numeral(n) for n in tiles.elements() if kind is Kind.REST or n in LARGE_TILES]
        if members:
            yield members, self.recent, 0

    def _recent_after(
        self, step: WrittenStep, available: Sequence[Value]
    ) -> list[Numeral | StepResult]:
        recent = list(self.recent[-2 * _FURTHEST_BACK :])
        for number in step.operands:
            for place in reversed(range(len(recent))):
                if recent[place].value == number:
                    del recent[place]
                    break
        return [item for item in recent if isinstance(item, StepResult) or item.value in available]


def _explains(step: WrittenStep, entry: Unexplained) -> bool:
    return entry.number in step.values or (entry.may_be_used and entry.number in step.operands)


def _choices(recent: Sequence[Expr], count: int) -> Iterator[tuple[list[Expr], int]]:
    """The latest numbers are the likeliest, in the order in which they came."""
    possible_ages = range(min(len(recent), _FURTHEST_BACK))
    for ages in permutations(possible_ages, count):
        skipped = sum(ages) - sum(range(count))
        is_swapped = list(ages) != sorted(ages, reverse=True)
        yield [recent[-1 - age] for age in ages], GUESS * (skipped + is_swapped)


def _combined(items: Sequence[Expr], op: Op) -> Expr:
    if op in "-/":
        items = sorted(items, key=lambda item: -(item.value or 0))
    return joined(items[0], op, items[1:])


def _resolved(written: Expr, items: list[Expr], them: Expr) -> Expr:
    """Takes the meaning of each `it` from the front of `items`."""
    if isinstance(written, Reference):
        return them if written.op else items.pop(0) if items else written
    if isinstance(written, Operation):
        left = _resolved(written.left, items, them)
        return operation(left, written.op, _resolved(written.right, items, them))
    if isinstance(written, Equation):
        whole, *sides = (_resolved(side, items, them) for side in written.sides)
        for side in sides:
            whole = equation(whole, side)
        return whole
    return written
