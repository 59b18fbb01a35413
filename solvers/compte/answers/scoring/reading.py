"""A reading: one way to understand a text up to some place."""

from collections.abc import Container
from dataclasses import dataclass, replace
from typing import NamedTuple

from solvers.compte.answers.grammar.clauses import Connective
from solvers.compte.answers.grammar.expressions import Expr, Value, equation
from solvers.compte.answers.grammar.skippable import Separation, Skippable
from solvers.compte.answers.scoring.number_pool import NumberPool
from solvers.compte.answers.scoring.written_step import WrittenStep, written_step


class LooseNumber(NamedTuple):
    """A number that is part of no step."""

    number: Value
    start: int
    end: int
    steps_before: int
    touches_a_step: bool  # As if a sign were missing between them.
    concludes: bool  # Whether it is given as an outcome: `total 812`.


class Unread(NamedTuple):
    """Words that could have been arithmetic, and were skipped."""

    item: Skippable
    steps_before: int
    is_stray: bool  # Whether it spoils a step that it touches.


@dataclass(slots=True)
class Reading:
    pool: NumberPool
    doubts: int = 0  # Every cost but those of the pool.
    gap: Separation = Separation.TALK  # The widest thing skipped since the last step or number.
    # The pool before the last step, for as long as a result may still be added to that step.
    before: NumberPool | None = None
    verb: Connective | None = None  # The last sign of the last step, or the word for it.
    loose_numbers: tuple[LooseNumber, ...] = ()
    unread: tuple[Unread, ...] = ()

    @property
    def cost(self) -> int:
        return self.doubts + self.pool.cost

    @property
    def steps(self) -> tuple[WrittenStep, ...]:
        return self.pool.steps

    @property
    def open_step(self) -> WrittenStep | None:
        return self.pool.steps[-1] if self.before else None

    @property
    def awaits_a_result(self) -> bool:
        return self.before is not None and not self.pool.steps[-1].is_stated

    def skipping(self, gap: Separation, cost: int = 0, unread: Unread | None = None) -> "Reading":
        """Return the reading after some words are skipped at this cost."""
        if gap <= self.gap and not cost and not unread:
            return self
        gap = max(gap, self.gap)
        return Reading(
            self.pool,
            self.doubts + cost,
            gap,
            None if gap is Separation.TALK else self.before,
            self.verb,
            self.loose_numbers,
            (*self.unread, unread) if unread else self.unread,
        )

    def restated(self, said: Expr, end: int, cost: int) -> "Reading":
        """Return the reading with a result, or a simpler form, added to its open step."""
        step = self.steps[-1]
        longer = written_step(equation(step.expr, said), step.start, end, step.explicitness)
        return self.with_step(self.before or self.pool, longer, cost, self.verb)

    def without_steps(self, places: Container[int]) -> "Reading":
        """Return the reading without the steps at these indices."""

        def kept(count: int) -> tuple[WrittenStep, ...]:
            return tuple(step for n, step in enumerate(self.steps[:count]) if n not in places)

        return replace(
            self,
            pool=replace(self.pool, steps=kept(len(self.steps))),
            loose_numbers=tuple(
                loose._replace(steps_before=len(kept(loose.steps_before)))
                for loose in self.loose_numbers
            ),
            unread=tuple(u._replace(steps_before=len(kept(u.steps_before))) for u in self.unread),
        )

    def with_step(
        self, before: NumberPool, step: WrittenStep, cost: int, verb: Connective | None
    ) -> "Reading":
        """Return the reading with a step applied to the pool `before`, and left open."""
        pool = before.with_step(step)
        doubts = self.doubts + cost
        return Reading(pool, doubts, Separation.NONE, before, verb, self.loose_numbers, self.unread)
