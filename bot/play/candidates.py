"""The plays that a typed move may be meant for, the likeliest first."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.chat.messages import Quote
from bot.core.context import Context
from bot.play import practice
from bot.play.game import AnyGame
from bot.play.mode import Play
from bot.play.referee import Referee
from bot.storage import plays
from bot.text.styles import unstyled


class Candidates(NamedTuple):
    quoted: list[Play]  # those of the message that the move replies to
    begun: list[Play]  # and still open, the one touched last first
    on_offer: list[Play]  # open, and not yet entered
    over: list[Play]
    last: Play | None  # the one touched last, open or not


async def of(referee: Referee, context: Context, games: Sequence[AnyGame]) -> Candidates:
    recent = [play for play in await referee.recent(context) if play.game in games]
    entered = set(map(occasion, recent))
    offered = [
        referee.play_of(record)
        for mode in referee.modes.values()
        for game in games
        for record in await mode.offers(context, game)
    ]
    every = [*recent, *(play for play in offered if occasion(play) not in entered)]
    live = [play for play in every if await referee.is_open(context, context.db, play)]
    quote = context.request.quote
    return Candidates(
        await _quoted(referee, context, quote, every, games) if quote else [],
        [play for play in live if play.record.id],
        [play for play in live if not play.record.id],
        [play for play in every if play not in live],
        recent[0] if recent else None,
    )


async def waiting(
    referee: Referee, context: Context, game: AnyGame, found: Candidates
) -> list[Play]:
    """Open and not yet entered, here or in another of the asker's chats."""
    known = set(map(occasion, (*found.begun, *found.on_offer, *found.over)))
    elsewhere = [
        play
        for mode in referee.modes.values()
        for play in map(referee.play_of, await mode.offers_elsewhere(context, game))
        if occasion(play) not in known and await referee.is_open(context, context.db, play)
    ]
    return [*elsewhere, *(play for play in found.on_offer if play.game is game)]


def occasion(play: Play) -> str:
    """What names a play before it has an id. Buttons carry it."""
    record = play.record
    parts = record.game, record.mode, record.occasion, record.day, record.round_id
    return ":".join(str(part) for part in parts if part)


async def _quoted(
    referee: Referee, context: Context, quote: Quote, own: list[Play], games: Sequence[AnyGame]
) -> list[Play]:
    """A message names its puzzle by its buttons, or failing that in words."""
    ids = {
        int(words[1])
        for words in map(str.split, quote.buttons)
        for game in games
        if words[0] in (*game.moves, f"{game.name}-hint", f"{game.name}-solution", "show")
        and words[1].isdecimal()
    }
    named = [p for p in own if p.record.id in ids or p.mode.is_offered_by(p.record, quote.buttons)]
    for play_id in () if named else ids:
        theirs = await plays.find(context.db, play_id)
        if theirs and theirs.mode == practice.Practice.name:  # Answering it is joining in.
            same = [play for play in own if play.record.puzzle == theirs.puzzle]
            copy = practice.of(referee.games[theirs.game], theirs.puzzle)
            return [play for play in same if not play.record.finished] or [referee.play_of(copy)]
    return named or [play for play in own if _is_shown(context, play, quote.text)]


def _is_shown(context: Context, play: Play, text: str) -> bool:
    if label := play.game.label(context.say, play.state.puzzle):
        return unstyled(label[:1]) in text
    return all(span.text.strip(" ·") in text for span in play.mode.heading(context, play))
