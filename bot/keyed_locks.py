"""One lock for each key, so that one user's or one chat's messages keep their order."""

import asyncio
from weakref import WeakValueDictionary


class KeyedLocks:
    def __init__(self) -> None:
        # A lock disappears as soon as nobody holds it or waits for it.
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def of(self, key: str) -> asyncio.Lock:
        return self._locks.setdefault(key, asyncio.Lock())

    async def wait_for(self, key: str) -> None:
        """Wait for everyone who is in this key's queue now."""
        if lock := self._locks.get(key):
            async with lock:
                pass

    async def settled(self) -> None:
        """Wait for everyone who is in a queue now."""
        for key in list(self._locks):
            await self.wait_for(key)
