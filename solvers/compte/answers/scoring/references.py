"""Resolves `it`, `them` and `the rest` to the numbers that they may stand for."""

from collections.abc import Iterator, Sequence
from itertools import permutations

from solvers.compte.answers.costs import GUESS
from solvers.compte.answers.grammar.arithmetic import Arithmetic
from solvers.compte.answers.grammar.expressions import (
    IT,
    Equation,
    Expr,
    Group,
    Numeral,
    Operation,
    Reference,
    equation,
    leaves,
)
from solvers.compte.answers.scoring.number_pool import NumberPool
from solvers.compte.rules import LARGE_TILES, OPS, Op

_FURTHEST_BACK = 3


class ReferenceResolver:
    def __init__(self, arithmetic: Arithmetic) -> None:
        self._arithmetic = arithmetic

    def meanings(self, pool: NumberPool, written: Expr) -> Iterator[tuple[Expr, int]]:
        """Yield the expression with its references resolved in each way, and that way's cost."""
        references = [leaf for leaf in leaves(written) if isinstance(leaf, Reference)]
        groups = [reference for reference in references if reference.op]
        if not references:
            yield written, 0
        elif not groups:
            for items, cost in _choices(pool.recent, len(references)):
                yield self._resolved(written, items, IT), cost
        elif len(groups) == 1:
            for members, others, price in _members(pool, groups[0].group):
                them = self._combined(members, groups[0].op or "+")
                for items, cost in _choices(others, len(references) - 1):
                    if (resolved := self._resolved(written, items, them)).size > 1:
                        yield resolved, price + cost

    def combinations(self, pool: NumberPool) -> Iterator[Expr]:
        """Yield each expression that joins the latest numbers with a single sign."""
        for members, _, _ in _members(pool, Group.LATEST):
            for op in OPS:
                yield self._combined(members, op)

    def _combined(self, items: Sequence[Expr], op: Op) -> Expr:
        if op in "-/":
            items = sorted(items, key=lambda item: -(item.value or 0))
        return self._arithmetic.joined(items[0], op, items[1:])

    def _resolved(self, written: Expr, items: list[Expr], them: Expr) -> Expr:
        """Replace a group by `them`, and each `it` by an item taken from the front of `items`."""
        if isinstance(written, Reference):
            return them if written.op else items.pop(0) if items else written
        if isinstance(written, Operation):
            left = self._resolved(written.left, items, them)
            right = self._resolved(written.right, items, them)
            return self._arithmetic.operation(left, written.op, right)
        if isinstance(written, Equation):
            whole, *sides = (self._resolved(side, items, them) for side in written.sides)
            for side in sides:
                whole = equation(whole, side)
            return whole
        return written


def _members(
    pool: NumberPool, group: Group
) -> Iterator[tuple[Sequence[Expr], Sequence[Expr], int]]:
    """Yield the numbers that a group may stand for, those left for `it`, and the cost."""
    if group is Group.LATEST:
        at_hand = [item for item in pool.recent if item.value in pool.available]
        for count in range(2, min(len(at_hand), _FURTHEST_BACK + 1) + 1):
            yield at_hand[-count:], at_hand[:-count], 2 * GUESS * (count > 2)
        return
    tiles = pool.unused_tiles
    if members := [Numeral(n) for n in tiles if group is Group.UNUSED_TILES or n in LARGE_TILES]:
        yield members, pool.recent, 0


def _choices(recent: Sequence[Expr], count: int) -> Iterator[tuple[list[Expr], int]]:
    """Yield each way to pick `count` recent numbers, and its cost. The latest are likeliest."""
    for ages in permutations(range(min(len(recent), _FURTHEST_BACK)), count):
        skipped = sum(ages) - sum(range(count))
        is_swapped = list(ages) != sorted(ages, reverse=True)
        yield [recent[-1 - age] for age in ages], GUESS * (skipped + is_swapped)
