"""One post a day in each chat that asked for it.

A chat's row holds the last date posted and when to look at it next. Nothing is kept in memory, so
a restart or a change of the clocks can neither repeat a post nor pile up a backlog.
"""

from datetime import date, datetime
from functools import partial

from bot.chat.messages import Chat, Reply
from bot.chat.protocols import ChatClosedError, ChatGoneError, NotDeliveredError, Platform
from bot.chat.text import BLANK
from bot.chat.translator import Translator
from bot.core import announcer
from bot.core.features import Due, Feature, Post
from bot.core.services import Services
from bot.league.calendar import DAY, instant_of, local_day
from bot.league.challenges import Offers, of_chat, of_the_day
from bot.league.recap import recap
from bot.storage import chats
from bot.storage.chats import ChatRecord

_REFUSALS_BEFORE_A_PAUSE = 7


def feature(offers: Offers) -> Feature:
    return Feature(duties=[partial(_due, offers)])


async def _due(offers: Offers, services: Services, platform: Platform) -> list[Due]:
    due = await chats.due_a_post(services.db.read, platform.name, services.now())
    return [Due(chat, "daily post", partial(_post, offers, services, chat)) for chat in due]


def _next_post(services: Services, record: ChatRecord) -> tuple[date, datetime] | None:
    """The date of the next post and when it is due, which may have passed."""
    if record.post_time is None or record.post_due_at is None or record.removed_at:
        return None
    zone = services.zone(record.timezone)
    day = max(local_day(services.now(), zone), (record.posted_on or date.min) + DAY)
    return day, instant_of(day, record.post_time, zone)


async def _post(offers: Offers, services: Services, chat: Chat, post: Post) -> None:
    record = await chats.find(services.db.read, chat)
    if (upcoming := _next_post(services, record)) is None:
        return
    day, due_at = upcoming
    reply = await _compose(offers, services, record, day) if due_at <= services.now() else None
    async with services.db.writing() as db:
        if await chats.find(db, chat) != record:
            return  # The settings changed, or another process posted, while we were composing.
        if reply is None:
            await chats.schedule_post(db, chat, record.posted_on, due_at)
            return
        assert record.post_time
        tomorrow = instant_of(day + DAY, record.post_time, services.zone(record.timezone))
        await chats.schedule_post(db, chat, day, tomorrow)
    try:
        await post(record.post_channel or "", reply, f"post for {day}")
    except NotDeliveredError as error:
        async with services.db.writing() as db:
            retry_at = announcer.time_to_retry(services.now(), error)
            await chats.schedule_post(db, chat, record.posted_on, retry_at)
    except ChatGoneError:
        async with services.db.writing() as db:
            await chats.schedule_post(db, chat, record.posted_on, None)
            await chats.set_present(db, chat, False, services.now())
    except ChatClosedError:
        await _skip(services, record, day)
    else:
        if record.refused_since:
            async with services.db.writing() as db:
                await chats.set_refused_since(db, chat, None)


async def _skip(services: Services, record: ChatRecord, day: date) -> None:
    """A group may only be closed for the night. An admin who saves a setting gets another try."""
    assert record.post_time
    since = record.refused_since or day
    tomorrow = instant_of(day + DAY, record.post_time, services.zone(record.timezone))
    paused = (day - since).days + 1 >= _REFUSALS_BEFORE_A_PAUSE
    async with services.db.writing() as db:
        await chats.set_refused_since(db, record.chat, since)
        await chats.schedule_post(db, record.chat, record.posted_on, None if paused else tomorrow)


async def _compose(offers: Offers, services: Services, record: ChatRecord, day: date) -> Reply:
    say = Translator(record.language or record.post_language or services.default_language)
    compute = partial(services.workers.run, owner="scheduled posts")
    offers = await of_chat(services.db.read, offers, record)
    lines, buttons = await of_the_day(services, compute, offers, say, day)
    yesterday = await recap(services, offers, say, record, day)
    # Today comes last, next to its buttons.
    lines = [*yesterday.lines, BLANK, *lines] if yesterday.lines else lines
    return Reply(lines, [*buttons, *yesterday.buttons], pings=record.house_rules.pings)
