"""Rounds and matches: who scores, who may stop one, and what the lock covers."""

import asyncio
from datetime import timedelta

import pytest

from bot.domain import hints, plays, practice
from bot.domain.errors import Reason
from bot.domain.linking import accounts
from bot.domain.play_errors import RoundRunningError
from bot.domain.rounds import finish, matches, running, start
from bot.games.compte import solving
from bot.games.compte.game import COMPTE
from bot.games.compte.moves import ChooseOperation, ChooseTile
from bot.games.potions.game import POTIONS
from solvers.compte.rules import TELEVISION, Draw
from tests.support.domain import (
    KNOWN,
    NOTHING,
    RIGHT,
    best_move,
    known,
    own,
    points_of,
    refused,
    values_of,
)
from tests.support.puzzles import FAR, LONGER, NUMBERS, SHORTEST, SIX_AWAY, TWO_AWAY

A_DAY = 86_400
CHOSEN = own(506, *NUMBERS.draw.tiles)
MATHADOR = own(42, 3, 5, 7, 11, 16, preset="mathador")


@pytest.fixture
def ana(realm):
    return realm.person("Ana")


@pytest.fixture
def bob(realm):
    return realm.person("Bob")


async def play_round(realm, round_, *answers):
    for person, answer in answers:
        await person.answer_round(round_, answer)
    return await realm.result(seconds=round_.seconds)


async def next_round(realm):
    """Return the match's next round, if it has one, with a known puzzle."""
    for round_ in (await realm.wait(seconds=10)).dealt:
        realm.sql("UPDATE rounds SET puzzle = ? WHERE id = ?", KNOWN[round_.game], round_.id)
        return round_
    return None


async def test_only_the_closest_score_each_with_their_best_answer(realm, ana, bob):
    cy, round_ = realm.person("Cy"), await ana.start_round()
    assert not (await ana.answer_round(round_, SHORTEST)).has_ended
    await bob.answer_round(round_, TWO_AWAY, LONGER, FAR)
    await cy.move(await cy.enter(round_), ChooseTile(0), ChooseOperation("*"), ChooseTile(4))

    entries = (await realm.result(seconds=60)).entries

    assert points_of(entries) == [("Ana", 10), ("Bob", 10), ("Cy", 0)]
    assert values_of(entries) == {"Ana": 506, "Bob": 506, "Cy": 500}


@pytest.mark.parametrize(("method", "points"), [(TWO_AWAY, 7), (SIX_AWAY, 5), (FAR, 0)])
async def test_the_scale_of_points(realm, ana, method, points):
    result = await play_round(realm, await ana.start_round(seconds=20), (ana, method))

    assert points_of(result.entries) == [("Ana", points)]


async def test_a_riddle_round_scores_by_guesses(realm, ana, bob):
    cy, round_ = realm.person("Cy"), await ana.start_round(POTIONS)
    await bob.answer_round(round_, (1, 2), RIGHT)
    await ana.answer_round(round_, RIGHT)
    with refused(Reason.PLAY_OVER):
        await cy.answer_round(round_, (1, 2), (2, 1), (4, 5), RIGHT)

    result = await realm.result(seconds=60)

    assert points_of(result.entries) == [("Ana", 10), ("Bob", 6), ("Cy", 0)]


async def test_a_mathador_round_goes_by_its_own_points(realm, ana, bob):
    round_ = await realm.person("Setter").start_round(order=MATHADOR)

    result = await play_round(realm, round_, (ana, "(11-5)x7"), (bob, "16+11+7+5+3"))

    assert points_of(result.entries) == [("Bob", 9), ("Ana", 8)]
    assert values_of(result.entries) == {"Ana": 42, "Bob": 42}


async def test_whoever_chose_the_puzzle_does_not_score_or_outrank_anyone(realm, ana, bob):
    round_ = await ana.start_round(order=CHOSEN)

    result = await play_round(realm, round_, (ana, SHORTEST), (bob, TWO_AWAY))

    assert dict(points_of(result.entries)) == {"Ana": 0, "Bob": 7}


async def test_a_rematch_carries_the_running_total(realm, ana, bob):
    first = await play_round(realm, await ana.start_round(), (ana, SHORTEST))
    again = await bob.start_round(after=first.round_)

    result = await play_round(realm, again, (ana, TWO_AWAY), (bob, TWO_AWAY))

    assert result.totals == [("Ana", 17), ("Bob", 7)]


async def test_an_answer_is_judged_by_when_it_was_sent(realm, ana, bob):
    round_ = await ana.start_round()
    entered = [await each.enter(round_) for each in (ana, bob)]
    realm.advance(seconds=59)
    in_time = await ana.actor()
    realm.advance(seconds=1)

    await plays.move(in_time, entered[0].record, best_move(entered[0]))
    with refused(Reason.PLAY_OVER):
        await bob.solve(entered[1])

    assert points_of((await realm.result()).entries) == [("Ana", 10)]


async def test_a_round_interrupted_by_a_restart_ends_once(realm, ana):
    await ana.answer_round(await ana.start_round(), SHORTEST)

    await realm.restart()
    assert points_of((await realm.result(minutes=5)).entries) == [("Ana", 10)]
    await realm.restart()
    assert await realm.wait(minutes=5) == NOTHING


async def test_a_result_is_the_same_when_it_is_read_again(realm, ana):
    result = await play_round(realm, await ana.start_round(), (ana, SHORTEST))

    assert await ana.do(finish.past_result, result.round_.id) == result


async def test_a_round_whose_card_was_lost_is_dealt_again_with_its_whole_time(realm, ana):
    round_ = await ana.do(start.start, COMPTE, known(), 20)

    (again,) = (await realm.wait(minutes=5)).dealt

    assert (again.id, again.puzzle) == (round_.id, round_.puzzle)
    assert await realm.wait(seconds=19) == NOTHING
    assert (await realm.result(seconds=1)).round_.id == round_.id


async def test_two_people_starting_at_once_get_one_round(ana, bob):
    outcomes = await asyncio.gather(ana.start_round(), bob.start_round(), return_exceptions=True)

    (round_,) = await ana.do(running.in_channel)
    (refusal,) = [each for each in outcomes if isinstance(each, RoundRunningError)]
    assert refusal.running.id == round_.id


async def test_a_channel_has_one_short_round_and_one_long(realm, ana, bob):
    long = await ana.start_round(order=own(36, 10, 5, 4, 2), seconds=301)
    short = await bob.start_round(seconds=300)
    for seconds in (20, A_DAY):
        with refused(Reason.ROUND_RUNNING):
            await ana.start_round(seconds=seconds)
    assert (await ana.at("family", "other").start_round(POTIONS, seconds=A_DAY)).channel == "other"
    await bob.answer_round(long, "10x4")

    assert values_of((await play_round(realm, short, (ana, SHORTEST))).entries) == {"Ana": 506}
    assert values_of((await realm.result(seconds=1)).entries) == {"Bob": 40}


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"seconds": 19}, Reason.BAD_LENGTH),
        ({"seconds": 7 * A_DAY + 1}, Reason.BAD_LENGTH),
        ({"match_of": 1}, Reason.BAD_ROUND_COUNT),
        ({"match_of": 16}, Reason.BAD_ROUND_COUNT),
        ({"match_of": 2, "order": CHOSEN}, Reason.OWN_PUZZLE),
    ],
)
async def test_the_limits_of_a_round(ana, options, reason):
    with refused(reason):
        await ana.start_round(**options)

    assert await ana.do(running.in_channel) == []


async def test_a_round_cannot_be_entered_from_another_chat(ana, bob):
    round_ = await ana.start_round()

    with refused(Reason.ROUND_OVER):
        await bob.at("club").enter(round_)


async def test_erasing_oneself_gives_no_second_try(ana, bob):
    round_ = await ana.start_round(POTIONS)
    await bob.answer_round(round_, (1, 2))
    await bob.do(accounts.erase)

    with refused(Reason.ROUND_ALREADY_TRIED):
        await bob.enter(round_)


async def test_a_round_gives_no_hint_and_no_solution(ana):
    play = await ana.enter(await ana.start_round())

    for operation in (hints.ask, plays.give_up):
        with refused(Reason.NO_HINTS):
            await ana.do(operation, play)


@pytest.mark.parametrize(
    ("target", "tiles"),
    [
        (506, (100, 50, 8, 6, 5, 2)),
        (None, (2, 5, 6, 8, 50, 100)),
        (900, (2, 5, 6, 8, 50, 100, 7)),
        (516, (100, 50, 8, 6, 5)),
    ],
)
async def test_what_is_locked_during_a_round(ana, bob, target, tiles):
    round_ = await ana.start_round()

    with refused(Reason.LOCKED) as caught:
        await bob.do(solving.check_lock, tiles, target, TELEVISION)
    assert caught.value.play.round_id == round_.id


@pytest.mark.parametrize(
    "draw",
    [
        Draw(900, (2, 5, 6, 8, 50, 100, 7, 7)),
        Draw(517, (100, 50, 8, 6, 5)),
        Draw(506, (100, 50, 8, 6, 6, 6)),
    ],
)
async def test_what_is_not_locked_during_a_round(ana, bob, draw):
    await ana.start_round()

    assert not (await bob.ask_the_solver(draw)).is_private


async def test_a_map_of_other_tiles_is_not_locked_during_a_round(ana, bob):
    await ana.start_round()

    found = await bob.do(solving.reach, (100, 50, 8, 6, 5, 3), TELEVISION, range(101, 1000))

    assert not found.is_private


async def test_the_lock_follows_the_players_and_ends_with_the_round(realm, ana, bob):
    practised = await bob.in_private.do(practice.start, COMPTE, CHOSEN)
    await bob.enter(await ana.start_round())

    with refused(Reason.LOCKED):
        await bob.in_private.ask_the_solver()
    for operation in (hints.ask, plays.give_up):
        with refused(Reason.LOCKED):
            await bob.in_private.do(operation, practised)
    assert not (await realm.person("Stranger", None).ask_the_solver()).is_private

    realm.advance(seconds=60)
    assert not (await bob.ask_the_solver()).is_private


async def test_a_chosen_puzzle_is_locked_only_for_its_own_chat(realm, ana, bob):
    await ana.start_round(order=CHOSEN, seconds=3 * A_DAY)

    with refused(Reason.LOCKED):
        await bob.ask_the_solver()
    assert (await ana.ask_the_solver()).is_private
    for group in ("club", None):
        assert not (await realm.person("Stranger", group).ask_the_solver()).is_private


async def test_the_daily_cannot_be_chosen_even_by_someone_who_has_finished_it(realm, ana):
    realm.set_dailies()
    with refused(Reason.LOCKED):
        await ana.start_round(order=CHOSEN)

    await ana.score(SHORTEST)

    with refused(Reason.STILL_SECRET):
        await ana.start_round(order=CHOSEN)
    assert await ana.do(running.in_channel) == []


async def test_only_its_starter_or_an_admin_may_stop_a_round(realm, ana, bob):
    admin, round_ = realm.person("Admin", admin=True), await ana.start_round()
    await bob.answer_round(round_, SHORTEST)

    with refused(Reason.MAY_NOT_STOP):
        await bob.do(finish.stop, round_)
    assert points_of((await admin.do(finish.stop, round_)).entries) == [("Bob", 10)]
    with refused(Reason.ROUND_OVER):
        await ana.do(finish.stop, round_)
    assert await realm.wait(minutes=1) == NOTHING


async def test_a_round_stopped_by_someone_who_was_playing_scores_nothing(ana):
    round_ = await ana.start_round()
    await ana.answer_round(round_, SHORTEST)

    result = await ana.do(finish.stop, round_)

    assert result.round_.voided
    assert points_of(result.entries) == [("Ana", 0)]


async def test_alone_an_exact_answer_ends_it_unless_the_rules_reward_more(realm):
    ana = realm.person("Ana", None)
    round_ = await ana.start_round()
    assert not (await ana.answer_round(round_, TWO_AWAY)).has_ended
    assert (await ana.answer_round(round_, LONGER)).has_ended
    assert points_of((await realm.result()).entries) == [("Ana", 10)]

    await ana.answer_round(await ana.start_round(order=MATHADOR), "16+11+7+5+3")
    assert await realm.wait() == NOTHING


async def test_a_match_holds_its_channel_and_takes_a_late_joiner(realm, ana, bob):
    await play_round(realm, await ana.start_round(match_of=3), (ana, TWO_AWAY))
    with refused(Reason.ROUND_RUNNING):
        await bob.start_round()
    await play_round(realm, await next_round(realm), (ana, FAR), (bob, SHORTEST))
    await realm.restart()

    last = await play_round(realm, await next_round(realm), (ana, TWO_AWAY), (bob, TWO_AWAY))

    assert (last.totals, last.goes_on) == ([("Bob", 17), ("Ana", 14)], False)
    again = await bob.start_round(match_of=3, after=last.round_)
    assert (await play_round(realm, again, (ana, SHORTEST))).totals == [("Ana", 10)]


async def test_a_tie_goes_to_three_more_rounds_at_most(realm, ana, bob):
    round_, went_on = await ana.start_round(match_of=2), []
    for _ in range(5):
        result = await play_round(realm, round_, (ana, SHORTEST), (bob, SHORTEST))
        went_on.append(result.goes_on)
        round_ = await next_round(realm)

    assert (went_on, round_) == ([True, True, True, True, False], None)
    assert matches.leaders(result.totals) == [("Ana", 50), ("Bob", 50)]


async def test_a_tie_break_that_is_won_ends_the_match(realm, ana, bob):
    await play_round(realm, await ana.start_round(match_of=2), (ana, SHORTEST))
    await play_round(realm, await next_round(realm), (bob, SHORTEST))

    result = await play_round(realm, await next_round(realm), (bob, TWO_AWAY))

    assert (matches.leaders(result.totals), result.goes_on) == ([("Bob", 17)], False)


async def test_two_rounds_in_a_row_with_no_answer_end_a_match(realm, ana):
    round_ = await ana.start_round(match_of=15)
    for answers in ([], [(ana, SHORTEST)], []):
        assert (await play_round(realm, round_, *answers)).goes_on
        round_ = await next_round(realm)

    result = await play_round(realm, round_)

    assert (result.is_deserted, result.goes_on, result.totals) == (True, False, [("Ana", 10)])
    assert await ana.do(running.in_channel) == []


async def test_a_match_can_be_stopped_between_two_rounds(realm, ana):
    await play_round(realm, await ana.start_round(POTIONS, match_of=5), (ana, RIGHT))
    (waiting,) = await ana.do(running.in_channel)

    result = await ana.do(finish.stop, waiting)

    assert (result.totals, result.goes_on) == ([("Ana", 10)], False)
    assert await realm.wait(minutes=1) == NOTHING


async def test_a_result_that_is_announced_again_is_not_scored_again(realm, ana):
    first = await play_round(realm, await ana.start_round(match_of=2), (ana, SHORTEST))
    await finish.postpone_result(realm.services, first.round_, realm.now + timedelta(seconds=30))

    assert await realm.wait(seconds=29) == NOTHING
    again = await realm.result(seconds=1)

    assert (again.entries, again.totals) == (first.entries, first.totals)
    assert (await next_round(realm)).number == 2
