"""Timed rounds: starting one, joining it, and revealing it when its time is up."""

import asyncio
import re
from contextlib import suppress
from datetime import timedelta
from functools import partial
from math import ceil

from bot.chat.errors import UserError
from bot.chat.messages import Button, Privacy, Reply
from bot.chat.protocols import ChatClosedError, NotDeliveredError, Stake
from bot.chat.text import BLANK, Line, shortened, unstyled
from bot.chat.translator import Translator
from bot.chat.words import Vocabulary
from bot.contests.entries import on_offer
from bot.core import announcer
from bot.core.context import Context
from bot.core.features import Action, Due, Feature, Keyword, Post
from bot.core.services import Services
from bot.play.game import AnyGame
from bot.play.moves import Entry
from bot.play.referee import Referee
from bot.storage import chats, players, plays, rounds
from bot.storage.database import Session, StorageError
from bot.storage.rounds import Round

DEFAULT_SECONDS = 60
SECONDS = range(20, 301)
_DURATION = re.compile(
    rf"(?i)(?<!\S)([0-9]{{1,9}})(?: ?{Vocabulary('units').pattern('seconds')})?(?!\S)(?! *[^\W\d])"
)


def feature(referee: Referee) -> Feature:
    return Feature(
        actions=[
            Action("join", partial(_join, referee)),
            Action("rematch", partial(_rematch, referee)),
        ],
        duties=[partial(_reveals_due, referee)],
        keywords=[
            Keyword(
                "compte", "round", partial(_typed, referee, referee.games["compte"]), "button-round"
            )
        ],
    )


async def _typed(referee: Referee, game: AnyGame, context: Context, text: str) -> None:
    found = _DURATION.search(text)
    seconds = int(found[1]) if found else DEFAULT_SECONDS
    await _start(referee, game, context, seconds, _DURATION.sub("", text, count=1))


async def _start(
    referee: Referee,
    game: AnyGame,
    context: Context,
    seconds: int,
    options: str,
    series: int | None = None,
) -> None:
    say, chat, order = (
        context.say,
        context.request.chat,
        referee.order(context, game, options, may_be_impossible=True),
    )
    if seconds not in SECONDS:
        raise UserError("round-bad-seconds", least=SECONDS[0], most=SECONDS[-1])
    await _require_none_running(game, context, context.db)
    puzzle = await referee.deal(context, game, order, Privacy.PUBLIC)
    if not await context.exchange.can_post(context.request.channel):
        raise UserError("round-cannot-post")
    poster = game.poster(say, game.load(puzzle))
    picture = await asyncio.to_thread(poster.picture) if poster.picture else None
    ends_at = context.services.now() + timedelta(seconds=seconds)
    round_ = Round(
        chat,
        context.request.channel,
        say.language,
        game.name,
        order.words,
        puzzle,
        seconds,
        ends_at,
        series,
    )
    async with context.services.db.writing() as db:
        await _require_none_running(game, context, db)
        await chats.ensure(db, chat)
        round_ = await rounds.start(db, round_)
        if user := context.request.user:
            await plays.enter(db, await players.remember(db, user), on_offer(round_))
    lines = [say("round-heading", seconds=seconds), *poster.lines]
    buttons = [
        Button(say.text(label), f"join {round_.id} {way}") for way, label in game.ways_in.items()
    ]
    await _deal(context, round_, Reply(lines, [buttons], picture, Privacy.PUBLIC, urgent=True))


async def _deal(context: Context, round_: Round, card: Reply) -> None:
    """In a busy group the card may wait its turn, and that wait is not the players' time."""
    services = context.services
    services.rounds_being_dealt.add(round_.id)
    try:
        await context.send(card, Stake.REPLY)
    except (NotDeliveredError, ChatClosedError):
        async with services.db.writing() as db:
            await rounds.cancel(db, round_.id)
        raise
    finally:  # A card that may have arrived keeps its round.
        ends_at = services.now() + timedelta(seconds=round_.seconds)
        with suppress(StorageError):
            async with services.db.writing() as db:
                await rounds.extend(db, round_.id, ends_at)
        services.rounds_being_dealt.remove(round_.id)


async def _rematch(
    referee: Referee, context: Context, round_id: int, seconds: int, large: int | None = None
) -> None:
    """The button carries the settings, so it still works once the old round has been deleted."""
    previous = await rounds.find(context.db, round_id)
    series = previous.series if previous and previous.chat == context.request.chat else None
    await _start(
        referee,
        referee.games["compte"],
        context,
        seconds,
        "" if large is None else f"{large}L",
        series,
    )


async def _join(referee: Referee, context: Context, round_id: int, way: str) -> None:
    round_ = await rounds.find(context.db, round_id)
    if not round_ or round_.chat != context.request.chat:
        raise UserError("round-over")
    if way not in (game := referee.games[round_.game]).ways_in:
        raise UserError("error-stale-button")
    await referee.move(context, on_offer(round_), game.moves[way])


async def _require_none_running(game: AnyGame, context: Context, db: Session) -> None:
    if running := await rounds.unfinished(db, context.request.chat):
        left = (running.ends_at - context.services.now()).total_seconds()
        if left <= 0 or running.id in context.services.rounds_being_dealt:
            raise UserError("round-busy")
        # Its card may have been lost, or have scrolled away.
        error = UserError(
            "round-running",
            seconds=ceil(left),
            draw=unstyled(game.label(context.say, game.load(running.puzzle))),
        )
        error.offering("button-board", f"join {running.id} board")
        raise error.offering("button-form", f"join {running.id} form")


async def _reveals_due(referee: Referee, services: Services, platform: str) -> list[Due]:
    due = await rounds.due_a_reveal(services.db.read, platform, services.now())
    dealt = [each for each in due if each.id not in services.rounds_being_dealt]
    return [Due(each.chat, partial(_reveal, referee, services, each.id)) for each in dealt]


async def _reveal(referee: Referee, services: Services, round_id: int, post: Post) -> None:
    async with services.db.writing() as db:
        round_ = await rounds.find(db, round_id)
        if not round_ or not await rounds.claim_reveal(db, round_id, services.now()):
            return
        reply = await _score(db, referee, round_)
    try:
        await post(round_.channel, reply, "end of round")
    except NotDeliveredError as error:
        if services.now() < round_.ends_at + timedelta(days=1):
            async with services.db.writing() as db:
                await rounds.postpone_reveal(
                    db, round_id, announcer.time_to_retry(services.now(), error)
                )
    except ChatClosedError:
        pass  # Logged already, and trying again would be refused too.


async def _score(db: Session, referee: Referee, round_: Round) -> Reply:
    game = referee.games[round_.game]
    say, puzzle = Translator(round_.language), game.load(round_.puzzle)
    played = {each.player: each for each in await plays.in_round(db, round_.id)}
    for record in played.values():
        if last_answer := game.at_the_bell(referee.play_of(record).state):
            record.method = last_answer.method
    ranked = game.rank(
        puzzle, [Entry(p.player, p.player_name, p.points, p.method) for p in played.values()]
    )
    lines = [say("round-time-is-up"), *game.label(say, puzzle), BLANK]
    for entry in ranked:
        played[entry.player].points = entry.points
        await plays.save(db, played[entry.player])
        lines += game.entry(say, puzzle, entry)
    lines += [] if ranked else [say("round-nobody")]
    lines += [BLANK, say("round-best"), *game.solution(say, puzzle)]
    if round_.series != round_.id:
        lines += _totals(say, await rounds.running_totals(db, round_))
    sends = f"rematch {round_.id} {round_.seconds} {round_.options.removesuffix('L')}".strip()
    return Reply(lines, [[Button(say.text("button-rematch"), sends)]])


def _totals(say: Translator, totals: list[tuple[str, int]]) -> list[Line]:
    rows = [say("round-total", name=shortened(name), points=points) for name, points in totals]
    return [BLANK, say("round-totals"), *rows] if rows else []
