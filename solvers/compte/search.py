"""The best method for a draw: closest, then shortest, then easiest."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import combinations
from typing import TYPE_CHECKING

from solvers.compte.effort import step_effort
from solvers.compte.rules import (
    OPS,
    Solution,
    Step,
    calculate,
    check_target,
    check_tiles,
    check_time_limit,
)

if TYPE_CHECKING:
    from solvers.compte.kernels.engine import Engine

# A number beyond the kernels takes seven of the ten tiles, or else every number takes three.
MAX_NUMBERS_IF_HUGE = 4


def solve(target: int, tiles: Iterable[int], time_limit: float | None = None) -> Solution:
    """The closest number to the target, by the fewest steps, and the easiest of those.

    When the time limit (10 seconds if omitted) runs out, the best so far, with `proven` false.
    """
    target, tiles, seconds = check_target(target), check_tiles(tiles), check_time_limit(time_limit)
    return engine().nearest(target, tiles, seconds)


def closest(target: int, numbers: Iterable[int], time_limit: float | None = None) -> Solution:
    """Like `solve`, for the numbers on a half-played board, however large they have grown."""
    target, seconds = check_target(target), check_time_limit(time_limit)
    numbers = check_tiles(numbers, largest=None)
    if engine().fits(target, numbers):
        return engine().nearest(target, numbers, seconds)
    if len(numbers) > MAX_NUMBERS_IF_HUGE:
        raise ValueError("these numbers are too large to have been made from one draw")
    return min(_every_method(numbers, ()), key=lambda method: _rank(method, target))


def warm_up() -> None:
    """Load every kernel now, compiling it if need be, instead of at the first search."""
    engine()


@cache
def engine() -> "Engine":
    """The kernels, imported on first use: Numba is slow to load and heavy to hold."""
    from solvers.compte.kernels.engine import Engine

    return Engine()


def _every_method(numbers: list[int], steps: tuple[Step, ...]) -> Iterator[Solution]:
    yield from (Solution(number, steps, proven=True) for number in numbers)
    for left, right in combinations(sorted(numbers, reverse=True), 2):
        others = numbers.copy()
        others.remove(left)
        others.remove(right)
        for op in OPS:
            if result := calculate(left, op, right):
                yield from _every_method([*others, result], (*steps, Step(left, op, right, result)))


def _rank(method: Solution, target: int) -> tuple[int, int, int]:
    effort = sum(step_effort(a, OPS.index(op), b, result) for a, op, b, result in method.steps)
    return abs(method.value - target), len(method.steps), effort
