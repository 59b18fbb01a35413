"""Finding where each number of a sum comes from, so that nothing is spent twice.

A 4 may be the tile, or the result of any step that makes 4, written before or after. The search
tries each source in turn and backs up when the tiles run out. It starts from the answer, so a step
that the answer does not need is never visited and spends nothing. Every step spends one more
number than it makes, so no more steps can be under way than there are tiles.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from solvers.compte.answers.statements import Statement
from solvers.compte.answers.sums import Equation, Number, Operation, Result, Sum, Value
from solvers.compte.rules import Step

# Sources tried for one text. A real answer needs a few dozen.
_BUDGET = 3_000


class _Table(NamedTuple):
    """The state of play: what is left, what is taken, and what has been worked out."""

    tiles: tuple[Value, ...]
    taken: tuple[int, ...]  # Steps are told apart by identity, since one may be written twice.
    steps: tuple[Step, ...]
    room: int  # How many more operations the tiles allow.


class Sources:
    def __init__(self, tiles: Sequence[int], sound_steps: Sequence[Statement]) -> None:
        self._start = _Table(tuple(tiles), (), (), len(tiles) - 1)
        self._sound = {id(step.sum) for step in sound_steps}
        self._makers: defaultdict[Value | None, list[Sum]] = defaultdict(list)
        for step in sound_steps:
            self._makers[step.value].append(step.sum)
        self._work = 0

    @property
    def gave_up(self) -> bool:
        """Whether so many steps make the same numbers that some ways were left untried."""
        return self._work > _BUDGET

    def steps_of(self, answer: Sum) -> tuple[Step, ...] | None:
        """The steps that make a number, or one of the sound steps, from the tiles, in order."""
        return next(self.ways_to(answer), None)

    def ways_to(self, answer: Sum) -> Iterator[tuple[Step, ...]]:
        make = self._make if isinstance(answer, Number) else self._take
        return (table.steps for table in make(answer, self._start))

    def _take(self, step: Sum, table: _Table) -> Iterator[_Table]:
        if id(step) in self._sound and id(step) not in table.taken:
            taken = (*table.taken, id(step))
            yield from self._make(step, _Table(table.tiles, taken, table.steps, table.room))

    def _make(self, written: Sum, table: _Table) -> Iterator[_Table]:
        self._work += 1
        if self.gave_up:
            return iter(())
        if isinstance(written, Number):
            return self._find(written.value, table)
        if isinstance(written, Result):
            return self._take(written.source, table)
        if isinstance(written, Equation):
            return self._make_a_side(written, table)
        return self._work_out(written, table) if isinstance(written, Operation) else iter(())

    def _find(self, number: Value, table: _Table) -> Iterator[_Table]:
        if number in table.tiles:
            place = table.tiles.index(number)
            tiles = table.tiles[:place] + table.tiles[place + 1 :]
            yield _Table(tiles, table.taken, table.steps, table.room)
        for step in self._makers[number] if table.room else ():
            self._work += 1
            yield from self._take(step, table)

    def _make_a_side(self, stated: Equation, table: _Table) -> Iterator[_Table]:
        # A bare number is a result, not a way to make it.
        for side in [side for side in stated.sides if side.size > 1] or stated.sides[:1]:
            yield from self._make(side, table)

    def _work_out(self, written: Operation, table: _Table) -> Iterator[_Table]:
        left, op, right, result, _ = written
        if not (table.room and left.value and right.value and result):
            return
        step = Step(left.value, op, right.value, result)
        begun = _Table(table.tiles, table.taken, table.steps, table.room - 1)
        for halfway in self._make(left, begun):
            for done in self._make(right, halfway):
                yield _Table(done.tiles, done.taken, (*done.steps, step), done.room)
