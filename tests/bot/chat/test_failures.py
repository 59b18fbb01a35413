"""What a player is told when the bot is overloaded or goes wrong."""

import logging
import os
import re

import psutil
import pytest

from bot.chat import flood_guard
from bot.logs import set_up_logging
from bot.workers.pool import Workers
from solvers.compte.search import warm_up
from tests.support.world import PRIVATE, Seen

EXAMPLE = "/compte 963 25 5 4 3 3 1"


@pytest.fixture
async def world_with_one_worker(new_world):
    world = new_world("telegram")
    with Workers(1, time_cap=0.1, warm_up=warm_up) as world.workers:
        world.worker = psutil.Process(await world.workers.run(os.getpid, owner="the test"))
        async with world:
            yield world


async def test_other_commands_do_not_wait_for_a_stuck_solve_which_then_gets_its_reply(
    world_with_one_worker,
):
    world = world_with_one_worker
    ana = world.person("Ana", PRIVATE)
    world.worker.suspend()
    for text in (EXAMPLE, "/potions hint", "/top"):
        await world.stage.send(ana, text)

    hint, table, solve = await world.stage.replies()

    assert "Hint 1" in hint.text
    assert "Leaderboard" in table.text
    assert "stopped before it finished" in solve.text
    assert "321 × 3 = 963" in await ana.say(EXAMPLE)


async def test_a_flood_of_solves_gets_one_notice(world_with_one_worker):
    world = world_with_one_worker
    eve = world.person("Eve", PRIVATE)
    world.worker.suspend()
    for _ in range(20):
        await world.stage.send(eve, EXAMPLE)

    seen = Seen(await world.stage.replies())

    assert seen.text.count("a lot at once") == 1
    assert len(seen) == 2


async def test_a_flood_of_messages_gets_one_notice_and_passes(online_world, monkeypatch):
    monkeypatch.setattr(flood_guard, "BURST", 3)
    eve = online_world.person("Eve")

    replies = [await eve.say("/top") for _ in range(8)]

    assert [len(each) for each in replies] == [1, 1, 1, 1, 0, 0, 0, 0]
    assert "a lot at once" in replies[3]
    assert "Leaderboard" in await online_world.person("Ana").say("/top")
    online_world.clock.advance(seconds=1)
    assert "Leaderboard" in await eve.say("/top")


def test_a_quick_player_never_meets_the_limit(terminal_world):
    guard = flood_guard.FloodGuard(terminal_world.clock)

    for _ in range(4 * 3600):
        terminal_world.clock.advance(seconds=0.25)
        assert guard.admits("Ana")


async def test_an_unexpected_error_gives_a_reference_that_is_in_the_log(world, caplog):
    ana = world.person("Ana")
    await ana.say("/potions")
    world.sql("UPDATE plays SET puzzle = '{}'")

    seen = await ana.say("/potions hint")

    (reference,) = re.findall(r"reference ([0-9a-f]{8})", seen.text)
    assert f"reference {reference}" in caplog.text
    assert "KeyError" in caplog.text
    assert "KeyError" not in seen
    caplog.clear()


def test_no_token_reaches_a_log_line_or_a_traceback(capsys, monkeypatch):
    monkeypatch.setattr(logging.root, "handlers", [])
    monkeypatch.setattr("sys.excepthook", None)
    set_up_logging(["12:secret"])

    logging.getLogger("httpx").error("bot12%3Asecret", exc_info=ValueError("token 12:secret"))

    assert capsys.readouterr().err == "bot<token>\nValueError: token <token>\n"
