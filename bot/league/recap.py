"""What the morning post says about the day before."""

from collections.abc import Mapping
from datetime import date
from itertools import groupby
from typing import TypeVar

from bot.chat.buttons import in_rows
from bot.chat.messages import Button
from bot.core.services import Services
from bot.league import seasons
from bot.league.calendar import DAY, local_day
from bot.league.challenges import Offers
from bot.league.ranks import MEDALS, Standing, ranked, standing_line
from bot.league.seasons import Season
from bot.play.moves import Entry, View
from bot.storage import dailies, leagues, members, plays, scores
from bot.storage.chats import ChatRecord
from bot.storage.scores import Total
from bot.storage.session import Session
from bot.text.names import LENGTH, told_apart
from bot.text.styles import BLANK, Line, shortened
from bot.text.translator import Translator

Row = TypeVar("Row", Total, Entry)
_NAMES_IN_A_TIE = 3


async def recap(
    services: Services, offers: Offers, say: Translator, chat: ChatRecord, today: date
) -> View:
    db, yesterday = services.db.read, today - DAY
    lines: list[Line] = []
    buttons: list[Button] = []
    everyone = await members.everyone(services.db.bulk, chat.league_id)
    # Against the whole league, since a namesake may be in another part of the post, or absent.
    names = told_apart({each.player: each.name for each in everyone if not each.excluded})
    puzzles = [(name, await dailies.find(db, yesterday, name)) for name in offers]
    if any(puzzle for _, puzzle in puzzles):
        totals = _called(names, await scores.totals(db, chat, yesterday, yesterday))
        lines += [say("recap-heading"), *_podium(say, totals, today)]
        lines += await _streaks(db, say, chat, yesterday, totals)
    for name, puzzle in puzzles:
        game = offers[name].game
        if puzzle and await _would_spoil(services, chat, yesterday, name):
            lines += [BLANK, say("recap-withheld", title=offers[name].title(say))]
        elif puzzle:
            entries = [Entry(*row) for row in await scores.entries(db, chat, yesterday, name)]
            entries = _called(names, entries)
            lines += [
                BLANK,
                *game.recap(say, game.load(puzzle), seasons.in_turn(entries, today, 1)),
            ]
            label = say.text("button-recap-why", title=offers[name].title(say))
            rows = game.debrief(say, game.load(puzzle), None).buttons
            buttons += [each._replace(label=label) for row in rows for each in row]
    lines += [] if chat.chat.private else await _champions(db, say, chat, today, names)
    return View(lines, in_rows(buttons, 2))


def _called(names: Mapping[int, str], rows: list[Row]) -> list[Row]:
    return [row._replace(name=names.get(row.player, row.name)) for row in rows]


async def _champions(
    db: Session, say: Translator, chat: ChatRecord, today: date, names: Mapping[int, str]
) -> list[Line]:
    """The week's on a Monday, and the month's in the first post of the next."""
    week, month, lines = Season.of("week", today), Season.of("month", today), []
    ended = [("recap-champions", week.previous)] if today == week.first else []
    if (chat.posted_on or date.min) < month.first:
        ended.append(("recap-month-champions", month.previous))
    for key, season in ended:
        totals = await scores.totals(db, chat, season.first, season.last, is_past=True)
        lines += seasons.champions(say, key, season, _called(names, totals), today)
    return [BLANK, *lines] if lines else []


async def _would_spoil(services: Services, chat: ChatRecord, day: date, game: str) -> bool:
    """Anyone can make a chat of their own, and put its clock forward to read the solutions."""
    db = services.db.read
    players = await scores.players(db, chat, day)
    if len(players) > 1:
        return False
    if players and (attempt := await plays.attempt(db, players[0], day, game)) and attempt.finished:
        return False
    zones = map(services.zone, [None, *await leagues.time_zones(db)])
    return any(local_day(services.now(), zone) <= day for zone in zones)


def _podium(say: Translator, totals: list[Total], today: date) -> list[Line]:
    if not totals:
        return [say("recap-nobody")]
    brief = [total._replace(name=shortened(total.name, LENGTH)) for total in totals]
    podium = [standing for standing in ranked(brief) if standing.rank <= 3]
    lines = []
    for rank, standings in groupby(podium, key=lambda standing: standing.rank):
        tied = [each.total for each in standings]
        if len(tied) == 1 or len(podium) <= seasons.NAMES_SHOWN:
            lines += [standing_line(say, Standing(rank, each)) for each in tied]
        else:
            names = seasons.some_names(say, tied, today, _NAMES_IN_A_TIE)
            lines.append(
                say(
                    "recap-tie",
                    rank=rank,
                    medal=MEDALS[rank],
                    count=len(tied),
                    points=tied[0].points,
                    names=names,
                )
            )
    return lines


async def _streaks(
    db: Session, say: Translator, chat: ChatRecord, day: date, totals: list[Total]
) -> list[Line]:
    streaks = [
        (await scores.streak(db, chat, day, total.player), total.name)
        for total in seasons.in_turn(totals, day, 3)
    ]
    longest = [
        say.text("recap-streak", name=shortened(name, LENGTH), days=days)
        for days, name in sorted(streaks, key=lambda streak: -streak[0])[:3]
        if days > 1
    ]
    lines = [say("recap-streaks", streaks=", ".join(longest))] if longest else []
    if totals and not chat.chat.private:
        lines.append(say("streak-of-group", days=await scores.streak(db, chat, day)))
    return lines
