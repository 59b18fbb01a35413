"""Who sends what. Commands go on schedule, and are timed from then until their first reply."""

import asyncio
import time
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from random import Random
from typing import Protocol

from solvers.compte.generation import deal

CHATS = 1000
_TROUBLE = ("queue is full", "a lot at once", "Not saved", "went wrong", "stopped before")
_SECONDS_FOR_THE_LAST_REPLIES = 20


class Venue(Protocol):
    async def type(self, player: int, text: str, *, in_group: bool) -> None: ...

    async def press(self, player: int, place: int) -> bool:
        """Press a button of the player's last reply. Return whether it has one at that place."""


class Player:
    """Half play in private, mostly by tapping; half in a group of their own, by typing."""

    def __init__(self, number: int, daily_tiles: tuple[int, ...]) -> None:
        self.number, self._in_group = number, number % 2 == 0
        self.due_at: float | None = None
        self._random, self._tiles = Random(number), daily_tiles
        self._script = self._typing() if self._in_group else self._tapping()

    async def act(self, venue: Venue) -> None:
        action = next(self._script)
        if isinstance(action, str):
            await venue.type(self.number, action, in_group=self._in_group)
        elif not await venue.press(self.number, action):
            await self.act(venue)  # The draw was refused or solved, so its taps are skipped.

    def _solve(self) -> str:
        return f"/compte {deal(self._random)}"

    def _tapping(self) -> Iterator[str | int]:
        """Texts to type, and the places of buttons to press."""
        board, first, plus, second, undo = 0, 0, 6, 1, 10
        while True:
            yield from (self._solve() for _ in range(self._random.randrange(3)))
            yield from ("/compte play", board)
            yield from (first, plus, second, undo) * self._random.randint(1, 3)
            yield self._random.choice(["/potions hint", "/stats"])

    def _typing(self) -> Iterator[str | int]:
        while True:
            a, b, c = self._random.sample(self._tiles, 3)
            typed = [self._solve(), f"/answer ({a}+{b})x{c}", "/top", "/stats", "/daily"]
            yield self._random.choices(typed, weights=(35, 35, 20, 5, 5))[0]


class Crowd:
    def __init__(self, venue: Venue, daily_tiles: tuple[int, ...]) -> None:
        self._venue = venue
        self._players = {number: Player(number, daily_tiles) for number in range(2, CHATS + 2)}
        self._free = deque(self._players.values())
        self._all_answered = asyncio.Event()
        self.latencies: list[float] = []
        self._refused = 0

    def hear(self, number: int, text: str) -> None:
        self._refused += any(words in text for words in _TROUBLE)
        player = self._players.get(number)
        if player and player.due_at:
            self.latencies.append(time.monotonic() - player.due_at)
            player.due_at = None
            self._free.append(player)
            if len(self._free) == CHATS:
                self._all_answered.set()

    async def play(self, rate: int, seconds: int) -> int:
        """Return how many commands got no proper reply."""
        self.latencies, self._refused, began = [], 0, time.monotonic()
        for number in range(rate * seconds):
            due_at = began + number / rate
            await asyncio.sleep(due_at - time.monotonic())
            if self._free:
                player = self._free.popleft()
                player.due_at = due_at
                self._all_answered.clear()
                await player.act(self._venue)
        with suppress(TimeoutError):
            await asyncio.wait_for(self._all_answered.wait(), _SECONDS_FOR_THE_LAST_REPLIES)
        return rate * seconds - len(self.latencies) + self._refused
