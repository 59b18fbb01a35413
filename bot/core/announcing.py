"""Sending what nobody asked for, at most once.

A duty records a message as sent and then sends it. A crash in between loses that message, which
is better than posting it twice. The record is taken back only when nothing can have been posted.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from datetime import timedelta
from typing import TypeVar

from aiolimiter import AsyncLimiter

from bot.chat.messages import Chat, Reply
from bot.chat.protocols import ChatClosedError, NotDeliveredError, Platform
from bot.core.services import Services

log = logging.getLogger(__name__)
T = TypeVar("T")

RETRY_AFTER = timedelta(seconds=30)
# A third of what Telegram allows a bot, which leaves the rest to replies.
POSTS_A_SECOND = 10
_POSTS_IN_FLIGHT = 5


async def announce_each(
    services: Services, platform: Platform, due: Sequence[T], send: Callable[[T], Awaitable[None]]
) -> None:
    """Read the waiting messages, which may change what there is to say; then send at a pace."""
    if not due:
        return
    await platform.catch_up()
    await services.turns.settled()
    pace = AsyncLimiter(1, 1 / POSTS_A_SECOND)
    waiting = iter(due)

    async def take_from_the_queue() -> None:
        for item in waiting:
            await pace.acquire()
            try:
                await send(item)
            except Exception:
                log.exception("Could not prepare a post on %s", platform.name)

    await asyncio.gather(*(take_from_the_queue() for _ in range(_POSTS_IN_FLIGHT)))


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
