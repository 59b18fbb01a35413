"""Rebuilds an answer from the tiles, so that no number is invented or spent twice.

A 4 may be the tile, or the result of any step that makes 4, written before or after. The search
tries each source in turn and backs up when the tiles run out. It starts from the answer, so a step
that the answer does not need is never visited and spends nothing. Every step spends one more
number than it makes, so no more steps can be under way than there are tiles.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from solvers.compte.answers.grammar.expressions import (
    Equation,
    Expr,
    Numeral,
    Operation,
    StepResult,
    Value,
)
from solvers.compte.answers.scoring.written_step import WrittenStep
from solvers.compte.rules import Step

# Sources tried for one text. A real answer needs a few dozen.
_BUDGET = 3_000


class _RebuildState(NamedTuple):
    """The tiles that are left, the written steps that are taken, and what is worked out."""

    tiles: tuple[Value, ...]
    taken: tuple[int, ...]  # Steps are told apart by identity, since one may be written twice.
    steps: tuple[Step, ...]
    room: int  # How many more operations the tiles allow.


class Rebuilder:
    def __init__(self, tiles: Sequence[int], sound_steps: Sequence[WrittenStep]) -> None:
        self._start = _RebuildState(tuple(tiles), (), (), len(tiles) - 1)
        self._sound = {id(step.expr) for step in sound_steps}
        self._makers: defaultdict[Value | None, list[Expr]] = defaultdict(list)
        for step in sound_steps:
            self._makers[step.value].append(step.expr)
        self._work = 0

    @property
    def gave_up(self) -> bool:
        """Whether so many steps make the same numbers that some ways were left untried."""
        return self._work > _BUDGET

    def steps_of(self, answer: Expr) -> tuple[Step, ...] | None:
        """Return the steps from the tiles to a number or a sound step, or None."""
        return next(self.ways_to(answer), None)

    def ways_to(self, answer: Expr) -> Iterator[tuple[Step, ...]]:
        """Yield every list of steps that leads from the tiles to a number or a sound step."""
        make = self._make if isinstance(answer, Numeral) else self._take
        return (state.steps for state in make(answer, self._start))

    def _take(self, step: Expr, state: _RebuildState) -> Iterator[_RebuildState]:
        if id(step) in self._sound and id(step) not in state.taken:
            taken = (*state.taken, id(step))
            yield from self._make(step, _RebuildState(state.tiles, taken, state.steps, state.room))

    def _make(self, written: Expr, state: _RebuildState) -> Iterator[_RebuildState]:
        self._work += 1
        if self.gave_up:
            return iter(())
        if isinstance(written, Numeral):
            return self._find(written.value, state)
        if isinstance(written, StepResult):
            return self._take(written.source, state)
        if isinstance(written, Equation):
            return self._make_a_side(written, state)
        return self._work_out(written, state) if isinstance(written, Operation) else iter(())

    def _find(self, number: Value, state: _RebuildState) -> Iterator[_RebuildState]:
        if number in state.tiles:
            place = state.tiles.index(number)
            tiles = state.tiles[:place] + state.tiles[place + 1 :]
            yield _RebuildState(tiles, state.taken, state.steps, state.room)
        for step in self._makers[number] if state.room else ():
            self._work += 1
            yield from self._take(step, state)

    def _make_a_side(self, stated: Equation, state: _RebuildState) -> Iterator[_RebuildState]:
        # A bare number is a result, not a way to make it.
        for side in [side for side in stated.sides if side.size > 1] or stated.sides[:1]:
            yield from self._make(side, state)

    def _work_out(self, written: Operation, state: _RebuildState) -> Iterator[_RebuildState]:
        left, op, right, result, _ = written
        if not (state.room and left.value and right.value and result):
            return
        step = Step(left.value, op, right.value, result)
        begun = _RebuildState(state.tiles, state.taken, state.steps, state.room - 1)
        for halfway in self._make(left, begun):
            for done in self._make(right, halfway):
                yield _RebuildState(done.tiles, done.taken, (*done.steps, step), done.room)
