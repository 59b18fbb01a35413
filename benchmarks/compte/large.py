"""Draws of eight tiles and more, under the bot's time cap."""

import random
import resource
import time
from collections.abc import Callable, Sequence
from statistics import mean

import psutil  # type: ignore[import-untyped]

from solvers import compte
from solvers.compte.rules import LARGE_TILES, MAX_TARGET, MAX_TILE, SMALL_TILES, TARGETS, Draw

CAP = 2.0
POOL = SMALL_TILES + LARGE_TILES
ANY_TILE = range(1, MAX_TILE + 1)
# Numbers this close together reach few targets, and have too many values to tabulate.
AWKWARD_TILES = range(MAX_TILE - 10, MAX_TILE + 1)
SIX_DIGITS = range(100_000, MAX_TARGET + 1)


def report(rng: random.Random) -> None:
    def draws(count: int, targets: range, pool: Sequence[int], tiles: int) -> list[Draw]:
        return [Draw(rng.choice(targets), tuple(rng.sample(pool, tiles))) for _ in range(count)]

    print(f"large draws, {CAP:g} s cap: mean and worst seconds on the clock, and how many finished")
    _row("solve, 8 real tiles, six digits", _solve, draws(100, SIX_DIGITS, POOL, 8))
    _row("solve, 8 tiles to 1,000, six digits", _solve, draws(50, SIX_DIGITS, ANY_TILE, 8))
    _row("solve, 10 real tiles, 101–999", _solve, draws(1000, TARGETS, POOL, 10))
    _row("solve, 10 real tiles, six digits", _solve, draws(30, SIX_DIGITS, POOL, 10))
    awkward = draws(4, SIX_DIGITS, AWKWARD_TILES, 10)
    _row("solve, 10 tiles near 1,000, six digits", _solve, awkward)
    _row("reachable, 10 real tiles", _reach, draws(100, TARGETS, POOL, 10))
    _row("reachable, 10 tiles near 1,000", _reach, awkward[:2])
    _row("solve, 10 real tiles, every tile", _use_all, draws(30, TARGETS, POOL, 10))
    _memory()
    _row("solutions, 10 real tiles, 101–999", _list, draws(2, TARGETS, POOL, 10))
    _memory()


def _memory() -> None:
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**10
    after = psutil.Process().memory_info().rss / 2**20
    print(f"memory: {peak:.0f} MB at the peak, {after:.0f} MB now")


def _solve(draw: Draw) -> bool:
    return compte.solve(*draw, CAP).proven


def _use_all(draw: Draw) -> bool:
    return compte.solve(*draw, CAP, rules=compte.Rules(every_tile=True)).proven


def _reach(draw: Draw) -> bool:
    return compte.reachable(draw.tiles, CAP).complete


def _list(draw: Draw) -> bool:
    return compte.solutions(*draw, CAP).complete


def _row(title: str, finishes: Callable[[Draw], bool], draws: Sequence[Draw]) -> None:
    seconds, finished = [], 0
    for draw in draws:
        start = time.perf_counter()
        finished += finishes(draw)
        seconds.append(time.perf_counter() - start)
    print(f"{mean(seconds):8.3f} {max(seconds):7.3f} {f'{finished}/{len(draws)}':>10}  {title}")
