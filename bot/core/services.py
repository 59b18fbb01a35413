"""What commands and scheduled duties work with. Tests pass their own clock and randomness."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from random import Random
from zoneinfo import ZoneInfo

from bot.core.questions import Questions
from bot.keyed_locks import KeyedLocks
from bot.storage.database import Database
from bot.workers.pool import Workers

Clock = Callable[[], datetime]


@dataclass(frozen=True)
class Services:
    db: Database
    workers: Workers
    now: Clock
    random: Random
    default_language: str
    default_timezone: str
    privacy_url: str  # empty if the host has none
    keep_removed_chats: timedelta | None  # None for ever
    turns: KeyedLocks = field(
        default_factory=KeyedLocks
    )  # of users, until their request is on record
    questions: Questions = field(default_factory=Questions)
    rounds_being_dealt: set[int] = field(default_factory=set)  # Their clocks have yet to start.

    def zone(self, timezone: str | None) -> ZoneInfo:
        return ZoneInfo(timezone or self.default_timezone)

    def fork_random(self) -> Random:
        """A generator that can be sent to a worker."""
        return Random(self.random.getrandbits(128))
