"""The steps of a reading taken together: which results are used, and which numbers are unknown."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property

from solvers.compte.answers.grammar.expressions import Value
from solvers.compte.answers.scoring.written_step import WrittenStep


class WrittenMethod:
    def __init__(
        self, tiles: Sequence[int], steps: Sequence[WrittenStep], earlier: Sequence[WrittenStep]
    ) -> None:
        self.tiles = tiles
        self.steps = steps
        self.earlier = earlier

    @cached_property
    def unknown_numbers(self) -> list[tuple[WrittenStep, Value]]:
        """Each use of a number that is neither drawn nor made by another step."""
        made = [step.value for step in (*self.earlier, *self.steps)]
        return [
            (step, number)
            for step in self.steps
            for number in step.operands
            if number not in self.tiles and made.count(number) <= (number == step.value)
        ]

    @cached_property
    def unspent(self) -> list[WrittenStep]:
        """The steps whose result no other needs."""
        if len(self.steps) < 2:
            return list(self.steps)
        done = self._without_duplicates()
        spare = Counter([*self._supply(), *(step.value for step in done)])
        spare.subtract([number for step in done for number in step.operands])
        needed = {n for step in done for n in step.operands if n != step.value}
        taken_up = {id(source) for step in self.steps for source in step.sources}
        return [
            step
            for step in self.steps
            if id(step.expr) not in taken_up and (spare[step.value] > 0 or step.value not in needed)
        ]

    @cached_property
    def values(self) -> frozenset[Value]:
        """Every value that a step passes through."""
        return frozenset[Value]().union(*(step.values for step in (*self.earlier, *self.steps)))

    def _supply(self) -> list[Value | None]:
        return [*self.tiles, *(step.value for step in self.earlier)]

    def _without_duplicates(self) -> list[WrittenStep]:
        """Return the steps, keeping one written twice only if there are numbers for both."""
        supply = Counter([*self._supply(), *(step.value for step in self.steps)])
        alike: dict[object, list[WrittenStep]] = {}
        for step in self.steps:
            alike.setdefault((step.value, *sorted(step.operands)), []).append(step)
        done = []
        for steps in alike.values():
            operands = steps[0].operands
            possible = min((supply[n] // operands.count(n) for n in {*operands}), default=1)
            done += steps[: max(1, possible)]
        return done
