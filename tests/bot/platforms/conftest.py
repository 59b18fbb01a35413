import pytest


@pytest.fixture
def api(world):
    return world.stage.api


@pytest.fixture
def family(world):
    return world.stage.chats["family"]
