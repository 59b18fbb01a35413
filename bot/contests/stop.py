"""Ending a round or a match before its time."""

from bot.chat.errors import UserError
from bot.chat.messages import Button, Privacy, Reply
from bot.chat.text import shortened
from bot.contests import lengths, reveal
from bot.contests.entries import InRound
from bot.core.context import Context
from bot.core.router import KEYWORDS
from bot.play.game import AnyGame
from bot.play.referee import Referee
from bot.storage import rounds
from bot.storage.rounds import Round


async def typed(referee: Referee, game: AnyGame, context: Context, text: str) -> None:
    say, request = context.say, context.request
    if text:
        meant = f"/{game.name} {KEYWORDS.shown('stop', say.language)}"
        raise UserError("error-takes-nothing", meant=meant, typed=shortened(text))
    running = await rounds.unfinished(context.db, request.chat, request.channel)
    running = [each for each in running if each.game == game.name] or running
    if not running:
        raise UserError("stop-nothing").offering("button-round", f"/{game.name} round")
    allowed = [each for each in running if await _may_stop(context, each)]
    if len(allowed) < 2:
        await _stop(referee, context, [*allowed, *running][0])
        return
    buttons = [
        Button(
            say.text("button-stop-this", length=lengths.in_words(say, each.seconds)),
            f"stop {each.id} yes",
        )
        for each in allowed
    ]
    await context.send(Reply([say("stop-which")], [buttons], privacy=Privacy.DISCREET))


async def pressed(referee: Referee, context: Context, round_id: int, sure: bool = False) -> None:
    """A slip of the thumb must not give away a week's homework."""
    say, round_ = context.say, await rounds.find(context.db, round_id)
    if not round_ or round_.chat != context.request.chat or round_.ended:
        raise UserError("round-over")
    if round_.is_long and not sure and await _may_stop(context, round_):
        button = Button(say.text("button-stop"), f"stop {round_id} yes")
        await context.send(
            Reply([say("stop-sure")], [[button]], privacy=Privacy.DISCREET, asks=True)
        )
    else:
        await _stop(referee, context, round_)


async def _may_stop(context: Context, round_: Round) -> bool:
    is_starter = round_.starter == context.known_player
    return is_starter or not context.in_group or await context.exchange.is_admin()


async def _stop(referee: Referee, context: Context, round_: Round) -> None:
    if not await _may_stop(context, round_):
        raise UserError("stop-not-yours")
    player, now = context.known_player, context.services.now()
    async with context.saving() as db:
        current = await rounds.find(db, round_.id)
        if not current or current.ended or (current.puzzle and current.ends_at <= now):
            raise UserError("round-over")
        is_playing = player != round_.setter and await rounds.is_playing(db, current, player)
        await rounds.stop(db, round_.id, now, voided=is_playing)
    await reveal.at_once(context, referee.games[round_.game], referee.modes[InRound.name], round_)
