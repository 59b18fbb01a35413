"""The account of the numbers as a reading goes along, and what its references can mean.

It only prices a reading. Whether an answer is legal is for `sources` to say.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import permutations
from typing import NamedTuple

from solvers.compte.answers.costs import FOREIGN, GUESS, REUSED
from solvers.compte.answers.lattice import Kind
from solvers.compte.answers.statements import Statement
from solvers.compte.answers.sums import (
    IT,
    Equation,
    Number,
    Operation,
    Reference,
    Result,
    Sum,
    Value,
    equation,
    joined,
    leaves,
    operation,
)
from solvers.compte.rules import LARGE_TILES, OPS, Op

_FURTHEST_BACK = 3
_MOST_DEBTS = 8


class Debt(NamedTuple):
    """A number that is not explained yet. Steps come in any order, so a later one may repay it."""

    number: Value
    price: int
    is_spent: bool = False  # A step has used it, so it has to be made.
    may_be_used: bool = False  # It was only named, so using it explains it as well.


class Ledger(NamedTuple):
    hand: tuple[Value, ...]  # What is left to spend.
    known: frozenset[Value]  # The tiles, and every value met so far.
    focus: tuple[Number | Result, ...] = ()  # What a reference can mean, the latest last.
    steps: tuple[Statement, ...] = ()
    debts: tuple[Debt, ...] = ()
    cost: int = 0

    @property
    def results(self) -> list[Value]:
        """The numbers made and not spent."""
        return [item.value for item in self.focus if isinstance(item, Result) and item.value]

    @property
    def claims(self) -> list[Value]:
        """The numbers named and not made yet."""
        return [debt.number for debt in self.debts if debt.number not in self.known]

    def with_step(self, step: Statement) -> "Ledger":
        hand, debts, cost = list(self.hand), [], self.cost + step.flaws
        is_spent = False
        for debt in self.debts:
            if debt.number == step.value or (not debt.is_spent and _explains(step, debt)):
                cost -= debt.price
                is_spent |= debt.is_spent
            else:
                debts.append(debt)
        is_a_recap = step.value in self.results and not step.sources
        for number in step.operands:
            if number in hand:
                hand.remove(number)
            elif number not in self.known:
                debts.append(Debt(number, FOREIGN, is_spent=True))
                cost += FOREIGN
            elif not is_a_recap:
                cost += REUSED
        focus = self._focus_after(step, hand)
        is_new = not is_a_recap or len(hand) == len(self.hand) - len(step.operands)
        if is_new and not is_spent:
            focus.append(Result(step.sum, step.value))
            hand += [step.value] if step.value else []
        known = self.known | step.values
        steps = (*self.steps, step)
        return Ledger(tuple(hand), known, tuple(focus), steps, tuple(debts[-_MOST_DEBTS:]), cost)

    def with_mention(self, debt: Debt) -> "Ledger":
        """A number that is named becomes the likeliest subject of what follows."""
        named = next((item for item in self.focus if item.value == debt.number), None)
        others = [item for item in self.focus if item is not named]
        focus = (*others[-2 * _FURTHEST_BACK :], named or Number(debt.number))
        debts = (*self.debts, debt)[-_MOST_DEBTS:] if debt.price else self.debts
        return Ledger(self.hand, self.known, focus, self.steps, debts, self.cost + debt.price)

    def meanings(self, written: Sum) -> Iterator[tuple[Sum, int]]:
        """A sum with its references resolved in each way, and how far-fetched that way is."""
        references = [leaf for leaf in leaves(written) if isinstance(leaf, Reference)]
        groups = [reference for reference in references if reference.op]
        if not references:
            yield written, 0
        elif not groups:
            for items, cost in _choices(self.focus, len(references)):
                yield _resolved(written, items, IT), cost
        elif len(groups) == 1:
            for members, others, price in self._groups(groups[0].group):
                them = _combined(members, groups[0].op or "+")
                for items, cost in _choices(others, len(references) - 1):
                    if (resolved := _resolved(written, items, them)).size > 1:
                        yield resolved, price + cost

    def combinations(self) -> Iterator[Sum]:
        """What the latest numbers make together, with one sign."""
        for members, _, _ in self._groups(Kind.THEM):
            for op in OPS:
                yield _combined(members, op)

    def _groups(self, kind: Kind) -> Iterator[tuple[Sequence[Sum], Sequence[Sum], int]]:
        """What `them` or `the rest` can mean, what that leaves for `it`, and the cost."""
        if kind is Kind.THEM:
            at_hand = [item for item in self.focus if item.value in self.hand]
            for count in range(2, min(len(at_hand), _FURTHEST_BACK + 1) + 1):
                yield at_hand[-count:], at_hand[:-count], 2 * GUESS * (count > 2)
            return
        tiles = Counter(self.hand) - Counter(self.results)
        members = [Number(n) for n in tiles.elements() if kind is Kind.REST or n in LARGE_TILES]
        if members:
            yield members, self.focus, 0

    def _focus_after(self, step: Statement, hand: Sequence[Value]) -> list[Number | Result]:
        focus = list(self.focus[-2 * _FURTHEST_BACK :])
        for number in step.operands:
            for place in reversed(range(len(focus))):
                if focus[place].value == number:
                    del focus[place]
                    break
        return [item for item in focus if isinstance(item, Result) or item.value in hand]


def _explains(step: Statement, debt: Debt) -> bool:
    return debt.number in step.values or (debt.may_be_used and debt.number in step.operands)


def _choices(focus: Sequence[Sum], count: int) -> Iterator[tuple[list[Sum], int]]:
    """The latest numbers are the likeliest, in the order in which they came."""
    recent = range(min(len(focus), _FURTHEST_BACK))
    for ages in permutations(recent, count):
        skipped = sum(ages) - sum(range(count))
        is_swapped = list(ages) != sorted(ages, reverse=True)
        yield [focus[-1 - age] for age in ages], GUESS * (skipped + is_swapped)


def _combined(items: Sequence[Sum], op: Op) -> Sum:
    if op in "-/":
        items = sorted(items, key=lambda item: -(item.value or 0))
    return joined(items[0], op, items[1:])


def _resolved(written: Sum, items: list[Sum], them: Sum) -> Sum:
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
