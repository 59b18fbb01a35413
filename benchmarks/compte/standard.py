"""Six-tile draws, side by side with the reference algorithm and any outside solver."""

import random
import resource
import shlex
import subprocess
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import combinations, islice

from benchmarks.compte import reference
from solvers import compte
from solvers.compte.generation import deal
from solvers.compte.rules import LARGE_TILES, SMALL_TILES, TILES_IN_A_DRAW, Draw

# No tiles make 0, so to ask for it is to ask for an exhaustive search.
EVERYTHING = 0
# The reference algorithm is too slow to be given every draw.
REFERENCE_DRAWS = 100

Timer = Callable[[Sequence[Draw]], float]


def report(rng: random.Random, count: int, rounds: int, peers: Sequence[str]) -> None:
    sets = sorted(set(combinations(sorted(SMALL_TILES + LARGE_TILES), TILES_IN_A_DRAW)))
    rng.shuffle(sets)
    impossible = (draw for draw in _draws(rng) if draw.target not in compte.reachable(draw.tiles))
    workloads = {
        "solve, random target": list(islice(_draws(rng), count)),
        "solve, unreachable target": list(islice(impossible, count)),
        f"reachable, all {len(sets):,} sets": [Draw(EVERYTHING, tiles) for tiles in sets],
    }
    timers: dict[str, Timer] = {"puzzlebot": _time_ours, "reference algorithm": _time_reference}
    timers |= {command: partial(_time_peer, command) for command in peers}

    reference.search(3, [1, 2])
    for title, draws in workloads.items():
        # Taking turns spreads the machine's noise over all the solvers.
        runs = [[timer(draws) for timer in timers.values()] for _ in range(rounds)]
        best = [min(seconds) for seconds in zip(*runs, strict=True)]
        print(f"{title}: CPU µs a draw, best of {rounds} rounds")
        for name, seconds in zip(timers, best, strict=True):
            print(f"{seconds * 1e6:12,.1f} {seconds / best[0]:8.1f}×  {name}")


def _draws(rng: random.Random) -> Iterator[Draw]:
    while True:
        yield deal(rng)


def _time_each(work: Callable[[int, tuple[int, ...]], object], draws: Sequence[Draw]) -> float:
    start = time.process_time()
    for target, tiles in draws:
        work(target, tiles)
    return (time.process_time() - start) / len(draws)


def _time_ours(draws: Sequence[Draw]) -> float:
    if draws[0].target == EVERYTHING:
        return _time_each(lambda _, tiles: compte.reachable(tiles), draws)
    return _time_each(compte.solve, draws)


def _time_reference(draws: Sequence[Draw]) -> float:
    return _time_each(reference.search, draws[:REFERENCE_DRAWS])


def _time_peer(command: str, draws: Sequence[Draw]) -> float:
    start_up, _ = _run_peer(command, [])
    seconds, values = _run_peer(command, draws)
    for draw, value in zip(draws, values, strict=True):
        if draw.target != EVERYTHING:
            ours = compte.solve(*draw).value
            if abs(value - draw.target) != abs(ours - draw.target):
                raise SystemExit(f"{draw}: {command} makes {value}, and puzzlebot makes {ours}")
    return (seconds - start_up) / len(draws)


def _run_peer(command: str, draws: Sequence[Draw]) -> tuple[float, list[int]]:
    lines = "".join(f"{target} {' '.join(map(str, tiles))}\n" for target, tiles in draws)
    before = _children_seconds()
    output = subprocess.check_output(shlex.split(command), input=lines, text=True)
    return _children_seconds() - before, [int(value) for value in output.split()]


def _children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime
