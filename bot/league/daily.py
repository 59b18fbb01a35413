"""/daily, and the buttons that open an attempt or share its card."""

import re
from datetime import date
from functools import partial

from bot.chat.errors import UserError
from bot.chat.messages import Button, Privacy, Reply
from bot.core.context import Context
from bot.core.features import Action, Command, Feature, Keyword
from bot.league import archive, attempts, reminders
from bot.league.challenges import NAMES, Offers, is_picked, of_chat, of_the_day, puzzle_of
from bot.league.dates import take_day
from bot.play import manners
from bot.play.referee import Referee
from bot.storage import leagues, members, plays
from bot.text.styles import BLANK, shortened
from bot.text.vocabulary import Vocabulary, fold, nearest

_TODAY = re.compile(rf"\b{Vocabulary('chat-patterns').pattern('of-the-day')}\b")


def feature(referee: Referee, offers: Offers) -> Feature:
    return Feature(
        [Command("daily", partial(_daily, referee, offers))],
        [
            Action("daily", partial(_open, referee, offers), linkable=True),
            Action("archive", partial(archive.play, referee, offers)),
            Action("share", partial(_share, referee)),
        ],
        duties=[reminders.due],
        keywords=[Keyword("daily", "remind", reminders.ask)],
    )


async def _daily(referee: Referee, offers: Offers, context: Context, text: str) -> None:
    dated, text = take_day(_TODAY.sub(" ", fold(text).replace("’", "'")), context.today)
    day = dated or context.today
    name = NAMES.meaning(text)
    if text and not name:
        meant = nearest(text, offers) or next(iter(offers))
        raise UserError("daily-unknown-game", typed=shortened(text), meant=meant)
    if day != context.today:
        await (
            archive.play(referee, offers, context, name, day)
            if name
            else archive.show(offers, context, day)
        )
    elif name:
        await _open(referee, offers, context, name, day)
    else:
        await _list(offers, context)


async def _list(offers: Offers, context: Context) -> None:
    say, picked = context.say, await of_chat(context.db, offers, context.chat)
    lines, buttons = await of_the_day(context.services, context.compute, picked, say, context.today)
    closed = await leagues.has_closed(context.db, context.chat.league_id, context.today)
    more = [
        Button(say.text("button-past-days"), "/daily yesterday"),
        Button(say.text("button-reminder"), "/daily remind"),
    ]
    note = say("daily-closed-here" if closed else "daily-how")
    await context.send(Reply([*lines, BLANK, note], [*buttons, more]))


async def _open(referee: Referee, offers: Offers, context: Context, name: str, day: date) -> None:
    if name not in offers:
        raise UserError("error-stale-button")
    game, challenge = offers[name]
    if context.in_group and not is_picked(challenge, context.chat.dailies):
        raise UserError("daily-not-picked").offering("button-daily", "/daily")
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
    manners.require_public_channel(context)
    if await members.is_excluded(context.db, context.chat.league_id, context.player):
        raise UserError("excluded-here")
    await context.send(Reply(card.lines, privacy=Privacy.PUBLIC))
