"""Asking Telegram for updates, and knowing when all of them have been read.

Telegram slows down a bot that repeats an offset. A repeat within half a second gets one update
only, and a repeat within three seconds waits that long if there is nothing to return.
"""

import asyncio
import math
from collections.abc import Callable, Sequence
from time import monotonic
from typing import Any

from telegram.error import RetryAfter

from bot.platforms.telegram.transport import Transport, seconds_to_wait
from bot.platforms.telegram.unconfirmed import BATCH, UnconfirmedUpdates

_POLL_SECONDS = 3  # This is also the longest that the end of a round waits for the last answers.
_SECONDS_BETWEEN_POLLS = 0.1  # under load, lets one request bring several updates
_SECONDS_FOR_A_RELEASE = 0.1
_SECONDS_BETWEEN_REPEATS = 0.55


class Poller:
    def __init__(
        self, api: Transport, unconfirmed: UnconfirmedUpdates, wanted: Sequence[str]
    ) -> None:
        self._api, self._unconfirmed, self._wanted = api, unconfirmed, wanted
        self._last_offset: int | None = None
        self._last_was_answered = False  # If not, nobody knows which offset Telegram saw last.
        self._last_ended_at = monotonic()
        self._next_at = monotonic()  # the earliest time for the next poll
        self._read_until = -math.inf  # Every update from before this time has been passed on.
        self._needed_until = -math.inf
        self._progress = asyncio.Condition()

    async def catch_up(self) -> None:
        """Return once every update that Telegram has now has been passed on."""
        now = self._needed_until = monotonic()
        async with self._progress:
            await self._progress.wait_for(lambda: self._read_until > now)

    async def poll(self, receive: Callable[[int, dict[str, Any]], None]) -> None:
        """Ask once, and pass each new update to `receive` with its id."""
        offset = await self._next_offset()
        began_at = monotonic()
        may_get_one_only = self._seconds_until_a_full_answer(offset) > 0
        timeout = 0 if self._needed_until >= self._read_until else _POLL_SECONDS
        try:
            batch = await self._request(offset, timeout)
        except RetryAfter as error:
            await asyncio.sleep(seconds_to_wait(error))
            return
        # An empty batch has usually taken long enough, and behind a full one more are waiting.
        pause = _SECONDS_BETWEEN_POLLS * (1 - len(batch) / BATCH)
        self._next_at = (self._last_ended_at if batch else began_at) + pause
        self._unconfirmed.forget_before(offset)
        for update in batch:
            if (update_id := update["update_id"]) not in self._unconfirmed:
                self._unconfirmed.add(update_id)
                receive(update_id, update)
        await asyncio.sleep(0)  # Lets each new task take its place in its queue.
        if not batch:  # Nothing came for as long as Telegram waited.
            await self._note_read_until(min(began_at + timeout, self._last_ended_at))
        elif len(batch) < BATCH and not (len(batch) == 1 and may_get_one_only):
            await self._note_read_until(began_at)

    async def _next_offset(self) -> int | None:
        """Return the offset for the next poll, once that poll can bring something new."""
        await asyncio.sleep(self._next_at - monotonic())
        updates = self._unconfirmed
        # A poll that includes a held update comes back at once, and most holds are very short.
        await updates.wait_until(lambda: updates.oldest_held is None, _SECONDS_FOR_A_RELEASE)
        if (held := updates.oldest_held) is not None:
            seconds = self._seconds_until_a_full_answer(held)
            await updates.wait_until(lambda: updates.oldest_held != held, seconds)
        return updates.offset

    def _seconds_until_a_full_answer(self, offset: int | None) -> float:
        """Return how long Telegram may still answer this offset with a single update."""
        if self._last_was_answered and offset != self._last_offset:
            return 0
        # Telegram counts from when the last poll reached it, which was before its answer.
        return self._last_ended_at + _SECONDS_BETWEEN_REPEATS - monotonic()

    async def _request(self, offset: int | None, seconds: int) -> list[dict[str, Any]]:
        self._last_offset, self._last_was_answered = offset, False
        try:
            batch: list[dict[str, Any]] = await self._api.call(
                "getUpdates",
                offset=offset,
                limit=BATCH,
                timeout=seconds,
                allowed_updates=self._wanted,
            )
        finally:
            self._last_ended_at = monotonic()
        self._last_was_answered = True
        return batch

    async def _note_read_until(self, time: float) -> None:
        async with self._progress:
            self._read_until = time
            self._progress.notify_all()
