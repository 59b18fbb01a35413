"""Playing today's challenges for points, and past ones for nothing."""

from datetime import date
from typing import NamedTuple

from bot.domain import challenges, permissions, plays
from bot.domain.actor import Actor
from bot.domain.calendar import DAY, today_somewhere
from bot.domain.errors import Reason, RefusedError
from bot.domain.game import Challenge
from bot.domain.modes.base import Play
from bot.domain.modes.daily import DAILY, new_attempt
from bot.domain.modes.practice import ARCHIVE
from bot.storage import dailies, leagues, members
from bot.storage import plays as stored_plays
from bot.storage.plays import PlayRecord

_MADE_UP_FOR = 366 * DAY  # A date on which nobody asked has no puzzle until someone does.


class Today(NamedTuple):
    puzzles: dict[Challenge, str]
    is_closed: bool  # A change of time zone has brought back a date that the league had ended.


async def today(actor: Actor) -> Today:
    puzzles = await challenges.puzzles_of(actor.services, actor.compute, actor.chat, actor.today)
    return Today(puzzles, await leagues.has_closed(actor.db, actor.chat.league_id, actor.today))


async def open_attempt(actor: Actor, name: str, day: date) -> Play:
    """Open the actor's one attempt at today's challenge, or one that is still open elsewhere."""
    challenge = _named(actor, name)
    if actor.in_group and not challenges.is_picked(challenge, actor.chat.dailies):
        raise RefusedError(Reason.DAILY_NOT_PICKED)
    if day == actor.today:
        puzzle = await challenges.puzzle_of(actor.services, actor.compute, challenge, day)
        return await plays.open_play(actor, new_attempt(actor, day, name, puzzle))
    begun = await stored_plays.attempt(actor.db, actor.player, day, name)
    if not (begun and await DAILY.is_in_time(actor, actor.db, begun)):
        raise RefusedError(Reason.NOT_TODAY, day=day)
    return await plays.open_play(actor, begun)


async def next_unfinished(actor: Actor) -> Challenge | None:
    """Return the first of today's challenges that the actor has yet to finish."""
    for each in await challenges.of_chat(actor.services, actor.chat):
        attempt = await stored_plays.attempt(actor.db, actor.player, actor.today, each.name)
        if not (attempt and attempt.finished):
            return each
    return None


async def is_uncounted(actor: Actor) -> bool:
    """Return whether this chat's league, or in private any of theirs, has excluded the actor."""
    if actor.in_group:
        return await permissions.is_excluded(actor)
    return await members.is_excluded_anywhere(actor.db, actor.known_player)


async def to_share(actor: Actor, play_id: int) -> Play:
    """Return one of the actor's attempts, if its result may be shown to the whole chat."""
    play = await plays.find(actor, play_id)
    if play.mode is not DAILY:
        raise RefusedError(Reason.NO_SUCH_THING)
    await permissions.require_may_play_in_public(actor)
    return play


async def archived(actor: Actor, day: date) -> list[Challenge]:
    """Return the chat's challenges that can be played for a past date."""
    picked = await challenges.of_chat(actor.services, actor.chat)
    await _require_past(actor, day, [each.name for each in picked])
    return picked


async def open_archived(actor: Actor, name: str, day: date, *, gives_up: bool = False) -> Play:
    """Open a past challenge for no points.

    While its date is still today somewhere, that ends the attempt for points. If that attempt is
    open, the actor must agree to it by `gives_up`.
    """
    challenge = _named(actor, name)
    await _require_past(actor, day, [name])
    puzzle = await challenges.puzzle_of(actor.services, actor.compute, challenge, day)
    async with actor.player_transaction(brief=True) as db:
        if day >= today_somewhere(actor.services.now())[0]:
            begun = await stored_plays.attempt(db, actor.player, day, name)
            if begun and not gives_up and await plays.is_open(actor, plays.play_of(actor, begun)):
                raise RefusedError(Reason.DAILY_STILL_OPEN, name=name, day=day)
            attempt = new_attempt(actor, day, name, puzzle)
            attempt = await stored_plays.enter(db, actor.player, attempt)
            attempt.finished = True
            await stored_plays.save(db, attempt)
        record = PlayRecord(challenge.game, ARCHIVE.name, puzzle, f"{name} {day}")
        play = await plays.load(actor, db, record)
        await plays.save(actor, db, play)
    return play


def place_of(archived_play: PlayRecord) -> tuple[str, date]:
    """Return the challenge and the date of a play in the archive."""
    name, day = archived_play.occasion.split()
    return name, date.fromisoformat(day)


def _named(actor: Actor, name: str) -> Challenge:
    if name not in actor.services.challenges:
        raise RefusedError(Reason.NO_SUCH_THING)
    return actor.services.challenges[name]


async def _require_past(actor: Actor, day: date, names: list[str]) -> None:
    if day >= actor.today:
        raise RefusedError(Reason.NOT_PAST, day=day)
    if day < actor.today - _MADE_UP_FOR and not await dailies.between(actor.db, day, day, names):
        raise RefusedError(Reason.NOT_ARCHIVED, day=day)
