"""The lock that lets one transaction at a time use the connection."""

import asyncio


class WriteLock:
    """A lock that wakes all its waiters at once, in the order in which they came.

    Most transactions never wait once they have it, so a whole queue of them is done in one pass of
    the event loop. With asyncio.Lock each would take a pass, and under load the queue would grow.
    """

    def __init__(self) -> None:
        self._is_free = asyncio.Event()
        self._is_free.set()

    async def acquire(self, seconds: float | None = None) -> None:
        """Take the lock, or raise TimeoutError if that takes longer than this."""
        if not self._is_free.is_set():
            async with asyncio.timeout(seconds):
                while not self._is_free.is_set():
                    await self._is_free.wait()
        self._is_free.clear()

    def release(self) -> None:
        self._is_free.set()
