"""Connections to SQLite, all with the same settings."""

import sqlite3
from pathlib import Path

import aiosqlite

# Short enough to tell the player in good time, long enough for another process's commit.
SECONDS_FOR_OTHER_PROCESSES = 1.5
SYNCHRONOUS = "FULL"  # so that a commit outlasts a power cut


def open_connection(path: Path, *, read_only: bool = False) -> sqlite3.Connection:
    connection = sqlite3.connect(
        f"{path.absolute().as_uri()}?mode={'ro' if read_only else 'rwc'}",
        uri=True,
        isolation_level=None,
        timeout=SECONDS_FOR_OTHER_PROCESSES,
        check_same_thread=False,
        cached_statements=512,
    )
    connection.row_factory = sqlite3.Row
    if not read_only:
        connection.executescript("PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON")
        connection.execute(f"PRAGMA synchronous = {SYNCHRONOUS}")
    return connection


def in_a_thread(connection: sqlite3.Connection) -> aiosqlite.Connection:
    """Wrap a connection so that its statements run in a thread.

    Enter the result with `async with`, which closes the connection at its end.
    """
    return aiosqlite.Connection(lambda: connection, iter_chunk_size=64)


def connect(path: Path, *, read_only: bool = False) -> aiosqlite.Connection:
    return in_a_thread(open_connection(path, read_only=read_only))
