"""/top: a league's table, and leaving it."""

from datetime import date
from typing import Literal, get_args

from bot.chat.buttons import page_buttons
from bot.chat.errors import UserError
from bot.chat.messages import Button, Privacy, Reply, Rows
from bot.chat.text import BLANK, shortened
from bot.chat.translator import Translator
from bot.chat.words import Vocabulary
from bot.core.context import Context
from bot.core.features import Action, Command, Feature
from bot.league import past
from bot.league.calendar import DAY, monday_of
from bot.league.ranks import PAGE, ranked, rows_of
from bot.storage import members, scores

Period = Literal["today", "week", "month", "all"]
PERIODS: tuple[Period, ...] = get_args(Period)

_KEYWORDS = Vocabulary("periods")


async def _top(context: Context, text: str) -> None:
    keyword = _KEYWORDS.meaning(text or "week")
    if keyword == "leave":
        await _leave(context)
    elif keyword == "champions":
        await context.send(await past.champions(context, "month", 0))
    elif season := past.named(keyword, text, context.today):
        await context.send(await past.table(context, season, 0))
    elif period := next((period for period in PERIODS if period == keyword), None):
        await context.send(await _table(context, period, page=0, replaces=False))
    else:
        raise UserError("top-unknown-period", typed=shortened(text))


async def _turn_page(context: Context, period: Period, page: int) -> None:
    await context.send(await _table(context, period, page, replaces=True))


async def _table(context: Context, period: Period, page: int, *, replaces: bool) -> Reply:
    say, today = context.say, context.today
    table = ranked(await scores.totals(context.db, context.chat, _first_day(period, today), today))
    last_page = max(len(table) - 1, 0) // PAGE
    page = min(page, last_page)
    is_excluded = await members.is_excluded(
        context.db, context.chat.league_id, context.known_player
    )
    rows = rows_of(context, table, page, invites=not is_excluded)
    lines = [say("top-heading", period=period), *rows]
    if not context.in_group:
        lines += [BLANK, say("top-private")]
    buttons = _buttons(say, today, period, page, last_page)
    if not table:
        buttons = [*buttons, [Button(say.text("button-daily"), "/daily")]]
    return Reply(lines, buttons, replaces=replaces)


def _first_day(period: Period, today: date) -> date | None:
    return {"today": today, "week": monday_of(today), "month": today.replace(day=1)}.get(period)


def _buttons(say: Translator, today: date, period: Period, page: int, last_page: int) -> Rows:
    periods = [
        Button(say.text("top-period", period=other), f"top {other} 0")
        for other in PERIODS
        if other != period
    ]
    return [
        *page_buttons(say, page, last_page, lambda other: f"top {period} {other}"),
        periods,
        [
            Button(say.text("button-last-week"), f"season week {monday_of(today) - 7 * DAY} 0"),
            Button(say.text("button-past"), "champions month 0"),
        ],
    ]


async def _leave(context: Context) -> None:
    if not context.in_group:
        raise UserError("top-leave-in-private")
    async with context.saving() as db:
        was_member = await members.leave(db, context.chat.league_id, context.player)
    line = context.say("top-left" if was_member else "top-not-a-member")
    await context.send(Reply([line], privacy=Privacy.DISCREET))


FEATURE = Feature(
    [Command("top", _top)],
    [
        Action("top", _turn_page),
        Action("season", past.turn_to_season),
        Action("champions", past.turn_to_champions),
    ],
)
