"""Dates in time zones."""

from collections.abc import Collection
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

DAY = timedelta(days=1)


def local_day(instant: datetime, zone: ZoneInfo) -> date:
    return instant.astimezone(zone).date()


def instant_of(day: date, clock: time, zone: ZoneInfo) -> datetime:
    """A time that the clocks skip falls just after the change; one they repeat, at its first."""
    return datetime.combine(day, clock, zone).astimezone(UTC)


def end_of(day: date, zone: ZoneInfo) -> datetime:
    return instant_of(day + DAY, time.min, zone)


def today_somewhere(instant: datetime) -> tuple[date, date]:
    """The first and the last of the dates in use on Earth, from UTC−12 to UTC+14."""
    universal = instant.astimezone(UTC)
    return (universal - timedelta(hours=12)).date(), (universal + timedelta(hours=14)).date()


def monday_of(day: date) -> date:
    return day - day.weekday() * DAY


def streak_ending(last: date, days: Collection[date]) -> int:
    length = 0
    while last - length * DAY in days:
        length += 1
    return length


def longest_streak(days: Collection[date]) -> int:
    return max((streak_ending(day, days) for day in days if day + DAY not in days), default=0)
