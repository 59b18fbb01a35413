"""The vocabulary and the rules of the numbers game."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

Op = Literal["+", "-", "*", "/"]
SIGNS: dict[Op, str] = {"+": "+", "-": "−", "*": "×", "/": "÷"}

MAX_TILES = 10
MAX_TILE = 1_000
MAX_TARGET = 999_999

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
