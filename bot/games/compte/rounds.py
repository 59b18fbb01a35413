"""Timed rounds: starting one, joining it, and revealing it when its time is up."""

from contextlib import suppress
from datetime import timedelta
from functools import partial
from math import ceil
from typing import Literal

from bot.chat.errors import UserError
from bot.chat.messages import Button, Privacy, Reply
from bot.chat.protocols import ChatClosedError, NotDeliveredError, Stake
from bot.chat.text import BLANK, Line, shortened
from bot.chat.translation import Translator
from bot.core import announcing
from bot.core.context import Context
from bot.core.features import Due, Post
from bot.core.services import Services
from bot.games.compte import answers, cards, tapping
from bot.games.compte.puzzle import NAME, Puzzle, as_on_television, method_from_json
from bot.games.compte.sheet import points_for
from bot.games.compte.wording import draw_line, expression_line, solution_lines
from bot.league.calendar import DAY
from bot.storage import chats, players, plays, rounds
from bot.storage.database import Session, StorageError
from bot.storage.rounds import Round
from solvers.compte.board import merit
from solvers.compte.rules import LARGE_TILES

DEFAULT_SECONDS = 60
SECONDS = range(20, 301)


async def start(
    context: Context, seconds: int, large: int | None, series: int | None = None
) -> None:
    say, chat = context.say, context.request.chat
    if seconds not in SECONDS:
        raise UserError("round-bad-seconds", least=SECONDS[0], most=SECONDS[-1])
    await _require_none_running(context, context.db)
    job = partial(as_on_television, context.services.fork_random(), large)
    puzzle = await context.compute(job, Privacy.PUBLIC)
    if not await context.exchange.can_post(context.request.channel):
        raise UserError("round-cannot-post")
    picture = await cards.picture_of(puzzle.draw)
    async with context.services.db.writing() as db:
        await _require_none_running(context, db)
        await chats.ensure(db, chat)
        round_ = await rounds.start(
            db,
            chat,
            channel=context.request.channel,
            language=say.language,
            puzzle=puzzle.to_json(),
            seconds=seconds,
            now=context.services.now(),
            series=series,
        )
        if context.request.user:
            await players.remember(db, context.user)
            await plays.enter_round(db, context.player, NAME, round_.id)
    lines = [say("round-heading", seconds=seconds), draw_line(puzzle.draw), *say.lines("round-how")]
    buttons = cards.ways_to_answer(say, f"join {round_.id} board", f"join {round_.id} form")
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


async def rematch(context: Context, round_id: int, seconds: int, large: int | None = None) -> None:
    """The button carries the settings, so it still works once the old round has been deleted."""
    if large is not None and not 0 <= large <= len(LARGE_TILES):
        raise UserError("error-stale-button")
    previous = await rounds.find(context.db, round_id)
    ours = previous and previous.chat == context.request.chat
    await start(context, seconds, large, previous.series if previous and ours else None)


async def join(context: Context, round_id: int, way: Literal["board", "form"]) -> None:
    async with context.writing() as db:
        round_ = await rounds.find(db, round_id)
        if not round_ or round_.chat != context.request.chat or round_.ends_at <= context.sent_at:
            raise UserError("round-over")
        play = await plays.enter_round(db, context.player, NAME, round_id)
    await (tapping.open_board if way == "board" else answers.ask)(context, play.id)


async def _require_none_running(context: Context, db: Session) -> None:
    if running := await rounds.unfinished(db, context.request.chat):
        left = (running.ends_at - context.services.now()).total_seconds()
        if left <= 0 or running.id in context.services.rounds_being_dealt:
            raise UserError("round-busy")
        # Its card may have been lost, or have scrolled away.
        error = UserError(
            "round-running", seconds=ceil(left), draw=str(Puzzle.from_json(running.puzzle).draw)
        )
        error.offering("button-board", f"join {running.id} board")
        raise error.offering("button-form", f"join {running.id} form")


async def reveals_due(services: Services, platform: str) -> list[Due]:
    due = await rounds.due_a_reveal(services.db.read, platform, services.now())
    dealt = [each for each in due if each.id not in services.rounds_being_dealt]
    return [Due(each.chat, partial(_reveal, services, each.id)) for each in dealt]


async def _reveal(services: Services, round_id: int, post: Post) -> None:
    async with services.db.writing() as db:
        round_ = await rounds.find(db, round_id)
        if not round_ or not await rounds.claim_reveal(db, round_id, services.now()):
            return
        reply = await _score(db, round_)
    try:
        await post(round_.channel, reply, "end of round")
    except NotDeliveredError as error:
        if services.now() < round_.ends_at + DAY:
            async with services.db.writing() as db:
                await rounds.postpone_reveal(
                    db, round_id, announcing.time_to_retry(services.now(), error)
                )
    except ChatClosedError:
        pass  # Logged already, and trying again would be refused too.


async def _score(db: Session, round_: Round) -> Reply:
    say, puzzle = Translator(round_.language), Puzzle.from_json(round_.puzzle)
    target = puzzle.draw.target
    entries = [
        (p, method_from_json(p.method)) for p in await plays.in_round(db, round_.id) if p.method
    ]
    entries.sort(key=lambda entry: merit(entry[1], target))
    lines = [say("round-time-is-up"), draw_line(puzzle.draw), BLANK]
    for play, method in entries:
        distance, closest = abs(method.value - target), abs(entries[0][1].value - target)
        play.points = points_for(distance) if distance == closest else 0
        await plays.save(db, play)
        name = shortened(play.player_name)
        lines += [
            say(
                "round-entry", name=name, value=method.value, distance=distance, points=play.points
            ),
            expression_line(puzzle.draw, method),
        ]
    if not entries:
        lines.append(say("round-nobody"))
    lines += [BLANK, say("round-best"), *solution_lines(say, puzzle.draw, puzzle.best)]
    if round_.series != round_.id:
        lines += _totals(say, await rounds.running_totals(db, round_))
    large = "" if puzzle.large is None else f" {puzzle.large}"
    again = Button(say.text("button-rematch"), f"rematch {round_.id} {round_.seconds}{large}")
    return Reply(lines, [[again]])


def _totals(say: Translator, totals: list[tuple[str, int]]) -> list[Line]:
    rows = [say("round-total", name=shortened(name), points=points) for name, points in totals]
    return [BLANK, say("round-totals"), *rows] if rows else []
