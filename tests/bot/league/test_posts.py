"""The morning post: when it is sent, and what it says."""

import asyncio
from datetime import UTC, datetime, timedelta

import pytest

from bot.chat.daily import post as daily_post
from bot.chat.scheduler import AT_ONCE, Scheduler
from tests.support.bot_api import ApiError, Page
from tests.support.puzzles import LONGER, SHORTEST, TWO_AWAY, set_dailies
from tests.support.world import PRIVATE


async def posting_at(world, when, zone="UTC", group="family"):
    admin = world.person("Ana", group, admin=True)
    await admin.say(f"/settings timezone {zone}")
    await admin.say(f"/settings post {when}")
    return admin


async def test_one_post_a_day_whose_buttons_start_private_play(online_world):
    await posting_at(online_world, "14:00", "Paris")
    assert await online_world.wait(minutes=59) == []

    (post,) = await online_world.wait(minutes=1)
    await online_world.restart()
    assert await online_world.wait(hours=23) == []
    assert "Thursday 11 March" in (await online_world.wait(hours=1)).public

    online_world.clock.advance(days=-1)
    opened = await online_world.person("Bob").press("Daily potions", on=[post])
    assert "Clue 1." in opened.private
    assert opened.public == []


async def test_after_an_outage_it_is_late_the_same_day_with_no_backlog(terminal_world):
    await posting_at(terminal_world, "13:00")

    late = await terminal_world.wait(days=3, hours=11)
    assert late.text.count("Challenges for") == 1
    assert "Saturday 13 March" in late
    assert await terminal_world.wait(days=2, hours=2) == []
    assert "Tuesday 16 March" in await terminal_world.wait(hours=12)


@pytest.mark.parametrize("eve", [datetime(2027, 3, 27, 22), datetime(2027, 10, 30, 22)])  # noqa: DTZ001
async def test_a_half_past_two_post_on_the_nights_the_clocks_change(terminal_world, eve):
    terminal_world.clock.now = eve.replace(tzinfo=UTC) - timedelta(hours=3)
    await posting_at(terminal_world, "02:30", "Paris")
    await terminal_world.wait(hours=3)

    posts = [await terminal_world.wait(minutes=15) for _ in range(24)]

    assert sum(len(each) for each in posts) == 1


async def test_changing_the_settings_does_not_post_a_date_twice(terminal_world):
    ana = await posting_at(terminal_world, "08:00")
    assert "Wednesday" in await terminal_world.wait()

    for change in ("post 11:00", "post off", "post 09:00", "timezone Los Angeles", "post 01:00"):
        await ana.say(f"/settings {change}")
        assert await terminal_world.wait(minutes=1) == []


async def test_posts_can_be_turned_off(terminal_world):
    ana = await posting_at(terminal_world, "13:00")
    await ana.say("/reglages publication non")

    assert await terminal_world.wait(days=1, hours=2) == []


async def test_the_recap(online_world):
    online_world.clock.advance(days=3)  # Saturday.
    await posting_at(online_world, "08:00")
    people = [online_world.person(name) for name in ("Bob", "Cy", "Di", "Ed")]
    for methods in ([SHORTEST], [SHORTEST, "6+5x100", LONGER, TWO_AWAY]):
        set_dailies(online_world)
        for person, method in zip(people, methods, strict=False):
            await person.say(f"/answer {method}")
        await people[0].say("/daily potions")
        await people[0].say("/answer 3 7")
        online_world.clock.advance(days=1)

    (post,) = await online_world.wait()

    assert post.text.partition("\n\n📅")[0].splitlines() == [
        "Yesterday",
        "1. 🥇 Bob · 22 points",
        "2. 🥈 Cy · 12 points",
        "3. 🥉 Di · 10 points",
        "🔥 Streaks: Bob (2 days)",
        "👥 Group streak: 2 days",
        "",
        "🔢 506 took 2 steps at best:",
        "100 × 5 + 6",
        "2 players found that one.",
        "💎 The rarest method, found only by Di:",
        "100 × 5 + 8 − 2",
        "",
        "🧪 Bottle 3 led forward, and bottle 7 back.",
        "Solved by 1 of 1.",
        "",
        "🏆 Champion of the week: Bob, with 44 points.",
    ]


async def test_a_player_can_have_the_post_in_private(telegram_world):
    await posting_at(telegram_world, "13:00", group=PRIVATE)

    assert "Challenges for" in (await telegram_world.wait(hours=1)).private


async def test_a_process_posts_only_on_the_platforms_that_it_serves(new_world):
    async with new_world("telegram") as world:
        await posting_at(world, "13:00")
    async with new_world("terminal") as world:
        await world.person("Ana").say("/help")
        assert await world.wait(hours=2) == []
    async with new_world("telegram") as world:
        assert len(await world.wait(hours=2)) == 1


async def test_the_recap_counts_an_answer_that_waited_out_an_outage(telegram_world):
    set_dailies(telegram_world)
    ana = await posting_at(telegram_world, "08:00")
    await telegram_world.wait()
    await telegram_world.stop()
    telegram_world.clock.advance(hours=11, minutes=59)
    await telegram_world.stage.send(ana, f"/answer {SHORTEST}")
    telegram_world.clock.advance(hours=9)

    await telegram_world.start()

    assert "Yesterday\n1. 🥇 Ana · 12 points" in await telegram_world.wait()


async def test_a_post_waits_as_long_as_telegram_asks(telegram_world):
    await posting_at(telegram_world, "13:00")
    api = telegram_world.stage.api
    api.failures["sendMessage"].append(ApiError(429, "Too Many Requests", retry_after=90))
    assert await telegram_world.wait(hours=1) == []
    calls = api.calls["sendMessage"]
    assert await telegram_world.wait(seconds=89) == []
    assert api.calls["sendMessage"] == calls
    assert len(await telegram_world.wait(seconds=1)) == 1
    assert await telegram_world.wait(minutes=1) == []


@pytest.mark.parametrize("status", [403, 404, 407])
async def test_a_post_that_a_proxy_turned_back_is_tried_again(telegram_world, status):
    await posting_at(telegram_world, "13:00")
    telegram_world.stage.api.failures["sendMessage"].append(Page(status, ""))
    assert await telegram_world.wait(hours=1) == []
    assert len(await telegram_world.wait(minutes=1)) == 1


@pytest.mark.parametrize(("status", "later"), [(429, 1), (503, 0)])
async def test_a_post_is_tried_again_only_if_discord_cannot_have_taken_it(
    discord_world, status, later
):
    await posting_at(discord_world, "13:00")
    discord_world.stage.env.inject_error("POST", "/channels/*/messages", status=status)
    assert await discord_world.wait(hours=1) == []
    assert len(await discord_world.wait(minutes=1)) == later


async def test_a_refused_post_costs_that_day_alone(telegram_world):
    world, api = telegram_world, telegram_world.stage.api
    await posting_at(world, "13:00")
    world.clock.advance(hours=1)
    for _ in range(2):
        api.closed.add(world.stage.chats["family"])
        calls = api.calls["sendMessage"]
        for _ in range(6):
            assert await world.wait() == await world.wait(hours=1) == []
            world.clock.advance(hours=23)
        assert api.calls["sendMessage"] == calls + 6
        api.closed.clear()
        assert "Challenges for" in await world.wait()
        world.clock.advance(days=1)


async def test_an_outage_costs_only_the_few_posts_in_flight(telegram_world):
    world, api = telegram_world, telegram_world.stage.api
    set_dailies(world)
    for group in range(60):
        await world.person("Ana", f"group {group}", admin=True).say("/settings post 13:00")
    world.clock.advance(hours=1)
    announcer = Scheduler(world.core.services, world.stage.service, daily_post.due)
    api.hanging["sendMessage"], calls = asyncio.Event(), api.calls["sendMessage"]
    posting = asyncio.create_task(announcer.start_what_is_due())
    await api.until(lambda: api.calls["sendMessage"] == calls + AT_ONCE)
    api.hanging["sendMessage"].set()
    await posting
    for _ in range(60):  # Ten minutes more of it.
        await announcer.finish()
        world.clock.advance(seconds=10)
        await announcer.start_what_is_due()
    await announcer.finish()
    api.hanging.clear()
    posts = await world.wait(minutes=30)
    assert len(posts) == len({post.where for post in posts}) == 60 - AT_ONCE - 5


async def test_a_post_that_may_have_arrived_is_not_repeated(telegram_world):
    await posting_at(telegram_world, "13:00")
    telegram_world.stage.api.drop_after.add("sendMessage")

    assert len(await telegram_world.wait(hours=1)) == 1
    assert await telegram_world.wait(hours=1) == []

    for status in (500, 502, 504):
        telegram_world.stage.api.failures["sendMessage"].append(ApiError(status, "No"))
        assert await telegram_world.wait(days=1) == []
        assert await telegram_world.wait(hours=1) == []


@pytest.mark.parametrize("own_chat", [PRIVATE, "a group of one"])
async def test_a_clock_cannot_be_put_forward_to_read_the_solutions(terminal_world, own_chat):
    set_dailies(terminal_world)
    await terminal_world.person("Ana").say("/daily compte", own_chat)
    await posting_at(terminal_world, "00:00", "UTC+14", own_chat)
    post = await terminal_world.wait()
    assert "Thursday 11 March" in post
    assert post.text.count("no solution yet") == 2
    assert "100 × 5 + 6" not in post
    assert "led forward" not in post


async def test_a_lone_player_is_shown_what_they_finished_or_nobody_can_still_score(terminal_world):
    set_dailies(terminal_world)
    ana = await posting_at(terminal_world, "08:00", group=PRIVATE)
    await ana.say(f"/answer {SHORTEST}")
    await ana.say("/settings timezone Honolulu", "far west")
    post = await terminal_world.wait(hours=20)
    assert "100 × 5 + 6" in post
    assert "led forward" not in post
    await ana.say("/settings timezone Paris", "far west")
    assert "led forward" in await terminal_world.wait(days=1)


async def test_a_chat_that_is_slow_to_take_its_post_holds_up_no_other(telegram_world, monkeypatch):
    world, service = telegram_world, telegram_world.stage.service
    for group, when in (("slow", "13:00"), ("quick", "14:00")):
        await posting_at(world, when, group=group)
    await world.wait()
    post, released = service.post, asyncio.Event()

    async def post_slowly(chat, *rest):
        if chat.address == str(world.stage.chats["slow"]):
            await released.wait()
        await post(chat, *rest)
        released.set()

    monkeypatch.setattr(service, "post", post_slowly)
    announcer = Scheduler(world.core.services, service, daily_post.due)
    for _ in range(2):
        world.clock.advance(hours=1)
        await announcer.start_what_is_due()
    await announcer.finish()

    assert [each.where for each in await world.stage.replies()] == ["quick", "slow"]
