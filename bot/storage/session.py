"""Running SQL statements, and converting dates to and from their stored form."""

import sqlite3
from collections.abc import Awaitable, Callable, Iterable, Mapping
from datetime import UTC, date, datetime, time

Value = str | int | float | date | time | None
Parameters = Mapping[str, object]


class StorageError(Exception):
    """A database that is locked, full or out of reach. Nothing was saved."""


class Session:
    """A runner of SQL statements whose parameters are named, as in `WHERE day = :day`."""

    def __init__(
        self, fetch: Callable[[str, Parameters], Awaitable[Iterable[sqlite3.Row]]]
    ) -> None:
        self._fetch = fetch

    async def rows(self, sql: str, /, **values: Value) -> list[sqlite3.Row]:
        for name, value in values.items():
            if isinstance(value, (date, time)):
                values[name] = _to_sql(value)
        try:
            return list(await self._fetch(sql, values))
        except sqlite3.OperationalError as error:
            raise StorageError(str(error)) from error

    async def row(self, sql: str, /, **values: Value) -> sqlite3.Row | None:
        rows = await self.rows(sql, **values)
        return rows[0] if rows else None

    run = rows  # for a statement whose rows are of no interest


def _to_sql(value: date | time) -> str | float:
    if isinstance(value, datetime):
        return value.timestamp()
    return value.isoformat("minutes") if isinstance(value, time) else value.isoformat()


def to_day(stored: str | None) -> date | None:
    return date.fromisoformat(stored) if stored else None


def to_instant(stored: float) -> datetime:
    return datetime.fromtimestamp(stored, UTC)
