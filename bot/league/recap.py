"""What the morning post says about the day before."""

from datetime import date

from bot.chat.text import BLANK, Line, shortened
from bot.chat.translator import Translator
from bot.core.services import Services
from bot.league.calendar import DAY, local_day
from bot.league.challenges import Offers
from bot.league.ranks import ranked, standing_line
from bot.play.moves import Entry
from bot.storage import dailies, leagues, plays, scores
from bot.storage.chats import ChatRecord
from bot.storage.database import Session
from bot.storage.scores import Total

# These keep the post to one message, however many people played.
_NAMES_SHOWN = 5
_NAME_LENGTH = 24


async def recap(
    services: Services, offers: Offers, say: Translator, chat: ChatRecord, today: date
) -> list[Line]:
    db, yesterday = services.db.read, today - DAY
    lines: list[Line] = []
    puzzles = [(name, await dailies.find(db, yesterday, name)) for name in offers]
    if any(puzzle for _, puzzle in puzzles):
        totals = await scores.totals(db, chat, yesterday, yesterday)
        lines += [say("recap-heading"), *_podium(say, totals)]
        lines += await _streaks(db, say, chat, yesterday, totals)
    for name, puzzle in puzzles:
        game = offers[name].game
        if puzzle and await _would_spoil(services, chat, yesterday, name):
            lines += [BLANK, say("recap-withheld", title=offers[name].title(say))]
        elif puzzle:
            entries = [Entry(*row) for row in await scores.entries(db, chat, yesterday, name)]
            lines += [BLANK, *game.recap(say, game.load(puzzle), entries)]
    if today.weekday() == 0 and not chat.chat.private:
        lines += _champions(say, await scores.totals(db, chat, today - 7 * DAY, yesterday))
    return lines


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


def _podium(say: Translator, totals: list[Total]) -> list[Line]:
    if not totals:
        return [say("recap-nobody")]
    brief = [total._replace(name=shortened(total.name, _NAME_LENGTH)) for total in totals]
    podium = [standing for standing in ranked(brief) if standing.rank <= 3]
    lines = [standing_line(say, standing) for standing in podium[:_NAMES_SHOWN]]
    if len(podium) > _NAMES_SHOWN:
        lines.append(say("recap-more-on-podium", count=len(podium) - _NAMES_SHOWN))
    return lines


async def _streaks(
    db: Session, say: Translator, chat: ChatRecord, day: date, totals: list[Total]
) -> list[Line]:
    streaks = [(await scores.streak(db, chat, day, total.player), total.name) for total in totals]
    longest = [
        say.text("recap-streak", name=shortened(name, _NAME_LENGTH), days=days)
        for days, name in sorted(streaks, key=lambda streak: -streak[0])[:3]
        if days > 1
    ]
    lines = [say("recap-streaks", streaks=", ".join(longest))] if longest else []
    if totals and not chat.chat.private:
        lines.append(say("streak-of-group", days=await scores.streak(db, chat, day)))
    return lines


def _champions(say: Translator, week: list[Total]) -> list[Line]:
    names = [
        shortened(total.name, _NAME_LENGTH) for total in week if total.points == week[0].points
    ]
    if not names:
        return []
    shown = names[:_NAMES_SHOWN]
    if len(names) > len(shown):
        shown.append(say.text("recap-others", count=len(names) - len(shown)))
    line = say("recap-champions", names=say.listing(shown), count=len(names), points=week[0].points)
    return [BLANK, line]
