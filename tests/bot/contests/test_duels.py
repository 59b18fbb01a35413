"""Duels, with a controlled clock."""

import re

import pytest

from tests.support.contests import players, rig_duels
from tests.support.puzzles import FAR, LONGER, SHORTEST, TWO_AWAY, TYPED_DRAW
from tests.support.world import PRIVATE, Seen


async def challenge(world, person, how="/compte duel"):
    """Return the line to send to a friend."""
    seen = await person.say(how)
    rig_duels(world)
    return re.search(r"/\w+ duel \w{4}-\w{4}", seen.text)[0]


async def play(person, *methods):
    seen = await person.press("Puzzle 1")
    for number, method in enumerate(methods, start=1):
        seen += await person.say(f"/answer {method}")
        if number < 5:
            seen += await person.press("Next puzzle")
        elif method not in (SHORTEST, LONGER):
            seen += await person.press("Finish")
    return Seen(seen)


async def pair(world, how="/compte duel"):
    ana, bob = await players(world, "Ana", "Bob", group=PRIVATE)
    line = await challenge(world, ana, how)
    await bob.say(line.lower())
    return ana, bob


async def test_a_duel_from_challenge_to_rematch(world):
    ana, bob = await pair(world)
    first = await play(ana, SHORTEST, TWO_AWAY, TWO_AWAY, FAR, LONGER)
    assert "when Bob has too" in first

    opened = await bob.press("Puzzle 1")
    assert "puzzle 1 of 5" in opened
    assert "100 × 5" not in opened
    assert "Ana: 506 (exact) · 10 points\n100 × 5 + 6" in await bob.say(f"/answer {LONGER}")
    await bob.press("Puzzle 2")
    for method in (SHORTEST, TWO_AWAY, FAR):
        await bob.say(f"/answer {method}")
        await bob.press("Next puzzle")
    end = await bob.tap("Pass", "Yes, pass")

    assert "Ana: 10 + 0 + 7 + 0 + 10 = 27 points\nBob: 10 + 10 + 7 + 0 + 0 = 27 points" in end
    assert len(end.text.splitlines()) < 10
    assert "A draw, 27 each.\nAll your duels: Bob 0, Ana 0, drawn 1." in end
    assert end.text.count("A draw") == 1
    told = await world.wait()
    assert "All your duels: Ana 0, Bob 0, drawn 1." in told
    assert "Bob: no answer" in await ana.press("Compare the answers", on=told)
    assert await world.wait(days=8) == []

    await bob.press("Rematch")
    offer = await world.wait()
    assert "Bob wants a rematch" in offer
    rig_duels(world)
    await ana.press("Take up", on=offer)
    await play(ana, *[SHORTEST] * 5)
    await bob.say("/compte duel " + world.sql("SELECT code FROM duels WHERE NOT ended")[0][0])
    end = await bob.tap("Give up the rest", "Give up the rest")
    assert "Ana wins, 50 to 0!\nAll your duels: Bob 0, Ana 1, drawn 1." in end


async def test_a_duel_across_two_platforms_and_a_restart(new_world):
    async with new_world("telegram", "discord") as world:
        ana = world.stages[0].person("Ana", PRIVATE)
        zoe = world.stages[1].person("Zoé", "club", language="fr")
        line = await challenge(world, ana, "/potions duel")
        assert "Ana contre Zoé" in (await zoe.say(line)).private
        seen = await zoe.press("Problème 1")
        for _ in range(5):
            seen += await zoe.say("/reponse 3 7")
            seen += await zoe.press("Problème suivant")
        assert not seen.public
        await world.restart()

        await ana.press("Puzzle 1")
        await ana.say("1 2")
        await ana.say("3 7")
        await ana.tap("Give up the rest", "Give up the rest")

        assert "Zoé l’emporte, 50 à 6 !" in (await world.wait()).private


async def test_a_challenge_in_a_group_admits_one_opponent(online_world):
    ana, bob, cy = await players(online_world, "Ana", "Bob", "Cy")
    card = await ana.say("/compte duel hard 90s")
    assert "clock of 90 seconds" in card.public

    taken = await bob.press("Take up", on=card)
    card = taken.public
    assert "Ana v Bob" in taken.private
    assert card.labels == ["▶️ Puzzle 1", "⚔️ New duel"]
    assert "its two players" in (await cy.press("Puzzle 1", on=card)).private
    opened = [await each.press("Puzzle 1", on=card) for each in (ana, bob)]
    assert "Against Bob\n⏱ You have 90 s." in opened[0]
    assert opened[0].draw == opened[1].draw
    assert not any(each.public for each in opened)


async def test_the_clock_starts_when_a_puzzle_is_opened_and_a_board_counts(world):
    ana, bob = await pair(world)
    await world.wait(days=3)
    await ana.press("Puzzle 1")
    world.clock.advance(seconds=40)
    await ana.say("/compte duel " + world.sql("SELECT code FROM duels")[0][0])
    assert "puzzle 1 of 5" in await ana.press("Puzzle 1")
    await ana.tap("Tap to play", "100", "×", "5")

    assert "Time’s up" in await world.wait(seconds=20)
    assert "is over, so nothing changes" in await ana.say(f"/answer {SHORTEST}")
    await bob.press("Puzzle 1")
    assert "Ana: 500 (6 away)" in await bob.say(f"/answer {SHORTEST}")


async def test_a_second_press_does_not_skip_a_puzzle(online_world):
    ana, _ = await pair(online_world)
    await ana.press("Puzzle 1")
    card = await ana.press("Pass")
    for _ in range(3):
        assert "puzzle 2 of 5" in await ana.press("Yes, pass", on=card)
    assert "puzzle 2 of 5" in await ana.press("Puzzle 1")


async def test_the_lock_covers_each_puzzle_for_both_until_both_have_played(terminal_world):
    ana, bob = await pair(terminal_world)
    await play(ana, *[SHORTEST] * 5)
    for each in (ana, bob):
        assert "one of your duels" in await each.say(f"/compte {TYPED_DRAW}")
    assert "Exact" in await terminal_world.person("Cy").say(f"/compte {TYPED_DRAW}")

    await terminal_world.wait(days=7)
    assert "Exact" in await bob.say(f"/compte {TYPED_DRAW}")


async def test_walking_away_forfeits_what_is_left(world):
    ana, bob = await pair(world)
    await play(ana, *[TWO_AWAY] * 5)
    await bob.press("Puzzle 1")
    await bob.say(f"/answer {SHORTEST}")
    assert await world.wait(days=6) == []

    told = Seen(await world.wait(days=1) + await world.wait())
    assert told.text.count("Ana wins, 28 to 10") == 2


async def test_a_duel_is_found_again_in_a_list(world):
    ana, _ = await pair(world)
    await world.wait(days=2)

    assert "1. Bob · 0/5 draws played · 5 days left" in await ana.say("/potions duel")
    assert "looking for an opponent" in await ana.press("New duel")
    assert "2. Not taken up yet" in await ana.say("/compte duels")
    assert "puzzle 1 of 5" in await ana.tap("1. Bob", "Puzzle 1")


async def test_a_code_needs_no_command(terminal_world):
    ana, bob, cy = await players(terminal_world, "Ana", "Bob", "Cy", group=PRIVATE)

    async def code(typed, where=PRIVATE):
        return re.search(r"\w{4}-\w{4}", (await ana.say(typed, where)).text)[0]

    assert "Ana v Bob" in await bob.say(await code("/compte duel"))
    assert "Ana v Cy" in await cy.say(f"duel {await code('/potions duel easy')}")
    assert "your account?" in await bob.say((await code("/link")).lower())
    assert "Join the league" in await bob.say(await code("/settings link", "family"), "club")
    assert "no duel or link has it" in await bob.say("K7QF-2M9X")


async def test_a_challenge_that_nobody_takes_lapses(terminal_world):
    ana, bob = await players(terminal_world, "Ana", "Bob", group=PRIVATE)
    line = await challenge(terminal_world, ana)

    assert "Nobody took up" in await terminal_world.wait(days=7)
    assert "has lapsed" in await bob.say(line)
    assert "don’t know that duel" in await bob.say("/compte duel K7QF-2M9X")


async def test_a_result_that_cannot_be_sent_waits_for_its_reader(telegram_world):
    world, api = telegram_world, telegram_world.stage.api
    ana, bob = await pair(world)
    await play(ana, *[SHORTEST] * 5)
    api.refusals[ana.account] = "bot was blocked by the user"
    await bob.tap("Give up the rest", "Give up the rest")
    assert await world.wait() == []
    api.refusals.clear()
    assert await world.wait(hours=1) == []

    assert "wins" not in await ana.say("/top", "family")
    assert "Ana wins" in await ana.say("/help")
    assert "wins" not in await ana.say("/help")


@pytest.mark.parametrize("has_finished", [True, False])
async def test_forgetting_leaves_nothing_and_frees_the_opponent(terminal_world, has_finished):
    world = terminal_world
    ana, bob = await pair(world)
    await play(bob, *[SHORTEST] * (5 if has_finished else 0))
    await ana.say("/forget")
    await ana.press("erase")
    if not has_finished:
        await bob.say("/compte duel " + world.sql("SELECT code FROM duels")[0][0])

    end = await (world.wait() if has_finished else bob.tap("Give up the rest", "Give up the rest"))
    assert "has erased their record" in end
    await bob.say("/forget")
    await bob.press("erase")
    for table in ("duels", "duellists", "rivalries", "mail", "plays"):
        assert world.sql(f"SELECT * FROM {table}") == []
