"""Migrations, refusals and backups, on real files."""

import asyncio
import shutil
import sqlite3
from contextlib import closing

import pytest

from bot.storage.database_file import (
    MIGRATIONS,
    UnusableDatabaseError,
    back_up,
    open_database,
    verify,
)

NEWEST = len(list(MIGRATIONS.glob("*.sql")))


def sql(path, statement):
    with closing(sqlite3.connect(path)) as db, db:
        return db.execute(statement).fetchall()


@pytest.fixture
async def path(tmp_path):
    path = tmp_path / "new folder?#" / "bot.db"
    async with open_database(path) as db, db.writing() as session:
        await session.run("INSERT INTO players (id, name) VALUES (1, 'Ana')")
    return path


def later_release(tmp_path, *scripts):
    folder = shutil.copytree(MIGRATIONS, tmp_path / "migrations")
    for number, script in enumerate(scripts, start=NEWEST + 1):
        (folder / f"{number:04}_change.sql").write_text(script)
    return folder


async def test_a_migration_is_preceded_by_a_backup(path, tmp_path):
    migrations = later_release(tmp_path, "ALTER TABLE players ADD colour TEXT; -- the end")

    async with open_database(path, migrations):
        pass

    backup = path.with_name(f"bot.db.format-{NEWEST}.bak")
    assert sql(path, "SELECT id, name, colour FROM players") == [(1, "Ana", None)]
    assert sql(path, "PRAGMA user_version") == [(NEWEST + 1,)]
    assert sql(backup, "SELECT * FROM players") == [(1, "Ana", 0)]


async def test_a_migration_that_fails_changes_nothing(path, tmp_path):
    migrations = later_release(tmp_path, "DELETE FROM players;", "DROP TABLE plays; NONSENSE;")

    with pytest.raises(UnusableDatabaseError, match="syntax error"):
        async with open_database(path, migrations):
            pass

    assert sql(path, "SELECT name FROM players") == [("Ana",)]
    assert sql(path, "SELECT count(*) FROM plays") == [(0,)]
    assert sql(path, "PRAGMA user_version") == [(NEWEST,)]


async def test_a_migration_can_rebuild_a_table_without_losing_what_refers_to_it(path, tmp_path):
    sql(path, "INSERT INTO plays (player, game, mode, puzzle) VALUES (1, '', '', '{}')")
    rebuild = """CREATE TABLE new (id INTEGER PRIMARY KEY, name TEXT);
                 INSERT INTO new SELECT id, name FROM players;
                 DROP TABLE players; ALTER TABLE new RENAME TO players;"""

    async with open_database(path, later_release(tmp_path, rebuild)):
        pass

    assert sql(path, "SELECT player FROM plays") == [(1,)]


async def test_two_openings_at_once_create_it_once(tmp_path):
    async def open_it():
        async with open_database(tmp_path / "shared.db") as db:
            return await db.read.rows("SELECT * FROM players")

    assert await asyncio.gather(open_it(), open_it()) == [[], []]


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda path: sql(path, "PRAGMA user_version = 999"), "newer puzzlebot"),
        (lambda path: sql(path, "PRAGMA application_id = 0"), "not a puzzlebot database"),
        (lambda path: path.write_text("x"), "not a puzzlebot database"),
    ],
)
async def test_a_file_that_we_cannot_own_is_refused_untouched(path, spoil, reason):
    spoil(path)
    before = path.read_bytes()

    with pytest.raises(UnusableDatabaseError, match=reason):
        async with open_database(path):
            pass

    assert path.read_bytes() == before


async def test_a_folder_or_an_impossible_path_is_explained(path):
    for wrong, reason in ((path.parent, "is a folder"), (path / "bot.db", "PUZZLEBOT_DATABASE")):
        with pytest.raises(UnusableDatabaseError, match=reason):
            async with open_database(wrong):
                pass


async def test_damage_is_found(path):
    await verify(path)
    content = path.read_bytes()
    path.write_bytes(content[:8192] + b"\xff" * (len(content) - 8192))

    with pytest.raises(UnusableDatabaseError, match="damaged"):
        await verify(path)


async def test_a_backup_holds_what_was_committed_and_replaces_only_a_backup(path, tmp_path):
    copy, notes = tmp_path / "copy.db", tmp_path / "notes.txt"
    notes.write_text("precious")
    await back_up(path, copy)
    async with open_database(path) as db:
        async with db.writing() as session:
            await session.run("INSERT INTO players (id, name) VALUES (2, 'Bob')")
        async with db.writing() as session:
            await session.run("INSERT INTO players (id, name) VALUES (3, 'Not yet')")
            await back_up(path, copy)

    assert sql(copy, "SELECT name FROM players") == [("Ana",), ("Bob",)]
    for target in (notes, path, tmp_path, tmp_path / "missing" / "copy.db"):
        with pytest.raises(UnusableDatabaseError):
            await back_up(path, target)
    assert notes.read_text() == "precious"


async def test_a_cancelled_transaction_takes_nothing_else_with_it(path):
    async with open_database(path) as db:
        begun = asyncio.Event()

        async def write(name, then):
            async with db.writing() as session:
                await session.run("INSERT INTO players (name) VALUES (:name)", name=name)
                begun.set()
                await asyncio.sleep(then)

        doomed = asyncio.create_task(write("Doomed", 60))
        await begun.wait()
        kept = asyncio.create_task(write("Kept", 0))
        doomed.cancel()
        await kept

    assert sql(path, "SELECT name FROM players ORDER BY name") == [("Ana",), ("Kept",)]
