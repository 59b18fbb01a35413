"""Who a league counts, what it shows, and what admins and players can take out of it."""

import csv
import io
from datetime import timedelta
from zipfile import ZipFile

import pytest

from bot.chat.settings import export
from bot.domain.cleanup import delete_expired
from tests.support.puzzles import LONGER, SHORTEST, TWO_AWAY, set_dailies
from tests.support.world import PRIVATE


def set_days(world, count):
    for ahead in range(count):
        set_dailies(world, world.clock().date() + timedelta(ahead))


async def score(world, name, method=SHORTEST, group="family", **options):
    person = world.person(name, group, **options)
    await person.say(f"/answer {method}")
    return person


async def test_equal_points_share_a_rank(world):
    set_dailies(world)
    await score(world, "Bob")
    await score(world, "Cy", TWO_AWAY)
    ana = await score(world, "Ana")

    rows = (await ana.say("/top today")).text.splitlines()[1:4]

    assert rows == ["1. 🥇 Ana · 12 points ◂", "1. 🥇 Bob · 12 points", "3. 🥉 Cy · 7 points"]


async def test_every_page_has_the_askers_own_line(terminal_world):
    set_dailies(terminal_world)
    for number in range(11):
        await score(terminal_world, f"Player {number:02}")
    zed = await score(terminal_world, "Zed", TWO_AWAY)

    first = await zed.say("/top")
    assert "Player 09 · 12 points\n…\n12. Zed · 7 points ◂" in first
    assert "Player 10 · 12 points\n12. Zed" in await zed.press("Next")
    assert "Newcomer, you have no points" in await terminal_world.person("Newcomer").say("/top")


async def test_periods(terminal_world):
    terminal_world.clock.advance(days=17)  # Saturday 27 March.
    set_days(terminal_world, 7)
    for _ in range(7):
        ana = await score(terminal_world, "Ana", LONGER)
        terminal_world.clock.advance(days=1)
    terminal_world.clock.advance(days=-1)  # Friday 2 April.

    for period, points in {"today": 10, "": 50, "semaine": 50, "Month": 20, "all": 70}.items():
        assert f"Ana · {points} points" in await ana.say(f"/top {period}")


async def test_results_stay_after_leaving(terminal_world):
    set_days(terminal_world, 2)
    ana = await score(terminal_world, "Ana")
    assert "You’ve left" in await ana.say("/top leave")
    assert "aren’t in" in await ana.say("/classement quitter")

    terminal_world.clock.advance(days=1)
    await ana.say(f"/answer {SHORTEST}", PRIVATE)

    assert "Ana · 12 points" in await ana.say("/top all")
    assert "Ana · 24 points" in await ana.say("/top all", PRIVATE)


async def test_streaks(terminal_world):
    set_days(terminal_world, 8)
    for plays in (True, True, True, False, True, True):
        ana = await score(terminal_world, "Ana" if plays else "Bob")
        terminal_world.clock.advance(days=1)
    ana = terminal_world.person("Ana")

    stats = await ana.say("/stats")
    assert (
        "Streak: 2 days\n🏅 Best streak: 3 days\n🎯 100% of the possible points (60 of 60" in stats
    )
    assert "Group streak: 6 days" in stats
    assert "⬜⬜⬜⬜⬜⬜⬜\n✅✅✅⬜✅✅⬜" in stats

    terminal_world.clock.advance(days=1)
    assert "Streak: 0 days\n🏅 Best streak: 3 days" in await ana.say("/stats", PRIVATE)


async def test_a_rename_keeps_the_record(telegram_world):
    set_dailies(telegram_world)
    ana = await score(telegram_world, "Ana")
    ana.name = "Anastasia"

    assert "Anastasia · 12 points" in await ana.say("/top")


async def test_an_admin_voids_and_restores_a_result_in_their_league_only(world):
    set_dailies(world)
    bob = await score(world, "Bob", TWO_AWAY)
    await bob.say("/daily compte", "club")
    admin = world.person("Ana", admin=True)

    assert "Voided: Bob · 2027-03-10" in await admin.say("/settings void bob today")
    await bob.say(f"/answer {LONGER}")
    for period in ("today", "all"):
        assert "Nobody has scored" in await admin.say(f"/top {period}")
    assert "Bob · 10 points" in await bob.say("/top all", "club")

    await admin.say("/settings")
    await admin.tap("Players and results", "Restore a result", "Bob")
    assert "Bob · 10 points" in await admin.say("/top all")


@pytest.mark.parametrize(("language", "delimiter"), [("en", ","), ("fr", ";")])
async def test_the_export_opens_in_a_spreadsheet(online_world, language, delimiter):
    set_dailies(online_world)
    for name in ("=1+1", 'Zoé, "Z"; Jr', "007"):
        await score(online_world, name)
    await score(online_world, "Elsewhere", group="club")

    (sent,) = await online_world.person("Ana", admin=True, language=language).say(
        "/settings export"
    )

    assert sent.file.startswith(b"\xef\xbb\xbf")
    header, *rows = csv.reader(io.StringIO(sent.file.decode("utf-8-sig")), delimiter=delimiter)
    assert len(header) == 6
    assert [row[1] for row in rows] == ["'=1+1", 'Zoé, "Z"; Jr', "'007"]
    assert rows[0][3:] == ["compte", "12", "0"]


async def test_forgetting_erases_a_player_but_bars_a_replay(world):
    set_days(world, 3)
    ana = await score(world, "Ana")
    await ana.say("/settings timezone Paris", PRIVATE)
    await ana.say("/potions hint")
    await ana.say("/forget")
    assert world.sql("SELECT name FROM players") == [("Ana",)]

    assert "erased" in await ana.press("Yes")

    for table in ("players", "plays", "members", "results", "chats WHERE league_id IS NULL"):
        assert world.sql(f"SELECT * FROM {table}") == []
    assert "can’t be played again" in await ana.say(f"/answer {SHORTEST}")
    assert world.sql("SELECT * FROM players") == []

    world.clock.advance(days=1)
    await delete_expired(world.core.services.domain)
    assert world.sql("SELECT * FROM replay_bars") == []
    assert "12 points" in await ana.say(f"/answer {SHORTEST}", PRIVATE)


async def test_only_the_asker_can_confirm_forgetting_and_not_for_ever(telegram_world):
    set_dailies(telegram_world)
    ana, bob = await score(telegram_world, "Ana"), await score(telegram_world, "Bob")
    question = await ana.say("/forget")

    assert "for someone else" in await bob.press("Yes", on=question)
    telegram_world.clock.advance(days=2)
    assert "too old" in await ana.press("Yes", on=question)
    assert "Nothing was erased" in await ana.press("Cancel", on=question)
    assert len(telegram_world.sql("SELECT * FROM players")) == 2


async def test_short_lived_rows_are_deleted(telegram_world):
    ana = telegram_world.person("Ana")
    for _ in range(3):
        await ana.say("/compte play")
    await ana.say("/compte round")
    await telegram_world.wait(days=8)

    await delete_expired(telegram_world.core.services.domain)

    counts = [
        telegram_world.sql(f"SELECT count(*) FROM {t}") for t in ("plays", "rounds", "receipts")
    ]
    assert counts == [[(1,)], [(0,)], [(0,)]]


async def test_a_chat_is_told_when_its_date_no_longer_counts(terminal_world):
    set_days(terminal_world, 2)
    ana = terminal_world.person("Ana")
    await ana.say("/settings timezone Auckland")
    await ana.say(f"/answer {SHORTEST}")

    assert "again from tomorrow" in await ana.say("/settings timezone Paris")
    assert "again from tomorrow" in await ana.say("/daily")


async def test_a_large_export_is_compressed_and_split_and_arrives_whole(online_world, monkeypatch):
    monkeypatch.setattr(export, "MOST_BYTES", 30_000)
    monkeypatch.setattr(export, "MOST_ROWS", 1_000)
    set_dailies(online_world)
    ana = await score(online_world, "Ana", admin=True)
    online_world.sql(
        """WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 1100)
           INSERT INTO results (league_id, day, player, game, points)
           SELECT league_id, date(day, -i || ' days'), player, game, 5 FROM results, n"""
    )
    first, second = await ana.say("/settings export")
    with ZipFile(io.BytesIO(first.file)) as archive:
        tables = [archive.read(*archive.namelist()), second.file]
    days = [row[:10] for table in tables for row in table.decode().splitlines()[1:]]
    assert len(days) == 1101
    assert days == sorted(set(days))
    assert "101 results from this league, in file 2." in second.text
