"""The reference algorithm: the benchmark's baseline, and an oracle for the tests.

For each operation and each pair of numbers, larger first, replace the pair by the result and
recurse. It stops at its first hit, which need not be short, and knows no closest result.
"""

from collections.abc import Iterable

import numpy as np
from numba import njit
from numpy.typing import NDArray


def search(target: int, tiles: Iterable[int]) -> tuple[bool, int]:
    """Whether the tiles make the target, and how many operations it took to find out."""
    numbers = sorted(tiles, reverse=True)
    if target in numbers:
        return True, 0
    # Row n holds the numbers at hand when n are left.
    rows = np.zeros((len(numbers) + 1, len(numbers)), np.int64)
    rows[-1] = numbers
    return _search(target, rows, len(numbers))


@njit()
def _search(target: int, rows: NDArray[np.int64], count: int) -> tuple[bool, int]:
    operations = 0
    for op in range(4):
        for first in range(count):
            for second in range(first + 1, count):
                result = _calculate(rows[count, first], op, rows[count, second])
                if result == 0:
                    continue
                operations += 1
                if result == target:
                    return True, operations
                if count > 2:
                    _replace(rows, count, first, second, result)
                    found, more = _search(target, rows, count - 1)
                    operations += more
                    if found:
                        return True, operations
    return False, operations


@njit(inline="always")
def _calculate(left: int, op: int, right: int) -> int:
    if op == 0:
        return left + right
    if op == 1:
        return left - right
    if op == 2:
        return left * right
    return 0 if left % right else left // right


@njit(inline="always")
def _replace(rows: NDArray[np.int64], count: int, first: int, second: int, result: int) -> None:
    """Fill the next row with the result in place of the pair, still in descending order."""
    place = 0
    for index in range(count):
        if index != first and index != second:
            rows[count - 1, place] = rows[count, index]
            place += 1
    while place > 0 and rows[count - 1, place - 1] < result:
        rows[count - 1, place] = rows[count - 1, place - 1]
        place -= 1
    rows[count - 1, place] = result
