"""The search in plain Python, for what the kernels cannot hold: fractions, points, huge numbers.

Like them it lists the values of each subset, then finds the steps by going backwards. A subset is
a bit for each number. A value is a pair in lowest terms, which is several times faster than a
Fraction.
"""

import math
import time
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import product
from typing import NamedTuple

from solvers.compte.backward_search import LastStep
from solvers.compte.mental_effort import any_step_effort
from solvers.compte.rules import OPS, Number, Op, Rules, Solution, Step

_Ratio = tuple[int, int]
_Ops = tuple[Op, ...]  # Sorted.
_PLUS, _MINUS, _TIMES, _OVER = range(4)


class RankedAnswer(NamedTuple):
    rest: Solution
    rank: int  # By `Rules.rank`, counting also the steps behind the numbers that it uses.


class _CostedSteps(NamedTuple):
    effort: int
    steps: tuple[Step, ...]


class PythonSearch:
    """Searches every subset. Any method raises TimeoutError once the deadline has passed."""

    def __init__(self, numbers: Sequence[Number], rules: Rules, deadline: float = math.inf) -> None:
        self._numbers, self._rules, self._deadline = numbers, rules, deadline
        self._allowed = [op in rules.operators for op in OPS]
        self._tables: dict[int, set[_Ratio]] = {
            1 << place: {number.as_integer_ratio()} for place, number in enumerate(numbers)
        }

    def fewest_tiles(self) -> dict[int, int]:
        """Return every whole number that is an answer, with the fewest tiles that make it."""
        return {
            top: size
            for size in reversed(self._sizes())
            for subset in self.subsets(size)
            for top, bottom in self._table(subset)
            if bottom == 1
        }

    def best_answer(
        self, target: int, behind: Sequence[Sequence[Step]] = ()
    ) -> RankedAnswer | None:
        """Return the best answer, if any. `behind` holds the steps that made each number."""
        known: dict[tuple[int, Number], dict[_Ops, _CostedSteps]] = {}
        for place, number in enumerate(self._numbers):
            ops = tuple(sorted(step.op for step in behind[place])) if behind else ()
            known[1 << place, number] = {ops: _CostedSteps(0, ())}
        subsets = [subset for size in self._sizes() for subset in self.subsets(size)]

        def answers(values: list[int]) -> list[tuple[int, int, _CostedSteps, int]]:
            return [
                (self._rules.rank(ops), len(way.steps), way, value)
                for value, subset in product(values, subsets)
                for ops, way in self._easiest_steps(subset, value, known).items()
            ]

        # Asking for the target itself spares the largest table.
        if not (found := answers([target]) or answers(self._nearest_values(target))):
            return None
        rank, _, way, value = min(found)
        return RankedAnswer(Solution(value, way.steps, proven=True), rank)

    @property
    def singles(self) -> dict[int, Number]:
        return {1 << place: number for place, number in enumerate(self._numbers)}

    def subsets(self, size: int) -> list[int]:
        return [subset for subset in range(1 << len(self._numbers)) if subset.bit_count() == size]

    def last_steps(self, subset: int, value: Number) -> Iterator[LastStep]:
        c, d = value.as_integer_ratio()
        for part, rest in self._splits(subset):
            partners = self._table(rest)
            for a, b in self._table(part):
                # The operation, the partner that it needs, and whether that goes on the left.
                for op, top, bottom, leads in (
                    (_PLUS, c * b - a * d, b * d, None),
                    (_TIMES, c * b, a * d, None),
                    (_MINUS, c * b + a * d, b * d, True),
                    (_MINUS, a * d - c * b, b * d, False),
                    (_OVER, a * c, b * d, True),
                    (_OVER, a * d, b * c, False),
                ):
                    common = math.gcd(top, bottom)
                    if self._allowed[op] and (top // common, bottom // common) in partners:
                        known, partner = _number(a, b), _number(top // common, bottom // common)
                        if partner > known if leads is None else leads:
                            yield rest, partner, op, part, known
                        else:
                            yield part, known, op, rest, partner

    def _sizes(self) -> range:
        most = len(self._numbers)
        return range(most if self._rules.every_tile else 1, most + 1)

    def _nearest_values(self, target: int) -> list[int]:
        values = self.fewest_tiles()
        distance = min((abs(value - target) for value in values), default=0)
        return [value for value in {target - distance, target + distance} if value in values]

    def _easiest_steps(
        self, subset: int, value: Number, known: dict[tuple[int, Number], dict[_Ops, _CostedSteps]]
    ) -> dict[_Ops, _CostedSteps]:
        """Return the easiest steps to a value for each mix of operations, which sets points."""
        if (subset, value) in known:
            return known[subset, value]
        by_ops = known[subset, value] = {}
        for left_subset, left, op, right_subset, right in self.last_steps(subset, value):
            step = Step(left, OPS[op], right, value)
            effort = any_step_effort(left, op, right, value)
            lefts = self._easiest_steps(left_subset, left, known).items()
            rights = self._easiest_steps(right_subset, right, known).items()
            for (left_ops, first), (right_ops, second) in product(lefts, rights):
                ops = tuple(sorted((*left_ops, *right_ops, step.op)))
                total = first.effort + second.effort + effort
                if ops not in by_ops or total < by_ops[ops].effort:
                    by_ops[ops] = _CostedSteps(total, (*first.steps, *second.steps, step))
        return by_ops

    def _table(self, subset: int) -> set[_Ratio]:
        """Return the values that all the numbers of a subset make together."""
        if subset not in self._tables:
            made: set[_Ratio] = set()
            for part, rest in self._splits(subset):
                made.update(self._combine(self._table(part), self._table(rest)))
            self._tables[subset] = made
        return self._tables[subset]

    def _combine(self, firsts: set[_Ratio], seconds: set[_Ratio]) -> Iterator[_Ratio]:
        adds, subtracts, multiplies, divides = self._allowed
        fractions = self._rules.fractions
        for (a, b), (c, d) in product(firsts, seconds):
            ad, bc, bd = a * d, b * c, b * d
            for allowed, top, bottom in (
                (adds, ad + bc, bd),
                (subtracts, abs(ad - bc), bd),
                (multiplies, a * c, bd),
                (divides, ad, bc),
                (divides, bc, ad),
            ):
                if allowed and top and (fractions or top % bottom == 0):
                    common = math.gcd(top, bottom)
                    yield top // common, bottom // common

    def _splits(self, subset: int) -> Iterator[tuple[int, int]]:
        """Yield each way to cut a subset in two, once, the smaller side first."""
        if time.monotonic() >= self._deadline:
            raise TimeoutError
        part = subset
        while part := (part - 1) & subset:
            rest = subset ^ part
            if (part.bit_count(), part) < (rest.bit_count(), rest):
                yield part, rest


def any_method(target: int, numbers: Sequence[Number], rules: Rules) -> Solution | None:
    """Return some method that uses all the numbers, heading for the target, or None."""
    dead_ends: set[tuple[Number, ...]] = set()

    def search(at_hand: tuple[Number, ...], steps: tuple[Step, ...]) -> Solution | None:
        if len(at_hand) == 1:
            return Solution(at_hand[0], steps, False) if isinstance(at_hand[0], int) else None
        if at_hand in dead_ends:
            return None
        options = {
            Step(left, op, right, result)
            for place, right in enumerate(at_hand)
            for left, op in product(at_hand[place + 1 :], OPS)
            if isinstance(result := rules.calculate(left, op, right), Number)
        }
        for step in sorted(options, key=lambda step: (abs(step.result - target), step)):
            others = list(at_hand)
            others.remove(step.left)
            others.remove(step.right)
            if found := search(tuple(sorted([*others, step.result])), (*steps, step)):
                return found
        dead_ends.add(at_hand)
        return None

    return search(tuple(sorted(numbers)), ())


def _number(top: int, bottom: int) -> Number:
    return top if bottom == 1 else Fraction(top, bottom)
