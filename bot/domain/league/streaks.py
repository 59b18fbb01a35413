"""Streaks: runs of days with points, of one player or of a whole group."""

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
    longest = run = 0
    for day in sorted(days):
        run = run + 1 if day - DAY in days else 1
        longest = max(longest, run)
    current = await ending_on(db, chat, today if today in days else today - DAY, player)
    return Streak(current, longest, today in days)


async def ending_on(db: Session, chat: ChatRecord, last: date, player: int | None = None) -> int:
    """Return the length of the streak that ends on a date. It reads no further back than that."""
    return await scores.days_in_a_row(db, chat, last, player)
