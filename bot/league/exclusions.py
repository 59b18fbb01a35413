"""Putting a player out of a league, letting them back in, and noticing who has left its chats."""

import asyncio
from datetime import timedelta
from functools import partial

from bot.chat.errors import UserError
from bot.chat.messages import Button, Chat, Privacy, Reply
from bot.chat.names import told_apart
from bot.chat.protocols import Platform, Stake
from bot.chat.text import shortened
from bot.chat.words import fold
from bot.core.context import Context
from bot.core.features import Due, Post
from bot.core.services import Services
from bot.league import panel
from bot.league.moderation import called_so, require_admin, require_league
from bot.storage import members
from bot.storage.members import Member

_CHOICES = 5
_ASKED_A_SECOND = 3
_ASKED_EVERY = timedelta(days=7)  # and a day after they last played there


async def show(context: Context, value: str) -> None:
    """The page of /settings about players and their results."""
    require_league(context)
    if value:
        raise UserError("error-takes-nothing", typed=shortened(value), meant="/settings players")
    say, everyone = context.say, await _everyone(context)
    out = list({each.player: shortened(each.name) for each in everyone if each.excluded}.values())
    others = [say.text("recap-others", count=len(out) - _CHOICES)] * (len(out) > _CHOICES)
    names = say.listing([*out[:_CHOICES], *others])
    lines = [say("players-panel"), say("players-excluded", count=len(out), names=names)]
    rows = panel.buttons_for(context, ["void", "restore", "exclude", *["readmit"] * bool(out)])
    last = [
        *panel.buttons_for(context, ["export"])[0],
        Button(say.text("button-back"), "/settings"),
    ]
    await panel.send(context, lines, [*rows, last])


async def _everyone(context: Context) -> list[Member]:
    """Someone who plays only contests is in no table, and can be excluded all the same."""
    await context.take_time(Privacy.DISCREET, Stake.REPLY)
    db, league_id = context.services.db.bulk, context.chat.league_id
    return [*await members.everyone(db, league_id), *await members.guests(db, league_id)]


async def typed(excluded: bool, context: Context, text: str) -> None:
    require_league(context)
    named = everyone = await _everyone(context)
    if name := fold(text).lstrip("@"):
        exact, near = await asyncio.to_thread(called_so, name, everyone)
        named = [each for each in everyone if each.player in (exact or near)]
    apart = await asyncio.to_thread(told_apart, {each.player: each.name for each in everyone})
    names = {each.player: apart[each.player] for each in named if each.excluded != excluded}
    if not (names or text):
        raise UserError("exclude-nobody" if excluded else "readmit-nobody")
    if not named:
        raise UserError("exclude-no-match" if excluded else "readmit-no-match")
    if not names:
        name = shortened(apart[named[0].player])
        raise UserError("exclude-already" if excluded else "readmit-already", name=name)
    if text and len(names) == 1:
        await _apply(context, excluded, next(iter(names)))
        return
    buttons = [
        [Button(shortened(name), f"exclude {excluded:d} {player}")]
        for player, name in names.items()
    ]
    lines = context.say.lines("exclude-choose" if excluded else "readmit-choose")
    await context.send(Reply(lines, buttons[:_CHOICES], privacy=Privacy.DISCREET))


async def press(context: Context, excluded: bool, player: int) -> None:
    await require_admin(context, f"/settings {'exclude' if excluded else 'readmit'} #{player}")
    await _apply(context, excluded, player)


async def _apply(context: Context, excluded: bool, player: int) -> None:
    say = context.say
    async with context.saving() as db:
        name = await members.set_excluded(db, context.chat.league_id, player, excluded)
    if name is None:
        raise UserError("exclude-no-match")
    undo = Button(say.text("button-undo-that"), f"exclude {not excluded:d} {player}")
    line = say("exclude-done" if excluded else "readmit-done", name=shortened(name))
    await context.send(Reply([line], [[undo]], privacy=Privacy.DISCREET, replaces=True))


async def roll_call(services: Services, platform: Platform) -> list[Due]:
    due = await members.due_a_check(
        services.db.read, platform.name, services.now(), _ASKED_A_SECOND
    )
    return [
        Due(chat, "member check", partial(_check, services, platform, chat, account))
        for chat, account in due
    ]


async def _check(services: Services, platform: Platform, chat: Chat, account: str, _: Post) -> None:
    has_left = await platform.has_left(chat, account)
    async with services.db.writing() as db:
        if has_left:
            await members.depart(db, chat, account)
        else:
            await members.postpone_check(db, chat, account, services.now() + _ASKED_EVERY)
