"""No update is confirmed too soon, and none stops the others."""

import asyncio
import sqlite3
from contextlib import closing, contextmanager

import pytest

from bot.platforms.telegram import unconfirmed
from tests.support.bot_api import ApiError, Page
from tests.support.puzzles import SHORTEST, set_dailies
from tests.support.world import PRIVATE, Seen


@pytest.fixture
def world(telegram_world):
    set_dailies(telegram_world)
    return telegram_world


@pytest.fixture
def locked(new_world, monkeypatch, world):
    @contextmanager
    def locked():
        with closing(sqlite3.connect(world.settings.puzzlebot_database)) as other:
            other.execute("BEGIN IMMEDIATE")
            yield

    return locked


async def polled(api, times=2):
    calls = api.calls["getUpdates"]
    while api.calls["getUpdates"] < calls + times:
        seen = api.calls["getUpdates"]
        await api.hurry()
        await api.until(lambda seen=seen: api.calls["getUpdates"] > seen)


async def test_a_move_that_is_neither_saved_nor_answered_stays_with_telegram(world, api, locked):
    ana, bob = world.person("Ana", PRIVATE), world.person("Bob", PRIVATE)
    api.hanging["sendMessage"] = asyncio.Event()
    with locked():
        await world.stage.send(ana, f"/answer {SHORTEST}")
        await api.until(lambda: api.calls["sendMessage"])  # "Not saved" is on its way.
        await world.stage.send(bob, "/compte map 1 2 3")
        await api.until(lambda: api.events)
        await polled(api)
        assert len(api.updates) == 2
    api.hanging.pop("sendMessage").set()
    seen = Seen(await world.stage.replies())
    assert seen.text.count("0 of the 899") == 1
    assert "Your score: 12 points" in seen


async def test_a_refusal_stays_with_telegram_until_told_but_holds_nobody_up(
    world, api, monkeypatch
):
    monkeypatch.setattr(unconfirmed, "BATCH", 4)
    ana = world.person("Ana", PRIVATE)
    api.hanging["sendMessage"] = asyncio.Event()
    await world.stage.send(ana, "/answer 100x5=501")
    await api.until(lambda: api.calls["sendMessage"])
    await polled(api)
    assert len(api.updates) == 1
    for _ in range(3):
        await world.stage.send(ana, "talk", "family")
    await api.until(lambda: not api.updates)


async def test_a_removal_is_kept_until_it_can_be_saved(world, api, family, locked):
    await world.person("Ana", admin=True).say("/settings post 13:00")
    with locked():
        await api.set_membership(family, "left")
        await world.stage.send(world.person("Bob", PRIVATE), "/start")
        await api.until(lambda: "Hello!" in api.events[-1].text)
        assert api.updates
    await world.stage.replies()
    assert world.sql("SELECT count(*) FROM chats WHERE removed_at") == [(1,)]


async def test_an_update_that_cannot_be_parsed_costs_that_update_alone(world, api, caplog):
    ana = world.person("Ana", PRIVATE)
    await api.push(message={"text": "a secret", "chat": 5})
    await api.push(callback_query={"data": "a secret"})
    await api.push(my_chat_member={"chat": {}})
    assert "Hello!" in await ana.say("/start")
    assert caplog.text.count("unreadable update") == 3
    assert "secret" not in caplog.text


async def test_an_answer_outlives_a_part_of_its_update_that_cannot_be_parsed(world):
    photo = [{"file_id": "f", "file_unique_id": "f"}]
    await world.stage.send(world.person("Ana", PRIVATE), "", caption=SHORTEST, photo=photo)
    assert "Your score: 12 points" in Seen(await world.stage.replies())


@pytest.mark.parametrize(
    "outage",
    [
        ApiError(502, "Bad Gateway"),
        ApiError(404, "Not Found"),
        Page(404, ""),
        Page(401, ""),
        Page(200, ""),
    ],
    ids=str,
)
async def test_it_comes_back_by_itself_after_an_outage(world, api, outage):
    ana = world.person("Ana")
    await ana.say("/help")
    menus, calls = api.calls["setMyCommands"], sum(api.calls.values())
    api.outage = outage
    await api.hurry()
    await api.until(lambda: sum(api.calls.values()) > calls + 3)
    await world.stage.send(ana, "/start")
    api.outage = None
    assert "Hello!" in Seen(await world.stage.replies())
    assert api.calls["setMyCommands"] == menus


async def test_a_menu_that_is_refused_stops_nothing(world, api):
    await world.stop()
    api.failures["setMyCommands"] += [ApiError(500, "Internal Server Error")] * 50
    await world.start()
    assert "Hello!" in await world.person("Ana").say("/start")
