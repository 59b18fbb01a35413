"""/daily, and the buttons that open an attempt or share its card."""

import re
from datetime import date
from functools import partial

from bot.chat.errors import UserError
from bot.chat.messages import Privacy, Reply
from bot.chat.text import BLANK, shortened
from bot.chat.words import Vocabulary, fold, nearest
from bot.core.context import Context
from bot.core.features import Action, Command, Feature
from bot.league import attempts
from bot.league.challenges import NAMES, Offers, of_the_day, puzzle_of
from bot.play.referee import Referee
from bot.storage import leagues, plays

_TODAY = re.compile(rf"\b{Vocabulary('chat-patterns').pattern('of-the-day')}\b")


def feature(referee: Referee, offers: Offers) -> Feature:
    return Feature(
        [Command("daily", partial(_daily, referee, offers))],
        [
            Action("daily", partial(_open, referee, offers), linkable=True),
            Action("share", partial(_share, referee)),
        ],
    )


async def _daily(referee: Referee, offers: Offers, context: Context, text: str) -> None:
    text = _TODAY.sub(" ", fold(text).replace("’", "'")).strip()
    if not text:
        lines, buttons = await of_the_day(
            context.services, context.compute, offers, context.say, context.today
        )
        closed = await leagues.has_closed(context.db, context.chat.league_id, context.today)
        note = context.say("daily-closed-here" if closed else "daily-how")
        await context.send(Reply([*lines, BLANK, note], buttons))
    elif name := NAMES.meaning(text):
        await _open(referee, offers, context, name, context.today)
    else:
        meant = nearest(text, offers) or next(iter(offers))
        raise UserError("daily-unknown-game", typed=shortened(text), meant=meant)


async def _open(referee: Referee, offers: Offers, context: Context, name: str, day: date) -> None:
    if name not in offers:
        raise UserError("error-stale-button")
    game, challenge = offers[name]
    if day == context.today:
        compute = partial(context.compute, privacy=Privacy.PRIVATE)
        puzzle = await puzzle_of(context.services, compute, challenge, day)
        await referee.open(context, attempts.on_offer(context, game, day, name, puzzle))
        return
    begun = await plays.attempt(context.db, context.player, day, name)
    if not (begun and await referee.modes[begun.mode].is_open(context, context.db, begun)):
        raise attempts.not_today(context, day)
    await referee.open(context, begun)


async def _share(referee: Referee, context: Context, play_id: int) -> None:
    play = await referee.load(context, context.db, play_id)
    if (card := play.mode.share_card(context, play)) is None:
        raise UserError("error-stale-button")
    await context.send(Reply(card.lines, privacy=Privacy.PUBLIC))
