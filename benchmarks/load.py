"""The real process against the loopback Bot API, with 1,000 chats playing at a steady rate.

Commands are sent on schedule whether or not earlier ones were answered. Each is timed from when it
was due until the first reply in its chat.
"""

import argparse
import asyncio
import itertools
import statistics
import sys
import time
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import psutil

from solvers.compte.dealer import deal
from tests.support.bot_api import BotApi, Posted
from tests.support.process import Running, ask, serving, user
from tests.support.world import Message, Seen

CHATS = 1000
WITHOUT_THE_OVERALL_RATE = (
    "import bot.cli, bot.platforms.telegram.allowance as allowance;"
    "allowance.OVERALL = allowance.Limit(10_000, 1); bot.cli.main()"
)
TROUBLE = ("queue is full", "a lot at once", "Not saved", "went wrong", "stopped before")


class Player:
    """Half play in private, mostly by tapping; half in a group of their own, by typing."""

    def __init__(self, number: int, daily_tiles: tuple[int, ...]) -> None:
        self.number, self.chat = number, number if number % 2 else -number
        self.with_buttons: Posted | None = None
        self.due_at: float | None = None
        self._random, self._tiles = Random(number), daily_tiles
        self._script = self._tapping() if self.chat > 0 else self._typing()

    async def act(self, api: BotApi) -> None:
        action = next(self._script)
        if isinstance(action, str):
            await api.type(user(self.number), self.chat, action)
        elif not self.with_buttons or action >= len(self.with_buttons.buttons):
            await self.act(api)  # The draw was refused, so its taps are skipped.
        else:
            sends = self.with_buttons.buttons[action]["callback_data"]
            await api.press(user(self.number), self.with_buttons, sends)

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
    def __init__(self, api: BotApi, daily_tiles: tuple[int, ...]) -> None:
        players = [Player(number, daily_tiles) for number in range(2, CHATS + 2)]
        self._api, self._by_chat = api, {player.chat: player for player in players}
        self._free = deque(players)
        self.latencies: list[float] = []
        self.refused = 0
        api.started |= {player.number for player in players}
        api.on_event = self._hear

    def _hear(self, posted: Posted) -> None:
        self.refused += any(words in posted.text for words in TROUBLE)
        player = self._by_chat.get(posted.chat)
        if player and player.due_at:
            self.latencies.append(time.monotonic() - player.due_at)
            player.due_at, player.with_buttons = None, posted
            self._free.append(player)

    async def play(self, rate: int, seconds: int) -> int:
        """Return how many commands got no proper reply."""
        self.latencies, self.refused, began = [], 0, time.monotonic()
        for number in range(rate * seconds):
            due_at = began + number / rate
            await asyncio.sleep(due_at - time.monotonic())
            if self._free:
                player = self._free.popleft()
                player.due_at = due_at
                await player.act(self._api)
        with suppress(TimeoutError):
            await self._api.until(lambda: len(self._free) == CHATS, seconds=20)
        return rate * seconds - len(self.latencies) + self.refused


def megabytes(bot: Running) -> str:
    """Of the bot and all its children: with shared pages counted once, and then in each."""
    process = psutil.Process(bot.process.pid)
    memory = [each.memory_full_info() for each in (process, *process.children())]
    return f"{sum(m.pss for m in memory) / 1e6:.0f} / {sum(m.rss for m in memory) / 1e6:.0f}"


async def measure(runs: list[tuple[int, int]], folder: Path) -> None:
    command = (sys.executable, "-c", WITHOUT_THE_OVERALL_RATE)
    settings = {"PUZZLEBOT_DATABASE": str(folder / "load.db"), "DISCORD_TOKEN": ""}
    async with BotApi() as api, serving(api, folder, command, **settings) as bot:
        del api.rates["overall"]
        await bot.logs("Workers ready")
        print(f"Idle: {megabytes(bot)} MB (PSS / RSS)")
        crowd = Crowd(api, Seen([Message(await ask(api, 1, "/daily"), None)]).draw.tiles)
        process = psutil.Process(bot.process.pid)
        print("a second  seconds  median ms  99th ms  lost  bot's CPU  MB")
        for rate, seconds in runs:
            process.cpu_percent()
            lost = await crowd.play(rate, seconds)
            cuts = statistics.quantiles(crowd.latencies, n=100)
            print(
                f"{rate:>8} {seconds:>8} {cuts[49] * 1000:>10.0f} {cuts[98] * 1000:>8.0f} "
                f"{lost:>5} {process.cpu_percent():>9.0f}%  {megabytes(bot)}",
                flush=True,
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=30, help="of the short run")
    parser.add_argument(
        "--ceiling", action="store_true", help="raise the rate instead of the length"
    )
    arguments = parser.parse_args()
    rates = range(100, 301, 50)
    runs = [(100, arguments.seconds), (100, 10 * arguments.seconds)]
    if arguments.ceiling:
        runs = list(zip(rates, itertools.repeat(arguments.seconds)))
    with TemporaryDirectory() as folder:
        asyncio.run(measure(runs, Path(folder)))


if __name__ == "__main__":
    main()
