"""The plays that an actor could make a move in, when they do not say which."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.domain import plays, practice
from bot.domain.actor import Actor
from bot.domain.game import AnyGame
from bot.domain.modes import MODES
from bot.domain.modes.base import Play


class Available(NamedTuple):
    begun: list[Play]  # and still open, the one touched last first
    on_offer: list[Play]  # open, and not yet entered
    over: list[Play]
    last: Play | None  # the one touched last, open or not

    @property
    def every(self) -> list[Play]:
        return [*self.begun, *self.on_offer, *self.over]


def key_of(play: Play) -> str:
    """Return what names a play even before it has an id. Buttons carry it."""
    record = play.record
    parts = record.game, record.mode, record.occasion, record.day, record.round_id
    return ":".join(str(part) for part in parts if part)


async def find(actor: Actor, games: Sequence[AnyGame]) -> Available:
    assert actor.user  # It refuses someone anonymous, who can play nothing.
    names = {game.name for game in games}
    recent = [play for play in await plays.recent(actor) if play.game.name in names]
    entered = set(map(key_of, recent))
    offered = [
        plays.play_of(actor, record)
        for mode in MODES.values()
        for record in await mode.on_offer(actor, games)
    ]
    found = Available([], [], [], next((play for play in recent if play.record.is_touched), None))
    for play in (*recent, *(each for each in offered if key_of(each) not in entered)):
        if not await plays.is_open(actor, play):
            found.over.append(play)
        else:
            (found.begun if play.record.id else found.on_offer).append(play)
    return found


async def unopened(actor: Actor, game: AnyGame, found: Available) -> list[Play]:
    """Return the plays that are open and not yet entered, in any of the actor's chats."""
    known = set(map(key_of, found.every))
    elsewhere = [
        play
        for mode in MODES.values()
        for record in await mode.on_offer_elsewhere(actor, game)
        if key_of(play := plays.play_of(actor, record)) not in known
        and await plays.is_open(actor, play)
    ]
    return [*elsewhere, *(play for play in found.on_offer if play.game is game)]


async def with_key(actor: Actor, game: AnyGame, key: str) -> Play | None:
    found = await find(actor, [game])
    known = [*found.begun, *found.over, *await unopened(actor, game, found)]
    if default := practice.default_play(actor, game):  # No other practice is offered unopened.
        same = [play for play in found.begun if play.record.puzzle == default.record.puzzle]
        known = [*same, default, *known]
    return next((each for each in known if key_of(each) == key), None)


async def in_progress(actor: Actor, game: AnyGame) -> Play | None:
    """Return the open play touched last, else the game's default, else a contest or the last."""
    assert actor.user
    recent = await plays.recent(actor, game)
    for play in recent:
        if await plays.is_open(actor, play):
            return play
    if default := practice.default_play(actor, game):
        return default
    timed = [await mode.on_offer(actor, [game]) for mode in MODES.values() if mode.is_timed]
    offered = (plays.play_of(actor, record) for records in timed for record in records)
    return next(offered, next((play for play in recent if play.record.is_touched), None))
