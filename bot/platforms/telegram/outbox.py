"""Delivering messages: merging those that wait, then sending each part, with retries."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine, Hashable
from contextlib import suppress
from functools import partial
from itertools import count
from typing import NamedTuple

from bot.chat.protocols import (
    ChatClosedError,
    ChatGoneError,
    NotDeliveredError,
    OutcomeUnknownError,
)
from bot.platforms.telegram.mini_app import MiniApp
from bot.platforms.telegram.pending_message import PendingMessage
from bot.platforms.telegram.rate_limit import (
    ChatRateLimiter,
    Priority,
    QueuePlace,
    RateLimiters,
    Timer,
)
from bot.platforms.telegram.send import Destination, MessagePart, send_part
from bot.platforms.telegram.sent_pictures import SentPictures
from bot.platforms.telegram.transport import ServerError, Transport

_RETRY_DELAYS = (1, 2, 4)
_PAUSES_OBEYED = 10
_SECONDS_A_POST_MAY_WAIT = 3  # A post is recorded before it is sent, so a crash would lose it.


class _Waiting(NamedTuple):
    message: PendingMessage
    delivery: asyncio.Task[None]  # shared by those whose messages are merged into it


class Outbox:
    def __init__(self, api: Transport, timer: Timer, mini_app: MiniApp | None = None) -> None:
        self._send_part, self._mini_app = partial(send_part, api, SentPictures()), mini_app
        self._limiters = RateLimiters(timer)
        self._waiting: dict[Hashable, _Waiting] = {}

    async def send(
        self, pending: PendingMessage, on_delay: Callable[[], None] = lambda: None
    ) -> None:
        """Deliver a message, and call `on_delay` if it has to wait for its chat's rate limit."""
        if waiting := self._waiting.get(pending.merge_key):
            waiting.message.merge(pending)
            waiting.message.when_delayed(on_delay)
            await waiting.delivery
            return
        pending.when_delayed(on_delay)
        limiter = self._limiters.of(pending.to.chat_id)
        if pending.priority is Priority.NOTICE:
            await self._start(pending, self._deliver_a_notice(pending, limiter))
            return
        wait = limiter.seconds_until_room(pending.priority) if pending.scheduled else 0
        if wait > _SECONDS_A_POST_MAY_WAIT:
            raise NotDeliveredError("the chat's rate limit is used up", wait)
        is_free = limiter.is_free(pending.priority)
        # The place is taken before any task starts, or a later message could find the chat free.
        with limiter.place(pending.priority, pending.note_a_delay) as place:
            if is_free:
                await _Delivery(self._send_part, pending, limiter, place).run(self._mini_app)
            else:
                await self._start(pending, self._wait_then_deliver(pending, limiter, place))

    def _start(
        self, pending: PendingMessage, work: Coroutine[None, None, None]
    ) -> asyncio.Task[None]:
        """Start a delivery that has to wait, and let equal messages be merged into it meanwhile."""
        delivery = asyncio.create_task(work)
        delivery.add_done_callback(lambda _: self._stop_merging(pending))
        self._waiting[pending.merge_key] = _Waiting(pending, delivery)
        return delivery

    def _stop_merging(self, pending: PendingMessage) -> None:
        merge_key = pending.merge_key
        if merge_key in self._waiting and self._waiting[merge_key].message is pending:
            del self._waiting[merge_key]

    async def _deliver_a_notice(self, pending: PendingMessage, limiter: ChatRateLimiter) -> None:
        await limiter.wait_to_send_a_notice(pending.note_a_delay)
        with limiter.place(pending.priority, pending.note_a_delay) as place:
            await self._wait_then_deliver(pending, limiter, place)

    async def _wait_then_deliver(
        self, pending: PendingMessage, limiter: ChatRateLimiter, place: QueuePlace
    ) -> None:
        await limiter.wait_for(place)
        self._stop_merging(pending)
        await _Delivery(self._send_part, pending, limiter, place).run(self._mini_app)


class _Delivery:
    def __init__(
        self,
        send_part: Callable[[Destination, MessagePart], Awaitable[int | None]],
        pending: PendingMessage,
        limiter: ChatRateLimiter,
        place: QueuePlace,
    ) -> None:
        self._send_part, self._pending = send_part, pending
        self._limiter, self._place = limiter, place
        self._to = pending.to
        self._begun = False

    async def run(self, mini_app: MiniApp | None) -> None:
        try:
            await self._send_all(self._pending.parts(mini_app))
        except ChatClosedError as error:
            picture = self._pending.reply.attachment
            may_allow_text = not (isinstance(error, ChatGoneError) or self._to.editing)
            if not (picture and picture.is_picture and may_allow_text):
                raise
            await self._send_all(self._pending.parts(mini_app, with_attachment=False))

    async def _send_all(self, parts: list[MessagePart]) -> None:
        """Send the parts in order, and go on after one that may have been lost."""
        for part in parts[:-1]:
            with suppress(OutcomeUnknownError):
                await self._send(part)
            self._begun, self._to = True, self._to._replace(editing=None)
        await self._send(parts[-1])

    async def _send(self, part: MessagePart) -> None:
        try:
            await self._send_with_retries(part)
        except (NotDeliveredError, ChatClosedError) as error:
            if self._to.topic and any(word in str(error).lower() for word in ("thread", "topic")):
                self._to = self._to._replace(topic=None, quoting=None)
                await self._send(part)
            elif self._begun and self._pending.scheduled:
                raise OutcomeUnknownError("only a part was sent") from error
            else:
                raise

    async def _send_with_retries(self, part: MessagePart) -> None:
        delays, scheduled = iter(_RETRY_DELAYS), self._pending.scheduled
        for tries in count():
            try:
                request = partial(self._send_part, self._to, part)
                self._pending.sent_as = await self._limiter.run(self._place, request)
                return
            except NotDeliveredError as error:
                delay = error.retry_after or next(delays, 0)
                self._limiter.pause(delay)
                if not delay or tries == _PAUSES_OBEYED or (scheduled and not self._begun):
                    raise
            except OutcomeUnknownError as error:
                # A reply that comes twice is better than none, and this one is probably lost.
                delay = next(delays, 0)
                if not delay or scheduled or not isinstance(error.__cause__, ServerError):
                    raise
                self._limiter.pause(delay)
