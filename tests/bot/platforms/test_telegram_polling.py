"""Every chat is heard, whatever another one is waiting for."""

import asyncio

import aiohttp
import pytest

from tests.support.bot_api import TOKEN, BotApi
from tests.support.process import user
from tests.support.puzzles import NUMBERS, SHORTEST, set_dailies
from tests.support.world import PRIVATE

PATIENCE = 10  # Seconds after which a test gives up on something that never happens.


@pytest.fixture
async def world(telegram_world):
    set_dailies(telegram_world)
    yield telegram_world
    stage = telegram_world.stage
    for held in list(stage.api.hanging):
        stage.api.hanging.pop(held).set()
    stage.stopwatch.skips = True
    stage.stopwatch.wake()


def told(api, person):
    return [each.text for each in api.events if each.chat == person.account]


async def hold_a_refusal(world, api):
    """Leave one update unconfirmed, because the request that precedes its refusal hangs."""
    api.hanging["deleteMessage"] = asyncio.Event()
    await world.stage.send(world.person("Slow", "elsewhere"), "/answer 100x5=501")
    await api.until(lambda: api.calls["deleteMessage"])
    polls = api.calls["getUpdates"]
    await api.until(lambda: api.calls["getUpdates"] > polls)


async def test_the_stand_in_returns_one_update_to_a_quickly_repeated_offset():
    async with BotApi() as api, aiohttp.ClientSession() as session:

        async def poll(**fields):
            async with session.post(f"{api.url}/bot{TOKEN}/getUpdates", data=fields) as response:
                return [each["update_id"] for each in (await response.json())["result"]]

        for text in "abc":
            await api.type(user(1), 1, text)
        first, second, third = await poll()
        assert await poll() == [first]
        assert await poll(offset=second) == [second, third]
        assert await poll(offset=second) == [second]
        assert await poll(offset=third + 100) == [second, third]


async def test_a_private_verdict_does_not_wait_for_the_answer_to_be_deleted(world, api):
    ana = world.person("Ana")
    api.started.add(ana.account)
    api.hanging["deleteMessage"] = asyncio.Event()

    await world.stage.send(ana, f"/answer {SHORTEST}")

    await api.until(lambda: told(api, ana) and api.calls["deleteMessage"], PATIENCE)
    assert api.reactions == {}
    api.hanging.pop("deleteMessage").set()  # It fails, so the answer is still there to react to.
    await api.until(lambda: api.reactions, PATIENCE)


async def test_others_are_heard_behind_an_unconfirmed_update(world, api):
    await hold_a_refusal(world, api)
    stranger = world.person("Stranger", PRIVATE)

    await world.stage.send(stranger, "/help")

    await api.until(lambda: told(api, stranger), PATIENCE)
    assert len(api.updates) == 2


async def test_a_round_is_scored_after_the_answers_behind_an_unconfirmed_update(world, api):
    ana = world.person("Ana")
    await ana.say("/compte round 20")
    world.sql("UPDATE rounds SET puzzle = ?", NUMBERS.to_json())
    await hold_a_refusal(world, api)

    await world.stage.send(ana, f"/answer {SHORTEST}")
    world.clock.advance(seconds=21)
    await world.core.run_due_jobs(world.stage.service)

    (result,) = (each.text for each in api.events if "Time’s up" in each.text)
    assert "Ana" in result


async def test_catching_up_reads_past_a_batch_that_was_cut_for_its_size(world, api):
    ana = world.person("Ana", PRIVATE)
    await world.stop()
    for _ in range(90):
        await world.stage.send(ana, "talk", "family", padding="x" * 60_000)
    await world.stage.send(ana, f"/answer {SHORTEST}")
    await world.start()

    await world.stage.service.catch_up()
    await world.core.services.turns.settled()

    assert world.sql("SELECT points FROM plays") == [(12,)]


@pytest.mark.parametrize("text", ["/potoins", "/answer 100x5=501", "/compte round"])
async def test_a_reply_that_waits_for_a_rate_limit_is_confirmed(world, api, text):
    world.stage.stopwatch.skips = False
    for number in range(4):  # The last two are equal, and wait as one message.
        await world.stage.send(world.person(f"Player {number}"), f"/help {min(number, 2)}")
    await world.stage.come_to_rest()
    for name in ("Ana", "Bob", "Cy"):
        await world.stage.send(world.person(name), text)

    await api.until(lambda: not api.updates, PATIENCE)

    assert len(api.events) <= 3


async def test_a_crowd_that_waits_for_a_rate_limit_does_not_stop_the_polling(
    world, api, monkeypatch
):
    monkeypatch.setattr("bot.platforms.telegram.service._UPDATES_IN_FLIGHT", 3)
    world.stage.stopwatch.skips = False
    for number in range(8):
        await world.stage.send(world.person(f"Player {number}"), f"/help {number}")
    await api.until(lambda: len(api.events) == 2)
    stranger = world.person("Stranger", PRIVATE)

    await world.stage.send(stranger, "/help")

    await api.until(lambda: told(api, stranger), PATIENCE)
    assert len(api.events) == 3


async def test_a_departure_that_waits_for_a_slow_command_does_not_stop_the_polling(
    world, api, family
):
    async with world.core.services.turns.of("telegram:7"):
        await api.type(user(7), family, "", left_chat_member=user(7))
        stranger = world.person("Stranger", PRIVATE)
        await world.stage.send(stranger, "/help")

        await api.until(lambda: told(api, stranger), PATIENCE)

        assert any("left_chat_member" in each["message"] for each in api.updates)


async def test_a_press_and_an_arrival_delivered_twice_keep_their_ids(
    world, api, family, monkeypatch
):
    ana = world.person("Ana", PRIVATE)
    (menu,) = await ana.say("/start")
    await world.stop()
    for _ in range(2):
        await api.press(world.stage.user(ana), menu.raw, "/help")
    await api.set_membership(family, "member")
    ids = []

    async def never_finish(self, request, exchange):
        ids.append(request.delivery_id)
        await asyncio.Event().wait()

    monkeypatch.setattr(type(world.core.inbox), "handle", never_finish)
    for _ in range(2):
        await world.start()
        await world.stage.service.catch_up()
        await world.stop()

    assert ids[:3] == ids[3:]
    assert len(set(ids) - {None}) == 3


@pytest.mark.parametrize("text", ["/settings post 08:00", "/compte round"])
async def test_a_removal_does_not_overtake_the_command_before_it(world, api, family, text):
    ana = world.person("Ana", admin=True)

    async with world.core.services.turns.of(f"telegram:{ana.account}"):
        await world.stage.send(ana, text)
        await api.set_membership(family, "left")
        api.kicked_from.clear()  # Its admins can still be asked for.
        await api.until(api.all_read, PATIENCE)
    await world.stage.replies()

    assert world.sql("SELECT removed_at IS NOT NULL FROM chats") == [(1,)]


async def test_a_change_of_membership_waits_for_no_other_chat(world, api, family):
    api.hanging["getChatMember"] = asyncio.Event()
    await world.stage.send(world.person("Slow", "elsewhere"), "/settings post 08:00")
    await api.until(lambda: api.calls["getChatMember"], PATIENCE)
    ana = world.person("Ana")

    await api.set_membership(family, "administrator")
    await api.type(user(7), family, "", left_chat_member=user(7))
    await world.stage.send(ana, "/help")

    await api.until(lambda: any("/compte" in each.text for each in api.events), PATIENCE)
    assert {each.chat for each in api.events} == {family}


async def test_a_server_that_ends_every_poll_at_once_is_not_flooded(world, api, monkeypatch):
    monkeypatch.setattr("bot.platforms.telegram.polling._SECONDS_BETWEEN_POLLS", 60)
    polls = api.calls["getUpdates"]

    for _ in range(5):
        await api.hurry()
        await asyncio.sleep(0.01)

    assert api.calls["getUpdates"] <= polls + 1
