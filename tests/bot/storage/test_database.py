"""Writers that share a commit, and reads that leave the event loop."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from bot.storage.database_file import open_database
from bot.storage.session import StorageError


@pytest.fixture
async def db(tmp_path):
    async with open_database(tmp_path / "bot.db") as db:
        yield db


@pytest.fixture
def on_disk(tmp_path):
    def names():
        with closing(sqlite3.connect(tmp_path / "bot.db")) as other:
            return {name for (name,) in other.execute("SELECT name FROM players")}

    return names


async def add(db, name, then="SELECT 1", brief=True):
    async with db.writing(brief=brief) as session:
        await session.run("INSERT INTO players (name) VALUES (:name)", name=name)
        await session.run(then)


@pytest.mark.parametrize("brief", [True, False])
async def test_a_writer_that_fails_takes_back_its_own_rows_alone(db, on_disk, brief):
    ana, bob, eve = await asyncio.gather(
        add(db, "Ana"),
        add(db, "Bob", "INSERT INTO players (name) VALUES (NULL)", brief),
        add(db, "Eve"),
        return_exceptions=True,
    )

    assert (ana, type(bob), eve) == (None, sqlite3.IntegrityError, None)
    assert on_disk() == {"Ana", "Eve"}


async def test_each_writer_goes_on_only_once_its_rows_are_on_disk(db, on_disk):
    async def add_and_look(name):
        await add(db, name)
        return name in on_disk()

    assert all(await asyncio.gather(*(add_and_look(str(number)) for number in range(20))))


async def test_when_the_whole_transaction_is_lost_everyone_in_it_is_told(db, on_disk):
    ana, _, eve = await asyncio.gather(
        add(db, "Ana"),
        add(db, "Bob", "INSERT OR ROLLBACK INTO players (name) VALUES (NULL)"),
        add(db, "Eve"),
        return_exceptions=True,
    )

    assert (type(ana), eve) == (StorageError, None)
    assert on_disk() == {"Eve"}


async def test_a_writer_that_is_cancelled_leaves_nothing_and_blocks_nobody(db, on_disk):
    has_written = asyncio.Event()

    async def dawdle():
        async with db.writing() as session:
            await session.run("INSERT INTO players (name) VALUES ('Bob')")
            has_written.set()
            await asyncio.Event().wait()

    bob = asyncio.create_task(dawdle())
    await has_written.wait()
    bob.cancel()
    await add(db, "Ana")

    assert on_disk() == {"Ana"}


async def test_a_long_read_lets_others_go_on_and_still_gives_its_rows(db):
    count = """WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 500000)
               SELECT count(*) FROM n"""
    long = asyncio.create_task(db.read.row(count))
    await asyncio.sleep(0)

    assert not long.done()
    assert tuple(await db.read.row("SELECT 7")) == (7,)
    assert tuple(await long) == (500_000,)
