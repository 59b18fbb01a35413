"""Rated puzzles, drills, reviews of misses, and the record that they leave."""

import asyncio
from datetime import timedelta

import pytest

from bot.domain import duels, history, player_record, plays, practice, training
from bot.domain.errors import Reason
from bot.domain.linking import accounts
from bot.domain.rating import Rating
from bot.domain.rounds import finish
from bot.domain.training import NothingToReview
from bot.games.compte import dealing
from bot.games.compte.game import COMPTE
from bot.games.compte.moves import WriteSteps
from bot.games.potions.game import POTIONS
from bot.games.potions.moves import CheckMarks, Mark
from bot.storage import history as stored_history
from bot.storage import ratings, reviews
from solvers.compte.presets import Options
from solvers.compte.techniques import technique_of
from solvers.potions.shelf import Fact
from tests.support.domain import each_game, known, own, refused
from tests.support.puzzles import LONGER, NUMBERS, SHORTEST, TWO_AWAY

START = Rating().value
NO_MISSES = NothingToReview(0, None)


@pytest.fixture
def ana(realm):
    return realm.person("Ana", None)


async def train(person, game=COMPTE, *options):
    return (await person.do(training.train, game, *options)).play


async def skip(person, times=1, game=COMPTE):
    """Return the puzzles that were skipped."""
    skipped = []
    for _ in range(times):
        play = await train(person, game)
        skipped.append((await person.do(training.skip, play.record.id)).state.puzzle)
    return skipped


async def to_review(person, game=COMPTE):
    return (await person.do(training.review, game)).play


async def record_of(person, game=COMPTE):
    return next(each for each in await person.do(player_record.of) if each.game == game.name)


async def ratings_of(person, game=COMPTE):
    return [each.value for each in (await record_of(person, game)).ratings]


@each_game
async def test_solving_raises_the_rating_and_skipping_lowers_it(ana, game):
    play = await train(ana, game)
    assert (await ana.do(training.standing, play)).passed is None

    await ana.solve(play)
    assert (await ana.do(training.standing, play)).passed is True
    await skip(ana, game=game)

    raised, lowered = await ratings_of(ana, game)
    assert START < raised > lowered


@each_game
async def test_asking_again_gives_the_same_puzzle_even_after_a_restart(realm, ana, game):
    first = await ana.do(training.train, game)
    await ana.do(practice.start, game, known(game))
    await realm.restart()

    again = await ana.do(training.train, game)

    assert (first.was_waiting, again.was_waiting) == (False, True)
    assert (again.play.record.id, again.play.state) == (first.play.record.id, first.play.state)
    assert await ratings_of(ana, game) == []


async def test_two_requests_at_once_deal_one_puzzle(realm, ana):
    one, other = await asyncio.gather(train(ana), train(ana))

    assert one.state == other.state
    assert realm.sql("SELECT id FROM plays") == [(1,)]


async def test_a_puzzle_is_rated_once(ana):
    play = await train(ana)
    for _ in range(2):
        await ana.solve(play)
    await ana.do(training.skip, play.record.id)

    (rating,) = await ratings_of(ana)
    assert rating > START
    await train(ana)
    with refused(Reason.PLAY_GONE):
        await ana.do(training.skip, play.record.id)


@each_game
async def test_a_hint_is_a_miss_whatever_follows(ana, game):
    play = await train(ana, game)
    await ana.hint(play)
    await ana.solve(play)

    standing = await ana.do(training.standing, play)

    assert (standing.passed, standing.comes_back_in) == (False, timedelta(days=1))
    (rating,) = await ratings_of(ana, game)
    assert rating < START


@each_game
async def test_seeing_the_solution_is_a_miss(ana, game):
    play = await train(ana, game)
    await ana.do(plays.give_up, play)

    with refused(Reason.PLAY_OVER):
        await ana.solve(play)
    (rating,) = await ratings_of(ana, game)
    assert rating < START


async def test_only_the_first_guess_at_a_riddle_counts(ana):
    play = await train(ana, POTIONS)
    with refused(Reason.NO_SUCH_THING):
        await ana.answer(play, (1, 40))
    await ana.move(play, Mark((Fact(1, "wine", True),)))
    assert await ratings_of(ana, POTIONS) == []

    answer = play.state.puzzle.answer
    await ana.answer(play, answer[::-1], answer)

    assert (await ana.do(training.standing, play)).passed is False
    (rating,) = await ratings_of(ana, POTIONS)
    assert rating < START


async def test_having_ones_marks_checked_is_a_miss(ana):
    play = await train(ana, POTIONS)
    await ana.move(play, Mark((Fact(1, "forward", True),)), CheckMarks())
    await ana.solve(play)

    assert (await record_of(ana, POTIONS)).results.kinds == {"training": (0, 1)}


async def test_a_single_step_is_no_miss(ana):
    play = await train(ana)
    first, _, *_ = play.state.puzzle.best.steps
    await ana.move(play, WriteSteps((first,), first.result))
    assert await ratings_of(ana) == []

    await ana.solve(play)
    assert (await ana.do(training.standing, play)).passed


@each_game
async def test_a_rated_puzzle_is_locked_for_its_player_until_it_is_decided(realm, ana, game):
    play = await train(ana, game)
    copy = practice.new_play(await ana.actor(), game, play.record.puzzle)

    with refused(Reason.LOCKED):
        await ana.solve(copy)
    assert (await realm.person("Bob").solve(copy)).has_ended
    await ana.do(plays.give_up, play)
    assert (await ana.solve(copy)).has_ended


async def test_someone_who_keeps_missing_comes_down_to_four_tiles(ana):
    first, *_, last = await skip(ana, 5)

    assert (len(first.draw.tiles), len(last.draw.tiles)) == (6, 4)


async def test_a_drill_keeps_to_its_technique_and_is_not_rated(ana):
    play = await train(ana, COMPTE, "", "factor")
    await ana.solve(play)

    standing = await ana.do(training.standing, play)

    assert technique_of(play.state.puzzle.draw) == standing.technique == "factor"
    assert (standing.passed, await ratings_of(ana)) == (True, [])


@pytest.mark.parametrize("technique", POTIONS.training.techniques)
async def test_each_technique_of_the_riddle_can_be_drilled(ana, technique):
    play = await train(ana, POTIONS, "", technique)

    assert POTIONS.training.assess(play.record.puzzle, 2).technique == technique


@each_game
async def test_a_miss_comes_back_after_one_three_and_seven_days_until_solved(realm, ana, game):
    play = missed = await train(ana, game)

    for days in (1, 3, 7, 7):
        await ana.do(plays.give_up, play)
        due_at = realm.now + timedelta(days)
        realm.advance(days=days, minutes=-1)
        assert await ana.do(training.review, game) == NothingToReview(1, due_at)
        realm.advance(minutes=1)
        play = await to_review(ana, game)
        assert play.record.puzzle == missed.record.puzzle
    await ana.solve(play)

    assert await ana.do(training.review, game) == NO_MISSES
    assert len(await ratings_of(ana, game)) == 1


@pytest.mark.parametrize("answers", [[], [TWO_AWAY]])
async def test_a_daily_that_runs_out_comes_back_for_no_points(realm, ana, answers):
    realm.set_dailies()
    attempt = await ana.daily()
    for answer in answers:
        await ana.answer(attempt, answer)
    assert await ana.do(training.review, COMPTE) == NO_MISSES
    realm.advance(days=1)
    table, play = await ana.table(), await to_review(ana)

    await ana.answer(play, SHORTEST)

    assert (play.state.puzzle, await ana.table()) == (NUMBERS, table)
    assert await ana.do(training.review, COMPTE) == NO_MISSES


async def test_a_daily_that_was_solved_in_the_end_does_not_come_back(realm, ana):
    realm.set_dailies()
    await ana.score(TWO_AWAY, LONGER)
    realm.advance(days=2)

    assert await ana.do(training.review, COMPTE) == NO_MISSES


async def test_a_missed_daily_waits_until_its_date_has_passed_everywhere(realm, ana):
    realm.advance(hours=-10)
    realm.set_dailies()
    missed = await ana.score((1, 2), (1, 3), (1, 4), name="potions")

    realm.advance(hours=33)
    assert await ana.do(training.review, POTIONS) == NO_MISSES
    realm.advance(hours=1)
    assert (await to_review(ana, POTIONS)).record.puzzle == missed.play.record.puzzle


async def test_a_round_comes_back_for_those_who_missed_it(realm):
    ana, bob = realm.people("Ana", "Bob")
    round_ = await ana.start_round()
    await ana.answer_round(round_, SHORTEST)
    await bob.answer_round(round_, TWO_AWAY)
    await realm.wait(days=1)

    assert await ana.do(training.review, COMPTE) == NO_MISSES
    assert (await to_review(bob)).state.puzzle == NUMBERS


async def test_a_missed_long_round_waits_for_its_end(realm):
    ana, bob = realm.people("Ana", "Bob")
    round_ = await ana.start_round(seconds=5 * 86_400)
    await bob.answer_round(round_, TWO_AWAY)

    await realm.wait(days=2)
    assert await bob.in_private.do(training.review, COMPTE) == NO_MISSES
    await ana.do(finish.stop, round_)
    assert (await to_review(bob.in_private)).state.puzzle == NUMBERS


async def test_a_miss_in_a_duel_waits_for_the_opponent(realm, ana):
    code = await ana.challenge()
    await ana.do(duels.open_puzzle, code, 1)
    await realm.person("Bob").do(duels.take_up, code)

    await realm.wait(days=2)
    assert await ana.do(training.review, COMPTE) == NO_MISSES
    await realm.wait(days=6)
    assert (await to_review(ana)).state.puzzle == NUMBERS


async def test_practice_never_comes_back(realm, ana):
    await ana.do(plays.give_up, await ana.do(practice.start, COMPTE, known()))
    realm.advance(days=1)

    assert await ana.do(training.review, COMPTE) == NO_MISSES


async def test_only_the_latest_misses_are_kept(realm, ana, monkeypatch):
    monkeypatch.setattr(reviews, "KEPT", 2)
    _, second, _ = await skip(ana, 3)

    assert (await ana.do(training.review, COMPTE)).misses == 2
    realm.advance(days=1)
    assert (await to_review(ana)).state.puzzle == second


async def test_practice_is_counted_by_level_and_by_large_tiles(ana):
    async def deal(**options):
        return await ana.do(practice.start, COMPTE, dealing.order(Options(**options)))

    await ana.solve(await deal(level="easy", large=1))
    await ana.do(plays.give_up, await deal(level="medium", large=2))
    await deal(level="hard")

    results = (await record_of(ana)).results

    assert results.kinds == {"practice": (1, 2)}
    assert results.levels == {"easy": (1, 1), "medium": (0, 1)}
    assert results.sizes == {1: (1, 1), 2: (0, 1)}


async def test_a_contest_is_in_the_record_only_once_it_is_over(realm):
    ana = realm.person("Ana")
    await ana.answer_round(await ana.start_round(), SHORTEST)
    assert (await record_of(ana)).results.kinds == {}

    await realm.wait(seconds=60)
    assert (await record_of(ana)).results.kinds == {"contest": (1, 1)}


async def test_an_open_daily_is_not_yet_a_miss(realm, ana):
    realm.set_dailies()
    await ana.score(TWO_AWAY)
    assert (await record_of(ana)).results.kinds == {}

    realm.advance(days=1)
    assert (await record_of(ana)).results.kinds == {"daily": (0, 1)}


async def test_five_puzzles_of_two_techniques_show_the_strongest_and_the_weakest(realm, ana):
    for _ in range(5):
        assert (await record_of(ana)).strongest_and_weakest == []
        unaided = await ana.do(practice.start, COMPTE, known())
        await ana.solve(unaided)
        aided = await ana.do(practice.start, COMPTE, own(702, 75, 9, 3))
        await ana.hint(aided)
        await ana.solve(aided)
        await history.assess_new_puzzles(realm.services)

    expected = [technique_of(each.state.puzzle.draw) for each in (unaided, aided)]
    assert (await record_of(ana)).strongest_and_weakest == expected


async def test_what_is_kept_is_bounded(realm, ana, monkeypatch):
    monkeypatch.setattr(stored_history, "KEPT", 3)
    monkeypatch.setattr(ratings, "KEPT", 2)
    await skip(ana, 5)

    record = await record_of(ana)

    assert record.results.kinds == {"training": (0, 3)}
    assert [each.puzzles for each in record.ratings] == [4, 5]
    assert len(realm.sql("SELECT * FROM lessons")) == 1


async def test_erasing_a_player_erases_their_training(realm, ana):
    tables = ("history", "ratings", "reviews", "lessons")
    await skip(ana)
    assert all(realm.sql(f"SELECT * FROM {table}") for table in tables)

    await ana.do(accounts.erase)

    assert not any(realm.sql(f"SELECT * FROM {table}") for table in tables)
    assert (await ana.do(training.standing, await train(ana))).ratings == []


async def test_merged_players_keep_the_better_founded_rating_and_every_miss(realm, ana):
    realm.set_dailies()
    bob = realm.person("Bob", None)
    for keener, other, game in ((bob, ana, COMPTE), (ana, bob, POTIONS)):
        await skip(other, 1, game)
        await skip(keener, 2, game)
    for each in (ana, bob):
        await each.daily()
    founded = [await ratings_of(bob, COMPTE), await ratings_of(ana, POTIONS)]

    offer = await bob.do(accounts.claim_code, await ana.do(accounts.issue_code))
    await bob.do(accounts.link, offer.code.id)

    assert [await ratings_of(ana, game) for game in (COMPTE, POTIONS)] == founded
    for table in ("history", "ratings", "reviews"):
        assert realm.sql(f"SELECT DISTINCT player FROM {table}") == [(offer.code.player,)]
    realm.advance(days=2)
    assert [each.reviews_due for each in await ana.do(player_record.of)] == [4, 3]
