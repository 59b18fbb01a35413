"""Sending what nobody asked for, at most once.

A duty records a message as sent and then sends it. A crash in between loses that message, which
is better than posting it twice. The record is taken back only when nothing can have been posted.
So few posts are under way at once, and after a failure they go one at a time, ever further apart,
until one arrives.
"""

import asyncio
import logging
from datetime import UTC, datetime, timedelta
from functools import partial

from aiolimiter import AsyncLimiter

from bot.chat.messages import Chat, Reply
from bot.chat.protocols import ChatClosedError, NotDeliveredError, Platform
from bot.core.features import Due, Duty
from bot.core.services import Services

log = logging.getLogger(__name__)

# A third of what Telegram allows a bot, which leaves the rest to replies.
POSTS_A_SECOND = 10
AT_ONCE = 5
_RETRY_AFTER = 10
_SECONDS_AFTER_A_LOSS = (2, 6, 20, 60, 180, 600, 1800)


def time_to_retry(now: datetime, error: NotDeliveredError) -> datetime:
    return now + timedelta(seconds=error.retry_after or _RETRY_AFTER)


def back_off(failures: int) -> int:
    """Return the seconds to wait after that many failures in a row."""
    return _SECONDS_AFTER_A_LOSS[min(failures, len(_SECONDS_AFTER_A_LOSS)) - 1]


class Announcer:
    """Does one duty on one platform. Each post is a task, so a slow chat holds up no other."""

    def __init__(self, services: Services, platform: Platform, duty: Duty) -> None:
        self._services, self._platform, self._duty = services, platform, duty
        self._pace = AsyncLimiter(1, 1 / POSTS_A_SECOND)
        self._in_flight: dict[Chat, asyncio.Task[None]] = {}
        self._losses = 0  # in a row; those that were under way together count as one
        self._resume_at = datetime.min.replace(tzinfo=UTC)
        # For each job that raised: how many times in a row, and when to try it again.
        self._failures: dict[tuple[Chat, str], tuple[int, datetime]] = {}

    async def start_what_is_due(self) -> None:
        found = await self._duty(self._services, self._platform)
        keys, now = {(each.chat, each.name) for each in found}, self._services.now()
        self._failures = {key: each for key, each in self._failures.items() if key in keys}
        held = {key for key, (_, retry_at) in self._failures.items() if now < retry_at}
        ours = [
            each
            for each in found
            if self._platform.reaches(each.chat) and (each.chat, each.name) not in held
        ]
        if ours:  # The waiting messages may change what there is to say.
            await self._platform.catch_up()
            await self._services.turns.settled()
        by_chat: dict[Chat, list[Due]] = {}
        for due in ours:
            by_chat.setdefault(due.chat, []).append(due)
        for chat, dues in by_chat.items():
            if chat in self._in_flight:
                continue
            await self._pace.acquire()
            while len(self._in_flight) >= (1 if self._losses else AT_ONCE):
                await asyncio.wait(self._in_flight.values(), return_when=asyncio.FIRST_COMPLETED)
            if self._services.now() < self._resume_at:
                return
            self._in_flight[chat] = asyncio.create_task(self._send(chat, dues))

    async def finish(self) -> None:
        if self._in_flight:
            await asyncio.wait(self._in_flight.values())

    async def _send(self, chat: Chat, dues: list[Due]) -> None:
        try:
            for due in dues:
                await self._run(due)
        finally:
            del self._in_flight[chat]

    async def _run(self, due: Due) -> None:
        key = due.chat, due.name
        try:
            await due.send(partial(self._post, due.chat, self._losses))
        except Exception:
            log.exception("%s %s: failed", due.chat.key, due.name)
            count = self._failures[key][0] + 1 if key in self._failures else 1
            self._failures[key] = count, self._services.now() + timedelta(seconds=back_off(count))
        else:
            self._failures.pop(key, None)

    async def _post(
        self, chat: Chat, losses: int, channel: str, reply: Reply, what: str
    ) -> str | None:
        try:
            reference = await self._platform.post(chat, channel, reply)
        except (NotDeliveredError, ChatClosedError) as error:
            log.warning("%s %s: not posted (%s)", chat.key, what, error)
            if isinstance(error, NotDeliveredError):
                self._pause(1)  # It may be the whole bot that is asked to slow down.
            raise
        except Exception as error:
            log.warning("%s %s: perhaps not posted, and not repeated (%r)", chat.key, what, error)
            self._losses = losses + 1
            self._pause(back_off(self._losses))
            return None
        log.info("%s %s: posted", chat.key, what)
        self._losses = 0
        return reference

    def _pause(self, seconds: float) -> None:
        self._resume_at = self._services.now() + timedelta(seconds=seconds)
