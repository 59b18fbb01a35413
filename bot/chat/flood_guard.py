"""The rate limit on one person's messages, set far above what a quick player reaches."""

from collections import OrderedDict
from dataclasses import dataclass

from bot.domain.services import Clock

BURST = 120
PER_SECOND = 5
_SECONDS_BETWEEN_NOTICES = 30
_PEOPLE_REMEMBERED = 1000  # whoever floods is always among the most recent


@dataclass
class _TokenBucket:
    messages: float
    counted_at: float
    warned_at: float = float("-inf")


class FloodGuard:
    def __init__(self, now: Clock) -> None:
        self._now = now
        self._people: OrderedDict[str, _TokenBucket] = OrderedDict()

    def admits(self, person: str) -> bool:
        bucket = self._refilled_bucket(person)
        if bucket.messages < 1:
            return False
        bucket.messages -= 1
        return True

    def should_warn(self, person: str) -> bool:
        """Return whether to warn this person now, and record the warning if so.

        Warnings are spaced out, so that they are no flood themselves.
        """
        bucket = self._refilled_bucket(person)
        if bucket.counted_at - bucket.warned_at < _SECONDS_BETWEEN_NOTICES:
            return False
        bucket.warned_at = bucket.counted_at
        return True

    def _refilled_bucket(self, person: str) -> _TokenBucket:
        now = self._now().timestamp()
        bucket = self._people.pop(person, None) or _TokenBucket(BURST, now)
        earned = max(now - bucket.counted_at, 0) * PER_SECOND
        bucket.messages = min(bucket.messages + earned, BURST)
        bucket.counted_at = now
        self._people[person] = bucket
        if len(self._people) > _PEOPLE_REMEMBERED:
            self._people.popitem(last=False)
        return bucket
