"""What the bot says that it keeps, and what it erases by itself."""

import pytest

from bot.domain.cleanup import delete_expired
from tests.support.puzzles import SHORTEST, set_dailies

POLICY = "https://puzzles.example/my_policy?a=1&b=2"


@pytest.fixture
def careful_host(monkeypatch):
    monkeypatch.setenv("PUZZLEBOT_PRIVACY_URL", POLICY)
    monkeypatch.setenv("PUZZLEBOT_KEEP_DAYS", "30")


async def test_privacy_gives_the_hosts_terms_and_leads_to_erasing(careful_host, world):
    ana = world.person("Ana")
    seen = await ana.say("/confidentialite")
    assert "erased 30 days after it removes me" in seen
    assert "https://puzzles.example/my" in seen
    assert "Erase everything about Ana" in await ana.press("Erase my data")


async def test_by_default_nothing_is_erased(telegram_world):
    ana = telegram_world.person("Ana", admin=True)
    assert "stay if it removes me" in await ana.say("/privacy")
    await ana.say("/settings language fr")
    await telegram_world.stage.api.set_membership(telegram_world.stage.chats["family"], "left")
    await telegram_world.wait(days=1000)
    await delete_expired(telegram_world.core.services.domain)
    assert telegram_world.sql("SELECT language FROM chats WHERE removed_at") == [("fr",)]


async def test_a_chat_is_erased_that_long_after_it_removed_the_bot(careful_host, telegram_world):
    world, stage = telegram_world, telegram_world.stage
    set_dailies(world)
    ana = world.person("Ana")
    for group in ("gone", "back", "back unnoticed", "still here"):
        await ana.say(f"/answer {SHORTEST}" if group == "gone" else "/daily compte", group)
        if group != "still here":
            await stage.api.set_membership(stage.chats[group], "left")
    await stage.replies()
    world.clock.advance(days=29)
    await delete_expired(world.core.services.domain)
    assert world.sql("SELECT count(*) FROM results") == [(4,)]
    await stage.api.set_membership(stage.chats["back"], "member")
    stage.api.kicked_from.clear()
    await ana.say("/help", "back unnoticed")
    world.clock.advance(days=1)
    await delete_expired(world.core.services.domain)
    for table in ("chats", "leagues", "members", "results"):
        assert world.sql(f"SELECT count(*) FROM {table}") == [(3,)]
    assert "Nobody has scored" in await ana.say("/top all", "gone")
    assert "Ana · 12 points" in await ana.say("/top all", None)
