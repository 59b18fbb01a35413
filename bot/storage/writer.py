"""Transactions, on the one connection that writes."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from time import monotonic

import aiosqlite

from bot.storage.connections import SECONDS_FOR_OTHER_PROCESSES
from bot.storage.session import Parameters, Session, StorageError
from bot.storage.write_lock import WriteLock

_SECONDS_FOR_OUR_WRITERS = 5
_SECONDS_BETWEEN_TRIES = 0.01


class Writer:
    """The database's only writer.

    Transactions that wait together share one commit, each within a savepoint of its own.
    """

    def __init__(self, connection: sqlite3.Connection, threaded: aiosqlite.Connection) -> None:
        self._connection = connection
        self._on_the_loop, self._threaded = Session(self._fetch), Session(threaded.execute_fetchall)
        self._lock = WriteLock()
        self._commit: asyncio.Task[str | None] | None = None
        self._log_holds_erased_data = False

    def leave_no_trace(self) -> None:
        """Have the write-ahead log emptied after this transaction, as it holds what was erased."""
        self._log_holds_erased_data = True

    @asynccontextmanager
    async def writing(self, *, brief: bool = False) -> AsyncIterator[Session]:
        """Open a transaction, which is on the disk by the time the block is left.

        A brief one touches only a few rows, however large the database.
        """
        session = self._on_the_loop if brief else self._threaded
        commit = await self._join_batch()
        try:
            await self._on_the_loop.run("SAVEPOINT own")
            yield session
            await self._on_the_loop.run("RELEASE own")
        except BaseException:
            await self._roll_back(session)
            raise
        finally:
            self._lock.release()
            failure = await asyncio.shield(commit)
        if failure:
            raise StorageError(failure)

    async def _join_batch(self) -> asyncio.Task[str | None]:
        """Take the turn to write, and return the commit that will follow."""
        try:
            await self._lock.acquire(_SECONDS_FOR_OUR_WRITERS)
        except TimeoutError:
            raise StorageError("too many writes are waiting") from None
        try:
            if not (self._commit and self._connection.in_transaction):
                await self._begin()
                self._commit = asyncio.create_task(self._commit_batch())
        except BaseException:
            self._lock.release()
            raise
        return self._commit

    async def _begin(self) -> None:
        deadline = monotonic() + SECONDS_FOR_OTHER_PROCESSES
        while True:
            try:
                await self._on_the_loop.run("BEGIN IMMEDIATE")
                return
            except StorageError:
                if monotonic() > deadline:
                    raise
                await asyncio.sleep(_SECONDS_BETWEEN_TRIES)

    async def _roll_back(self, session: Session) -> None:
        try:
            await session.run("ROLLBACK TO own")
            await session.run("RELEASE own")
        except StorageError:  # After a full disk, the writes of the others are lost too.
            with suppress(StorageError):
                await session.run("ROLLBACK")

    async def _commit_batch(self) -> str | None:
        """Commit once the waiting writers have had their turn. Return why it failed, or None."""
        await self._lock.acquire()
        try:
            if self._commit is not asyncio.current_task():
                return "a later write failed, and took this one back"
            try:
                await self._threaded.run("COMMIT")
            except (StorageError, sqlite3.Error) as error:
                with suppress(StorageError):
                    await self._threaded.run("ROLLBACK")
                return str(error)
            if self._log_holds_erased_data:
                await self._empty_the_log()
        finally:
            self._lock.release()
        return None

    async def _empty_the_log(self) -> None:
        """Empty it, unless someone is reading it. The next commit then tries again."""
        with suppress(StorageError):
            outcome = await self._threaded.row("PRAGMA wal_checkpoint(TRUNCATE)")
            self._log_holds_erased_data = bool(outcome and outcome["busy"])

    async def _fetch(self, sql: str, parameters: Parameters) -> list[sqlite3.Row]:
        return self._connection.execute(sql, parameters).fetchall()
