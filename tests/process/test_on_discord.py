"""`puzzlebot run` against the loopback gateway."""

import asyncio
import sqlite3
from contextlib import closing

from tests.support.gateway import Gateway


async def test_it_answers_a_command_and_a_press_then_stops_cleanly(workers, tmp_path):
    replies = asyncio.Queue()
    async with Gateway() as gateway, gateway.serving(tmp_path) as bot:
        gateway.on_reply = replies.put_nowait
        await bot.logs("Workers ready")
        async with asyncio.timeout(60):
            await gateway.type(1, 7, "/compte 963 25 5 4 3 3 1")
            solved = await replies.get()
            await gateway.press(1, 7, solved, solved.buttons[0])
            listed = await replies.get()
        bot.process.terminate()

        assert await bot.exit_status() == 0
    assert "321 × 3 = 963" in solved.text
    assert "1 solution" in listed.text


async def test_a_removal_between_two_sessions_is_noticed(workers, tmp_path):
    async with Gateway() as gateway:
        gateway.guilds = [7, 8]
        async with gateway.serving(tmp_path) as bot:
            await bot.logs("listed the bot's groups")
            with closing(sqlite3.connect(tmp_path / "puzzlebot.db")) as db:
                db.executescript(
                    """INSERT INTO leagues (id) VALUES (7), (8);
                       INSERT INTO chats (key, league_id)
                       SELECT 'discord:' || id, id FROM leagues"""
                )
                gateway.guilds = [7]

                await gateway.start_a_session()
                await bot.logs("listed the bot's groups", times=2)

                removed = db.execute("SELECT key FROM chats WHERE removed_at").fetchall()
    assert removed == [("discord:8",)]
