"""The life of a play, whatever its game: who may touch it, until when, and who counts it."""

from datetime import date

from bot.chat.errors import UserError
from bot.chat.messages import Privacy
from bot.core.context import Context
from bot.league.calendar import end_of, local_day
from bot.storage import chats, leagues, players, plays
from bot.storage.database import Session
from bot.storage.plays import Play


async def open_daily(context: Context, db: Session, game: str, day: date) -> Play:
    """The player's one attempt at a stored daily, begun now if need be."""
    if await players.is_barred(db, context.player, day, game):
        raise UserError("daily-erased")
    if day == context.today:
        play = await plays.open_attempt(db, context.player, day, game, end_of(day, context.zone))
    elif (begun := await plays.attempt(db, context.player, day, game)) and await is_open(
        context, db, begun
    ):
        play = begun
    else:
        raise not_today(context, day)
    await save(context, db, play)
    return play


async def owned(context: Context, db: Session, game: str, play_id: int) -> Play:
    """The play that a button names, provided that it is the presser's."""
    play = await plays.find(db, play_id)
    if play is None or play.game != game:
        raise UserError("play-gone").offering("button-puzzles", "/start")
    if play.player != context.player:
        refusal = UserError("play-not-yours")
        if play.is_practice:
            raise refusal.offering("button-play-too", f"copy {play.id}")
        raise refusal.offering("button-daily", "/daily")
    return play


async def is_open(context: Context, db: Session, play: Play) -> bool:
    """Whether the request was sent in time for the play."""
    if play.closes_at is None or context.sent_at < play.closes_at:
        return True
    return bool(await _leagues_counting(context, db, play))


async def require_open(context: Context, db: Session, play: Play) -> None:
    if play.finished or not await is_open(context, db, play):
        if play.round_id:
            raise UserError("round-over")
        if play.day and not play.finished:
            raise not_today(context, play.day)
        raise UserError("play-finished").offering("button-puzzles", "/start")


async def save(context: Context, db: Session, play: Play) -> None:
    """Store the play as the one in progress. A daily is also passed on to the player's leagues."""
    await plays.save(db, play)
    if play.round_id is None:
        await plays.make_current(db, play)
    if play.day:
        await _join_league(context, db)
        await _count(context, db, play)


def privacy_of(play: Play) -> Privacy:
    return Privacy.AS_ASKED if play.is_practice else Privacy.PRIVATE


def reopening(play: Play) -> str:
    """A daily is reopened by its date, so that a forwarded link opens its reader's own attempt."""
    return f"daily {play.game} {play.day}" if play.day else f"show {play.id}"


def not_today(context: Context, day: date) -> UserError:
    key = "daily-over" if day <= context.today else "daily-not-yet"
    return UserError(key, day=context.say.day(day)).offering("button-daily", "/daily")


async def _join_league(context: Context, db: Session) -> None:
    if not context.in_group:
        return
    league_id = (await chats.ensure(db, context.request.chat)).league_id
    if league_id and await leagues.join(db, league_id, context.player, context.today):
        for earlier in await plays.attempts_since(db, context.player, context.today):
            await _count(context, db, earlier)


async def _count(context: Context, db: Session, play: Play) -> None:
    for league_id in await _leagues_counting(context, db, play):
        await leagues.count(db, league_id, play)


async def _leagues_counting(context: Context, db: Session, play: Play) -> list[int]:
    """The player's leagues whose midnight has not yet ended the play's date."""
    if play.day is None:
        return []
    return [
        league.league_id
        for league in await leagues.memberships(db, play.player)
        if league.joined_on <= play.day
        and local_day(context.sent_at, context.services.zone(league.timezone)) <= play.day
        and (league.closed_through or date.min) < play.day
    ]
