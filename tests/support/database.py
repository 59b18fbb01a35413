"""A test's own access to the bot's database, without the cost of migrating and opening it anew."""

import sqlite3

from bot.storage.database_file import open_database

_empty = bytearray()


async def create_if_missing(path):
    """Migrate the first database of the run, and make the others copies of it."""
    if path.exists():
        return
    if _empty:
        path.write_bytes(_empty)
    else:
        async with open_database(path):
            pass
        _empty.extend(path.read_bytes())


class DirectSql:
    """Runs statements on a connection that opens when it is first needed."""

    def __init__(self):
        self._connection = None

    def run(self, path, statement, values):
        if self._connection is None:
            self._connection = sqlite3.connect(path)
            self._connection.execute("PRAGMA synchronous = OFF")
        with self._connection as db:
            return db.execute(statement, values).fetchall()

    def close(self):
        if self._connection:
            self._connection.close()
        self._connection = None
