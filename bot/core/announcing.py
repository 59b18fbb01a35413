"""Sending what nobody asked for, at most once.

A duty records a message as sent and then sends it. A crash in between loses that message, which
is better than posting it twice. The record is taken back only when nothing can have been posted.
"""

import asyncio
import logging
from datetime import timedelta

from aiolimiter import AsyncLimiter

from bot.chat.messages import Chat, Reply
from bot.chat.protocols import ChatClosedError, NotDeliveredError, Platform
from bot.core.features import Due, Duty
from bot.core.services import Services

log = logging.getLogger(__name__)

RETRY_AFTER = timedelta(seconds=10)
# A third of what Telegram allows a bot, which leaves the rest to replies.
POSTS_A_SECOND = 10


class Announcer:
    """Does one duty on one platform. Each post is a task, so a slow chat holds up no other."""

    def __init__(self, services: Services, platform: Platform, duty: Duty) -> None:
        self._services, self._platform, self._duty = services, platform, duty
        self._pace = AsyncLimiter(1, 1 / POSTS_A_SECOND)
        self._in_flight: dict[Chat, asyncio.Task[None]] = {}

    async def start_what_is_due(self) -> None:
        found = await self._duty(self._services, self._platform)
        ours = [each for each in found if self._platform.reaches(each.chat)]
        if ours:  # The waiting messages may change what there is to say.
            await self._platform.catch_up()
            await self._services.turns.settled()
        for due in ours:
            if due.chat not in self._in_flight:
                await self._pace.acquire()
                self._in_flight[due.chat] = asyncio.create_task(self._send(due))

    async def finish(self) -> None:
        if self._in_flight:
            await asyncio.wait(self._in_flight.values())

    async def _send(self, due: Due) -> None:
        try:
            await due.send()
        except Exception:
            log.exception("%s: could not prepare a post", due.chat.key)
        finally:
            del self._in_flight[due.chat]


async def post(platform: Platform, chat: Chat, channel: str, reply: Reply, what: str) -> None:
    """Raise only when it is certain that nothing was posted."""
    try:
        await platform.post(chat, channel, reply)
    except (NotDeliveredError, ChatClosedError) as error:
        log.warning("%s %s: not posted (%s)", chat.key, what, error)
        raise
    except Exception as error:
        log.warning("%s %s: perhaps not posted, and not repeated (%r)", chat.key, what, error)
    else:
        log.info("%s %s: posted", chat.key, what)
