"""The vocabulary and the rules of the numbers game."""

import operator
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum, auto
from fractions import Fraction
from itertools import islice
from numbers import Integral, Real
from typing import Literal, NamedTuple, Protocol

Number = int | Fraction  # A Fraction only when it is not whole.
Op = Literal["+", "-", "*", "/"]
OPS: tuple[Op, ...] = ("+", "-", "*", "/")
SIGNS: dict[Op, str] = {"+": "+", "-": "−", "*": "×", "/": "÷"}
PRECEDENCE: dict[Op, int] = {"+": 1, "-": 1, "*": 2, "/": 2}
_EXACTLY: dict[Op, Callable[[Number, Number], Number]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": Fraction,
}

MAX_TILES = 10
MAX_TILE = 1_000
MAX_TARGET = 999_999
DEFAULT_TIME_LIMIT = 10.0
# Fractions and points are searched in plain Python, where a sixth tile costs twenty times more.
MAX_TILES_WITH_FRACTIONS = 5
MAX_TILES_WITH_POINTS = 5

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
    left: Number
    op: Op
    right: Number
    result: Number

    @property
    def unordered(self) -> tuple[Op, Number, frozenset[Number]]:
        """A key for the step that is the same for 100 × 5 and 5 × 100."""
        return self.op, self.result, frozenset([self.left, self.right])

    def __str__(self) -> str:
        return f"{self.left} {SIGNS[self.op]} {self.right} = {self.result}"


@dataclass(frozen=True, slots=True)
class Solution:
    """A number and the steps that make it. A bare tile takes no step."""

    value: int
    steps: tuple[Step, ...]
    proven: bool


class Method(Protocol):
    """Any number with the steps that lead to it: a solution, or a place on the board."""

    @property
    def value(self) -> Number: ...

    @property
    def steps(self) -> Sequence[Step]: ...


class Conflict(StrEnum):
    """Why some rules cannot be played, or some options dealt."""

    NO_OPERATION = auto()
    UNKNOWN_OPERATION = auto()
    FRACTIONS_WITHOUT_DIVISION = auto()
    TOO_MANY_TILES_FOR_FRACTIONS = auto()
    TOO_MANY_TILES_FOR_POINTS = auto()
    NO_METHOD = auto()
    # The rest arise only in dealing.
    TILE_COUNT = auto()
    LARGE_TILE_COUNT = auto()
    NO_LARGE_TILES = auto()
    TARGET_TOO_SMALL = auto()
    TARGET_TOO_LARGE = auto()
    RANDOM_WITH_LEVEL = auto()
    TOO_MANY_TILES_TO_GRADE = auto()
    NEEDS_WHAT_IS_FORBIDDEN = auto()
    RANDOM_WITH_NEED = auto()
    TOO_MANY_TILES_FOR_NEED = auto()
    NO_SUCH_TABLE = auto()
    DRAW_COUNT = auto()
    NO_SUCH_DRAW = auto()
    TOO_FEW_DRAWS = auto()


class RulesError(ValueError):
    """Rules or options that cannot be played. `limit` is the bound that was exceeded, if any."""

    def __init__(self, cause: Conflict, message: str, limit: int | None = None) -> None:
        super().__init__(cause, message, limit)  # All three, or it would not survive pickling.
        self.cause, self.message, self.limit = cause, message, limit

    def __str__(self) -> str:
        return self.message


class Breach(StrEnum):
    """The rule that a step or a finished method breaks."""

    FORBIDDEN_OPERATION = auto()
    NOT_POSITIVE = auto()
    NOT_WHOLE = auto()
    ENDS_ON_FRACTION = auto()
    UNUSED = auto()


class Objection(NamedTuple):
    """Why a finished method is not an answer."""

    breach: Breach
    unused: tuple[Number, ...] = ()  # Tiles, and results that lead nowhere.


class PointScale(NamedTuple):
    """What earns points."""

    target: int
    operations: tuple[int, int, int, int]  # In the order of OPS.
    each_once: int  # For using all four operations, once each.


class Points(NamedTuple):
    steps: tuple[int, ...]
    bonus: int
    target: int

    @property
    def total(self) -> int:
        return sum(self.steps) + self.bonus + self.target


@dataclass(frozen=True, slots=True)
class Rules:
    """What a method may do, and what makes one better than another. Vary with `replace`."""

    operators: str = "+-*/"
    every_tile: bool = False
    fractions: bool = False
    _scale: PointScale | None = field(default=None, kw_only=True)  # Without one, shorter is better.

    def __post_init__(self) -> None:
        object.__setattr__(self, "operators", _check_operators(self.operators))
        if not (isinstance(self.every_tile, bool) and isinstance(self.fractions, bool)):
            raise ValueError("every_tile and fractions must be True or False")
        if self.fractions and "/" not in self.operators:
            raise RulesError(Conflict.FRACTIONS_WITHOUT_DIVISION, "fractions need division")

    @property
    def scored(self) -> bool:
        return self._scale is not None

    @property
    def counts_useless_steps(self) -> bool:
        """Whether a step such as × 1 can be needed, or earn points."""
        return self.every_tile or self.scored

    def check_tile_count(self, count: int) -> None:
        """Raise RulesError if these rules cannot be played with so many tiles."""
        if self.fractions and count > (limit := MAX_TILES_WITH_FRACTIONS):
            message = f"with fractions there must be at most {limit} tiles"
            raise RulesError(Conflict.TOO_MANY_TILES_FOR_FRACTIONS, message, limit)
        if self.scored and count > (limit := MAX_TILES_WITH_POINTS):
            message = f"with points there must be at most {limit} tiles"
            raise RulesError(Conflict.TOO_MANY_TILES_FOR_POINTS, message, limit)

    def calculate(self, left: Number, op: Op, right: Number) -> Number | Breach:
        """Return the result of one step on positive numbers, or the rule that it breaks."""
        if op not in self.operators:
            return Breach.FORBIDDEN_OPERATION
        result = _EXACTLY[op](left, right)
        if result <= 0:
            return Breach.NOT_POSITIVE
        if result.denominator == 1:
            return result.numerator
        return result if self.fractions else Breach.NOT_WHOLE

    def allows(self, steps: Iterable[Step]) -> bool:
        """Return whether every step is legal, and has the right result."""
        return all(self.calculate(left, op, right) == result for left, op, right, result in steps)

    def objection(self, method: Method, tiles: Iterable[int]) -> Objection | None:
        """Return why a method of legal steps is no answer, or None if it is one."""
        if self.every_tile:
            spare = Counter[Number]([*tiles, *(step.result for step in method.steps)])
            spare.subtract(number for step in method.steps for number in (step.left, step.right))
            spare[method.value] -= 1
            if unused := tuple(spare.elements()):
                return Objection(Breach.UNUSED, unused)
        return None if method.value.denominator == 1 else Objection(Breach.ENDS_ON_FRACTION)

    def merit(self, method: Method, target: int) -> tuple[Number, int]:
        """Return a sort key for methods, best first: distance from the target, then `rank`."""
        distance = max(method.value - target, target - method.value)
        return distance, self.rank([step.op for step in method.steps])

    def rank(self, ops: Sequence[Op]) -> int:
        """Return minus the points of these operations or, without points, how many there are."""
        return -self._points(ops, exact=False).total if self.scored else len(ops)

    def points(self, method: Method, target: int) -> Points:
        """Return the points that a method earns, which are zero unless the rules are scored."""
        return self._points([step.op for step in method.steps], exact=method.value == target)

    def _points(self, ops: Sequence[Op], exact: bool) -> Points:
        scale = self._scale or PointScale(0, (0, 0, 0, 0), 0)
        return Points(
            steps=tuple(scale.operations[OPS.index(op)] for op in ops),
            bonus=scale.each_once if sorted(ops) == sorted(OPS) else 0,
            target=scale.target if exact else 0,
        )


def _check_operators(operators: str) -> str:
    """Return the operators once each, in the order of OPS, so that equal rules compare equal."""
    if not (isinstance(operators, str) and set(operators) <= set(OPS)):
        message = f"the operators must be a string of + - * /, not {operators!r}"
        raise RulesError(Conflict.UNKNOWN_OPERATION, message)
    if not operators:
        raise RulesError(Conflict.NO_OPERATION, "there must be at least one operation")
    return "".join(op for op in OPS if op in operators)


TELEVISION = Rules()
GAME_24 = Rules(every_tile=True, fractions=True)
MATHADOR = Rules(_scale=PointScale(target=5, operations=(1, 2, 1, 3), each_once=6))


def calculate(left: int, op: Op, right: int) -> int | None:
    """Return the result of one operation, or None unless it is a positive whole number."""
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
    """Return a draw. Like each check below, raise ValueError for a wrong type or size."""
    return Draw(check_target(target), tuple(check_tiles(tiles)))


def check_target(target: int) -> int:
    return _check_number("the target", target, MAX_TARGET)


def check_tiles(tiles: Iterable[int], largest: int | None = MAX_TILE) -> list[int]:
    """Return the tiles as plain ints, in the order given."""
    try:
        taken = islice(tiles, MAX_TILES + 1)
    except TypeError:
        raise ValueError(f"the tiles must be a list of whole numbers, not {tiles!r}") from None
    checked = list(taken)
    for place, tile in enumerate(checked):
        if type(tile) is not int or not 0 < tile <= MAX_TILE:  # Most tiles skip the slow check.
            checked[place] = _check_number("a tile", tile, largest)
    if not 1 <= len(checked) <= MAX_TILES:
        raise ValueError(f"there must be 1 to {MAX_TILES} tiles")
    return checked


def check_rules(rules: Rules, tile_count: int) -> None:
    if rules is TELEVISION:
        return
    if not isinstance(rules, Rules):
        raise ValueError(f"the rules must be a Rules, not {rules!r}")
    rules.check_tile_count(tile_count)


def check_time_limit(time_limit: float | None) -> float:
    """Return the seconds that a search may take."""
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
