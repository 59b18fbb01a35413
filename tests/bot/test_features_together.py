"""What happens where two features meet."""

import re

import pytest

from bot.domain.cleanup import delete_expired
from bot.games.compte.puzzle import method_to_json
from tests.support.contests import players, rig_duels, start_round
from tests.support.puzzles import NUMBERS, SHORTEST, TYPED_DRAW, set_dailies
from tests.support.world import PRIVATE


@pytest.fixture
def world(terminal_world):
    set_dailies(terminal_world)
    return terminal_world


async def forget(person):
    await person.say("/forget", PRIVATE)
    await person.press("erase")


async def link(first, second):
    await second.say(re.search(r"/link \S+", (await first.say("/link", PRIVATE)).text)[0], PRIVATE)
    await second.press("Yes")


def add_a_crowd(world, count=120):
    """They all have long names, and the same answer in every round."""
    for number in range(1000, 1000 + count):
        world.sql("INSERT INTO players (id, name) VALUES (?, ?)", number, f"{number}{'é' * 60}")
        world.sql(
            """INSERT INTO plays (player, game, mode, round_id, method)
               SELECT ?, game, 'round', id, ? FROM rounds""",
            number,
            method_to_json(NUMBERS.best),
        )


@pytest.mark.parametrize("is_stopped", [False, True])
async def test_a_round_with_a_large_tie_ends(world, is_stopped):
    ana = world.person("Ana")
    await start_round(world, ana)
    add_a_crowd(world)

    end = await (ana.say("/compte stop") if is_stopped else world.wait(seconds=61))

    assert "others" in end
    assert "Everyone" in " ".join(end.labels)
    assert world.sql("SELECT count(*) FROM plays WHERE points = 10") == [(120,)]
    assert "60 seconds" in await ana.say("/compte round")


async def test_a_result_that_cannot_be_worded_stands(world, monkeypatch, caplog):
    ana = world.person("Ana")
    await start_round(world, ana)
    await ana.say(f"/answer {SHORTEST}")

    with monkeypatch.context() as broken:
        broken.setattr("bot.text.translator._formatted", None)
        assert not await world.wait(seconds=61)

    assert world.sql("SELECT ended, points FROM rounds JOIN plays") == [(1, 10)]
    caplog.clear()


async def test_no_two_puzzles_to_choose_from_have_the_same_label(telegram_world):
    world = telegram_world
    (ana,) = await players(world, "Ana")
    for group in ("family", "club"):
        await ana.say("/potions round", group)
        await ana.press("Answer")
    for _ in range(2):
        await ana.say("/potions duel 300s", PRIVATE)
        await ana.press("Puzzle 1")
    await ana.say("/potions play", PRIVATE)

    (question,) = await ana.say("/answer 1 2", PRIVATE)

    assert len(question.raw.buttons) == len(question.buttons) == 5


@pytest.mark.parametrize(
    "typed",
    [
        "/compte every tile 24 3 3 8 8 fractions",
        "/compte fractions 24 3 3 8 8",
        "/compte all 24 3 3 8 8 fractions",
        "/compte why 24 3 3 8 8 fractions",
        "/compte play 24 3 3 8 8 fractions",
        "/compte fractions round 24 3 3 8 8",
        "/compte map 3 3 8 8 fractions",
    ],
)
async def test_fractions_go_with_a_typed_draw(world, typed):
    seen = await world.person("Ana").say(typed)

    assert "3 3 8 8" in seen
    assert "limit" not in seen


async def test_fractions_are_still_refused_with_six_typed_tiles(world):
    assert "5 tiles" in await world.person("Ana").say("/compte fractions 963 25 5 4 3 3 1")


@pytest.mark.parametrize("typed", ["/compte skip", "/compte again", "/compte restart"])
async def test_asking_for_another_draw_opens_no_daily(world, typed):
    ana, bob = world.person("Ana"), world.person("Bob")
    await ana.say(f"/answer {SHORTEST}")
    await bob.say("/compte round")

    await ana.say(typed)

    assert world.sql("SELECT occasion FROM plays WHERE day") == [("compte",)]


@pytest.mark.parametrize(
    "typed", ["/daily", "/top", "/stats", "/start", "/compte sheet 2", "/compte 963 25 5 4 3 3 1"]
)
async def test_nothing_is_public_outside_the_chosen_channels(discord_world, typed):
    admin, stage = discord_world.person("Admin", admin=True), discord_world.stage
    await admin.say("/settings channels here")
    assert (await admin.say(typed)).public

    stage.channels["family"] = stage.guilds["family"].create_text_channel("serious")
    seen = await admin.say(typed)

    assert seen.private
    assert not seen.public


async def test_a_reminder_keeps_the_time_of_the_group_that_it_was_asked_in(world):
    await world.person("Admin").say("/settings timezone New York")
    ana = world.person("Ana")

    assert "America/New_York" in await ana.say("/daily remind")
    await ana.say(f"/answer {SHORTEST}", PRIVATE)
    await world.wait(hours=31)  # Tomorrow, 19:00 in UTC.
    assert not await world.wait()
    assert "streak" in await world.wait(hours=5)


@pytest.mark.parametrize(
    ("country", "zone", "other"),
    [
        ("Mexico", "America/Mexico_City", "Canc"),
        ("Portugal", "Europe/Lisbon", "Azores"),
        ("Canada", "America/Toronto", "Vancouver"),
        ("Russie", "Europe/Moscow", "Omsk"),
    ],
)
async def test_a_country_saves_its_main_zone_and_offers_the_others(world, country, zone, other):
    seen = await world.person("Ana").say(f"/settings timezone {country}")

    assert world.sql("SELECT timezone FROM leagues") == [(zone,)]
    assert other in " ".join(seen.labels)


@pytest.mark.parametrize("typed", ["90 2", "2 90", "90 5 4"])
async def test_a_round_asks_about_a_draw_that_is_too_short_to_be_likely(world, typed):
    ana = world.person("Ana")

    await ana.say(f"/compte round {typed}")

    assert world.sql("SELECT * FROM rounds") == []
    assert "90 seconds" in await ana.press("90 is the length")


@pytest.mark.parametrize("is_taken_up", [False, True])
async def test_forget_by_the_invitee_of_a_rematch_leaves_the_others_duel(world, is_taken_up):
    ana, bob = await players(world, "Ana", "Bob", group=PRIVATE)
    await bob.say(re.search(r"/compte duel \S+", (await ana.say("/compte duel")).text)[0])
    await world.wait(days=7)
    ((code,),) = world.sql("SELECT code FROM duels")
    await ana.say(f"/compte duel {code}")
    await ana.press("Rematch")
    rig_duels(world)
    await ana.press("Puzzle 1")
    ((rematch,),) = world.sql("SELECT code FROM duels WHERE follows NOTNULL")
    if is_taken_up:
        await bob.say(f"/compte duel {rematch}")

    await forget(bob)

    assert world.sql("SELECT ended FROM duels WHERE code = ?", rematch) == [(0,)]
    assert "two players" in await world.person("Eve", PRIVATE).say(f"/compte duel {rematch}")
    assert "erased their record" in await world.wait(days=7)


async def test_the_plays_of_a_duel_that_is_gone_are_erased_in_time(world):
    ana = world.person("Ana", PRIVATE)
    await ana.say("/compte duel")
    await ana.press("Puzzle 1")
    world.sql("DELETE FROM duels")
    world.clock.advance(days=31)

    await delete_expired(world.core.services.domain)

    assert world.sql("SELECT * FROM plays") == []


async def test_forget_does_not_lift_the_lock_of_a_round(world):
    world.sql("DELETE FROM dailies")
    ana, bob = world.person("Ana"), world.person("Bob")
    await bob.say("/compte play")
    await start_round(world, ana)

    await forget(bob)

    assert "🔒" in await bob.say(f"/compte {TYPED_DRAW}", PRIVATE)
    assert "Exact" in await world.person("Eve", PRIVATE).say(f"/compte {TYPED_DRAW}")
    assert "Sealed" in await bob.say(f"/answer {SHORTEST}")


async def test_an_account_barred_from_a_daily_cannot_use_anothers_attempt(world):
    ana, twin = world.person("Ana", PRIVATE), world.person("Twin", PRIVATE)
    await twin.say("/daily compte")
    await ana.say("/daily compte")
    await ana.tap("Solution", "End it")
    await forget(ana)

    await link(twin, ana)
    await ana.say(f"/answer {SHORTEST}")

    assert world.sql("SELECT points, finished FROM plays") == [(0, 1)]


async def test_an_account_that_links_back_goes_on_with_its_own_attempt(world):
    ana, twin = world.person("Ana", PRIVATE), world.person("Twin", PRIVATE)
    await link(twin, ana)
    await ana.say("/daily compte")
    await ana.say("/link off")
    await ana.press("Unlink")

    await link(twin, ana)
    await ana.say(f"/answer {SHORTEST}")

    assert world.sql("SELECT points FROM plays") == [(12,)]


async def test_a_guess_that_raised_a_question_is_not_spent_by_being_typed_again(world):
    (ana,) = await players(world, "Ana")
    await ana.say("/potions play", PRIVATE)
    await ana.say("/daily potions", PRIVATE)
    await ana.say("/potions round")

    first, second = [await ana.say("/answer 1 2") for _ in range(2)]

    assert len(first.labels) > 1
    assert second.labels == first.labels
    assert world.sql("SELECT 1 FROM plays WHERE progress LIKE '%guesses%'") == []


async def test_a_duel_whose_result_cannot_be_worded_still_ends(world, monkeypatch, caplog):
    ana, bob = await players(world, "Ana", "Bob")
    challenge = await ana.say("/compte duel", PRIVATE)
    rig_duels(world)
    ((code,),) = world.sql("SELECT code FROM duels")
    await bob.say(f"/compte duel {code}", PRIVATE)
    await ana.press("Puzzle 1", on=challenge)
    await ana.say(SHORTEST, PRIVATE)

    with monkeypatch.context() as broken:
        broken.setattr("bot.text.translator._formatted", None)
        for _ in range(3):
            await world.wait(days=8)

    assert world.sql("SELECT ended FROM duels") == [(1,)]
    assert world.sql("SELECT sum(wins) FROM rivalries") == [(1,)]
    caplog.clear()


async def test_a_method_that_is_typed_again_goes_back_on_the_board(terminal_world):
    ana = terminal_world.person("Ana", PRIVATE)
    for typed in ("/compte play 963 25 5 4 3 3 1", "25*4", "restart", "25*4"):
        await ana.say(typed)

    assert "100 × 3 = 300" in await ana.say("x3")


async def test_an_answer_given_for_homework_may_also_be_meant_for_practice(terminal_world):
    ana = terminal_world.person("Ana")
    await start_round(terminal_world, ana, "/compte homework 1d")
    await ana.say("/answer 100x5")
    await ana.say("/compte play 501 100 5 1 7", PRIVATE)

    assert "Which puzzle" in await ana.say("100x5", PRIVATE)


async def test_a_default_that_training_cannot_take_hides_no_waiting_puzzle(terminal_world):
    ana = terminal_world.person("Ana", PRIVATE)
    dealt = await ana.say("/compte train")
    await ana.say("/compte default 8 tiles")

    assert (await ana.say("/compte train")).draw == dealt.draw
