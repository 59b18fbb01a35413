"""Sending a message that must be tried again if the platform does not take it."""

from collections.abc import Awaitable, Callable
from datetime import datetime, timedelta
from typing import NamedTuple

from bot.chat.messages import Reply
from bot.chat.protocols import ChatClosedError, ChatGoneError, NotDeliveredError
from bot.domain.services import Clock

_RETRY_AFTER = 10


class Post(NamedTuple):
    """A message that is already recorded as sent, with callbacks for when it does not arrive."""

    reply: Reply
    channel: str = ""
    retry: Callable[[datetime], Awaitable[None]] | None = None  # makes it due again at that time
    refused: Callable[[bool], Awaitable[None]] | None = None  # told whether the chat is gone


class Sent(NamedTuple):
    reference: str | None  # by which a later post can edit it, if that is known


Poster = Callable[[Post], Awaitable[Sent | None]]


async def deliver(post: Post, send: Callable[[], Awaitable[str | None]], now: Clock) -> Sent | None:
    """Send a post. Return None if it is certain that nothing arrived."""
    try:
        return Sent(await send())
    except NotDeliveredError as error:
        if post.retry:
            await post.retry(now() + timedelta(seconds=error.retry_after or _RETRY_AFTER))
    except ChatClosedError as error:
        if post.refused:
            await post.refused(isinstance(error, ChatGoneError))
    return None
