"""What rounds post unasked: their end, the next card of a match, and a new count of answers."""

from contextlib import suppress
from dataclasses import replace
from datetime import timedelta
from functools import partial

from bot.chat.messages import Reply
from bot.chat.protocols import ChatClosedError, NotDeliveredError, Platform
from bot.chat.translator import Translator
from bot.contests import cards
from bot.contests.entries import InRound
from bot.contests.reveal import reveal
from bot.core.announcer import time_to_retry
from bot.core.features import Due, Post
from bot.core.services import Services
from bot.play.game import AnyGame
from bot.play.referee import Referee
from bot.storage import chats, rounds
from bot.storage.rounds import Round


async def due(referee: Referee, services: Services, platform: Platform) -> list[Due]:
    db, now, games = services.db.read, services.now(), referee.games
    over = await rounds.due(db, "reveal", platform.name, now)
    mode, being_dealt = referee.modes[InRound.name], services.rounds_being_dealt
    return [
        *(
            Due(
                each.chat,
                f"end of round {each.id}",
                partial(reveal, services, games[each.game], mode, each.id),
            )
            for each in over
        ),
        *(
            Due(
                each.chat,
                f"round {each.id}",
                partial(_deal_the_next, services, games[each.game], each),
            )
            for each in await rounds.due(db, "card", platform.name, now)
            if each.id not in being_dealt
        ),
        *(
            Due(each.chat, f"tally {each.id}", partial(_recount, services, games[each.game], each))
            for each in await rounds.due(db, "tally", platform.name, now)
        ),
    ]


async def tally(services: Services, game: AnyGame, round_: Round) -> Reply:
    db = services.db.read
    zone = services.zone((await chats.find(db, round_.chat)).timezone)
    ends = cards.instant(Translator(round_.language), round_.ends_at.astimezone(zone))
    return cards.tally(game, round_, await rounds.answers(db, round_), ends)


async def _deal_the_next(services: Services, game: AnyGame, waiting: Round, post: Post) -> None:
    """After a crash the card may come twice, with its clock started again, but never not at all."""
    order, workers = game.order(waiting.options, True), services.workers
    job = partial(order.make, services.fork_random(), workers.time_cap)
    try:
        puzzle = waiting.puzzle or await workers.run(job, owner=waiting.chat.key, long=order.long)
    except ValueError:  # No such puzzle was found this time, which would be so every second.
        async with services.db.writing() as db:
            await rounds.stop(db, waiting.id, services.now(), voided=False)
        return
    length = timedelta(seconds=waiting.seconds)
    async with services.db.writing() as db:
        round_ = await rounds.deal(db, waiting.id, puzzle, services.now() + length)
    if round_ is None:
        return
    try:
        await post(round_.channel, await cards.card(game, round_), "next round")
        counted = round_.is_long and await post(
            round_.channel, await tally(services, game, round_), "tally"
        )
    except NotDeliveredError as error:
        async with services.db.writing() as db:
            await rounds.schedule(db, round_.id, "card", time_to_retry(services.now(), error))
    except ChatClosedError:
        async with services.db.writing() as db:
            await rounds.cancel(db, round_.id)
    else:
        async with services.db.writing() as db:
            await rounds.set_clock(db, round_.id, services.now() + length)
            await rounds.set_tally(db, round_.id, counted or None)


async def _recount(services: Services, game: AnyGame, round_: Round, post: Post) -> None:
    async with services.db.writing() as db:
        await rounds.schedule(db, round_.id, "tally", None)
    counted = replace(await tally(services, game, round_), edits=round_.tally)
    try:
        with suppress(ChatClosedError):  # Someone has deleted it.
            await post(round_.channel, counted, "tally")
    except NotDeliveredError as error:
        async with services.db.writing() as db:
            await rounds.recount_by(db, round_.id, time_to_retry(services.now(), error))
