"""Connections and transactions."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from datetime import UTC, date, datetime, time
from pathlib import Path

import aiosqlite

Value = str | int | float | date | time | None

# Short enough to tell the player in good time, long enough for another process's commit.
_SECONDS_FOR_OTHER_PROCESSES = 1.5
_SECONDS_FOR_OUR_WRITERS = 5


class StorageError(Exception):
    """The database is locked, full or out of reach. Nothing was saved."""


class Session:
    """Runs statements whose parameters are named, as in `WHERE day = :day`."""

    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection

    async def rows(self, sql: str, **values: Value) -> list[sqlite3.Row]:
        parameters = {name: _to_sql(value) for name, value in values.items()}
        try:
            return list(await self._connection.execute_fetchall(sql, parameters))
        except sqlite3.OperationalError as error:
            raise StorageError(str(error)) from error

    async def row(self, sql: str, **values: Value) -> sqlite3.Row | None:
        return next(iter(await self.rows(sql, **values)), None)

    async def run(self, sql: str, **values: Value) -> None:
        await self.rows(sql, **values)


class Database:
    """Reads have a connection of their own, so they go on while a write is held up."""

    def __init__(
        self, reader: aiosqlite.Connection, bulk: aiosqlite.Connection, writer: aiosqlite.Connection
    ) -> None:
        self.read = Session(reader)
        self.bulk = Session(bulk)  # for reads so long that others must not queue behind them
        self._writer = writer
        self._write_lock = asyncio.Lock()

    @asynccontextmanager
    async def writing(self) -> AsyncIterator[Session]:
        """One transaction, on the disk by the time the block is left."""
        try:
            async with asyncio.timeout(_SECONDS_FOR_OUR_WRITERS):
                await self._write_lock.acquire()
        except TimeoutError:
            raise StorageError("too many writes are waiting") from None
        session = Session(self._writer)
        try:
            await session.run("BEGIN IMMEDIATE")
            yield session
            await session.run("COMMIT")
        except BaseException:
            with suppress(sqlite3.Error):
                await self._writer.rollback()
            raise
        finally:
            self._write_lock.release()


@asynccontextmanager
async def connect(path: Path, *, read_only: bool = False) -> AsyncIterator[aiosqlite.Connection]:
    uri = f"{path.absolute().as_uri()}?mode={'ro' if read_only else 'rwc'}"
    async with aiosqlite.connect(
        uri, uri=True, isolation_level=None, timeout=_SECONDS_FOR_OTHER_PROCESSES
    ) as connection:
        connection.row_factory = sqlite3.Row
        await connection.executescript(
            "PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON"
        )
        yield connection


def _to_sql(value: Value) -> str | int | float | None:
    if isinstance(value, datetime):
        return value.timestamp()
    if isinstance(value, time):
        return value.isoformat("minutes")
    return value.isoformat() if isinstance(value, date) else value


def to_day(stored: str | None) -> date | None:
    return date.fromisoformat(stored) if stored else None


def to_instant(stored: float) -> datetime:
    return datetime.fromtimestamp(stored, UTC)
