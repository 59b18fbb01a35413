"""One attempt a day at each puzzle, its points, and its secrecy."""

import asyncio
from datetime import date, timedelta

import pytest

from bot.domain import dailies, hints, plays, practice
from bot.domain.errors import Reason
from bot.domain.hints import HintStatus
from bot.domain.league import settings
from bot.games.compte import solving
from bot.games.compte.game import COMPTE
from bot.games.potions import dealing as potions
from bot.games.potions.game import POTIONS
from bot.games.potions.moves import CheckMarks, Mark, RiddleReason
from solvers.compte.rules import Draw
from solvers.potions.shelf import Fact
from tests.support.domain import RIGHT, each_game, own, refused
from tests.support.puzzles import FAR, LONGER, NUMBERS, SHORTEST, SIX_AWAY, TWO_AWAY

WRONG = [(1, 2), (2, 1), (7, 3)]


@pytest.fixture
def ana(realm):
    realm.set_dailies()
    return realm.person("Ana", admin=True)


async def puzzles_for(person):
    return list((await person.do(dailies.today)).puzzles.values())


async def test_a_date_has_the_same_puzzles_in_every_chat_for_ever(realm):
    first = await puzzles_for(realm.person("Ana"))
    await realm.restart()

    assert await puzzles_for(realm.person("Bob", "club", platform="there")) == first
    realm.advance(days=1)
    assert not set(await puzzles_for(realm.person("Cy"))) & set(first)


async def test_chats_that_ask_at_once_get_the_same_puzzles(realm):
    people = [realm.person(f"P{number}", f"G{number}") for number in range(4)]

    first, *others = await asyncio.gather(*map(puzzles_for, people))

    assert others == [first] * 3


@pytest.mark.parametrize(
    ("hints_taken", "method", "points"),
    [
        (0, SHORTEST, 12),
        (0, LONGER, 10),
        (0, TWO_AWAY, 7),
        (0, "100x5+6+2+8", 5),
        (0, FAR, 0),
        (2, SHORTEST, 10),
        (4, SIX_AWAY, 1),
        (1, FAR, 0),
    ],
)
async def test_points_for_numbers(ana, hints_taken, method, points):
    play = await ana.daily()
    for _ in range(hints_taken):
        await ana.hint(play)

    result = await ana.answer(play, method)

    assert (result.play.record.points, result.has_ended) == (points, method == SHORTEST)


@pytest.mark.parametrize(
    ("hints_taken", "guesses", "points"),
    [
        (0, [RIGHT], 10),
        (0, [(1, 2), RIGHT], 6),
        (0, [(1, 2), (1, 2), RIGHT], 6),
        (0, [*WRONG[:2], RIGHT], 3),
        (0, WRONG, 0),
        (2, [RIGHT], 8),
        (5, [*WRONG[:2], RIGHT], 1),
        (0, [RIGHT, RIGHT], 10),
    ],
)
async def test_points_for_potions(ana, hints_taken, guesses, points):
    play = await ana.daily("potions")
    for _ in range(hints_taken):
        await ana.hint(play)

    record = (await ana.answer(play, *guesses)).play.record

    assert record.finished
    assert record.points == points


@pytest.mark.parametrize("guess", [(9, 9), (3, 3), (3, 8), (0, 7)])
async def test_a_guess_that_is_not_two_bottles_of_the_shelf_costs_nothing(ana, guess):
    play = await ana.daily("potions")
    with refused(Reason.NO_SUCH_THING):
        await ana.answer(play, guess)

    assert (await ana.answer(play, RIGHT)).play.record.points == 10


async def test_points_once_earned_never_drop(ana):
    play = (await ana.score(LONGER)).play
    for _ in range(3):
        await ana.hint(play)

    for method in (FAR, SHORTEST):
        assert (await ana.answer(play, method)).play.record.points == 10


async def test_a_fourth_guess_earns_nothing(ana):
    await ana.score(*WRONG, name="potions")

    with refused(Reason.PLAY_OVER):
        await ana.score(RIGHT, name="potions")
    assert await ana.table() == {}


@each_game
async def test_a_hint_is_given_only_once_its_price_is_known(ana, game):
    play = await ana.daily(game.name)

    warned = await ana.do(hints.ask, play)
    assert (warned.status, warned.content) == (HintStatus.PRICE_TOLD, None)
    assert warned.play.state.progress.hints == 0

    given = await ana.do(hints.ask, warned.play)
    assert (given.status, given.play.state.progress.hints) == (HintStatus.GIVEN, 1)
    assert (await ana.do(hints.ask, given.play)).status is HintStatus.PRICE_TOLD


async def test_the_same_hint_asked_for_twice_is_paid_once(ana):
    play = await ana.daily("potions")
    first, second = [await ana.do(hints.ask, play, 0) for _ in range(2)]

    assert (first.status, second.status) == (HintStatus.GIVEN, HintStatus.ALREADY_GIVEN)
    assert second.play.state.progress.latest_hint == first.content
    assert (await ana.answer(play, RIGHT)).play.record.points == 9


async def test_marks_cannot_fish_for_the_answer(realm, ana):
    bob = realm.person("Bob")
    marked = (await ana.move(await ana.daily("potions"), Mark((Fact(1, "forward", True),)))).play

    with refused(RiddleReason.NO_CHECK):
        await ana.move(marked, CheckMarks())
    assert (await ana.hint(marked)).content == (await bob.hint(await bob.daily("potions"))).content


async def test_giving_up_ends_the_attempt_at_its_points(ana):
    play = (await ana.score(TWO_AWAY)).play

    assert (await ana.do(plays.give_up, play)).has_ended
    assert not (await ana.do(plays.give_up, play)).has_ended
    with refused(Reason.PLAY_OVER):
        await ana.score(SHORTEST)
    assert await ana.table() == {"Ana": 7}


async def test_opening_something_else_keeps_the_attempt(ana):
    await ana.score((1, 2), name="potions")
    await ana.do(practice.start, POTIONS, potions.order())

    assert (await ana.daily("potions")).state.progress.guesses == ((1, 2),)
    assert (await ana.score(RIGHT, name="potions")).play.record.points == 6


async def test_nobody_may_move_in_another_players_attempt(realm, ana):
    play = await ana.daily()

    with refused(Reason.NOT_YOURS):
        await realm.person("Bob").solve(play)
    assert (await ana.daily()).state == play.state


async def test_an_attempt_that_is_opened_is_returned_as_it_is_stored(ana):
    play = await ana.daily()

    assert await ana.do(plays.find, play.record.id) == play


async def test_someone_anonymous_has_no_attempt(realm, ana):
    with refused(Reason.ANONYMOUS):
        await dailies.open_attempt(await ana.actor(account=None), "compte", realm.today)


async def test_the_solver_declines_todays_draw_until_the_attempt_has_ended(realm, ana):
    with refused(Reason.LOCKED) as caught:
        await ana.ask_the_solver()
    assert (caught.value.play.mode, caught.value.play.day) == ("daily", realm.today)
    with refused(Reason.LOCKED):
        await ana.do(practice.start, COMPTE, own(506, *NUMBERS.draw.tiles))

    await ana.score(SHORTEST)

    assert (await ana.ask_the_solver()).is_private
    with refused(Reason.LOCKED):
        await realm.person("Bob", "club").ask_the_solver()


async def test_the_lock_lasts_while_the_date_is_today_anywhere(realm, ana):
    realm.advance(hours=23, minutes=59)
    with refused(Reason.LOCKED):
        await ana.ask_the_solver()

    realm.advance(minutes=1)
    assert not (await ana.ask_the_solver()).is_private


@pytest.mark.parametrize(
    "draw",
    [
        Draw(506000, (100, 50, 8, 6, 5, 2, 1000, 1)),
        Draw(1505, (100, 50, 8, 6, 5, 2, 999, 998)),
        Draw(505493, (100, 50, 8, 6, 5, 2, 999, 1)),
        Draw(505493, (100, 8, 6, 5, 2, 999, 1)),
    ],
)
async def test_todays_draw_cannot_be_hidden_inside_a_larger_one(ana, draw):
    with refused(Reason.LOCKED):
        await ana.ask_the_solver(draw)


async def test_a_larger_draw_that_hides_todays_can_be_neither_listed_nor_played(ana):
    draw = Draw(506000, (100, 50, 8, 6, 5, 2, 1000, 1))

    with refused(Reason.LOCKED):
        await ana.do(solving.page, draw, NUMBERS.rules, 0, 10)
    with refused(Reason.LOCKED):
        await ana.do(practice.start, COMPTE, own(draw.target, *draw.tiles))


@each_game
async def test_an_attempt_ends_at_midnight(realm, ana, game):
    day, play = realm.today, await ana.daily(game.name)
    realm.advance(hours=12)

    with refused(Reason.PLAY_OVER):
        await ana.solve(play)
    with refused(Reason.NOT_TODAY) as caught:
        await ana.do(dailies.open_attempt, game.name, day)
    assert caught.value.facts == {"day": day}
    assert await ana.table() == {}


async def test_an_attempt_keeps_its_date_in_a_private_chat(realm, ana):
    realm.set_dailies(days=2)
    await ana.do(settings.set_timezone, "Pacific/Auckland")
    play = await ana.daily()

    again = await ana.in_private.do(dailies.open_attempt, "compte", date(2027, 3, 11))
    await ana.in_private.answer(again, SHORTEST)

    assert again.record.id == play.record.id
    assert await ana.table() == {"Ana": 12}


async def test_a_past_daily_is_played_for_no_points(realm, ana):
    day = realm.today
    realm.advance(days=2)

    play = await ana.do(dailies.open_archived, "compte", day)
    result = await ana.answer(play, SHORTEST)

    assert (play.state.puzzle, dailies.place_of(play.record)) == (NUMBERS, ("compte", day))
    assert (result.has_ended, result.play.record.points) == (True, 0)
    assert await ana.table() == {}


@pytest.mark.parametrize(
    ("days", "reason"), [(0, Reason.NOT_PAST), (1, Reason.NOT_PAST), (-367, Reason.NOT_ARCHIVED)]
)
async def test_the_archive_holds_the_year_before_today(realm, ana, days, reason):
    with refused(reason):
        await ana.do(dailies.open_archived, "compte", realm.today + timedelta(days))


async def test_the_archive_gives_up_a_date_that_is_still_open_further_west(realm, ana):
    await ana.in_private.do(settings.set_timezone, "Pacific/Auckland")

    play = await ana.in_private.do(dailies.open_archived, "compte", realm.today)
    await ana.in_private.do(plays.give_up, play)

    with refused(Reason.PLAY_OVER):
        await ana.score(SHORTEST)
    assert await ana.table() == {}


async def test_the_archive_ends_an_open_attempt_only_if_its_player_agrees(realm, ana):
    await ana.score(TWO_AWAY)
    await ana.in_private.do(settings.set_timezone, "Pacific/Auckland")

    with refused(Reason.DAILY_STILL_OPEN):
        await ana.in_private.do(dailies.open_archived, "compte", realm.today)
    await ana.in_private.do(dailies.open_archived, "compte", realm.today, gives_up=True)

    assert (await ana.daily()).record.finished
    assert await ana.table() == {"Ana": 7}


async def test_a_league_counts_only_the_dailies_that_it_has_picked(ana):
    small = ["junior", "game24", "mathador"]
    with refused(Reason.DAILY_NOT_PICKED):
        await ana.daily("junior")

    await ana.do(settings.set_dailies, small)
    assert [each.name for each in (await ana.do(dailies.today)).puzzles] == small
    for name in small:
        await ana.solve(await ana.daily(name))
    await ana.in_private.score(SHORTEST)

    assert await ana.table() == {"Ana": 36}


async def test_a_small_daily_scores_only_when_exact_and_locks_only_itself(ana):
    await ana.do(settings.set_dailies, ["game24", "junior"])
    junior, hand = await ana.daily("junior"), (await ana.daily("game24")).state.puzzle
    draw = junior.state.puzzle.draw

    assert (await ana.answer(junior, str(draw.tiles[0]))).play.record.points == 0
    with refused(Reason.LOCKED):
        await ana.ask_the_solver(hand.draw, hand.rules)
    for other in (hand.draw, draw._replace(target=draw.target + 1)):
        assert not (await ana.ask_the_solver(other)).is_private
