"""One way to read a text up to some place."""

from collections.abc import Container
from enum import IntEnum, auto
from typing import NamedTuple

from solvers.compte.answers.lattice import Token
from solvers.compte.answers.ledger import Ledger
from solvers.compte.answers.statements import Statement, statement
from solvers.compte.answers.sums import Sum, Value, equation


class Gap(IntEnum):
    """The widest thing passed over since the last step or number."""

    NONE = auto()
    PAUSE = auto()  # A comma, `and`, a filler.
    STOP = auto()  # A full stop, a new line, `then`.
    TALK = auto()


class Mention(NamedTuple):
    """A number that is part of no step."""

    number: Value
    start: int
    end: int
    steps_before: int
    is_loose: bool  # Whether it touches a sum, as if a sign were missing.
    concludes: bool  # Whether it is given as an outcome: `total 812`.


class Unread(NamedTuple):
    """A token that could have been arithmetic, and was passed over."""

    token: Token
    steps_before: int
    is_stray: bool  # Whether it spoils a step that it touches.


class Reading(NamedTuple):
    ledger: Ledger
    doubts: int = 0  # Every cost but those of the ledger.
    gap: Gap = Gap.TALK
    # The ledger before the last step, for as long as a result may still be added to that step.
    before: Ledger | None = None
    verb: Token | None = None  # The last sign of the last step, or the word for it.
    mentions: tuple[Mention, ...] = ()
    unread: tuple[Unread, ...] = ()

    @property
    def cost(self) -> int:
        return self.doubts + self.ledger.cost

    @property
    def steps(self) -> tuple[Statement, ...]:
        return self.ledger.steps

    @property
    def open_step(self) -> Statement | None:
        return self.ledger.steps[-1] if self.before else None

    @property
    def awaits_a_result(self) -> bool:
        return self.before is not None and not self.ledger.steps[-1].is_stated

    def passing(self, gap: Gap, cost: int = 0, unread: Unread | None = None) -> "Reading":
        gap = max(gap, self.gap)
        if gap is self.gap and not cost and not unread:
            return self
        return Reading(
            self.ledger,
            self.doubts + cost,
            gap,
            None if gap is Gap.TALK else self.before,
            self.verb,
            self.mentions,
            (*self.unread, unread) if unread else self.unread,
        )

    def restated(self, said: Sum, end: int, cost: int) -> "Reading":
        """With one more side to the open step: its result, or a simpler way to write it."""
        step = self.steps[-1]
        longer = statement(equation(step.sum, said), step.start, end, step.telling)
        return self.with_step(self.before or self.ledger, longer, cost, self.verb)

    def without_steps(self, places: Container[int]) -> "Reading":
        def kept(count: int) -> tuple[Statement, ...]:
            return tuple(step for n, step in enumerate(self.steps[:count]) if n not in places)

        return self._replace(
            ledger=self.ledger._replace(steps=kept(len(self.steps))),
            mentions=tuple(
                m._replace(steps_before=len(kept(m.steps_before))) for m in self.mentions
            ),
            unread=tuple(u._replace(steps_before=len(kept(u.steps_before))) for u in self.unread),
        )

    def with_step(
        self, before: Ledger, step: Statement, cost: int, verb: Token | None
    ) -> "Reading":
        ledger = before.with_step(step)
        doubts = self.doubts + cost
        return Reading(ledger, doubts, Gap.NONE, before, verb, self.mentions, self.unread)
