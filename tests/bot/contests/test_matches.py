"""Matches, with a controlled clock."""

from tests.support.bot_api import ApiError
from tests.support.contests import players, rig_rounds, start_round
from tests.support.puzzles import FAR, SHORTEST, TWO_AWAY


async def next_card(world):
    card = await world.wait(seconds=10)
    rig_rounds(world)
    return card


async def play_round(world, *answers):
    for person, method in answers:
        await person.say(f"/answer {method}")
    return await world.wait(seconds=60)


async def test_a_match_has_a_table_a_late_joiner_and_a_winner(world):
    ana, bob = await players(world, "Ana", "Bob")
    assert "Round 1 of 3" in await start_round(world, ana, "/compte match 3")
    first = await play_round(world, (ana, TWO_AWAY))
    assert "Running total\nAna · 7 points\n\nRound 2 starts in 10 seconds" in first
    assert "Rematch" not in str(first.labels)
    assert "already running" in await bob.say("/compte round")

    assert "Round 2 of 3" in await next_card(world)
    await play_round(world, (ana, FAR), (bob, SHORTEST))
    await world.restart()
    await bob.say("/start")
    await next_card(world)
    last = await play_round(world, (ana, TWO_AWAY), (bob, TWO_AWAY))

    assert "Bob · 17 points\nAna · 14 points\n\n🏆 Bob wins the match with 17 points!" in last
    assert await world.wait(minutes=5) == []
    assert "Round 1 of 3" in await bob.press("Rematch", on=last)
    rig_rounds(world)
    assert "Running total\nAna · 10 points\n\n" in await play_round(world, (ana, SHORTEST))


async def test_a_tie_goes_to_three_more_rounds_at_most(terminal_world):
    world, (ana, bob) = terminal_world, await players(terminal_world, "Ana", "Bob")
    await start_round(world, ana, "/compte match 2")
    cards = []
    for _ in range(5):
        end = await play_round(world, (ana, SHORTEST), (bob, SHORTEST))
        cards.append((await next_card(world)).text)

    assert ["Tie-break" in each for each in cards] == [False, True, True, True, False]
    assert "Ana and Bob share the win with 50 points" in end


async def test_a_tie_break_that_is_won_ends_the_match(terminal_world):
    world, (ana, bob) = terminal_world, await players(terminal_world, "Ana", "Bob")
    await start_round(world, ana, "/compte match 2")
    for winner in (ana, bob):
        end = await play_round(world, (winner, SHORTEST))
        await next_card(world)
    assert "It’s a tie" in end
    assert "Bob wins" in await play_round(world, (bob, TWO_AWAY))


async def test_two_rounds_in_a_row_with_no_answer_end_it(terminal_world):
    world, ana = terminal_world, terminal_world.person("Ana")
    await start_round(world, ana, "/compte match 15")
    for answers in ([], [(ana, SHORTEST)], []):
        assert "starts in" in await play_round(world, *answers)
        await next_card(world)

    assert "Two rounds went unanswered, so the match is over.\n🏆 Ana wins" in await play_round(
        world
    )
    assert "60 seconds" in await ana.say("/compte round")


async def test_a_match_can_be_stopped_between_two_rounds(world):
    (ana,) = await players(world, "Ana")
    await start_round(world, ana, "/potions match 60s")
    await play_round(world, (ana, "3 7"))

    assert "Stopped.\n\nRunning total\nAna · 10 points" in await ana.say("/potions stop")
    assert await world.wait(minutes=1) == []


async def test_the_next_round_waits_for_a_reveal_that_was_not_delivered(telegram_world):
    world, (ana,) = telegram_world, await players(telegram_world, "Ana")
    await start_round(world, ana, "/compte match 2")
    await ana.say(f"/answer {SHORTEST}")
    world.stage.api.failures["sendMessage"].append(
        ApiError(429, "Too Many Requests", retry_after=30)
    )

    assert await world.wait(seconds=60) == []
    assert await world.wait(seconds=15) == []
    assert "Running total\nAna · 10 points" in await world.wait(seconds=20)
    assert "Round 2 of 2" in await next_card(world)


async def test_fifteen_players_stay_within_the_groups_allowance(telegram_world):
    world, api = telegram_world, telegram_world.stage.api
    people = await players(world, *(f"Player {number}" for number in range(15)))
    await start_round(world, people[0], "/compte match 3 20s")
    for _ in range(3):
        for number, person in enumerate(people):
            await world.stage.send(person, f"/answer {SHORTEST if number else TWO_AWAY}")
        await world.stage.replies()
        assert "Time’s up" in await world.wait(seconds=20)
        await next_card(world)

    assert sum(each.chat == world.stage.chats["family"] for each in api.events) == 7
    assert api.too_fast == 0
