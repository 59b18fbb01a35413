"""Streaks: runs of days with points, of one player or of a whole group."""

from collections.abc import Collection
from datetime import date
from typing import NamedTuple

from bot.domain.calendar import DAY
from bot.storage import scores
from bot.storage.chats import ChatRecord
from bot.storage.session import Session


class Streak(NamedTuple):
    current: int  # A day without points breaks it only once that day has ended.
    longest: int
    includes_today: bool


async def of(db: Session, chat: ChatRecord, today: date, player: int | None = None) -> Streak:
    """Return a player's streak as this chat counts it, or the group's if no player is given."""
    days = set(await scores.days_with_points(db, chat, today, player))
    longest = max((_run_ending(day, days) for day in days if day + DAY not in days), default=0)
    return Streak(
        _run_ending(today if today in days else today - DAY, days), longest, today in days
    )


def _run_ending(last: date, days: Collection[date]) -> int:
    length = 0
    while last - length * DAY in days:
        length += 1
    return length
