"""What an admin can do with a league's results: void one, or restore it."""

import asyncio
from datetime import date
from functools import partial

from bot.chat.errors import UserError
from bot.chat.messages import Button, Privacy, Reply
from bot.chat.protocols import Stake
from bot.chat.text import shortened
from bot.chat.translation import Translator
from bot.chat.words import fold
from bot.core.context import Context
from bot.league.calendar import DAY
from bot.league.daily import game_named
from bot.league.game import Games
from bot.storage import leagues
from bot.storage.leagues import Result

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


async def set_voided(games: Games, voided: bool, context: Context, text: str) -> None:
    """`Ana 2026-03-14 compte`, or any part of that. Several matches are offered as buttons."""
    require_league(context)
    say = context.say
    matches = await _matching(games, context, text, voided=not voided)
    if not matches:
        raise UserError("void-no-match" if voided else "restore-no-match")
    if text and len(matches) == 1:
        await _apply(games, context, matches[0], voided)
        return
    buttons = [
        [Button(_label(games, say, each), f"void {voided:d} {each.day} {each.game} {each.player}")]
        for each in matches
    ]
    lines = say.lines("void-choose" if voided else "restore-choose")
    await context.send(Reply(lines, buttons, privacy=Privacy.DISCREET))


async def press(
    games: Games, context: Context, voided: bool, day: date, game: str, player: str
) -> None:
    account = player.partition(":")[2]
    await require_admin(
        context, f"/settings {'void' if voided else 'restore'} {account} {day} {game}"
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
    await _apply(games, context, found[0], voided)


async def _matching(games: Games, context: Context, text: str, voided: bool) -> list[Result]:
    days = context.today - _LOOKING_BACK, context.today
    game, name_parts = None, []
    for word in text.split():
        if day := _read_day(word, context.today):
            days = day, day
        elif named := game_named(games, word):
            game = named.name
        else:
            name_parts.append(word)
    await context.take_time(Privacy.DISCREET, Stake.REPLY)
    db, league_id = context.services.db.bulk, context.chat.league_id
    latest = partial(leagues.latest_results, db, league_id, days, game=game)
    players = None
    if name := fold(" ".join(name_parts)).lstrip("@"):
        exact, near = await asyncio.to_thread(_called, name, await leagues.names(db, league_id))
        players = exact if await latest(players=exact, voided=None, most=1) else near
    return await latest(players=players, voided=voided, most=_CHOICES)


def _called(name: str, names: dict[str, str]) -> tuple[list[str], list[str]]:
    """The players with that very name or id, and those whose name holds it."""
    folded = {player: fold(each) for player, each in names.items()}
    exact = [p for p in folded if name == folded[p] or p.endswith(f":{name.strip('<@!>')}")]
    return exact, [player for player in folded if name in folded[player]]


def _read_day(word: str, today: date) -> date | None:
    days_ago = {"today": 0, "aujourd'hui": 0, "aujourd’hui": 0, "yesterday": 1, "hier": 1}
    if fold(word) in days_ago:
        return today - days_ago[fold(word)] * DAY
    try:
        return date.fromisoformat(word)
    except ValueError:
        return None


async def _apply(games: Games, context: Context, result: Result, voided: bool) -> None:
    say = context.say
    async with context.services.db.writing() as db:
        await leagues.set_voided(
            db, context.chat.league_id, result.player, result.day, result.game, voided
        )
    undo = Button(
        say.text("button-restore" if voided else "button-void"),
        f"void {not voided:d} {result.day} {result.game} {result.player}",
    )
    line = say("void-done" if voided else "restore-done", result=_label(games, say, result))
    await context.send(Reply([line], [[undo]], privacy=Privacy.DISCREET, replaces=True))


def _label(games: Games, say: Translator, result: Result) -> str:
    game = game_named(games, result.game)
    return say.text(
        "void-result",
        name=shortened(result.name, 20),
        day=str(result.day),
        title=game.title(say) if game else result.game,
        points=result.points,
    )
