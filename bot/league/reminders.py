"""A private word in the evening, for a player who asked, when their streak is at risk."""

from contextlib import suppress
from datetime import datetime, time
from functools import partial
from zoneinfo import ZoneInfo

from bot.chat.messages import Button, Chat, Privacy, Reply
from bot.chat.protocols import ChatClosedError, NotDeliveredError, Platform
from bot.chat.translator import Translator
from bot.chat.words import Vocabulary
from bot.core.context import Context
from bot.core.features import Due, Post
from bot.core.services import Services
from bot.league.calendar import DAY, instant_of, local_day
from bot.league.times import read_time
from bot.storage import chats, members, players, reminders, scores
from bot.storage.reminders import Reminder

_VALUES = Vocabulary("values")
_USUAL_TIME = time(19)
_TIMES_OFFERED = ("12:00", "19:00", "21:00")


async def ask(context: Context, value: str) -> None:
    say, services, word = context.say, context.services, _VALUES.meaning(value)
    at_time = (
        None if word == "off" else _USUAL_TIME if word == "on" or not value else read_time(value)
    )
    async with context.writing() as db:
        await reminders.cancel(db, context.player)
        group = context.chat.chat.key if context.chat.league_id and context.chat.timezone else None
        zone = await _zone(services, context.user.key, group)
        if at_time:
            reminder = Reminder(context.user.key, say.language, at_time, group)
            await reminders.save(db, reminder, _next(at_time, zone, services.now()))
    if at_time is None:
        await context.send(Reply([say("reminder-off")], privacy=Privacy.DISCREET, replaces=True))
        return
    shown = f"{at_time:%H:%M}"
    buttons = [Button(each, f"/daily remind {each}") for each in _TIMES_OFFERED if each != shown]
    lines = say.lines("reminder-on", time=shown, timezone=zone.key)
    await context.send(Reply(lines, [[*buttons, _off(say)]], privacy=Privacy.DISCREET))


def _off(say: Translator) -> Button:
    return Button(say.text("button-reminder-off"), "/daily remind off")


def _next(at_time: time, zone: ZoneInfo, now: datetime) -> datetime:
    today = instant_of(local_day(now, zone), at_time, zone)
    return today if today > now else instant_of(local_day(now, zone) + DAY, at_time, zone)


async def _zone(services: Services, account: str, group: str | None) -> ZoneInfo:
    """Return their own zone, else that of the group that they asked in, else of their league."""
    db = services.db.read
    own = (await chats.find(db, chats.private_chat_of(account))).timezone
    if group and not own:
        own = (await chats.find(db, Chat.group(group))).timezone
    leagues = await members.memberships(db, await players.of_account(db, account))
    return services.zone(own or next((each.timezone for each in leagues), None))


async def due(services: Services, platform: Platform) -> list[Due]:
    found = await reminders.due(services.db.read, platform.name, services.now())
    return [
        Due(chats.private_chat_of(each.account), "reminder", partial(_remind, services, each))
        for each in found
    ]


async def _remind(services: Services, reminder: Reminder, post: Post) -> None:
    now, zone = services.now(), await _zone(services, reminder.account, reminder.group)
    today, own = local_day(now, zone), chats.ChatRecord(chats.private_chat_of(reminder.account))
    async with services.db.writing() as db:
        was_due = await reminders.postpone(
            db, reminder.account, now, _next(reminder.at_time, zone, now)
        )
    if not was_due or now < instant_of(today, reminder.at_time, zone):  # Then it is yesterday's.
        return
    streak = await scores.streak(services.db.read, own, today - DAY)
    if streak and not await scores.streak(services.db.read, own, today):
        say = Translator(reminder.language)
        buttons = [Button(say.text("button-daily"), "/daily"), _off(say)]
        with suppress(NotDeliveredError, ChatClosedError):
            await post(
                "",
                Reply([say("reminder", days=streak)], [buttons], privacy=Privacy.PRIVATE),
                "reminder",
            )
