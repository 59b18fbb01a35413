"""What every operation works with. Tests pass their own clock and randomness."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property
from random import Random
from zoneinfo import ZoneInfo

from bot.domain.game import AnyGame, Challenge
from bot.storage.database import Database
from bot.workers.pool import Workers

Clock = Callable[[], datetime]


@dataclass(frozen=True)
class Services:
    db: Database
    workers: Workers
    now: Clock
    random: Random
    games: Mapping[str, AnyGame]
    default_language: str
    default_timezone: str
    keep_removed_chats: timedelta | None  # None for ever

    @cached_property
    def challenges(self) -> dict[str, Challenge]:
        """Return every game's dailies by name, the usual ones first."""
        every = [each for game in self.games.values() for each in game.challenges]
        return {each.name: each for each in sorted(every, key=lambda each: not each.is_usual)}

    def zone(self, timezone: str | None) -> ZoneInfo:
        return ZoneInfo(timezone or self.default_timezone)

    def fork_random(self) -> Random:
        """Return a generator that can be sent to a worker."""
        return Random(self.random.getrandbits(128))
