import pytest

from tests.support.domain import Realm


@pytest.fixture
async def realm(tmp_path, workers):
    realm = Realm(tmp_path / "puzzlebot.db", workers)
    await realm.start()
    yield realm
    await realm.stop()
