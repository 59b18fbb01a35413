"""A request that is delivered twice has its effect once."""

import asyncio
from datetime import time

import pytest

from bot.domain import dailies, duels, hints, plays, practice, training
from bot.domain.errors import AlreadyHandledError, Reason
from bot.domain.league import leaderboard, settings
from bot.domain.linking import accounts
from bot.domain.rounds import running, start
from bot.games.compte.game import COMPTE
from bot.games.potions.moves import Guess
from tests.support.domain import own, refused

ORDER = own(36, 10, 5, 4, 2)._replace(is_own=False)
REQUESTS = {
    "a guess": lambda actor, play: plays.move(actor, play.record, Guess(1, 2)),
    "a hint": hints.ask,
    "a daily": lambda actor, _: dailies.open_attempt(actor, "compte", actor.today),
    "practice": lambda actor, _: practice.start(actor, COMPTE, ORDER),
    "training": lambda actor, _: training.train(actor, COMPTE),
    "a duel": lambda actor, _: duels.challenge(actor, COMPTE, ORDER, 60),
    "a setting": lambda actor, _: settings.set_post_time(actor, time(8)),
    "leaving": lambda actor, _: leaderboard.leave(actor),
    "a code": lambda actor, _: accounts.issue_code(actor),
    "erasing": lambda actor, _: accounts.erase(actor),
}


@pytest.fixture
def ana(realm):
    realm.set_dailies()
    return realm.person("Ana", admin=True)


@pytest.mark.parametrize("name", REQUESTS)
async def test_the_second_delivery_raises_and_changes_nothing(realm, ana, name):
    play = await ana.daily("potions")
    await REQUESTS[name](await ana.actor(request_id="1"), play)
    await realm.restart()
    before = realm.dump()

    with pytest.raises(AlreadyHandledError):
        await REQUESTS[name](await ana.actor(request_id="1"), play)

    assert realm.dump() == before


async def test_of_two_deliveries_at_once_only_one_has_its_effect(ana):
    actors = [await ana.actor(request_id="1") for _ in range(2)]

    outcomes = await asyncio.gather(
        *(duels.challenge(each, COMPTE, ORDER, 60) for each in actors), return_exceptions=True
    )

    assert sum(isinstance(each, AlreadyHandledError) for each in outcomes) == 1
    assert len(await ana.do(duels.under_way)) == 1


async def test_a_request_that_was_refused_is_not_taken_as_handled(ana):
    play = await ana.daily("potions")

    for _ in range(2):
        with refused(Reason.NO_SUCH_THING):
            await plays.move(await ana.actor(request_id="1"), play.record, Guess(9, 9))


async def test_a_round_starts_again_only_if_it_was_cancelled(realm, ana):
    async def deliver():
        return await start.start(await ana.actor(request_id="1"), COMPTE, ORDER, 60)

    await start.cancel(realm.services, await deliver(), "1")
    await start.start_clock(realm.services, await deliver())
    await realm.wait(seconds=60)

    with pytest.raises(AlreadyHandledError):
        await deliver()
    assert await ana.do(running.in_channel) == []
