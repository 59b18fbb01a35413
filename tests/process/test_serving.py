"""`puzzlebot run` against the loopback Bot API, under signals and faults."""

import asyncio
import random
import re
import signal
import sqlite3
import sys
from contextlib import closing
from datetime import UTC, datetime, timedelta

import psutil
import pytest

from bot.storage.database_file import open_database
from tests.support.bot_api import ApiError, BotApi
from tests.support.process import ask, puzzlebot, serving, user
from tests.support.puzzles import LONGER, NUMBERS, SHORTEST, SIX_AWAY, TWO_AWAY

HARD = "/compte 524287 1000 999 998 997 996 995 994 993 992 991"  # Takes seconds.


@pytest.fixture
async def api(workers):  # The shared workers have compiled the solver by now.
    async with BotApi() as api:
        yield api


@pytest.fixture
async def database(tmp_path):
    """With a known draw for today, and for tomorrow in case the test runs at midnight."""
    path = tmp_path / "puzzlebot.db"
    async with open_database(path) as db, db.writing() as session:
        for ahead in (0, 1):
            day = datetime.now(UTC).date() + timedelta(ahead)
            statement = "INSERT INTO dailies VALUES (:day, 'compte', :puzzle)"
            await session.run(statement, day=day, puzzle=NUMBERS.to_json())
    return path


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
async def test_on_a_signal_it_finishes_its_replies_and_exits_0(api, tmp_path, stop):
    async with serving(api, tmp_path, PUZZLEBOT_TIME_CAP="1", PUZZLEBOT_WORKERS="2") as bot:
        await bot.logs("Workers ready")
        for number in (1, 2, 3):
            await api.type(user(number), number, HARD)
        await api.until(lambda: not api.updates)

        for process in (*bot.workers, bot.process):  # As a terminal or a supervisor does.
            process.send_signal(stop)

        assert await bot.exit_status() == 0
    assert sorted(each.chat for each in api.events if " = " in each.text) == [1, 2, 3]
    assert "Traceback" not in bot.log
    assert "524287" not in bot.log
    assert re.search(r"INFO telegram:1 /compte: ok, \d+ ms", bot.log)


async def test_solves_that_cannot_finish_before_the_exit_are_told_so(api, tmp_path):
    async with serving(api, tmp_path, PUZZLEBOT_TIME_CAP="30") as bot:
        await bot.logs("Workers ready")
        bot.workers[0].suspend()
        for number in (1, 2):
            await api.type(user(number), number, HARD)
        await api.until(lambda: not api.updates)

        bot.process.terminate()

        assert await bot.exit_status() == 0
    assert ["Please try again" in each.text for each in api.events] == [True, True]


async def test_every_acknowledged_answer_survives_a_kill_and_counts_once(api, tmp_path, database):
    chance, ladder = random.Random(7), {SIX_AWAY: 5, TWO_AWAY: 7, LONGER: 10, SHORTEST: 12}
    deserved, acknowledgements = {}, 0

    def stored():
        with closing(sqlite3.connect(database)) as db:
            assert db.execute("PRAGMA integrity_check").fetchone() == ("ok",)
            totals = db.execute("SELECT key, total FROM members JOIN accounts USING (player)")
            return {int(player.removeprefix("telegram:")): total for player, total in totals}

    for first in range(1, 31, 6):
        async with serving(api, tmp_path) as bot:
            await bot.logs("connected")
            sent, enough = [], len(api.events) + chance.randrange(2, 15)
            for number in range(first, first + 6):
                api.started.add(number)
                for method in list(ladder)[: chance.randint(2, 4)]:
                    sent.append(await api.type(user(number), -number, f"/answer {method}"))
                    deserved[number] = ladder[method]
            await api.until(lambda enough=enough: len(api.events) >= enough)
            await asyncio.sleep(chance.random() / 100)
            bot.process.kill()
        points = stored()
        for reply in api.events:
            if acknowledged := re.search(r"Your score: (\d+)", reply.text):
                acknowledgements += 1
                assert points[reply.chat] >= int(acknowledged[1])
        for message in sent:  # Everything comes again, whether it was handled or not.
            await api.push(message=message)

    async with serving(api, tmp_path) as bot:
        await api.until(lambda: not api.updates)
        bot.process.terminate()
        await bot.exit_status()
    assert acknowledgements > 10
    assert stored() == deserved


@pytest.mark.parametrize(("players", "locked"), [(10, True), (100, False)])
async def test_no_answer_is_confirmed_before_it_is_saved_or_refused(
    api, tmp_path, database, players, locked
):
    with closing(sqlite3.connect(database)) as other:
        async with serving(api, tmp_path) as bot:
            await bot.logs("connected")
            other.execute("BEGIN IMMEDIATE" if locked else "SELECT 1")
            polls = api.calls["getUpdates"]
            for number in range(1, players + 1):
                await api.type(user(number), number, f"/answer {LONGER}")
            await api.until(
                lambda: api.calls["getUpdates"] > polls + (12 if locked else 1) or not api.updates
            )
        other.rollback()
        saved = {int(key.partition(":")[2]) for (key,) in other.execute("SELECT key FROM accounts")}
    told = {each.chat for each in api.events}
    waiting = {each["message"]["chat"]["id"] for each in api.updates}
    assert saved | told | waiting == set(range(1, players + 1))


async def test_no_worker_outlives_a_killed_bot_even_in_mid_search(api, tmp_path):
    async with serving(api, tmp_path, PUZZLEBOT_TIME_CAP="60", PUZZLEBOT_WORKERS="2") as bot:
        await bot.logs("Workers ready")
        workers = bot.workers
        await api.type(user(1), 1, HARD)
        await api.until(lambda: api.calls["sendChatAction"])
        bot.process.kill()

    _, alive = psutil.wait_procs(workers, timeout=0.5)
    assert len(workers) == 2
    assert [each for each in alive if each.status() != psutil.STATUS_ZOMBIE] == []


@pytest.mark.skipif(sys.platform != "linux", reason="sets another process's limits")
async def test_a_full_or_locked_database_is_admitted_and_recovered_from(api, tmp_path, database):
    async with serving(api, tmp_path) as bot:
        await bot.logs("Workers ready")
        process = psutil.Process(bot.process.pid)
        unlimited = process.rlimit(psutil.RLIMIT_FSIZE)

        process.rlimit(psutil.RLIMIT_FSIZE, (1, unlimited[1]))
        assert "Not saved" in await ask(api, 1, f"/answer {LONGER}")
        assert "321 × 3 = 963" in await ask(api, 2, "/compte 963 25 5 4 3 3 1")
        process.rlimit(psutil.RLIMIT_FSIZE, unlimited)

        with closing(sqlite3.connect(database)) as other:
            other.execute("BEGIN IMMEDIATE")
            assert "Not saved" in await ask(api, 1, f"/answer {LONGER}")

        assert "Nobody has scored" in await ask(api, 1, "/top")
        assert "Your score: 10 points" in await ask(api, 1, f"/answer {LONGER}")


async def test_a_second_run_is_refused_while_chat_and_backup_are_not(api, tmp_path, database):
    async with serving(api, tmp_path) as bot:
        await bot.logs("connected")
        await ask(api, 1, f"/answer {LONGER}")

        async with serving(api, tmp_path) as second:
            assert await second.exit_status() == 1
        backup = await asyncio.to_thread(puzzlebot, "backup", "copy.db", folder=tmp_path)
        chat = await asyncio.to_thread(puzzlebot, "chat", folder=tmp_path, typed="/potions hint")

    assert "Another `puzzlebot run`" in second.log
    assert (backup.returncode, chat.returncode) == (0, 0)
    with closing(sqlite3.connect(tmp_path / "copy.db")) as copy:
        assert copy.execute("SELECT points FROM plays").fetchall() == [(10,)]


async def test_a_rejected_token_is_named_and_not_retried(api, tmp_path):
    async with serving(api, tmp_path, TELEGRAM_TOKEN="1:revoked-secret") as bot:
        assert await bot.exit_status() == 78

    assert "Telegram rejected TELEGRAM_TOKEN" in bot.log
    assert "revoked-secret" not in bot.log
    assert dict(api.calls) == {"getMe": 1}


@pytest.mark.parametrize("discord_answers", ["/nothing-here", "unreachable"])
async def test_one_platform_being_down_does_not_stop_the_other(api, tmp_path, discord_answers):
    base = api.url + discord_answers if discord_answers.startswith("/") else "http://127.0.0.1:9"
    script = f"import discord, bot.cli; discord.http.Route.BASE = {base!r}; bot.cli.main()"
    api.failures["getMe"].append(ApiError(502, "Bad Gateway"))
    api.failures["getUpdates"].append(ApiError(429, "Too Many Requests", retry_after=1))

    async with serving(api, tmp_path, (sys.executable, "-c", script), DISCORD_TOKEN="abc") as bot:
        assert "Hello!" in await ask(api, 1, "/start")
        await bot.logs("discord is out of reach", times=2)
        bot.process.terminate()
        assert await bot.exit_status() == 0

    assert re.findall(r"discord is out of reach.* in (\d+) s", bot.log)[:2] == ["1", "2"]
    assert "telegram is out of reach" in bot.log


async def test_the_scheduler_posts_by_itself(api, tmp_path):
    async with serving(api, tmp_path) as bot:
        await ask(api, 1, "/settings post 00:00")
        await bot.logs("posted")

    assert sum("Challenges for" in each.text for each in api.events) == 1


async def test_a_match_survives_a_kill_at_each_stage_and_ends_once(api, tmp_path, database):
    def sql(statement, *values):
        with closing(sqlite3.connect(database)) as db, db:
            return db.execute(statement, values).fetchall()

    def told(text):
        return [each.text for each in api.events if text in each.text and each.chat == -1]

    async def answer(method):
        sql("UPDATE rounds SET puzzle = ? WHERE NOT ended", NUMBERS.to_json())
        before = len(api.events)
        await api.type(user(1), -1, f"/answer {method}")
        await api.until(lambda: [each for each in api.events[before:] if "Sealed" in each.text])

    async with serving(api, tmp_path):
        await ask(api, 1, "/start")
        await api.type(user(1), -1, "/compte match 2 5m")
        await api.until(lambda: told("Round 1 of 2"))
        await answer(SHORTEST)
    sql("UPDATE rounds SET reveal_due_at = 0")
    async with serving(api, tmp_path):
        await api.until(lambda: told("Round 2 starts"))
    sql("UPDATE rounds SET card_due_at = 0 WHERE number = 2")
    async with serving(api, tmp_path):
        await api.until(lambda: told("Round 2 of 2"))
        await answer(TWO_AWAY)
    sql("UPDATE rounds SET reveal_due_at = 0, card_due_at = NULL WHERE number = 2")
    async with serving(api, tmp_path):
        await api.until(lambda: told("wins the match with 17 points"))

    assert len(told("Time’s up")) == 2
    assert sql("SELECT number, ended, reveal_due_at FROM rounds") == [(1, 1, None), (2, 1, None)]


async def test_a_solve_a_daily_and_a_round_run_to_their_end(api, tmp_path, database):
    async def told(chat, text):
        found = await api.until(
            lambda: [each.text for each in api.events if each.chat == chat and text in each.text]
        )
        return found[0]

    async with serving(api, tmp_path) as bot:
        await bot.logs("Workers ready")
        assert "321 × 3 = 963" in await ask(api, 1, "/compte 963 25 5 4 3 3 1")
        await api.type(user(1), -1, "/daily")
        await api.type(user(1), -1, f"/answer {SHORTEST}")
        await told(1, "Your score: 12 points")
        await api.type(user(2), -1, "/compte round 5m 136 10 5 4 2 7")
        await told(-1, "136 ← ")
        await api.type(user(1), -1, "/answer 10x7x2 - 4")
        await told(1, "Sealed")
        with closing(sqlite3.connect(database)) as db, db:
            db.execute("UPDATE rounds SET reveal_due_at = 0")

        assert "Player 1" in await told(-1, "Time’s up")
    assert api.too_fast == 0
