"""Running statements.

A trip to a thread costs ten times what a statement that finds its rows by key does. So such a
statement runs on the event loop, and only what may take long, or waits for the disk, in a thread.
"""

import sqlite3
from collections.abc import Awaitable, Callable, Iterable
from datetime import UTC, date, datetime, time
from time import monotonic
from typing import TYPE_CHECKING

import aiosqlite

if TYPE_CHECKING:
    from bot.storage.writer import Writer

Value = str | int | float | date | time | None
Parameters = dict[str, str | int | float | None]

_SECONDS_ON_THE_LOOP = 0.001
_STEPS_BETWEEN_LOOKS = 2000  # of SQLite's virtual machine, at the clock


class StorageError(Exception):
    """The database is locked, full or out of reach. Nothing was saved."""


class Session:
    """Runs statements whose parameters are named, as in `WHERE day = :day`."""

    def __init__(
        self, fetch: Callable[[str, Parameters], Awaitable[Iterable[sqlite3.Row]]]
    ) -> None:
        self._fetch = fetch

    async def rows(self, sql: str, **values: Value) -> list[sqlite3.Row]:
        parameters = {name: _to_sql(value) for name, value in values.items()}
        try:
            return list(await self._fetch(sql, parameters))
        except sqlite3.OperationalError as error:
            raise StorageError(str(error)) from error

    async def row(self, sql: str, **values: Value) -> sqlite3.Row | None:
        return next(iter(await self.rows(sql, **values)), None)

    async def run(self, sql: str, **values: Value) -> None:
        await self.rows(sql, **values)


class Database:
    """Reads have connections of their own, so they go on while a write is held up."""

    def __init__(
        self,
        writer: "Writer",
        quick: sqlite3.Connection,
        slow: aiosqlite.Connection,
        bulk: aiosqlite.Connection,
    ) -> None:
        self._quick, self._slow = quick, slow
        self._deadline = 0.0
        quick.set_progress_handler(lambda: monotonic() > self._deadline, _STEPS_BETWEEN_LOOKS)
        self.read = Session(self._read)
        self.bulk = Session(bulk.execute_fetchall)  # so long that others must not queue behind
        self.writing = writer.writing

    async def _read(self, sql: str, parameters: Parameters) -> Iterable[sqlite3.Row]:
        """One that outlasts its time on the loop, or meets a lock, starts again in a thread."""
        self._deadline = monotonic() + _SECONDS_ON_THE_LOOP
        try:
            return self._quick.execute(sql, parameters).fetchall()
        except sqlite3.OperationalError:
            return await self._slow.execute_fetchall(sql, parameters)


def _to_sql(value: Value) -> str | int | float | None:
    if not isinstance(value, (date, time)):
        return value
    if isinstance(value, datetime):
        return value.timestamp()
    return value.isoformat("minutes") if isinstance(value, time) else value.isoformat()


def to_day(stored: str | None) -> date | None:
    return date.fromisoformat(stored) if stored else None


def to_instant(stored: float) -> datetime:
    return datetime.fromtimestamp(stored, UTC)
