import io

import pytest
from PIL import Image

from tests.support.world import PRIVATE


async def test_an_impossible_target_is_said_to_be_so(terminal_world):
    seen = await terminal_world.person("Ana").say("/compte 962 25 5 4 3 3 1")

    assert "961 is provably the closest (1 away)" in seen


async def test_at_the_cap_the_best_so_far_is_called_that(terminal_world, monkeypatch):
    monkeypatch.setattr(terminal_world.workers, "time_cap", 1e-6)
    ana = terminal_world.person("Ana")
    hard = "999983 997 991 983 977 971 967 953 947 941 937"

    assert "best I found in the time" in await ana.say(f"/compte {hard}")
    assert "partial" in await ana.say(f"/compte all {hard}")
    assert "partial" in await ana.say(f"/compte map {hard.partition(' ')[2]}")


async def test_all_solutions_come_in_pages(world):
    ana = world.person("Ana")
    first = await ana.say("/compte all 100 25 5 4 3 2")
    assert first.labels == ["Next ▶"]

    last = await ana.press("Next")

    assert "Page 2 of 2" in last
    assert "\n21. " in last
    assert last.labels == ["◀ Previous"]


async def test_each_solution_takes_one_line(terminal_world):
    seen = await terminal_world.person("Ana").say("/compte all 765 1 3 7 10 25 50")

    _, heading, *items = seen.text.strip().splitlines()
    assert "12 distinct solutions" in heading
    assert items[0] == "1. (50 + 1) × (25 − 10)"
    assert [line.partition(".")[0] for line in items] == [str(n) for n in range(1, 13)]


async def test_no_solution_offers_the_closest(terminal_world):
    ana = terminal_world.person("Ana")
    assert "No exact solution" in await ana.say("/compte tout 962 25 5 4 3 3 1")
    assert "provably the closest" in await ana.press("Closest")


async def test_the_map_stands_without_its_picture(world):
    seen = await world.person("Ana").say("/compte map 25 5 4 3 3 1")

    assert "805 of the 899 targets" in seen
    assert "Impossible (94): 458, 542" in seen
    assert Image.open(io.BytesIO(seen[0].file)).width > 1000


async def test_a_map_that_reaches_nothing(terminal_world):
    assert "0 of the 899" in await terminal_world.person("Ana").say("/compte carte 1 1 2 2 3 3")


@pytest.mark.parametrize(
    "draw", ["24 ← 4 6 200", "24 ← 200 1 2 3 4 5 6", "999999 ←" + " 1000" * 10]
)
async def test_buttons_carry_any_draw_unchanged(telegram_world, draw):
    ana = telegram_world.person("Ana", PRIVATE)
    solved = await ana.say(f"/compte {draw}")

    assert (await ana.press("All solutions", on=solved)).draw == solved.draw
    assert (await ana.press("Map", on=solved)).text.startswith(draw.partition("← ")[2] + "\n")


async def test_a_draw_needs_no_command_in_private(telegram_world):
    seen = await telegram_world.person("Ana", PRIVATE).say("963 25 5 4 3 3 1")

    assert "321 × 3 = 963" in seen
