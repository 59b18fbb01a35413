"""What an admin can do with a league's results: void one, restore one, export them all."""

import asyncio
import csv
import io
from datetime import date

from bot.chat.errors import UserError
from bot.chat.messages import Attachment, Button, Privacy, Reply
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


async def require_admin(context: Context) -> None:
    if context.in_group and not await context.exchange.is_admin():
        raise UserError("settings-admins-only")


async def set_voided(games: Games, voided: bool, context: Context, text: str) -> None:
    """`Ana 2026-03-14 compte`, or any part of that. Several matches are offered as buttons."""
    _require_league(context)
    say = context.say
    matches = [each for each in await _matching(games, context, text) if each.voided != voided]
    if not matches:
        raise UserError("void-no-match" if voided else "restore-no-match")
    if text and len(matches) == 1:
        await _apply(games, context, matches[0], voided)
        return
    latest = matches[::-1][:_CHOICES]
    buttons = [
        [Button(_label(games, say, each), f"void {voided:d} {each.day} {each.game} {each.player}")]
        for each in latest
    ]
    lines = say.lines("void-choose" if voided else "restore-choose")
    await context.send(Reply(lines, buttons, privacy=Privacy.DISCREET))


async def press(
    games: Games, context: Context, voided: bool, day: date, game: str, player: str
) -> None:
    await require_admin(context)
    for result in await leagues.results(context.db, context.chat.league_id, day, day):
        if (result.game, result.player) == (game, player):
            await _apply(games, context, result, voided)
            return
    raise UserError("void-no-match")


async def export(context: Context, _text: str) -> None:
    _require_league(context)
    await context.exchange.working(Privacy.DISCREET)
    results = await leagues.results(context.db, context.chat.league_id, date.min, context.today)
    content = await asyncio.to_thread(_as_csv, context.say, results)
    await context.send(
        Reply(
            [context.say("export-done", count=len(results))],
            attachment=Attachment(f"puzzlebot-{context.today}.csv", content),
            privacy=Privacy.DISCREET,
        )
    )


def _require_league(context: Context) -> None:
    if not context.in_group:
        raise UserError("settings-groups-only")


async def _matching(games: Games, context: Context, text: str) -> list[Result]:
    first, last = context.today - _LOOKING_BACK, context.today
    game, name_parts = None, []
    for word in text.split():
        if day := _read_day(word, context.today):
            first = last = day
        elif named := game_named(games, word):
            game = named.name
        else:
            name_parts.append(word)
    name = fold(" ".join(name_parts)).lstrip("@")
    mentioned = f"{context.request.chat.platform}:{name.strip('<@!>')}"
    results = await leagues.results(context.db, context.chat.league_id, first, last)
    scoring = [each for each in results if each.points and game in (None, each.game)]
    exact = [each for each in scoring if name == fold(each.name) or each.player == mentioned]
    return exact or [each for each in scoring if name in fold(each.name)]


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


def _as_csv(say: Translator, results: list[Result]) -> bytes:
    text = io.StringIO()
    # A French spreadsheet splits on semicolons, and any needs the BOM to read accents.
    table = csv.writer(text, delimiter=";" if say.language == "fr" else ",")
    table.writerow(say.text("export-columns").split(", "))
    table.writerows(
        (each.day, _as_text(each.name), each.player, each.game, each.points, int(each.voided))
        for each in results
    )
    return text.getvalue().encode("utf-8-sig")


def _as_text(name: str) -> str:
    """An apostrophe stops a spreadsheet from reading a formula, a number or a date."""
    return name if name[:1].isalpha() else f"'{name}"
