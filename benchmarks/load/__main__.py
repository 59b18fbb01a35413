"""Start, memory, CPU for a command, and the highest rate that is answered in time."""

import argparse
import gc
import statistics
import time
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from itertools import chain, repeat
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
import uvloop

from benchmarks.load.crowd import CHATS, Crowd
from benchmarks.load.venues import VENUES, Discord, Telegram, started
from tests.support.world import Message, Seen

RATES = (50, 75, 100, 125, 150, 175, 200, 250, 300, 400, 500, 600, 800, 1000)
IN_TIME = 0.25  # seconds, at the 99th percentile
_STARTS = 5
_MISSES_TO_STOP = 2  # rates in a row that are not held
_SECONDS_A_TRIAL = 4
# From one trial's rate to the next. The coarse steps only come near the result, and do not count.
_COARSE_STEPS, _FINE_STEPS = [1.15] * 6, [1.06] * 20
_BURSTS_TO_WARM_UP = 5


def megabytes(bot: psutil.Process) -> float:
    """Of the bot and all its children, with shared pages counted once."""
    return sum(each.memory_full_info().pss for each in (bot, *bot.children())) / 1e6


async def starts(platform: str, checkouts: list[Path]) -> None:
    figures: dict[Path, list[tuple[float, float]]] = {each: [] for each in checkouts}
    with TemporaryDirectory() as folder:
        for _ in range(1 + _STARTS):
            for number, checkout in enumerate(checkouts):
                own, began = Path(folder, str(number)), time.monotonic()
                own.mkdir(exist_ok=True)
                async with started(VENUES[platform](), checkout, own) as (bot, _):
                    figures[checkout].append((time.monotonic() - began, megabytes(bot)))
    for checkout, (_, *later) in figures.items():
        seconds, memory = map(statistics.median, zip(*later, strict=True))
        print(f"{checkout}: a later start takes {seconds:.2f} s, and idles at {memory:.0f} MB")


class Contender:
    """One checkout's bot with its crowd, and what has been measured of it."""

    def __init__(
        self, checkout: Path, venue: Discord | Telegram, bot: psutil.Process, daily: str
    ) -> None:
        self._checkout, self._venue, self._bot = checkout, venue, bot
        self._crowd = Crowd(venue, Seen([Message(daily, None)]).draw.tiles)
        venue.hear = self._crowd.hear
        self.cpu_ms: list[float] = []  # for a command, at each rate
        self.rates_held: list[int] = []
        self.misses_in_a_row = 0

    async def play(self, rate: int, seconds: int) -> bool:
        """Play at a rate, print the figures, and return whether that rate was held."""
        bot, crowd = self._bot, self._crowd
        self._venue.take_late()
        cpu = -sum(bot.cpu_times()[:2])
        lost = await crowd.play(rate, seconds)
        cpu += sum(bot.cpu_times()[:2])
        self.cpu_ms.append(cpu / len(crowd.latencies) * 1000)
        cuts = statistics.quantiles(crowd.latencies, n=100)
        print(
            f"{rate:8}{cuts[49] * 1000:11.0f}{cuts[98] * 1000:9.0f}{lost:6}{self.cpu_ms[-1]:8.2f}"
            f"{megabytes(bot):5.0f}{self._venue.take_late():>10}  {self._checkout}",
            flush=True,
        )
        is_held = not lost and cuts[98] <= IN_TIME
        self.rates_held += [rate] * is_held
        self.misses_in_a_row = 0 if is_held else self.misses_in_a_row + 1
        return is_held

    async def warm_up(self) -> float:
        """Get past every player's first commands, and return how many a second it then answers."""
        for _ in range(_BURSTS_TO_WARM_UP):
            began = time.monotonic()
            await self._crowd.play(CHATS, 1)
        return CHATS / (time.monotonic() - began)

    def summary(self, steps: int) -> str:
        cpu, best = statistics.mean(self.cpu_ms[:steps]), max(self.rates_held, default=0)
        return f"{self._checkout}: {cpu:.2f} ms over the first {steps} rates; held {best} a second"


@asynccontextmanager
async def running_bots(platform: str, checkouts: list[Path]) -> AsyncIterator[list[Contender]]:
    """Start each checkout's bot, and print the heading of their figures."""
    async with AsyncExitStack() as running:
        contenders = []
        for checkout in checkouts:
            venue, folder = VENUES[platform](), Path(running.enter_context(TemporaryDirectory()))
            bot, daily = await running.enter_async_context(started(venue, checkout, folder))
            contenders.append(Contender(checkout, venue, bot, daily))
        print("a second  median ms  99th ms  lost  CPU ms   MB  over 3 s")
        yield contenders


async def load(platform: str, checkouts: list[Path], rates: list[int], seconds: int) -> None:
    """Play each rate on each checkout in turn, since a shared machine's speed drifts."""
    async with running_bots(platform, checkouts) as contenders:
        for rate, length in zip(rates, chain([2 * seconds], repeat(seconds)), strict=False):
            for each in contenders:
                if each.misses_in_a_row < _MISSES_TO_STOP:
                    await each.play(rate, length)
        steps = min(len(each.cpu_ms) for each in contenders)
        print(*(each.summary(steps) for each in contenders), sep="\n")


async def highest(platform: str, checkouts: list[Path]) -> None:
    """Find the rate that is held half of the time: go up after each success, and else down.

    A list of rates is too coarse for this, and one slow moment of the machine decides its result.
    """
    async with running_bots(platform, checkouts) as contenders:
        rates = {each: [await each.warm_up()] for each in contenders}
        for step in _COARSE_STEPS + _FINE_STEPS:
            for each, tried in rates.items():
                is_held = await each.play(round(tried[-1]), _SECONDS_A_TRIAL)
                tried.append(tried[-1] * step if is_held else tried[-1] / step)
    for checkout, tried in zip(checkouts, rates.values(), strict=True):
        rate = statistics.geometric_mean(tried[len(_COARSE_STEPS) : -1])
        print(f"{checkout}: holds {rate:.0f} a second in half of the trials")


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("platform", choices=VENUES)
    parser.add_argument("--against", type=Path, metavar="CHECKOUT", help="measure that one too")
    parser.add_argument("--rates", type=int, nargs="+", default=RATES, help="commands a second")
    parser.add_argument(
        "--seconds", type=int, default=15, help="at each rate; the first has twice that"
    )
    parser.add_argument("--only", choices=("starts", "load", "highest"))
    asked = parser.parse_args()
    gc.freeze()  # A pause of the stand-in would count against the bot.
    gc.set_threshold(100_000)
    checkouts = [each.resolve() for each in (asked.against, Path()) if each]
    if asked.only in (None, "starts"):
        await starts(asked.platform, checkouts)
    if asked.only in (None, "load"):
        await load(asked.platform, checkouts, asked.rates, asked.seconds)
    if asked.only in (None, "highest"):
        await highest(asked.platform, checkouts)


if __name__ == "__main__":
    uvloop.run(main())
