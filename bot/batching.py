"""Batches requests that arrive together, so that they take less CPU time.

A processor runs code much faster if it has just run it, because of its caches. One whole request
is too much code for them, so a busy bot does better to load every player, then run the commands
one kind after another, and then send every reply.
"""

import asyncio


async def next_stage() -> None:
    """Let the other requests finish their present stage. All of them keep their order."""
    await asyncio.sleep(0)


class BatchesByKind:
    """Reorders waiting requests, so that those of the same kind run in a row.

    Those that wait together from the same chat keep their order.
    """

    def __init__(self) -> None:
        self._batches: dict[str, asyncio.Event] = {}  # by kind
        self._kinds: dict[str, str] = {}  # by chat, that of its first waiting request

    async def wait(self, kind: str, chat: str) -> None:
        """Pause until the next pass of the event loop, and resume with the rest of the batch."""
        if not self._batches:
            asyncio.get_running_loop().call_soon(self._release)
        kind = self._kinds.setdefault(chat, kind)
        await self._batches.setdefault(kind, asyncio.Event()).wait()

    def _release(self) -> None:
        for batch in self._batches.values():
            batch.set()
        self._batches, self._kinds = {}, {}
