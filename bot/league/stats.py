"""/stats: a player's own record."""

from collections import Counter
from collections.abc import Awaitable, Callable
from datetime import date
from functools import partial

from bot.chat.messages import Button, Privacy, Reply
from bot.core.context import Context
from bot.core.features import Command, Feature
from bot.league import challenges
from bot.league.calendar import DAY, longest_streak, streak_ending
from bot.league.challenges import Offers
from bot.storage import members, scores
from bot.text.styles import BLANK, Line, plain

PrivatePart = Callable[[Context], Awaitable[Reply]]  # what no league knows of the player


def feature(offers: Offers, private_part: PrivatePart) -> Feature:
    return Feature([Command("stats", partial(_stats, offers, private_part), takes_text=False)])


async def _stats(offers: Offers, private_part: PrivatePart, context: Context, _text: str) -> None:
    dailies = await _dailies(offers, context)
    rest = Reply([]) if context.in_group else await private_part(context)
    await context.send(
        Reply(
            [*dailies.lines, *rest.lines],
            [*dailies.buttons, *rest.buttons],
            rest.attachment,
            dailies.privacy,
        )
    )


async def _dailies(offers: Offers, context: Context) -> Reply:
    say, today = context.say, context.today
    history = await scores.history(context.db, context.chat, context.player, today)
    heading = say("stats-in-group" if context.in_group else "stats-heading", name=context.user.name)
    if await members.is_excluded(context.db, context.chat.league_id, context.player):
        return Reply([heading, say("excluded-here")], privacy=Privacy.DISCREET)
    if not history:
        play = Button(say.text("button-daily"), "/daily")
        return Reply([heading, say("stats-empty")], [[play]])

    points_on = Counter[date]()
    for score in history:
        points_on[score.day] += score.points
    scored = {day for day, points in points_on.items() if points}
    most = {name: offer.challenge.most_points for name, offer in offers.items()}
    possible = sum(most[score.game] for score in history)
    lines = say.lines(
        "stats-record",
        # Today, not yet played, does not break a streak.
        streak=streak_ending(today if today in scored else today - DAY, scored),
        best=longest_streak(scored),
        points=points_on.total(),
        possible=possible,
        percent=round(100 * points_on.total() / possible),
    )
    if context.in_group:
        group = await scores.streak(context.db, context.chat, today) or await scores.streak(
            context.db, context.chat, today - DAY
        )
        lines.append(say("streak-of-group", days=group))
    picked = await challenges.of_chat(context.db, offers, context.chat)
    weeks = _two_weeks(points_on, today, sum(most[name] for name in picked))
    return Reply([heading, *lines, BLANK, say("stats-two-weeks"), *weeks, say("stats-legend")])


def _two_weeks(points_on: Counter[date], today: date, perfect: int) -> list[Line]:
    def symbol(day: date) -> str:
        return "⭐" if points_on[day] >= perfect else "✅" if points_on[day] else "⬜"

    days = [today - ago * DAY for ago in range(13, -1, -1)]
    return [plain("".join(map(symbol, week))) for week in (days[:7], days[7:])]
