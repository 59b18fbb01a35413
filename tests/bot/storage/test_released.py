"""What a released puzzlebot left behind still works. The fixtures are never edited.

format-1.sqlite is three days of a Telegram group in Paris, stopped in the middle of a rematch, a
board and a daily riddle. format-1.buttons has one of each kind of button that was posted.
"""

import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

import pytest

from bot import app
from bot.chat.messages import Request
from bot.chat.router import Router
from bot.identity import Chat
from tests.support.puzzles import SHORTEST
from tests.support.world import PRIVATE

FIXTURES = Path(__file__).parents[2] / "fixtures"


@pytest.fixture
async def world(new_world):
    world = new_world("telegram")
    shutil.copy(FIXTURES / "format-1.sqlite", world.settings.puzzlebot_database)
    world.clock.now = datetime(2027, 3, 12, 12, 1, tzinfo=UTC)
    async with world:
        yield world


# Where the rows of a table that changed are now, under their first format's columns.
KEYED = "(SELECT key FROM accounts WHERE accounts.player = t.player) AS player, *"
NOW_IN = {
    "players": "(SELECT key, players.name FROM accounts JOIN players ON id = player)",
    "chats": """(SELECT coalesce(leagues.timezone, t.timezone) AS timezone,
                        removed_at IS NULL AS present, *
                 FROM chats t LEFT JOIN leagues ON id = league_id)""",
    "members": f"(SELECT {KEYED} FROM members t)",
    "results": f"(SELECT {KEYED} FROM results t)",
    "plays": f"""(SELECT {KEYED}, round_id IS NULL AND turn = (
                     SELECT max(turn) FROM plays WHERE (player, game) = (t.player, t.game)
                  ) AS current
                  FROM plays t)""",
    "sqlite_sequence": "(SELECT * FROM sqlite_sequence WHERE name != 'players')",
}


async def test_every_row_is_still_there(world):
    uri = f"{(FIXTURES / 'format-1.sqlite').as_uri()}?immutable=1"
    with closing(sqlite3.connect(uri, uri=True)) as released:
        for (table,) in released.execute("SELECT name FROM sqlite_master WHERE type = 'table'"):
            rows = released.execute(f"SELECT * FROM {table}")
            columns, expected = ", ".join(each[0] for each in rows.description), set(rows)
            assert expected
            assert set(world.sql(f"SELECT {columns} FROM {NOW_IN.get(table, table)}")) == expected
    assert world.sql("PRAGMA foreign_key_check") == []


async def test_the_buttons_that_were_posted_still_play(world):
    ana, bob = world.person("Ana", admin=True), world.person("Bob")
    (table,) = await ana.say("/top")

    async def press(person, sends):
        return await person.press(
            "old", on=[replace(table, buttons={"old": {"callback_data": sends}})]
        )

    assert "75 + 5 = 80" in await press(bob, "tap 11 1 1")
    assert "Restored: Bob · 2027-03-10" in await press(ana, "void 0 2027-03-10 compte telegram:102")
    assert "Tap a tile" in await press(ana, "join 2 board")
    assert "erased" in await press(ana, "erase telegram:101 1804852860")
    assert "Ana" not in await bob.say("/top all")


async def test_play_goes_on_where_it_stopped(world):
    ana, bob, zoe, eve = (world.person(name) for name in ("Ana", "Bob", "Zoé", "Eve"))

    assert "Ana · 36 points ◂\n2. 🥈 Bob · 20 points\n2. 🥈 Zoé" in await ana.say("/top all")
    assert "Streak: 3 days" in await ana.say("/stats")
    assert "25 × 3 = 75\n75 + …" in await bob.say("/start board_11", PRIVATE)
    assert "Hint 2" in await bob.say("/potions hint")
    assert "Poison : pas n° 2" in await zoe.say("/potions", PRIVATE)
    assert "Ton score : 4 points" in await zoe.say("/reponse 4 5", PRIVATE)
    assert "can’t be played again" in await eve.say(f"/answer {SHORTEST}")
    assert "Running total" in await world.wait(minutes=1)
    assert "Ana (3 days)" in await world.wait(days=1)


def test_every_kind_of_button_is_still_understood():
    router, chat = Router(app.features()), Chat("telegram", "1")
    buttons = (FIXTURES / "format-1.buttons").read_text().splitlines()

    routes = {sends: router.route(Request(chat, None, sends, pressed=True)) for sends in buttons}

    assert [sends for sends, route in routes.items() if route.name == "unrecognised"] == []
