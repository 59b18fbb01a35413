"""The lock that lets one transaction at a time use the connection."""

import asyncio
from collections import deque


class WriteLock:
    """A lock that is taken in order of arrival, and wakes all its waiters at once.

    Most transactions never wait once they have it, so a whole queue of them is done in one pass of
    the event loop. With asyncio.Lock each would take a pass, and under load the queue would grow.
    """

    def __init__(self) -> None:
        self._is_held = False
        self._queue: deque[object] = deque()
        self._changed = asyncio.Event()

    async def acquire(self, seconds: float | None = None) -> None:
        """Take the lock, or raise TimeoutError if that takes longer than this."""
        if self._is_held or self._queue:
            self._queue.append(place := object())
            try:
                async with asyncio.timeout(seconds):
                    while self._is_held or self._queue[0] is not place:
                        await self._changed.wait()
            except BaseException:
                self._wake_waiters()  # The next one may have been waiting only for this one.
                raise
            finally:
                self._queue.remove(place)
        self._is_held = True

    def release(self) -> None:
        self._is_held = False
        self._wake_waiters()

    def _wake_waiters(self) -> None:
        self._changed.set()
        self._changed.clear()
