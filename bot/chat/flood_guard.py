"""The rate limit on one person's messages, set far above what a quick player reaches."""

from collections import OrderedDict
from dataclasses import dataclass

from bot.domain.services import Clock

BURST = 120
PER_SECOND = 5
_SECONDS_BETWEEN_NOTICES = 30
_PEOPLE_REMEMBERED = 1000  # whoever floods is always among the most recent


@dataclass
class _Allowance:
    messages: float
    counted_at: float
    warned_at: float = float("-inf")


class FloodGuard:
    def __init__(self, now: Clock) -> None:
        self._now = now
        self._people: OrderedDict[str, _Allowance] = OrderedDict()

    def admits(self, person: str) -> bool:
        allowance = self._allowance(person)
        if allowance.messages < 1:
            return False
        allowance.messages -= 1
        return True

    def should_warn(self, person: str) -> bool:
        """Return whether to warn this person now, and record the warning if so.

        Warnings are spaced out, so that they are no flood themselves.
        """
        allowance = self._allowance(person)
        if allowance.counted_at - allowance.warned_at < _SECONDS_BETWEEN_NOTICES:
            return False
        allowance.warned_at = allowance.counted_at
        return True

    def _allowance(self, person: str) -> _Allowance:
        now = self._now().timestamp()
        allowance = self._people.pop(person, None) or _Allowance(BURST, now)
        earned = max(now - allowance.counted_at, 0) * PER_SECOND
        allowance.messages = min(allowance.messages + earned, BURST)
        allowance.counted_at = now
        self._people[person] = allowance
        if len(self._people) > _PEOPLE_REMEMBERED:
            self._people.popitem(last=False)
        return allowance
