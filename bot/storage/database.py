"""Connections and transactions.

A trip to a thread costs ten times what a statement that finds its rows by key does. So such a
statement runs on the event loop, and only what may take long, or waits for the disk, in a thread.
"""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager, suppress
from datetime import UTC, date, datetime, time
from pathlib import Path
from time import monotonic

import aiosqlite

Value = str | int | float | date | time | None
_Parameters = dict[str, str | int | float | None]

# Short enough to tell the player in good time, long enough for another process's commit.
_SECONDS_FOR_OTHER_PROCESSES = 1.5
_SECONDS_FOR_OUR_WRITERS = 5
_SECONDS_BETWEEN_TRIES = 0.01
_SECONDS_ON_THE_LOOP = 0.001
_STEPS_BETWEEN_LOOKS = 2000  # of SQLite's virtual machine, at the clock


class StorageError(Exception):
    """The database is locked, full or out of reach. Nothing was saved."""


class Session:
    """Runs statements whose parameters are named, as in `WHERE day = :day`."""

    def __init__(
        self, fetch: Callable[[str, _Parameters], Awaitable[Iterable[sqlite3.Row]]]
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

    async def _read(self, sql: str, parameters: _Parameters) -> Iterable[sqlite3.Row]:
        """One that outlasts its time on the loop, or meets a lock, starts again in a thread."""
        self._deadline = monotonic() + _SECONDS_ON_THE_LOOP
        try:
            return self._quick.execute(sql, parameters).fetchall()
        except sqlite3.OperationalError:
            return await self._slow.execute_fetchall(sql, parameters)


class Writer:
    """Transactions that wait together share one commit, each within a savepoint of its own."""

    def __init__(self, connection: sqlite3.Connection, threaded: aiosqlite.Connection) -> None:
        self._connection = connection
        self._on_the_loop, self._threaded = Session(self._fetch), Session(threaded.execute_fetchall)
        self._turn = asyncio.Lock()
        self._commit: asyncio.Task[str | None] | None = None

    @asynccontextmanager
    async def writing(self, *, brief: bool = False) -> AsyncIterator[Session]:
        """One transaction, on the disk by the time the block is left.

        A brief one touches only a few rows, however large the database.
        """
        session = self._on_the_loop if brief else self._threaded
        commit = await self._join()
        try:
            await self._on_the_loop.run("SAVEPOINT own")
            yield session
            await self._on_the_loop.run("RELEASE own")
        except BaseException:
            await self._take_back(session)
            raise
        finally:
            self._turn.release()
            failure = await asyncio.shield(commit)
        if failure:
            raise StorageError(failure)

    async def _join(self) -> asyncio.Task[str | None]:
        """Take the turn to write, and return the commit that will follow."""
        try:
            async with asyncio.timeout(_SECONDS_FOR_OUR_WRITERS):
                await self._turn.acquire()
        except TimeoutError:
            raise StorageError("too many writes are waiting") from None
        try:
            if not (self._commit and self._connection.in_transaction):
                await self._begin()
                self._commit = asyncio.create_task(self._commit_in_turn())
        except BaseException:
            self._turn.release()
            raise
        return self._commit

    async def _begin(self) -> None:
        deadline = monotonic() + _SECONDS_FOR_OTHER_PROCESSES
        while True:
            try:
                return await self._on_the_loop.run("BEGIN IMMEDIATE")
            except StorageError:
                if monotonic() > deadline:
                    raise
                await asyncio.sleep(_SECONDS_BETWEEN_TRIES)

    async def _take_back(self, session: Session) -> None:
        try:
            await session.run("ROLLBACK TO own")
            await session.run("RELEASE own")
        except StorageError:  # After a full disk, the writes of the others are lost too.
            with suppress(StorageError):
                await session.run("ROLLBACK")

    async def _commit_in_turn(self) -> str | None:
        """Return why it failed."""
        async with self._turn:
            if self._commit is not asyncio.current_task():
                return "a later write failed, and took this one back"
            try:
                await self._threaded.run("COMMIT")
            except (StorageError, sqlite3.Error) as error:
                with suppress(StorageError):
                    await self._threaded.run("ROLLBACK")
                return str(error)
        return None

    async def _fetch(self, sql: str, parameters: _Parameters) -> list[sqlite3.Row]:
        return self._connection.execute(sql, parameters).fetchall()


def open_connection(path: Path, *, read_only: bool = False) -> sqlite3.Connection:
    connection = sqlite3.connect(
        f"{path.absolute().as_uri()}?mode={'ro' if read_only else 'rwc'}",
        uri=True,
        isolation_level=None,
        timeout=_SECONDS_FOR_OTHER_PROCESSES,
        check_same_thread=False,
        cached_statements=512,
    )
    connection.row_factory = sqlite3.Row
    connection.executescript(
        "PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON"
    )
    return connection


def in_a_thread(connection: sqlite3.Connection) -> aiosqlite.Connection:
    """To be entered with `async with`, whose end closes the connection."""
    return aiosqlite.Connection(lambda: connection, iter_chunk_size=64)


def connect(path: Path, *, read_only: bool = False) -> aiosqlite.Connection:
    return in_a_thread(open_connection(path, read_only=read_only))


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
