"""The database as a file: recognising it, migrating it, backing it up, and locking it."""

import logging
import sqlite3
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import AsyncFileLock, FileLock, Timeout

from bot.storage.connections import connect, in_a_thread, open_connection
from bot.storage.database import Database
from bot.storage.writer import Writer

log = logging.getLogger(__name__)

_APPLICATION_ID = int.from_bytes(b"PZLB")
_IN_WHEEL = Path(__file__).with_name("migrations")
MIGRATIONS = _IN_WHEEL if _IN_WHEEL.is_dir() else Path(__file__).parents[2] / "migrations"


class UnusableDatabaseError(Exception):
    """A database file that cannot be used. The message names the file, the cause and the remedy."""


@asynccontextmanager
async def open_database(path: Path, migrations: Path = MIGRATIONS) -> AsyncIterator[Database]:
    """Create the database or bring it up to date, then keep it open."""
    if sqlite3.sqlite_version_info < (3, 37):
        raise UnusableDatabaseError(
            f"puzzlebot needs SQLite 3.37 or later, and this Python has {sqlite3.sqlite_version}."
        )
    scripts = sorted(migrations.glob("*.sql"))
    with _as_unusable_database_error(path):
        if await _version(path, len(scripts)) < len(scripts):
            await _migrate(path, scripts)
    async with AsyncExitStack() as stack:
        with _as_unusable_database_error(path):
            writer = stack.enter_context(closing(open_connection(path)))
            quick, slow, bulk = (
                stack.enter_context(closing(open_connection(path, read_only=True)))
                for _ in range(3)
            )
            # These two run on the event loop, where nothing may wait for a lock.
            writer.executescript("PRAGMA journal_mode = WAL; PRAGMA busy_timeout = 0")
            quick.executescript("PRAGMA busy_timeout = 0")
            for on_the_loop in (writer, quick):  # It makes each `IN (…)` and `UNION` much cheaper.
                on_the_loop.executescript("PRAGMA temp_store = MEMORY")
        for_writes, *for_reads = [
            await stack.enter_async_context(in_a_thread(each)) for each in (writer, slow, bulk)
        ]
        stack.callback(quick.close)  # The writer must close last, to move the log into the file.
        yield Database(Writer(writer, for_writes), quick, *for_reads)


async def back_up(path: Path, copy: Path) -> None:
    """Copy a database, even one in use. Only an earlier copy is ever overwritten."""
    with _as_unusable_database_error(path):
        if not await _version(path):
            raise UnusableDatabaseError(
                f"There is no database at {path} to copy. Check PUZZLEBOT_DATABASE."
            )
    if _same_file(path, copy):
        raise UnusableDatabaseError(f"{copy} is the live database. Name another file.")
    try:
        await _version(copy)
    except (UnusableDatabaseError, sqlite3.Error):
        raise UnusableDatabaseError(
            f"{copy} exists and is not a puzzlebot backup. Name another file."
        ) from None
    try:
        await _copy(path, copy)
    except (OSError, sqlite3.Error) as error:
        raise UnusableDatabaseError(
            f"Cannot write {copy}: {_cause(error)}. Check that its folder exists and has room."
        ) from error


async def verify(path: Path) -> None:
    """Raise unless the database is sound and takes writes."""
    with _as_unusable_database_error(path):
        async with connect(path) as connection:
            ((finding,), *_) = await connection.execute_fetchall("PRAGMA quick_check(1)")
            if finding != "ok":
                raise UnusableDatabaseError(f"{path} is damaged ({finding}). Restore a backup.")
            await connection.executescript("BEGIN IMMEDIATE; DELETE FROM receipts; ROLLBACK")


@contextmanager
def sole_server(path: Path) -> Iterator[None]:
    """Hold a lock that the system drops when this process ends, however it ends."""
    lock = FileLock(f"{path.resolve()}.run.lock", blocking=False)
    with _as_unusable_database_error(path):
        try:
            lock.acquire()
        except Timeout:
            raise UnusableDatabaseError(
                f"Another `puzzlebot run` is already using {path}. "
                "Stop it first, or give this one its own PUZZLEBOT_DATABASE."
            ) from None
    try:
        yield
    finally:
        lock.release()


async def _version(path: Path, newest: int | None = None) -> int:
    """Return the database's format, or 0 if it is yet to be made. It never writes to the file."""
    if not _has_content(path):
        return 0
    async with connect(path, read_only=True) as connection:
        ((owner, version, tables),) = await connection.execute_fetchall(
            "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master) "
            "FROM pragma_application_id, pragma_user_version"
        )
    if owner != _APPLICATION_ID and (owner or version or tables):
        raise _not_ours(path)
    if newest is not None and version > newest:
        raise UnusableDatabaseError(
            f"{path} was written by a newer puzzlebot (format {version}; this release reads up to "
            f"{newest}) and was left untouched. Upgrade puzzlebot, or restore an older backup."
        )
    return int(version)


async def _migrate(path: Path, scripts: list[Path]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    async with AsyncFileLock(f"{path}.migrate.lock"):
        # Another process may have done the work while we waited for the lock.
        version = await _version(path, len(scripts))
        if version == len(scripts):
            return
        if version:
            copy = path.with_name(f"{path.name}.format-{version}.bak")
            await _copy(path, copy)
            log.warning("Upgrading the database. Its previous state is kept in %s", copy)
        changes = ";\n".join(script.read_text(encoding="utf-8") for script in scripts[version:])
        async with connect(path) as connection:
            # With foreign keys on, rebuilding a table would delete every row that refers to it.
            await connection.executescript("PRAGMA foreign_keys = OFF")
            # A failure leaves the transaction open, and closing the connection rolls it back.
            await connection.executescript(
                f"PRAGMA journal_mode = WAL; BEGIN IMMEDIATE; {changes};\n"
                f"PRAGMA application_id = {_APPLICATION_ID};"
                f"PRAGMA user_version = {len(scripts)}; COMMIT"
            )


async def _copy(path: Path, copy: Path) -> None:
    # The copy appears under its name only once it is whole.
    with TemporaryDirectory(dir=copy.parent) as folder:
        partial = Path(folder, copy.name)
        async with connect(path, read_only=True) as source, connect(partial) as target:
            await source.backup(target)
            await target.executescript("PRAGMA journal_mode = DELETE")
        partial.replace(copy)


def _has_content(path: Path) -> bool:
    if path.is_dir():
        raise UnusableDatabaseError(f"{path} is a folder. PUZZLEBOT_DATABASE must name a file.")
    if not path.exists():
        return False
    with path.open("rb") as file:
        header = file.read(16)
    if header not in (b"", b"SQLite format 3\0"):
        raise _not_ours(path)
    return bool(header)


def _same_file(one: Path, other: Path) -> bool:
    return other.exists() and one.samefile(other)


def _not_ours(path: Path) -> UnusableDatabaseError:
    return UnusableDatabaseError(
        f"{path} is not a puzzlebot database and was left untouched. "
        "Set PUZZLEBOT_DATABASE to another file."
    )


def _cause(error: OSError | sqlite3.Error) -> str:
    return getattr(error, "strerror", None) or str(error)


@contextmanager
def _as_unusable_database_error(path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        raise UnusableDatabaseError(
            f"Cannot use the database {path}: {_cause(error)}. Check PUZZLEBOT_DATABASE, the "
            "folder's permissions and the free disk space; restore a backup if it is damaged."
        ) from error
