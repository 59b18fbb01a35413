"""Misses come back, but never while they are in play."""

import pytest

from bot.storage import reviews
from solvers.compte import solve
from tests.bot.training.crib import Crib
from tests.support.puzzles import LONGER, NUMBERS, SHORTEST, TWO_AWAY, TYPED_DRAW, set_dailies
from tests.support.world import PRIVATE, written


@pytest.mark.parametrize("game", ["compte", "potions"])
async def test_a_miss_comes_back_after_one_three_and_seven_days_until_solved(world, game):
    ana, crib = world.person("Ana", PRIVATE), Crib(world)
    assert "Nothing to review" in await ana.say(f"/{game} review")
    await ana.say(f"/{game} train")
    missed = crib.puzzle()

    for days in (1, 3, 7, 7):
        await ana.press("Solution")
        world.clock.advance(days=days, minutes=-1)
        assert "comes back in 1 hour" in await ana.say(f"/{game} review")
        world.clock.advance(minutes=1)
        assert "You missed this one before" in await ana.say(f"/{game} review")
        assert crib.puzzle() == missed

    assert "won’t come back" in await ana.say(crib.right())
    assert "Nothing to review" in await ana.press("Next puzzle")
    assert len(crib.ratings()) == 1


async def test_a_review_can_be_left_waiting_or_skipped_for_the_next(terminal_world):
    ana = terminal_world.person("Ana", PRIVATE)
    first = (await ana.say("/compte train")).draw
    second = (await ana.press("Skip")).draw
    await ana.press("Hint")
    terminal_world.clock.advance(days=1)
    await ana.say("/compte train")

    assert (await ana.press("Review (2)")).draw == first
    assert (await ana.say("/compte review")).draw == first
    assert (await ana.press("Skip")).draw == second


@pytest.mark.parametrize("last_move", ["/daily compte", f"/answer {TWO_AWAY}"])
async def test_a_daily_that_runs_out_comes_back(world, last_move):
    set_dailies(world)
    ana = world.person("Ana", PRIVATE)
    await ana.say(last_move)
    assert "Nothing to review" in await ana.say("/compte review")
    world.clock.advance(days=1)

    assert (await ana.say("/compte review")).draw == NUMBERS.draw
    points = world.sql("SELECT points FROM plays WHERE mode = 'daily'")
    assert "won’t come back" in await ana.say(f"/answer {SHORTEST}")
    assert world.sql("SELECT points FROM plays WHERE mode = 'daily'") == points


async def test_a_daily_that_was_solved_in_the_end_does_not(terminal_world):
    set_dailies(terminal_world)
    ana = terminal_world.person("Ana", PRIVATE)
    await ana.say(f"/answer {TWO_AWAY}")
    await ana.say(f"/answer {LONGER}")
    terminal_world.clock.advance(days=2)

    assert "Nothing to review" in await ana.say("/compte review")


async def test_a_daily_waits_until_its_date_has_passed_everywhere(terminal_world):
    terminal_world.clock.advance(hours=-10)
    set_dailies(terminal_world)
    ana = terminal_world.person("Ana", PRIVATE)
    await ana.say("/daily potions")
    for guess in ("1 2", "1 3", "1 4"):
        await ana.say(f"/answer {guess}")

    terminal_world.clock.advance(hours=33)
    assert "Nothing to review" in await ana.say("/potions review")
    terminal_world.clock.advance(hours=1)
    assert "You missed this one before" in await ana.say("/potions review")


async def test_a_round_comes_back_for_those_who_missed_it(terminal_world):
    world = terminal_world
    ana, bob = world.person("Ana"), world.person("Bob")
    draw = (await ana.say("/compte round easy")).draw
    best = solve(*draw)
    await ana.say(f"/answer {written(best)}")
    await bob.say(f"/answer {best.steps[0]}")
    await world.wait(days=1)

    assert "Nothing to review" in await ana.say("/compte review")
    assert (await bob.say("/compte review")).draw == draw


async def test_a_long_round_waits_for_its_end(terminal_world):
    ana, bob = terminal_world.person("Ana"), terminal_world.person("Bob")
    await ana.say(f"/compte round 5d {TYPED_DRAW}")
    await bob.say(f"/answer {TWO_AWAY}")

    await terminal_world.wait(days=2)
    assert "Nothing to review" in await bob.say("/compte review", PRIVATE)
    await ana.say("/compte stop")
    assert (await bob.say("/compte review", PRIVATE)).draw == NUMBERS.draw


async def test_a_duel_waits_for_the_opponent(terminal_world):
    world = terminal_world
    ana, bob = world.person("Ana", PRIVATE), world.person("Bob", PRIVATE)
    await ana.say("/compte duel")
    missed = (await ana.press("Puzzle 1")).draw
    await bob.say(f"/compte duel {world.sql('SELECT code FROM duels')[0][0]}")

    await world.wait(days=2)
    assert "Nothing to review" in await ana.say("/compte review")
    await world.wait(days=6)
    assert (await ana.say("/compte review")).draw == missed


async def test_practice_never_comes_back(terminal_world):
    ana = terminal_world.person("Ana", PRIVATE)
    await ana.say("/compte play")
    await ana.press("Solution")
    terminal_world.clock.advance(days=1)

    assert "Nothing to review" in await ana.say("/compte review")


async def test_only_the_latest_misses_are_kept(terminal_world, monkeypatch):
    monkeypatch.setattr(reviews, "KEPT", 2)
    ana = terminal_world.person("Ana", PRIVATE)
    await ana.say("/compte train")
    second = (await ana.press("Skip")).draw
    await ana.tap("Skip", "Skip")

    assert "2 misses are waiting" in await ana.say("/compte review")
    terminal_world.clock.advance(days=1)
    assert (await ana.say("/compte review")).draw == second
