"""Standard draws in this checkout and in another, taking turns in the same run."""

import json
import os
import random
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

from solvers.compte.generation import deal

HERE = Path(__file__).parents[2]
# Turns this short put both checkouts under the same noise.
DRAWS_A_TURN = 100

# Public functions only, so that any release can run it.
TIMER = """
import json, sys, time, psutil
from solvers import compte
compte.solve(963, [25, 5, 4, 3, 3, 1])
print(time.process_time(), psutil.Process().memory_info().rss / 2**20, flush=True)
jobs = {"solve": compte.solve, "solutions": compte.solutions}
jobs["reachable"] = lambda _, tiles: compte.reachable(tiles)
for line in sys.stdin:
    name, draws = json.loads(line)
    start = time.process_time()
    for draw in draws:
        jobs[name](*draw)
    print(time.process_time() - start, flush=True)
"""


def report(rng: random.Random, other: Path, count: int, rounds: int) -> None:
    draws = [deal(rng) for _ in range(count)]
    with ExitStack() as stack:
        timers = [_start(checkout, stack) for checkout in (HERE, other)]
        print(f"{'here':>10} {'there':>10}")
        starts = [_read(timer) for timer in timers]
        for index, title in enumerate(("first start, CPU seconds", "first start, MB")):
            _row(title, [start[index] for start in starts])
        for name, some in (("solve", draws), ("reachable", draws), ("solutions", draws[::10])):
            totals = [0.0, 0.0]
            for first in range(0, len(some), DRAWS_A_TURN):
                job = json.dumps([name, some[first : first + DRAWS_A_TURN]])
                runs = [[_ask(timer, job) for timer in timers] for _ in range(rounds)]
                for index, seconds in enumerate(zip(*runs, strict=True)):
                    totals[index] += min(seconds)
            _row(f"{name}, CPU µs a draw", [total / len(some) * 1e6 for total in totals])


def _start(checkout: Path, stack: ExitStack) -> subprocess.Popen[str]:
    cache = stack.enter_context(tempfile.TemporaryDirectory())
    environment = os.environ | {"NUMBA_CACHE_DIR": cache, "PYTHONPATH": str(checkout.resolve())}
    command, pipe = [sys.executable, "-B", "-c", TIMER], subprocess.PIPE
    return stack.enter_context(
        subprocess.Popen(command, cwd=checkout, env=environment, stdin=pipe, stdout=pipe, text=True)
    )


def _ask(timer: subprocess.Popen[str], job: str) -> float:
    print(job, file=timer.stdin, flush=True)
    return _read(timer)[0]


def _read(timer: subprocess.Popen[str]) -> list[float]:
    assert timer.stdout
    return [float(figure) for figure in timer.stdout.readline().split()]


def _row(title: str, figures: list[float]) -> None:
    here, there = figures
    print(f"{here:10,.1f} {there:10,.1f} {here / there:6.2f}×  {title}")
