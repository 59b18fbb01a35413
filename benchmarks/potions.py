"""How fast riddles, hints and pictures are made: `python -m benchmarks.potions [riddles]`."""

import sys
import time
from collections.abc import Callable
from functools import partial
from statistics import median, quantiles
from typing import TypeVar

from bot.games.potions.pictures import shelf
from solvers.levels import LEVELS, Level
from solvers.potions import Riddle, generate
from solvers.potions.reasoning import next_deduction
from solvers.potions.rules import from_clue
from solvers.potions.shelf import Fact

T = TypeVar("T")
Milliseconds = list[float]


def timed(times: Milliseconds, job: Callable[[], T]) -> T:
    start = time.process_time()
    result = job()
    times.append((time.process_time() - start) * 1000)
    return result


def play(riddle: Riddle, hints: Milliseconds, pictures: Milliseconds) -> int:
    """Asks for every hint, each as if on a riddle never seen before, and counts them."""
    known: list[Fact] = []
    steps = 0
    while True:
        from_clue.cache_clear()
        deduction = timed(hints, partial(next_deduction, riddle, known))
        if deduction is None:
            timed(pictures, partial(shelf, riddle, known))
            return steps
        known += deduction.facts
        steps += 1


def row(bottles: int, level: Level, count: int) -> str:
    generating: Milliseconds = []
    hints: Milliseconds = []
    pictures: Milliseconds = []
    riddles = [timed(generating, partial(generate, bottles, level, seed)) for seed in range(count)]
    steps = [play(riddle, hints, pictures) for riddle in riddles]
    cells = (
        bottles,
        level,
        f"{median(len(riddle.clues) for riddle in riddles):.0f}",
        f"{median(steps):.0f}",
        *map(spread, (generating, hints, pictures)),
    )
    return f"| {' | '.join(map(str, cells))} |"


def spread(times: Milliseconds) -> str:
    p95 = quantiles(times, n=20, method="inclusive")[-1]
    return f"{median(times):.1f} / {p95:.1f} / {max(times):.1f}"


def main(count: int = 200) -> None:
    print(f"CPU milliseconds as median / 95th percentile / worst, over {count} riddles a row\n")
    print("| Bottles | Level | Clues | Steps | A riddle | A hint | A picture |")
    print("| --- " * 7 + "|")
    for bottles in (7, 12):
        for level in LEVELS:
            print(row(bottles, level, count), flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
