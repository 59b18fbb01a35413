"""The updates that Telegram still holds for us.

Asking for updates from an offset confirms all those before it, for good. So the offset stays at the
oldest update that a crash would lose, and the ones after it come again and are passed over.
"""

import asyncio
from contextlib import suppress

from bot.chat.protocols import Stake

BATCH = 100
_SECONDS_BETWEEN_LOOKS = 0.1


class Backlog:
    def __init__(self) -> None:
        self._stakes: dict[int, Stake] = {}  # by update, oldest first
        self._changed = asyncio.Event()

    def __contains__(self, update_id: int) -> bool:
        return update_id in self._stakes

    def add(self, update_id: int) -> None:
        self._stakes[update_id] = Stake.MOVE

    def set_stake(self, update_id: int, stake: Stake) -> None:
        if update_id in self._stakes:
            self._stakes[update_id] = stake
            self._changed.set()

    async def next_offset(self) -> int | None:
        """Wait a moment for what is held, since a poll that includes it comes back at once."""
        with suppress(TimeoutError):
            async with asyncio.timeout(_SECONDS_BETWEEN_LOOKS):
                while self._oldest_held() is not None:
                    self._changed.clear()
                    await self._changed.wait()
        # With nothing left to confirm, an offset would only hide ids that restart lower.
        return self._oldest_held() or (max(self._stakes) + 1 if self._stakes else None)

    def confirmed(self, offset: int | None) -> None:
        self._stakes = {
            update_id: stake
            for update_id, stake in self._stakes.items()
            if update_id >= (offset or 0)
        }

    def _oldest_held(self) -> int | None:
        # Behind a full batch nobody else can be heard, which only an unsaved move is worth.
        worth = (Stake.MOVE,) if len(self._stakes) >= BATCH else (Stake.MOVE, Stake.REPLY)
        return next((each for each, stake in self._stakes.items() if stake in worth), None)
