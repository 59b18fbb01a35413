"""Other rules than the television's, difficulty, and dealing."""

import random
import time
from collections.abc import Callable, Iterable
from functools import partial
from itertools import combinations
from statistics import mean

from solvers import compte
from solvers.compte.generation import MAX_SERIES, deal, deal_series
from solvers.compte.presets import PRESETS, Options
from solvers.compte.rules import OPS, Conflict, Draw, Rules, RulesError
from solvers.levels import LEVELS

CAP = 2.0
OPERATORS = ["".join(ops) for size in range(1, 5) for ops in combinations(OPS, size)]

Job = Callable[[], object]


def report(rng: random.Random) -> None:
    def draws(count: int, preset: str = "tv", tiles: int | None = None) -> list[Draw]:
        return [deal(rng, Options(preset, tiles=tiles, random=True)) for _ in range(count)]

    def solving(some: list[Draw], rules: Rules) -> list[Job]:
        return [partial(compte.solve, *draw, rules=rules) for draw in some]

    six, five = draws(300), draws(50, tiles=5)
    print("CPU ms: mean, 95th percentile, worst")
    for every_tile in (False, True):
        runs = {ops: _times(solving(six, Rules(ops, every_tile))) for ops in OPERATORS}
        slowest = max(runs, key=lambda ops: mean(runs[ops]))
        _row(f"solve, six tiles, {every_tile=}, slowest operators: {slowest}", runs[slowest])
    _row("solve, 24 game", _times(solving(draws(300, "game24"), compte.GAME_24)))
    _row("solve, Mathador", _times(solving(draws(300, "mathador"), compte.MATHADOR)))
    _row("solve, five tiles with fractions", _times(solving(five, Rules(fractions=True))))
    _row("difficulty, six tiles", _times(partial(compte.difficulty, *draw) for draw in six))

    kinds = [Options(level=level, large=large) for level in LEVELS for large in range(5)]
    runs = {f"{o.level}, {o.large} large": _times([partial(deal, rng, o)] * 60) for o in kinds}
    slowest = max(runs, key=lambda kind: _percentile(runs[kind]))
    _row(f"graded draw, tv, slowest kind: {slowest}", runs[slowest])
    for name in PRESETS:
        graded = [partial(deal, rng, Options(name, level=level)) for level in LEVELS]
        _row(f"graded draw, {name}", _times(graded * 60))
    for name in PRESETS:
        kinds = [Options(name, level=level) for level in (None, *LEVELS)]
        series = (partial(deal_series, rng, options, MAX_SERIES, CAP) for options in kinds)
        _row(f"series of {MAX_SERIES}, {name}, mixed and at each level", _times(series))


def _times(jobs: Iterable[Job]) -> list[float]:
    times = []
    for job in jobs:
        start = time.process_time()
        try:
            job()
        except RulesError as error:
            if error.cause != Conflict.NO_METHOD:
                raise
        times.append((time.process_time() - start) * 1e3)
    return times


def _percentile(times: list[float]) -> float:
    return sorted(times)[len(times) * 95 // 100]


def _row(title: str, times: list[float]) -> None:
    print(f"{mean(times):9.2f} {_percentile(times):9.2f} {max(times):9.2f}  {title}")
