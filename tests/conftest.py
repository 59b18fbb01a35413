import gc
import logging
import os

import discord
import pytest
from hypothesis import settings

from bot.chat import scheduler, server
from bot.platforms.telegram import polling
from bot.storage import connections
from bot.workers.pool import Workers
from solvers.compte.search import warm_up
from tests.support.stages import DiscordStage, TelegramStage, TerminalStage
from tests.support.world import World

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

STAGES = {"terminal": TerminalStage, "discord": DiscordStage, "telegram": TelegramStage}
NOTHING_LISTENS = "http://127.0.0.1:9"


def pytest_collection_finish():
    """As in the bot, or each full collection would look through every library again."""
    gc.freeze()
    gc.set_threshold(10_000)


@pytest.fixture(autouse=True)
def offline(monkeypatch, tmp_path):
    """No test can reach the real services, or the developer's own settings and data."""
    for name in list(os.environ):
        if name.startswith(("PUZZLEBOT_", "DISCORD_TOKEN", "TELEGRAM_TOKEN")):
            monkeypatch.delenv(name)
    monkeypatch.setenv("TELEGRAM_API_URL", NOTHING_LISTENS)
    monkeypatch.setenv("PUZZLEBOT_DATABASE", str(tmp_path / "puzzlebot.db"))
    monkeypatch.setattr(discord.http.Route, "BASE", f"{NOTHING_LISTENS}/api/v10")
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    """No test cuts the power. The tests of the real process keep the real setting."""
    monkeypatch.setattr(connections, "SYNCHRONOUS", "OFF")


@pytest.fixture(scope="session")
async def workers():
    with Workers(2, time_cap=2, warm_up=warm_up) as pool:
        pool.stuck_after = 30  # A busy machine must not pass for a stuck worker.
        await pool.run(os.getpid, owner="the tests")
        yield pool


@pytest.fixture
async def new_world(tmp_path, workers, monkeypatch, caplog):
    """Makes worlds in which waits take no real time, and no error goes unnoticed."""
    monkeypatch.setattr(polling, "_SECONDS_BETWEEN_POLLS", 0)
    monkeypatch.setattr(scheduler, "POSTS_A_SECOND", 10_000)
    monkeypatch.setattr(server, "FIRST_RETRY", 0.01)
    yield lambda *platforms: World(tmp_path, workers, *(STAGES[name] for name in platforms))
    records = caplog.get_records("call")
    assert [
        each.exc_text for each in records if each.exc_info and each.levelno >= logging.ERROR
    ] == []


def _world_fixture(*platforms):
    @pytest.fixture(params=platforms)
    async def fixture(request, new_world):
        async with new_world(request.param) as world:
            yield world

    return fixture


world = _world_fixture("terminal", "discord", "telegram")
online_world = _world_fixture("discord", "telegram")
terminal_world = _world_fixture("terminal")
discord_world = _world_fixture("discord")
telegram_world = _world_fixture("telegram")
