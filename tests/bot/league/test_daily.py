"""One attempt a day at each puzzle, its points, and its secrecy."""

from datetime import date, timedelta
from random import Random

import pytest

from bot.games.compte import dealing as numbers
from bot.games.potions import dealing as potions
from solvers.compte import solve
from solvers.levels import LEVELS
from tests.support.puzzles import (
    NUMBERS,
    SHORTEST,
    TWO_AWAY,
    TYPED_DRAW,
    set_dailies,
)
from tests.support.world import PRIVATE


async def player(world, name="Ana", group="family", **options):
    if not world.sql("SELECT 1 FROM dailies"):
        set_dailies(world)
    person = world.person(name, group, **options)
    await person.say("/start", PRIVATE)
    return person


@pytest.mark.parametrize("game", [numbers, potions])
def test_the_week_gets_harder(game):
    monday = date(2027, 3, 8)
    week = [game.Puzzle.from_json(game.daily(Random(n), monday + timedelta(n))) for n in range(7)]
    levels = [LEVELS.index(puzzle.level) for puzzle in week]

    assert levels == sorted(levels)
    assert (levels[0], levels[-1]) == (0, 2)


def test_no_daily_locks_an_example(monkeypatch):
    draws = [example._replace(target=500) for example in numbers.EXAMPLES] + [NUMBERS.draw]
    dealt = iter(numbers.Puzzle(draw, solve(*draw)) for draw in draws)
    monkeypatch.setattr(numbers, "_dealt", lambda *_: next(dealt).to_json())

    assert numbers.Puzzle.from_json(numbers.daily(Random(), date.min)).draw == NUMBERS.draw


@pytest.mark.parametrize(
    ("hints", "guesses", "points"),
    [
        (0, ["3 7"], 10),
        (0, ["1 2", "3 7"], 6),
        (0, ["1 2", "1,2", "9 9", "3 7"], 6),
        (0, ["1 2", "2 1", "3 7"], 3),
        (0, ["1 2", "2 1", "7 3"], 0),
        (2, ["3 7"], 8),
        (5, ["1 2", "2 1", "3 7"], 1),
        (0, ["3 7", "3 7"], 10),
    ],
)
async def test_points_for_potions(terminal_world, hints, guesses, points):
    ana = await player(terminal_world)
    await ana.say("/daily potions")
    for _ in range(hints):
        await ana.press("Hint (−1 point)")
    for guess in guesses:
        seen = await ana.say(f"/answer {guess}")

    assert f"finished. Your score: {points} point" in seen


async def test_a_fourth_guess_earns_nothing(terminal_world):
    ana = await player(terminal_world)
    await ana.say("/daily potions")
    for guess in ("1 2", "2 1", "7 3"):
        await ana.say(f"/answer {guess}")

    assert "finished" in await ana.say("/daily potions")
    assert "The classic riddle" in await ana.say("/answer 3 7")
    assert "Nobody has scored" in await ana.say("/top")


async def test_two_bottles_count_only_once_the_daily_is_opened(terminal_world):
    ana = await player(terminal_world)
    await ana.say("/daily")

    assert "Which puzzle" in await ana.say("/answer 1 2")
    assert "Bottle 1 was" in await ana.press("The classic riddle")
    assert "The classic riddle" in await ana.say("/potions hint")
    assert "3 guesses left. The next is worth 10" in await ana.say("/daily potions")


@pytest.mark.parametrize("game", ["compte", "potions"])
async def test_a_hint_says_its_price_first_and_is_private(world, game):
    ana = await player(world)
    await ana.say(f"/daily {game}")

    warning = await ana.say(f"/{game} hint")
    assert "costs 1 point" in warning.private
    assert "Hint 1" not in warning

    assert "Hint 1" in (await ana.press("Hint (−1 point)")).private


async def test_a_double_tap_on_a_hint_is_free(online_world):
    ana = await player(online_world)
    card = await ana.say("/daily potions")

    assert "Hint 1" in await ana.press("Hint", on=card)
    assert "Hint 1" in await ana.press("Hint", on=card)
    assert "Your score: 9 points" in await ana.say("/answer 3 7")


async def test_the_solution_ends_the_attempt_after_a_confirmation(world):
    ana = await player(world)
    await ana.say(f"/answer {TWO_AWAY}")

    asked = await ana.say("/compte solve")
    assert "ends this challenge with 7 points" in asked
    assert "= 506" not in asked

    assert "500 + 6 = 506" in (await ana.press("End it")).private
    assert "already finished" in await ana.say(f"/answer {SHORTEST}")
    assert "Ana · 7 points" in await ana.say("/top")


async def test_a_sum_goes_to_the_draw_whose_tiles_it_fits(terminal_world):
    ana = await player(terminal_world)
    await ana.say("/compte play 963 25 5 4 3 3 1")

    assert "Your draw" in (await ana.say("/answer 25x4")).public
    assert "Daily numbers" in (await ana.say(f"/answer {TWO_AWAY}")).private


async def test_the_share_card_shows_nothing_of_the_method(discord_world):
    ana = await player(discord_world)
    await ana.say(f"/answer {SHORTEST}")

    card = (await ana.press("Share")).public

    assert card.text == "Daily numbers · Wednesday 10 March\nAna: 12/12, no hints\n" + "🟩" * 12


async def test_the_solver_declines_todays_draw_until_the_attempt_has_ended(world):
    ana = await player(world)
    for request in (TYPED_DRAW, f"all {TYPED_DRAW}", f"play {TYPED_DRAW}", "map 100 50 8 6 5 2"):
        assert "today’s challenge" in await ana.say(f"/compte {request}")

    await ana.say(f"/answer {SHORTEST}")
    solved = await ana.say(f"/compte {TYPED_DRAW}")

    assert "500 + 6 = 506" in solved.private
    assert "506" not in solved.public
    assert "today’s challenge" in await world.person("Bob", "club").say(f"/compte {TYPED_DRAW}")


async def test_the_lock_lasts_while_the_date_is_today_anywhere(terminal_world):
    ana = await player(terminal_world)

    terminal_world.clock.advance(hours=23, minutes=59)
    assert "another time zone" in await ana.say(f"/compte {TYPED_DRAW}")
    terminal_world.clock.advance(minutes=1)
    assert "Exact" in (await ana.say(f"/compte {TYPED_DRAW}")).public


async def test_an_attempt_ends_at_midnight(online_world):
    ana = await player(online_world)
    post = await ana.say("/daily")
    await ana.say("/daily potions")
    await ana.say("/daily compte")
    online_world.clock.advance(hours=12)

    assert "Wednesday 10 March is over" in await ana.say(f"/answer {SHORTEST}")
    assert "Wednesday 10 March is over" in await ana.say("/answer 3 7")
    assert "Wednesday 10 March is over" in await ana.press("Daily numbers", on=post)
    assert "Nobody has scored" in await ana.say("/top all")


async def test_an_attempt_keeps_its_date_in_a_private_chat(online_world):
    ana = await player(online_world, admin=True)
    await ana.say("/settings timezone Auckland")
    set_dailies(online_world, "2027-03-11")
    await ana.say("/daily")

    assert "Thursday 11 March" in (await ana.press("Daily numbers")).private
    assert "Thursday 11 March" in await ana.say(f"/answer {SHORTEST}", PRIVATE)
    assert "Ana · 12 points" in await ana.say("/top today")


async def test_a_guess_at_a_daily_that_was_never_opened_is_not_shown_to_the_group(world):
    ana = await player(world)

    seen = await ana.say("/answer 5 6")

    assert "Which puzzle" in seen.private
    assert "5" not in seen.public
    assert "2 guesses left" in (await ana.press("Daily potions")).private


async def test_reading_yesterdays_solution_leaves_today_in_progress(online_world):
    ana = await player(online_world)
    old = await ana.say("/daily potions")
    online_world.clock.advance(days=1)
    set_dailies(online_world)
    await ana.say("/daily potions")
    await ana.press("Solution", on=old)
    await ana.press("End it")

    assert "Your score: 10 points" in await ana.say("/answer 3 7")


async def test_the_practice_riddle_that_a_daily_interrupted_comes_back(terminal_world):
    ana = await player(terminal_world)
    for typed in ("/potions new", "/potions mark 2 wine", "/daily potions", "/answer 3 7"):
        await ana.say(typed)

    assert "Wine: 2" in await ana.say("/potions")


async def test_an_attempt_of_another_date_still_takes_a_typed_answer(terminal_world):
    ana = terminal_world.person("Ana")
    set_dailies(terminal_world, "2027-03-11")
    for typed in ("/settings timezone Auckland", "/daily compte", "/compte play 24 1 2 3 4"):
        await ana.say(typed)

    assert "Your score: 12 points" in await ana.say(f"/answer {SHORTEST}", PRIVATE)
