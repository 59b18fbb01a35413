"""Timed rounds, with several players and a controlled clock."""

import asyncio

import discord
import pytest

from bot.games.compte.puzzle import Puzzle
from tests.support.bot_api import ApiError
from tests.support.puzzles import FAR, LONGER, NUMBERS, SHORTEST, SIX_AWAY, TWO_AWAY, TYPED_DRAW
from tests.support.world import PRIVATE


async def start_round(world, player, how="/compte round"):
    """Start a round, then swap its random draw for one whose answers are known."""
    card = await player.say(how)
    large = Puzzle.from_json(*world.sql("SELECT puzzle FROM rounds")[0]).large
    world.sql("UPDATE rounds SET puzzle = ?", NUMBERS._replace(large=large).to_json())
    return card


async def players(world, *names):
    people = [world.person(name) for name in names]
    for person in people:
        await person.say("/start", PRIVATE)
    return people


async def test_answers_are_sealed_and_the_closest_score(online_world):
    ana, bob, cy = await players(online_world, "Ana", "Bob", "Cy")
    card = await start_round(online_world, ana)
    assert "60 seconds" in card.public

    sealed = await ana.say(f"/answer {SHORTEST}")
    await bob.fill_in("Type an answer", TWO_AWAY, on=card)
    await bob.say(f"/answer {LONGER}", PRIVATE)
    await bob.say(f"/answer {FAR}", PRIVATE)
    await cy.press("Tap to play", on=card)
    await cy.tap("100", "×", "5", "Submit")
    assert "Sealed" in sealed.private
    assert "506" not in sealed.public
    assert "shorter" not in sealed
    assert await online_world.wait(seconds=59) == []

    reveal = await online_world.wait(seconds=1)

    assert (
        "Ana: 506 (exact) · 10 points\n100 × 5 + 6\nBob: 506 (exact) · 10 points" in reveal.public
    )
    assert "Cy: 500 (6 away) · 0 points" in reveal
    assert "The best possible\n100 × 5 = 500" in reveal
    assert await online_world.wait(seconds=60) == []


@pytest.mark.parametrize(("method", "points"), [(TWO_AWAY, 7), (SIX_AWAY, 5), (FAR, 0)])
async def test_the_scale_of_points(terminal_world, method, points):
    ana = terminal_world.person("Ana")
    await start_round(terminal_world, ana, "/compte manche 20s 2L")
    await ana.say(f"/answer {method}")

    assert f"away) · {points} points" in await terminal_world.wait(seconds=20)


async def test_a_rematch_carries_the_running_total(online_world):
    ana, bob = await players(online_world, "Ana", "Bob")
    await start_round(online_world, ana, "/compte round 30 4L")
    await ana.say(f"/answer {SHORTEST}")
    reveal = await online_world.wait(seconds=30)

    again = await bob.press("Rematch", on=reveal)
    assert "30 seconds" in again.public
    assert again.draw.tiles[:4] == (100, 75, 50, 25)
    assert "already running" in await ana.press("Rematch", on=reveal)
    online_world.sql("UPDATE rounds SET puzzle = ?", NUMBERS.to_json())
    await ana.say(f"/answer {TWO_AWAY}")
    await bob.say(f"/answer {TWO_AWAY}")

    assert "Running total\nAna · 17 points\nBob · 7 points" in await online_world.wait(seconds=30)


async def test_a_late_answer_is_told_so(online_world):
    (ana,) = await players(online_world, "Ana")
    card = await start_round(online_world, ana)
    online_world.clock.advance(seconds=60)

    assert "Time is up" in await ana.say(f"/answer {SHORTEST}")
    assert "Time is up" in await ana.press("Tap to play", on=card)
    assert "Nobody answered" in await online_world.wait()


async def test_a_round_interrupted_by_a_restart_ends_once(online_world):
    (ana,) = await players(online_world, "Ana")
    await start_round(online_world, ana)
    await ana.say(f"/answer {SHORTEST}")

    await online_world.restart()
    assert "Ana: 506" in await online_world.wait(minutes=5)
    await online_world.restart()
    assert await online_world.wait(minutes=5) == []


async def test_answers_sent_in_time_while_the_bot_was_down_count(telegram_world):
    ana, bob = await players(telegram_world, "Ana", "Bob")
    await start_round(telegram_world, ana)
    await telegram_world.stop()
    telegram_world.clock.advance(seconds=50)
    for _ in range(110):  # More than one poll's worth.
        await telegram_world.stage.send(ana, "chatter")
    await telegram_world.stage.send(ana, f"/answer {TWO_AWAY}")
    telegram_world.clock.advance(seconds=20)
    await telegram_world.stage.send(bob, f"/answer {SHORTEST}")

    await telegram_world.start()
    seen = await telegram_world.wait(minutes=5)

    assert "Ana: 508 (2 away) · 7 points" in seen
    assert "Bob:" not in seen


async def test_two_people_starting_at_once_get_one_round(telegram_world):
    people = await players(telegram_world, "Ana", "Bob")
    await asyncio.gather(*(telegram_world.stage.send(each, "/compte round") for each in people))
    seen = await telegram_world.stage.replies()

    assert telegram_world.sql("SELECT count(*) FROM rounds") == [(1,)]
    assert sum("already running" in message.text for message in seen) == 1


@pytest.mark.parametrize(
    ("request_", "locked"),
    [
        (TYPED_DRAW, True),
        ("all " + TYPED_DRAW, True),
        ("play " + TYPED_DRAW, True),
        ("solve " + TYPED_DRAW, True),
        ("map 2 5 6 8 50 100", True),
        ("900 2 5 6 8 50 100 7", True),
        ("900 2 5 6 8 50 100 7 7", False),
        ("516 100 50 8 6 5", True),
        ("517 100 50 8 6 5", False),
        ("506 100 50 8 6 6 6", False),
        ("map 100 50 8 6 5 3", False),
    ],
)
async def test_what_the_solver_declines_during_a_round(terminal_world, request_, locked):
    await start_round(terminal_world, terminal_world.person("Ana"))

    seen = await terminal_world.person("Bob").say(f"/compte {request_}")

    assert ("in play in a round" in seen) == locked


async def test_the_lock_follows_the_players_and_ends_with_the_round(online_world):
    ana, bob, stranger = await players(online_world, "Ana", "Bob", "Stranger")
    practice = await bob.say(f"/compte play {TYPED_DRAW}", PRIVATE)
    card = await start_round(online_world, ana)
    await bob.press("Tap to play", on=card)

    assert "in play in a round" in await bob.say(f"/compte {TYPED_DRAW}", PRIVATE)
    for button in ("Hint", "Solution"):
        assert "in play in a round" in await bob.press(button, on=practice)
    assert "no hints" in await ana.say("/compte hint")
    assert "Exact" in await stranger.say(f"/compte {TYPED_DRAW}", PRIVATE)

    online_world.clock.advance(seconds=60)
    assert "Exact" in await bob.say(f"/compte {TYPED_DRAW}")


async def test_the_time_starts_when_the_card_is_shown(telegram_world):
    api = telegram_world.stage.api

    def show_late(posted):
        telegram_world.clock.advance(seconds=15)
        api.events.append(posted)

    api.on_event = show_late
    await telegram_world.person("Ana").say("/compte round 20")

    assert await telegram_world.wait(seconds=19) == []
    assert "Time’s up" in await telegram_world.wait(seconds=1)


@pytest.mark.parametrize(
    "refusal", ["CHAT_WRITE_FORBIDDEN", "TOPIC_CLOSED", "have no write access to the chat"]
)
async def test_a_round_whose_card_was_refused_does_not_block_the_chat(telegram_world, refusal):
    ana, stage = telegram_world.person("Ana"), telegram_world.stage
    stage.api.refusals[stage.chats["family"]] = refusal
    assert await ana.say("/compte round") == []
    stage.api.refusals.clear()
    assert "60 seconds" in await ana.say("/compte round")


async def test_a_round_whose_card_may_be_lost_shows_its_draw_to_whoever_asks(telegram_world):
    ana = telegram_world.person("Ana")
    telegram_world.stage.api.failures["sendPhoto"].append(ApiError(504, "Gateway Timeout"))
    assert await ana.say("/compte round") == []
    assert (await ana.say("/compte round")).draw == (await ana.press("Tap to play")).draw


async def test_no_round_starts_where_it_could_not_be_revealed(discord_world):
    ana, stage = discord_world.person("Ana"), discord_world.stage
    stage.member(ana, "family")
    guild = stage.guilds["family"]
    muted = {guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    stage.channels["family"] = guild.create_text_channel("quiet", overwrites=muted)

    assert "may not post in this channel" in await ana.say("/compte round")
