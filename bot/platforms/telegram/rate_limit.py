"""Keeping to Telegram's rate limits: what may be sent now, and which message goes first.

Each limit is a sliding window, since a bucket that refills would let twice the limit through in the
first minute. A part of each limit is kept for urgent messages. An edit counts as a message.
"""

import asyncio
import itertools
import time
from bisect import bisect_left
from collections import deque
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from enum import IntEnum
from typing import NamedTuple, TypeVar

from bot.chat.protocols import NotDeliveredError

T = TypeVar("T")


class Rate(NamedTuple):
    messages: int
    seconds: float
    kept_for_urgent: int = 0


OVERALL = Rate(30, 1.1, kept_for_urgent=3)
# "About one a second" leaves room for a short burst, such as a verdict and its share card.
IN_PRIVATE = (Rate(3, 3),)
IN_A_GROUP = (Rate(3, 3, kept_for_urgent=1), Rate(20, 60.5, kept_for_urgent=4))
NOTICES = Rate(1, 5)

_WAITING_A_CHAT = 200
_SECONDS_BETWEEN_SWEEPS = 10


class Timer(NamedTuple):
    """A clock and a way to wait. Tests pass their own, so that they need not really wait."""

    now: Callable[[], float] = time.monotonic
    sleep: Callable[[float], Awaitable[None]] = asyncio.sleep


class Priority(IntEnum):
    URGENT = 0  # a round's card, and whatever is posted on schedule
    NOTICE = 1  # one line for everyone whose reply went elsewhere
    REPLY = 2


class QueuePlace(NamedTuple):
    priority: Priority
    number: int
    on_delay: Callable[[], None]  # It is called whenever the chat's limits keep this place waiting.


class _Window:
    def __init__(self, limit: Rate, timer: Timer) -> None:
        self._limit, self._timer = limit, timer
        self._sent_at: deque[float] = deque(maxlen=limit.messages)

    def seconds_until_room(self, priority: Priority) -> float:
        messages, seconds, kept = self._limit
        room = messages if priority is Priority.URGENT else messages - kept
        full = len(self._sent_at) >= room
        return self._sent_at[-room] + seconds - self._timer.now() if full else 0

    def spend(self, instead_of: float | None = None) -> float:
        """Count one message, and return the time at which it is counted.

        With `instead_of`, a message that was counted at that time is moved to now.
        """
        now = self._timer.now()
        while self._sent_at and self._sent_at[0] < now - self._limit.seconds:
            self._sent_at.popleft()
        if instead_of is not None:
            place = bisect_left(self._sent_at, instead_of)
            if place < len(self._sent_at) and self._sent_at[place] == instead_of:
                del self._sent_at[place]
        self._sent_at.append(now)
        return now

    async def take(self, priority: Priority) -> float:
        while (seconds := self.seconds_until_room(priority)) > 0:
            await self._timer.sleep(seconds)
        return self.spend()


class _OverallLimit:
    """The limit that all chats share. Messages of one priority wait for it in order."""

    def __init__(self, timer: Timer) -> None:
        self._window = _Window(OVERALL, timer)
        self._queues = {priority: asyncio.Lock() for priority in Priority}

    async def run(self, priority: Priority, request: Callable[[], Awaitable[T]]) -> T:
        async with self._queues[priority]:
            started = await self._window.take(priority)
        try:
            return await request()
        finally:
            self._window.spend(instead_of=started)  # It may have reached Telegram late.


class RateLimiters:
    """The rate limiter of each chat written to lately, and the overall limit that they share."""

    def __init__(self, timer: Timer) -> None:
        self.timer = timer
        self._overall = _OverallLimit(timer)
        self._chats: dict[int, ChatRateLimiter] = {}
        self._swept_at = timer.now()

    def of(self, chat_id: int) -> "ChatRateLimiter":
        if self.timer.now() - self._swept_at > _SECONDS_BETWEEN_SWEEPS:
            self._swept_at = self.timer.now()
            self._chats = {chat: each for chat, each in self._chats.items() if each.is_in_use()}
        if chat_id not in self._chats:
            limits = IN_PRIVATE if chat_id > 0 else IN_A_GROUP
            self._chats[chat_id] = ChatRateLimiter(limits, self.timer, self._overall)
        return self._chats[chat_id]


class ChatRateLimiter:
    """One chat's rate limits and its queue of messages.

    The chat has one request under way at a time, which keeps its replies in order.
    """

    def __init__(self, limits: tuple[Rate, ...], timer: Timer, overall: _OverallLimit) -> None:
        self._timer, self._overall = timer, overall
        self._windows = [_Window(limit, timer) for limit in limits]
        self._notices = _Window(NOTICES, timer)
        self._longest_limit = max(limit.seconds for limit in (*limits, NOTICES))
        self._waiting: set[QueuePlace] = set()
        self._numbers = itertools.count()
        self._busy = False
        self._changed = asyncio.Event()
        self._closed_until = timer.now()

    def is_in_use(self) -> bool:
        """Return whether a message is waiting, or one that was sent still counts in a limit."""
        return bool(self._waiting) or self._timer.now() <= self._closed_until + self._longest_limit

    def is_free(self, priority: Priority) -> bool:
        """Return whether a message could be sent at once, with no other one ahead of it."""
        return not self._waiting and self.seconds_until_room(priority) <= 0

    def pause(self, seconds: float) -> None:
        self._closed_until = max(self._closed_until, self._timer.now() + seconds)

    def seconds_until_room(self, priority: Priority) -> float:
        windows = [window.seconds_until_room(priority) for window in self._windows]
        return max(self._closed_until - self._timer.now(), *windows)

    async def wait_to_send_a_notice(self, on_delay: Callable[[], None]) -> None:
        if self._notices.seconds_until_room(Priority.NOTICE) > 0:
            on_delay()
        await self._notices.take(Priority.NOTICE)

    @contextmanager
    def place(self, priority: Priority, on_delay: Callable[[], None]) -> Iterator[QueuePlace]:
        """Hold a place in the queue, which a reply keeps for all its parts and retries."""
        if priority is Priority.REPLY and len(self._waiting) >= _WAITING_A_CHAT:
            on_delay()
            raise NotDeliveredError("too many messages are waiting for this chat")
        place = QueuePlace(priority, next(self._numbers), on_delay)
        self._waiting.add(place)
        try:
            yield place
        finally:
            self._waiting.remove(place)
            self._wake_waiters()

    async def wait_for(self, place: QueuePlace) -> None:
        while True:
            if (seconds := self.seconds_until_room(place.priority)) > 0:
                place.on_delay()
            if self._busy or place != min(self._waiting):
                await self._changed.wait()
            elif seconds > 0:
                await self._timer.sleep(seconds)
            else:
                return

    async def run(self, place: QueuePlace, request: Callable[[], Awaitable[T]]) -> T:
        """Make one request as soon as this place may, and count that request when it ends."""
        await self.wait_for(place)
        self._busy = True
        try:
            return await self._overall.run(place.priority, request)
        finally:
            # The request counts from its answer, since Telegram counted it at some earlier moment.
            for window in self._windows:
                window.spend()
            self.pause(0)
            self._busy = False
            self._wake_waiters()

    def _wake_waiters(self) -> None:
        self._changed.set()
        self._changed.clear()
