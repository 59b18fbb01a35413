"""Misses come back, but never while they are in play."""

import pytest

from bot.storage import reviews
from tests.bot.training.crib import Crib
from tests.support.world import PRIVATE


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


async def test_only_the_latest_misses_are_kept(terminal_world, monkeypatch):
    monkeypatch.setattr(reviews, "KEPT", 2)
    ana = terminal_world.person("Ana", PRIVATE)
    await ana.say("/compte train")
    second = (await ana.press("Skip")).draw
    await ana.tap("Skip", "Skip")

    assert "2 misses are waiting" in await ana.say("/compte review")
    terminal_world.clock.advance(days=1)
    assert (await ana.say("/compte review")).draw == second
