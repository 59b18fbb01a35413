"""Work that starts after a delay, and is usually called off before then."""

import asyncio
from collections.abc import Callable, Coroutine


class Delayed:
    """A timer that starts a task. It costs much less than a task that begins by sleeping."""

    def __init__(self, seconds: float, work: Callable[[], Coroutine[None, None, None]]) -> None:
        self._task: asyncio.Task[None] | None = None
        self._timer = asyncio.get_running_loop().call_later(seconds, self._begin, work)

    def cancel_unless_begun(self) -> None:
        self._timer.cancel()

    def cancel(self) -> None:
        self._timer.cancel()
        if self._task:
            self._task.cancel()

    def _begin(self, work: Callable[[], Coroutine[None, None, None]]) -> None:
        self._task = asyncio.create_task(work())
