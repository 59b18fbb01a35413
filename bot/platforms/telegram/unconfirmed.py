"""The updates that have been received but not yet confirmed to Telegram.

Asking for updates from an offset confirms all those before it, for good. So the offset stays at the
oldest update that a crash would lose, and the ones after it come again and are passed over.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from bot.chat.protocols import Stake

# Telegram allows 100, but cuts a batch at 4 MB without saying so. Sixty updates always fit.
BATCH = 60


class UnconfirmedUpdates:
    def __init__(self) -> None:
        self._stakes: dict[int, Stake] = {}  # by update, oldest first
        self._changed = asyncio.Event()

    def __contains__(self, update_id: int) -> bool:
        return update_id in self._stakes

    @property
    def oldest_held(self) -> int | None:
        """The first update that Telegram must keep, if there is one."""
        # Behind a full batch nobody else can be heard, which only an unsaved move is worth.
        worth = (Stake.MOVE,) if len(self._stakes) >= BATCH else (Stake.MOVE, Stake.REPLY)
        return next((each for each, stake in self._stakes.items() if stake in worth), None)

    @property
    def offset(self) -> int | None:
        """The offset that confirms all that may be confirmed."""
        # With nothing left to confirm, an offset would only hide ids that restart lower.
        return self.oldest_held or (max(self._stakes) + 1 if self._stakes else None)

    def add(self, update_id: int) -> None:
        self._stakes[update_id] = Stake.MOVE

    def set_stake(self, update_id: int, stake: Stake) -> None:
        if update_id in self._stakes:
            self._stakes[update_id] = stake
            self._changed.set()

    def release(self, update_id: int) -> None:
        """Let the next poll confirm this update."""
        self.set_stake(update_id, Stake.NOTHING)

    def release_unless_unsaved(self, update_id: int) -> None:
        """Stop holding an update whose reply has to wait for a rate limit.

        A move that could not be saved is still held, but only until it would keep others unheard.
        """
        is_unsaved = self._stakes.get(update_id) is Stake.MOVE
        self.set_stake(update_id, Stake.REPLY if is_unsaved else Stake.NOTHING)

    def forget_before(self, offset: int | None) -> None:
        """Drop the updates that a poll with this offset has confirmed."""
        self._stakes = {
            update_id: stake
            for update_id, stake in self._stakes.items()
            if update_id >= (offset or 0)
        }

    async def wait_until(self, condition: Callable[[], bool], seconds: float) -> None:
        """Wait until a change of stake makes the condition true, or the time is up."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while not condition():
                    self._changed.clear()
                    await self._changed.wait()
