"""Rates a draw by how unlikely a person is to stumble on one of its methods.

A step is tried with a chance that falls with its effort and the size of its result. A method's
chance is the product over its steps, counted once for each order in which they can be done. The
difficulty is minus the logarithm of the sum over all methods, so one more is e times less likely.
"""

import math
import time
from collections.abc import Iterable
from typing import NamedTuple

from solvers.compte.mental_effort import any_step_effort
from solvers.compte.rules import (
    OPS,
    TELEVISION,
    Draw,
    Number,
    Rules,
    RulesError,
    check_rules,
    check_time_limit,
    checked_draw,
)
from solvers.compte.search import backward_search, engine, solve

# Only the shortest methods count, and those one step longer: the rest add little but time.
# With more tiles than this, even those take too long.
MAX_TILES_FOR_EXTRA_STEP = 7
# Six tiles seldom come near it. Ten tiles that must all be used would never finish.
MAX_VALUES = 30_000
# If it finds nothing in this share of the time limit, the rest goes on finding one method.
SHARE_FOR_SUM = 0.5


class Weights(NamedTuple):
    """The model's weights. The first three are fitted to people's solve rates in the 24 game."""

    effort: float = 0.012
    result_bit: float = 0.2
    repeated_tile: float = 0.75  # Subtracted for each, as there is less to try.
    step: float = 1.5  # Chosen, not fitted: every hand in the data takes three steps.

    def cost(self, left: Number, op: int, right: Number, result: Number) -> float:
        """Return minus the logarithm of the probability that a person tries this step."""
        work = self.effort * any_step_effort(left, op, right, result)
        return self.step + work + self.result_bit * math.log2(max(result, 1))


FITTED = Weights()


def difficulty(
    target: int, tiles: Iterable[int], time_limit: float | None = None, *, rules: Rules = TELEVISION
) -> float:
    """Return how hard it is to make the target exactly: higher is harder, `inf` is impossible.

    When the time limit runs out it counts the methods found so far, and so errs on the hard side:
    it is `inf` if there are none yet.
    """
    draw, seconds = checked_draw(target, tiles), check_time_limit(time_limit)
    check_rules(rules, len(draw.tiles))
    return difficulty_with(draw, seconds, rules, FITTED)


def difficulty_with(draw: Draw, seconds: float, rules: Rules, weights: Weights) -> float:
    """Return the difficulty of a draw under the given weights."""
    engine()  # Before the clock starts, as it may have to compile.
    deadline = time.monotonic() + seconds
    methods = _ProbabilitySum(draw, time.monotonic() + seconds * SHARE_FOR_SUM, rules, weights)
    probability = methods.total()
    if not probability and methods.cut_short:
        probability = _probability_of_best_method(
            draw, max(deadline - time.monotonic(), 0), rules, weights
        )
    repeats = len(draw.tiles) - len(set(draw.tiles))
    return -math.log(probability) - weights.repeated_tile * repeats if probability else math.inf


def _probability_of_best_method(
    draw: Draw, seconds: float, rules: Rules, weights: Weights
) -> float:
    try:
        best = solve(*draw, seconds, rules=rules)
    except RulesError:
        return 0
    cost = sum(weights.cost(a, OPS.index(op), b, result) for a, op, b, result in best.steps)
    return math.exp(-cost) if best.value == draw.target else 0


class _Probability(NamedTuple):
    probability: float
    tiles: tuple[int, ...]  # Sorted. A search may tell equal tiles apart, but a person does not.


_IMPOSSIBLE = _Probability(0, ())


class _ProbabilitySum:
    def __init__(self, draw: Draw, deadline: float, rules: Rules, weights: Weights) -> None:
        self.cut_short = False
        self._draw, self._deadline, self._rules, self._weights = draw, deadline, rules, weights
        self._search = backward_search(draw, deadline, rules)
        self._known: dict[tuple[int, Number], _Probability] = {
            (subset, tile): _Probability(1, (tile,))
            for subset, tile in self._search.singles.items()
        }

    def total(self) -> float:
        by_tiles: dict[tuple[int, ...], float] = {}
        most = len(self._draw.tiles)
        extra = 1 if most <= MAX_TILES_FOR_EXTRA_STEP else 0
        for size in range(most if self._rules.every_tile else 1, most + 1):
            if self.cut_short or size > min(map(len, by_tiles), default=most) + extra:
                break
            for subset in self._search.subsets(size):
                probability, tiles = self._of(subset, self._draw.target)
                if probability:
                    by_tiles[tiles] = probability
        return sum(by_tiles.values())

    def _of(self, subset: int, value: Number) -> _Probability:
        """Return the probability of making a value from all the tiles of a subset."""
        if known := self._known.get((subset, value)):
            return known
        if len(self._known) > MAX_VALUES or time.monotonic() >= self._deadline:
            self.cut_short = True
            return _IMPOSSIBLE
        by_last_step, tiles = {}, _IMPOSSIBLE.tiles
        for left_subset, left, op, right_subset, right in self._search.last_steps(subset, value):
            if self.cut_short:
                break
            if right == 1 and OPS[op] in "*/" and not self._rules.every_tile:
                continue
            first, second = self._of(left_subset, left), self._of(right_subset, right)
            if not (first.probability and second.probability):
                continue
            tiles = first.tiles + second.tiles
            orders = math.comb(len(tiles) - 2, len(first.tiles) - 1)
            step = math.exp(-self._weights.cost(left, op, right, value))
            operands = frozenset([(left, first.tiles), (right, second.tiles)])
            by_last_step[op, operands] = orders * first.probability * second.probability * step
        found = _Probability(sum(by_last_step.values()), tuple(sorted(tiles)))
        self._known[subset, value] = found
        return found
