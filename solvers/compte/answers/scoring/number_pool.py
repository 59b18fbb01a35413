"""Tracks which numbers are available, made or unexplained as a reading goes along.

It only prices a reading. `verification.rebuild` decides whether an answer is legal.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from solvers.compte.answers.costs import REUSED, UNKNOWN_NUMBER
from solvers.compte.answers.grammar.expressions import Numeral, StepResult, Value
from solvers.compte.answers.scoring.written_step import WrittenStep

_MOST_RECENT = 6  # Twice as many as `it` can reach, since steps spend some of them.
_MOST_UNEXPLAINED = 8


class Unexplained(NamedTuple):
    """A number that no step accounts for yet. A later step that does refunds its price."""

    number: Value
    price: int
    is_spent: bool = False  # A step has used it, so it has to be made.
    may_be_used: bool = False  # It was only named, so using it explains it as well.


@dataclass(slots=True)
class NumberPool:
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
    def unused_tiles(self) -> list[Value]:
        """The available numbers that no step has made."""
        return list((Counter(self.available) - Counter(self.results)).elements())

    @property
    def claims(self) -> list[Value]:
        """The numbers named and not made yet."""
        return [entry.number for entry in self.unexplained if entry.number not in self.known]

    def with_step(self, step: WrittenStep) -> "NumberPool":
        """Return the pool after a step has spent its operands and added its result."""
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
        """Return the pool after a number is named, which makes it the likeliest `it`."""
        named = next((item for item in self.recent if item.value == entry.number), None)
        others = [item for item in self.recent if item is not named]
        recent = (*others[-_MOST_RECENT:], named or Numeral(entry.number))
        unexplained = (
            (*self.unexplained, entry)[-_MOST_UNEXPLAINED:] if entry.price else self.unexplained
        )
        return NumberPool(
            self.available, self.known, recent, self.steps, unexplained, self.cost + entry.price
        )

    def _recent_after(
        self, step: WrittenStep, available: Sequence[Value]
    ) -> list[Numeral | StepResult]:
        recent = list(self.recent[-_MOST_RECENT:])
        for number in step.operands:
            for place in reversed(range(len(recent))):
                if recent[place].value == number:
                    del recent[place]
                    break
        return [item for item in recent if isinstance(item, StepResult) or item.value in available]


def _explains(step: WrittenStep, entry: Unexplained) -> bool:
    return entry.number in step.values or (entry.may_be_used and entry.number in step.operands)
