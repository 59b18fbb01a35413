"""/top for weeks and months that are over, and their champions."""

from dataclasses import replace
from datetime import date
from typing import Literal

from bot.chat.buttons import page_buttons
from bot.chat.errors import UserError
from bot.chat.messages import Button, Privacy, Reply
from bot.chat.protocols import Stake
from bot.core.context import Context
from bot.league import seasons
from bot.league.ranks import PAGE, ranked, rows_of
from bot.league.seasons import Kind, Season
from bot.storage import scores

_SEASONS_A_PAGE = 6


def named(keyword: str | None, text: str, today: date) -> Season | None:
    if keyword in ("last-week", "last-month"):
        return Season.of("week" if keyword == "last-week" else "month", today).previous
    return None if keyword else seasons.read(text, today)


async def turn_to_season(context: Context, kind: Kind, first: date, page: int) -> None:
    if not 2000 <= first.year < 3000:
        raise UserError("error-stale-button")
    await context.send(replace(await table(context, Season.of(kind, first), page), replaces=True))


async def table(context: Context, season: Season, page: int) -> Reply:
    say, today = context.say, context.today
    if season.first > today:
        raise UserError("top-not-begun", season=season.title(say))
    totals = await scores.totals(
        context.db, context.chat, season.first, min(season.last, today), is_past=season.last < today
    )
    last_page = max(len(totals) - 1, 0) // PAGE
    page = min(page, last_page)
    rows = (
        rows_of(context, ranked(totals), page, invites=False) if totals else [say("recap-nobody")]
    )
    has_earlier = (await scores.first_day(context.db, context.chat) or today) < season.first
    neighbours = [season.previous] * has_earlier + [season.following] * (
        season.following.first <= today
    )
    buttons = [
        *page_buttons(
            say, page, last_page, lambda other: f"season {season.kind} {season.first} {other}"
        ),
        [Button(each.title(say), f"season {each.kind} {each.first} 0") for each in neighbours],
        [Button(say.text("button-back"), "top week 0")],
    ]
    return Reply(
        [say("top-season-heading", season=season.title(say)), *rows],
        [row for row in buttons if row],
    )


async def turn_to_champions(context: Context, kind: Literal["week", "month"], page: int) -> None:
    await context.send(replace(await champions(context, kind, page), replaces=True))


async def champions(context: Context, kind: Kind, page: int) -> Reply:
    await context.take_time(Privacy.AS_ASKED, Stake.NOTHING)
    say, db, today = context.say, context.services.db.bulk, context.today
    first_day, ended = await scores.first_day(db, context.chat) or today, [Season.of(kind, today)]
    while ended[-1].first > first_day:
        ended.append(ended[-1].previous)
    last_page = max(len(ended) - 2, 0) // _SEASONS_A_PAGE
    page, lines = min(page, last_page), []
    for season in ended[1 + page * _SEASONS_A_PAGE :][:_SEASONS_A_PAGE]:
        totals = await scores.totals(db, context.chat, season.first, season.last, is_past=True)
        lines += seasons.champions(say, "top-champion", season, totals, today) or [
            say("top-no-champion", season=season.title(say))
        ]
    other: Kind = "week" if kind == "month" else "month"
    latest = Season.of(kind, today).previous
    buttons = [
        *page_buttons(say, page, last_page, lambda to: f"champions {kind} {to}"),
        [
            Button(say.text("top-champions", kind=other), f"champions {other} 0"),
            Button(say.text("top-last", kind=kind), f"season {kind} {latest.first} 0"),
        ],
    ]
    return Reply(
        [say("top-champions-heading", kind=kind), *(lines or [say("top-no-champions-yet")])],
        buttons,
    )
