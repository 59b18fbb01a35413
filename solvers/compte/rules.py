"""The vocabulary and the rules of the numbers game."""

import sys
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice
from numbers import Integral, Real
from typing import Literal, NamedTuple

Op = Literal["+", "-", "*", "/"]
OPS: tuple[Op, ...] = ("+", "-", "*", "/")
SIGNS: dict[Op, str] = {"+": "+", "-": "−", "*": "×", "/": "÷"}

MAX_TILES = 10
MAX_TILE = 1_000
MAX_TARGET = 999_999
DEFAULT_TIME_LIMIT = 10.0

# The game as it is played on television.
TILES_IN_A_DRAW = 6
SMALL_TILES = (*range(1, 11), *range(1, 11))
LARGE_TILES = (25, 50, 75, 100)
TARGETS = range(101, 1000)


class Draw(NamedTuple):
    target: int
    tiles: tuple[int, ...]

    def __str__(self) -> str:
        return f"{self.target} ← {' '.join(map(str, self.tiles))}"


class Step(NamedTuple):
    left: int
    op: Op
    right: int
    result: int

    def __str__(self) -> str:
        return f"{self.left} {SIGNS[self.op]} {self.right} = {self.result}"


@dataclass(frozen=True, slots=True)
class Solution:
    """A number and the steps that make it. A bare tile takes no step."""

    value: int
    steps: tuple[Step, ...]
    proven: bool


def calculate(left: int, op: Op, right: int) -> int | None:
    """The result of one operation, or None unless it is a positive whole number."""
    match op:
        case "+":
            return left + right
        case "-":
            return left - right if left > right else None
        case "*":
            return left * right
        case "/":
            return left // right if left % right == 0 else None


def checked_draw(target: int, tiles: Iterable[int]) -> Draw:
    """Like each check below, raises ValueError for what is out of limits or of the wrong kind."""
    return Draw(check_target(target), tuple(check_tiles(tiles)))


def check_target(target: int) -> int:
    return _check_number("the target", target, MAX_TARGET)


def check_tiles(tiles: Iterable[int], largest: int | None = MAX_TILE) -> list[int]:
    """The tiles as plain ints, in the order given."""
    try:
        taken = islice(tiles, MAX_TILES + 1)
    except TypeError:
        raise ValueError(f"the tiles must be a list of whole numbers, not {tiles!r}") from None
    checked = [_check_number("a tile", tile, largest) for tile in taken]
    if not 1 <= len(checked) <= MAX_TILES:
        raise ValueError(f"there must be 1 to {MAX_TILES} tiles")
    return checked


def check_time_limit(time_limit: float | None) -> float:
    """The seconds that a search may take."""
    if time_limit is None:
        return DEFAULT_TIME_LIMIT
    is_number = isinstance(time_limit, float | Real) and not isinstance(time_limit, bool)
    if not (is_number and time_limit >= 0):
        raise ValueError(f"the time limit must be 0 seconds or more, not {time_limit!r}")
    return float(min(time_limit, sys.float_info.max))


def _check_number(name: str, number: int, largest: int | None) -> int:
    if type(number) is not int:
        if isinstance(number, bool) or not isinstance(number, Integral):
            raise ValueError(f"{name} must be a whole number, not {number!r}")
        number = int(number)
    if number < 1 or (largest is not None and number > largest):
        limits = "1 or more" if largest is None else f"from 1 to {largest:,}"
        raise ValueError(f"{name} must be {limits}")
    return number
