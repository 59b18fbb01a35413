"""Starting a round or a match, and joining it."""

from contextlib import suppress
from dataclasses import replace
from datetime import timedelta
from functools import partial

from bot.chat.errors import UserError
from bot.chat.messages import Privacy, Reply
from bot.chat.protocols import ChatClosedError, NotDeliveredError, Stake
from bot.contests import cards, duties, lengths, readings
from bot.contests.entries import on_offer
from bot.core.context import Context
from bot.play import manners
from bot.play.game import AnyGame
from bot.play.referee import Referee
from bot.storage import chats, players, plays, receipts, rounds
from bot.storage.database import Session, StorageError
from bot.storage.rounds import Round

_CARD_LOST_AFTER = timedelta(seconds=5)  # After a crash, the scheduler then posts it.


async def typed_round(
    referee: Referee, game: AnyGame, context: Context, text: str, usual: int | None = None
) -> None:
    seconds, count, lone, options = lengths.read(text)
    if seconds is not None and lone is not None:
        raise UserError("contest-stray-number", number=lone)
    if count is not None:  # `round 5 rounds` can only mean a match.
        await typed_match(referee, game, context, text)
        return
    usual = usual or game.usual_seconds
    if seconds is None and lone is None:
        if len(found := readings.of(game, options)) > 1:
            await readings.ask(context, game, found, usual)
            return
        ((seconds, options),) = found
    seconds = next(each for each in (seconds, lone, usual) if each is not None)
    await start(referee, game, context, options, seconds)


async def typed_match(referee: Referee, game: AnyGame, context: Context, text: str) -> None:
    seconds, count, lone, options = lengths.read(text)
    if count is not None and lone is not None:
        raise UserError("contest-stray-number", number=lone)
    planned = next(each for each in (count, lone, lengths.USUAL_ROUNDS) if each is not None)
    if planned not in lengths.ROUNDS:
        raise UserError("match-bad-count", least=lengths.ROUNDS[0], most=lengths.ROUNDS[-1])
    await start(
        referee, game, context, options, game.usual_seconds if seconds is None else seconds, planned
    )


async def again(
    referee: Referee,
    context: Context,
    game: str,
    round_id: int,
    planned: int,
    seconds: int,
    options: str = "",
) -> None:
    """After a round the totals run on. After a match they start afresh."""
    if game not in referee.games or (planned and planned not in lengths.ROUNDS):
        raise UserError("error-stale-button")
    previous, series = await rounds.find(context.db, round_id), None
    if previous and previous.chat == context.request.chat and previous.game == game:
        options, series = options or previous.options, None if previous.planned else previous.series
    await start(
        referee,
        referee.games[game],
        context,
        options,
        seconds,
        planned,
        None if planned else series,
    )


async def rematch(
    referee: Referee, context: Context, round_id: int, seconds: int, large: int | None = None
) -> None:
    """The button of format 1, when a round was always of numbers as on television."""
    await again(
        referee, context, "compte", round_id, 0, seconds, "tv" if large is None else f"tv {large}L"
    )


async def start(
    referee: Referee,
    game: AnyGame,
    context: Context,
    options: str,
    seconds: int,
    planned: int = 0,
    series: int | None = None,
) -> None:
    request, now = context.request, context.services.now
    await manners.require_may_start(context)
    readings.require_no_stray_number(game, options)
    order = referee.order(context, game, options, may_be_impossible=True)
    if order.own and planned:
        raise UserError("contest-own-puzzle", game=game.name)
    round_ = Round(
        request.chat,
        request.channel,
        context.say.language,
        game.name,
        order.words,
        "",
        lengths.checked(seconds),
        now(),
        chosen=order.own,
        planned=planned,
        series=series,
    )
    # Whoever chose the puzzle must be known, or they could score with it.
    user = context.user if order.own else request.user
    if blocker := await _blocker(context.db, round_):
        await _show_what_is_running(referee, context, blocker)
        return
    puzzle = await referee.deal(context, game, order, Privacy.PUBLIC)
    is_secret = partial(game.gives_away, game.load(puzzle))
    if order.own and await referee.clearance(context, game, is_secret) is Privacy.PRIVATE:
        raise UserError("round-secret-puzzle")
    if not await context.exchange.can_post(request.channel):
        raise UserError("round-cannot-post")
    async with context.saving() as db:
        if not (blocker := await _blocker(db, round_)):
            await chats.ensure(db, request.chat)
            starter = await players.remember(db, user) if user else None
            ends_at = now() + timedelta(seconds=seconds)
            round_ = await rounds.start(
                db, replace(round_, puzzle=puzzle, ends_at=ends_at, starter=starter)
            )
            await rounds.schedule(db, round_.id, "card", now() + _CARD_LOST_AFTER)
            if starter and not order.own:
                await plays.enter(db, starter, on_offer(round_))
    await (
        _show_what_is_running(referee, context, blocker)
        if blocker
        else _deal(context, game, round_)
    )


async def _deal(context: Context, game: AnyGame, round_: Round) -> None:
    """In a busy group the card may wait its turn, and that wait is not the players' time."""
    services, tally = context.services, None
    services.rounds_being_dealt.add(round_.id)
    try:
        await context.send(await cards.card(game, round_), Stake.REPLY)
        if round_.is_long:
            await context.send(await duties.tally(services, game, round_), Stake.REPLY)
            tally = await context.exchange.last_sent()
    except (NotDeliveredError, ChatClosedError):
        async with services.db.writing() as db:
            await rounds.cancel(db, round_.id)
            await receipts.remove(db, context.request.delivery_id or "")
        raise
    except Exception:  # A card that may have arrived keeps its round.
        await _start_the_clock(context, round_, tally)
        raise
    else:
        await _start_the_clock(context, round_, tally)
    finally:
        services.rounds_being_dealt.remove(round_.id)


async def _start_the_clock(context: Context, round_: Round, tally: str | None) -> None:
    services = context.services
    with suppress(StorageError):
        async with services.db.writing() as db:
            await rounds.set_clock(
                db, round_.id, services.now() + timedelta(seconds=round_.seconds)
            )
            await rounds.set_tally(db, round_.id, tally)


async def _blocker(db: Session, wanted: Round) -> Round | None:
    running = await rounds.unfinished(db, wanted.chat, wanted.channel)
    return next((each for each in running if each.is_long == wanted.is_long), None)


async def _show_what_is_running(referee: Referee, context: Context, running: Round) -> None:
    """Its card may have been lost, or have scrolled away."""
    say, game = context.say, referee.games[running.game]
    left = (running.ends_at - context.services.now()).total_seconds()
    if left <= 0 or running.id in context.services.rounds_being_dealt:
        raise UserError("round-busy")
    answers = await rounds.answers(context.db, running)
    lines = [
        say("round-running", answers=answers, **lengths.roughly(left)),
        *game.label(say, game.load(running.puzzle)),
    ]
    await context.send(
        Reply(lines, cards.buttons(say, game, running), privacy=Privacy.DISCREET), Stake.REPLY
    )


async def join(referee: Referee, context: Context, round_id: int, way: str) -> None:
    round_ = await rounds.find(context.db, round_id)
    if not (round_ and round_.puzzle and round_.chat == context.request.chat):
        raise UserError("round-over")
    if way not in (game := referee.games[round_.game]).ways_in:
        raise UserError("error-stale-button")
    await referee.move(context, on_offer(round_), game.moves[way])
