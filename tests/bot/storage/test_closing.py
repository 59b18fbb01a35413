"""What a clean stop leaves on the disk."""

from bot.storage.database_file import open_database


async def test_all_the_data_is_in_the_one_file(tmp_path):
    path, copy = tmp_path / "live.db", tmp_path / "copy.db"
    async with open_database(path) as db:
        async with db.writing(brief=True) as session:
            await session.run("INSERT INTO leagues (id) VALUES (7)")
        for reader in (db.read, db.bulk):
            assert await reader.row("SELECT id FROM leagues")

    assert list(tmp_path.glob("*-wal")) == []
    copy.write_bytes(path.read_bytes())
    async with open_database(copy) as db:
        assert [each["id"] for each in await db.read.rows("SELECT id FROM leagues")] == [7]
