"""What an admin can do with a league's results: void one, or restore it."""

import asyncio
from datetime import date
from functools import partial

from bot.chat.errors import UserError
from bot.chat.messages import Button, Privacy, Reply
from bot.chat.names import told_apart
from bot.chat.protocols import Stake
from bot.chat.text import shortened
from bot.chat.translator import Translator
from bot.chat.words import fold
from bot.core.context import Context
from bot.league.calendar import DAY
from bot.league.challenges import NAMES, Offers
from bot.league.dates import take_day
from bot.storage import leagues, members, players
from bot.storage.leagues import Result
from bot.storage.members import Member

_CHOICES = 5  # one a row, and Discord allows five rows
_LOOKING_BACK = 31 * DAY  # when no date is given


async def require_admin(context: Context, typed_as: str) -> None:
    """A press never comes from an anonymous admin as such, so they are told what to type."""
    if context.in_group and not await context.exchange.is_admin():
        if context.request.pressed:
            raise UserError("settings-admins-only-pressed", command=typed_as.strip())
        raise UserError("settings-admins-only")


def require_league(context: Context) -> None:
    if not context.in_group:
        raise UserError("settings-groups-only")


async def set_voided(offers: Offers, voided: bool, context: Context, text: str) -> None:
    """`Ana 2026-03-14 compte`, or any part of that. Several matches are offered as buttons."""
    require_league(context)
    say = context.say
    matches = await _matching(context, text, voided=not voided)
    if not matches:
        raise UserError("void-no-match" if voided else "restore-no-match")
    if text and len(matches) == 1:
        await _apply(offers, context, matches[0], voided)
        return
    names = told_apart({each.player: each.name for each in matches})
    buttons = [
        [
            Button(
                _label(offers, say, each._replace(name=names[each.player])),
                f"void {voided:d} {each.day} {each.game} {each.account}",
            )
        ]
        for each in matches
    ]
    lines = say.lines("void-choose" if voided else "restore-choose")
    await context.send(Reply(lines, buttons, privacy=Privacy.DISCREET))


async def press(
    offers: Offers, context: Context, voided: bool, day: date, game: str, account: str
) -> None:
    player, typed = await players.of_account(context.db, account), account.partition(":")[2]
    await require_admin(
        context, f"/settings {'void' if voided else 'restore'} {typed} {day} {game}"
    )
    found = await leagues.latest_results(
        context.db,
        context.chat.league_id,
        (day, day),
        players=[player],
        game=game,
        voided=None,
        most=1,
    )
    if not found:
        raise UserError("void-no-match")
    await _apply(offers, context, found[0], voided)


async def _matching(context: Context, text: str, voided: bool) -> list[Result]:
    await context.take_time(Privacy.DISCREET, Stake.REPLY)
    db, league_id = context.services.db.bulk, context.chat.league_id
    everyone = await members.everyone(db, league_id) if text else []
    day, rest = _dated(text, context.today, everyone)
    days = (day, day) if day else (context.today - _LOOKING_BACK, context.today)
    game, name_parts = None, []
    for word in rest.split():
        if named := NAMES.meaning(word):
            game = named
        else:
            name_parts.append(word)
    latest = partial(leagues.latest_results, db, league_id, days, game=game)
    called = None
    if name := fold(" ".join(name_parts)).lstrip("@"):
        exact, near = await asyncio.to_thread(called_so, name, everyone)
        called = exact if await latest(players=exact, voided=None, most=1) else near
    return await latest(players=called, voided=voided, most=_CHOICES)


def _dated(text: str, today: date, everyone: list[Member]) -> tuple[date | None, str]:
    """Someone may be called Wednesday, so a player's whole name is never read as a date."""
    padded = f" {' '.join(text.lower().split())} "
    names = (f" {each.name.lower()} " for each in everyone)
    name = max((each for each in names if each in padded), key=len, default=" ")
    day, rest = take_day(padded.replace(name, " ", 1), today)
    return day, name + rest


def called_so(typed: str, everyone: list[Member]) -> tuple[set[int], set[int]]:
    """The players with that very name, id or number, and those whose name holds it."""
    named = [(each.player, fold(each.name), each.account.partition(":")[2]) for each in everyone]
    exact = {
        player
        for player, name, id_ in named
        if typed == name or typed.strip("<@!>") == id_ or typed.endswith(f"#{player}")
    }
    return exact, {player for player, name, _ in named if typed in name}


async def _apply(offers: Offers, context: Context, result: Result, voided: bool) -> None:
    say = context.say
    async with context.saving() as db:
        await leagues.set_voided(
            db, context.chat.league_id, result.player, result.day, result.game, voided
        )
    undo = Button(
        say.text("button-restore" if voided else "button-void"),
        f"void {not voided:d} {result.day} {result.game} {result.account}",
    )
    line = say("void-done" if voided else "restore-done", result=_label(offers, say, result))
    await context.send(Reply([line], [[undo]], privacy=Privacy.DISCREET, replaces=True))


def _label(offers: Offers, say: Translator, result: Result) -> str:
    return say.text(
        "void-result",
        name=shortened(result.name, 24),
        day=str(result.day),
        title=offers[result.game].title(say),
        points=result.points,
    )
