"""The updates that have been received but not yet confirmed to Telegram.

Asking for updates from an offset confirms all those before it, for good. So the offset stays at the
oldest update that a crash would lose, and the ones after it come again and are passed over.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from bot.chat.protocols import AtRisk

# Telegram allows 100, but cuts a batch at 4 MB without saying so. Sixty updates always fit.
BATCH = 60


class UnconfirmedUpdates:
    def __init__(self) -> None:
        self._risks: dict[int, AtRisk] = {}  # by update, oldest first
        self._changed = asyncio.Event()

    def __contains__(self, update_id: int) -> bool:
        return update_id in self._risks

    @property
    def oldest_held(self) -> int | None:
        """The first update that Telegram must keep, if there is one."""
        # Behind a full batch nobody else can be heard, which only an unsaved move is worth.
        worth = (AtRisk.MOVE,) if len(self._risks) >= BATCH else (AtRisk.MOVE, AtRisk.REPLY)
        return next((each for each, at_risk in self._risks.items() if at_risk in worth), None)

    @property
    def offset(self) -> int | None:
        """The offset that confirms all that may be confirmed."""
        # With nothing left to confirm, an offset would only hide ids that restart lower.
        return self.oldest_held or (max(self._risks) + 1 if self._risks else None)

    def add(self, update_id: int) -> None:
        self._risks[update_id] = AtRisk.MOVE

    def set_at_risk(self, update_id: int, at_risk: AtRisk) -> None:
        if update_id in self._risks:
            self._risks[update_id] = at_risk
            self._changed.set()

    def release(self, update_id: int) -> None:
        """Let the next poll confirm this update."""
        self.set_at_risk(update_id, AtRisk.NOTHING)

    def release_unless_unsaved(self, update_id: int) -> None:
        """Stop holding an update whose reply has to wait for a rate limit.

        A move that could not be saved is still held, but only until it would keep others unheard.
        """
        is_unsaved = self._risks.get(update_id) is AtRisk.MOVE
        self.set_at_risk(update_id, AtRisk.REPLY if is_unsaved else AtRisk.NOTHING)

    def forget_before(self, offset: int | None) -> None:
        """Drop the updates that a poll with this offset has confirmed."""
        self._risks = {
            update_id: at_risk
            for update_id, at_risk in self._risks.items()
            if update_id >= (offset or 0)
        }

    async def wait_until(self, condition: Callable[[], bool], seconds: float) -> None:
        """Wait until a change in what is at risk makes the condition true, or the time is up."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while not condition():
                    self._changed.clear()
                    await self._changed.wait()
