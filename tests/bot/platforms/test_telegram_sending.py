"""A chat's rate limit as a budget, and what each failure to send proves."""

import asyncio
import os
import re

import pytest

from bot.chat.messages import Reply
from bot.chat.protocols import NotDeliveredError
from bot.identity import Chat
from bot.platforms.telegram import polling
from bot.platforms.telegram.outbox import Outbox
from bot.platforms.telegram.pending_message import PendingMessage
from bot.platforms.telegram.rate_limit import Priority
from bot.platforms.telegram.send import Destination
from bot.platforms.telegram.service import Telegram
from bot.platforms.telegram.transport import Transport
from bot.text.styles import plain
from tests.support.bot_api import TOKEN, ApiError, BotApi
from tests.support.puzzles import LONGER, NUMBERS, SHORTEST, TWO_AWAY, set_dailies
from tests.support.world import PRIVATE


@pytest.fixture
def world(telegram_world):
    set_dailies(telegram_world)
    return telegram_world


async def let_time_pass(world, seconds):
    """Second by second, with the rates felt and the duties done. Return each second's messages."""
    stage, timeline = world.stage, []
    for _ in range(seconds):
        start = len(stage.api.events)
        await stage.come_to_rest()
        world.clock.advance(seconds=1)
        stage.stopwatch.wake()
        await stage.come_to_rest()
        stage.start_duties()
        await stage.come_to_rest()
        timeline.append("\n".join(each.text for each in stage.api.events[start:] if each.chat < 0))
    return timeline


def second_of(timeline, text):
    return next(second for second, said in enumerate(timeline, start=1) if text in said)


@pytest.fixture
async def felt(world, monkeypatch):
    monkeypatch.setattr(polling, "_SECONDS_FOR_A_RELEASE", 0.001)
    world.stage.stopwatch.skips = False
    yield
    world.stage.stopwatch.skips = True
    world.stage.stopwatch.wake()
    await world.stage.replies()


@pytest.mark.parametrize("opened_the_bot", [True, False])
async def test_a_busy_round_is_revealed_on_time(world, api, felt, opened_the_bot):
    people = [world.person(f"Player {number}") for number in range(15)]
    api.started |= {each.account for each in people if opened_the_bot}
    api.may_delete = False
    await people[0].say("/compte round 20")
    world.sql("UPDATE rounds SET puzzle = ?", NUMBERS.to_json())
    timeline = []
    for method in (TWO_AWAY, LONGER, SHORTEST):
        for first in range(0, 15, 3):
            for person in people[first : first + 3]:
                await world.stage.send(person, f"/answer {method}")
            timeline += await let_time_pass(world, 1)
    timeline += await let_time_pass(world, 7)
    assert second_of(timeline, "Time’s up") == 20
    shown, others = re.search(r"(.*) and (\d+) others: 506 \(exact\)", timeline[19]).groups()
    assert shown.count("Player") + int(others) == 15
    notices = [said for said in timeline if "recorded" in said]
    if opened_the_bot:
        assert (notices, len(api.reactions)) == ([], 45)
    else:
        assert len(notices) <= 5
        assert all(each.name in "".join(notices) for each in people)


async def test_a_card_and_its_reveal_go_before_a_burst_of_replies(world, api, felt):
    for number in range(25):
        await world.stage.send(world.person(f"Player {number}"), f"/help {number}")
    await let_time_pass(world, 30)
    assert len(api.events) == 16
    await world.stage.send(world.person("Ana"), "/compte round 20")
    timeline = await let_time_pass(world, 22)
    assert second_of(timeline, "Round: 20 seconds") == 1
    assert second_of(timeline, "Time’s up") == 20


async def test_a_rounds_clock_waits_for_its_card(world, api, felt):
    api.failures["sendPhoto"].append(ApiError(429, "Too Many Requests", retry_after=25))
    await world.stage.send(world.person("Ana"), "/compte round 20")
    timeline = await let_time_pass(world, 47)
    assert second_of(timeline, "Time’s up") - second_of(timeline, "Round: 20 seconds") == 20


async def test_equal_waiting_replies_go_as_one(world, api, felt):
    for name in ("Ana", "Bob", "Cy", "Di", "Ed"):
        await world.stage.send(world.person(name), "/top")
        await world.stage.come_to_rest()
    assert (await let_time_pass(world, 5))[3].startswith("Cy, Di, Ed\n🏆 Leaderboard")
    assert len(api.events) == 3


async def test_quick_taps_show_only_the_last_state_of_the_board(world, api):
    ana = world.person("Ana", PRIVATE)
    await ana.say("/compte play 120 25 5 4 3 3 1")
    (board,) = await ana.press("Tap to play")
    world.stage.stopwatch.skips = False
    for label in ("3", "4", "25", "+", "5"):
        await api.press(world.stage.user(ana), board.raw, board.button(label)["callback_data"])
        await world.stage.come_to_rest()
    await let_time_pass(world, 4)
    assert "25 + 5 = 30" in api.events[-1].text
    assert api.calls["editMessageText"] == 2


async def test_a_reply_that_finds_room_does_not_overtake_one_that_has_just_found_none(world, api):
    transport = Transport(f"{api.url}/bot{TOKEN}")
    outbox = Outbox(transport, world.stage.stopwatch.timer)

    async def send(text, seconds_later=0):
        world.stage.stopwatch.skip(seconds_later)
        await outbox.send(PendingMessage(Destination(-5), Reply([plain(text)]), Priority.REPLY))

    for text in "ab":
        await send(text)
    await asyncio.gather(send("c"), send("d", seconds_later=4))
    await transport.shutdown()
    assert [each.text for each in api.events] == ["a", "b", "c", "d"]


async def test_a_reply_outlasts_a_passing_error(world, api):
    api.failures["sendMessage"].append(ApiError(500, "Internal Server Error"))
    assert len(await world.person("Ana").say("/start")) == 1


async def test_a_long_post_goes_on_after_a_pause_in_its_middle(world, api):
    def pause_once(posted):
        if not api.events:
            api.failures["sendMessage"] += [ApiError(429, "Too Many Requests", retry_after=9)] * 5
        api.events.append(posted)

    api.on_event = pause_once
    lines = [plain(letter * 4000) for letter in "abc"]
    await world.stage.service.post(Chat("telegram", "-5"), "", Reply(lines))
    assert [each.text[0] for each in api.events] == ["a", "b", "c"]


async def test_messages_to_many_chats_stay_within_thirty_a_second_though_some_arrive_late():
    async with BotApi() as api:
        send = api._send_message

        async def slow_at_first(fields):
            await asyncio.sleep(0.4 * (api.calls["sendMessage"] <= 30))
            return await send(fields)

        api._send_message = slow_at_first
        service = Telegram(TOKEN, api.url)
        chats = [Chat("telegram", str(-number)) for number in range(1, 41)]
        await asyncio.gather(*(service.post(chat, "", Reply([plain("Hi")])) for chat in chats))
        await service.close()
    assert (len(api.events), api.too_fast) == (40, 0)


async def test_polling_goes_on_while_every_send_hangs(world, api):
    api.hanging["sendMessage"] = asyncio.Event()
    for number in range(40):
        await world.stage.send(world.person(f"Player {number}", PRIVATE), "/help")
    await api.until(lambda: api.calls["sendMessage"] == 32)
    await world.stage.send(world.person("Ana", PRIVATE), f"/answer {SHORTEST}")
    await api.until(lambda: not api.updates)
    assert world.sql("SELECT points FROM plays") == [(12,)]


@pytest.mark.parametrize("reply", [b"HTTP/1.1 502 Bad Gateway\r\nContent-Length: 0\r\n\r\n", b""])
async def test_a_proxy_that_makes_no_tunnel_has_sent_nothing(monkeypatch, reply):
    asked = []

    async def refuse(reader, writer):
        asked.append(await reader.readline())
        writer.write(reply)
        writer.close()

    async with await asyncio.start_server(refuse, "127.0.0.1", 0) as proxy:
        for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
            monkeypatch.delenv(name)
        monkeypatch.setenv("https_proxy", f"http://127.0.0.1:{proxy.sockets[0].getsockname()[1]}")
        service = Telegram(TOKEN, "https://127.0.0.1:9")
        with pytest.raises(NotDeliveredError):
            await service.post(Chat("telegram", "-1"), "", Reply([plain("Hi")]))
        await service.close()
    assert asked[0].startswith(b"CONNECT 127.0.0.1:9")
