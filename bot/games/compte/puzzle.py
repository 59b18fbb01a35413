"""A draw with its best solution, as it is stored, and the worker jobs that make one."""

import json
from datetime import date
from functools import lru_cache
from random import Random
from typing import Any, NamedTuple

from solvers.compte import Solution, Step, solutions, solve
from solvers.compte.dealing import deal, deal_graded
from solvers.compte.likeness import gives_away
from solvers.compte.rules import TILES_IN_A_DRAW, Draw
from solvers.levels import Level

NAME = "compte"

# The draws that the README and /help invite people to try.
EXAMPLES = (Draw(963, (25, 5, 4, 3, 3, 1)), Draw(952, (100, 75, 50, 25, 6, 3)))

# The level and the number of large tiles, from Monday to Sunday.
WEEK: tuple[tuple[Level, int], ...] = (
    ("easy", 1),
    ("easy", 2),
    ("medium", 1),
    ("medium", 2),
    ("medium", 3),
    ("hard", 2),
    ("hard", 3),
)


class Puzzle(NamedTuple):
    draw: Draw
    best: Solution
    level: Level | None = None  # None for a player's own draw, or a round's
    large: int | None = None

    def gives_away(self, secret: "Puzzle") -> bool:
        return gives_away(self.draw.tiles, self.draw.target, secret.draw, [self.best])

    def to_json(self) -> str:
        target, tiles = self.draw
        best = _to_record(self.best)
        return json.dumps(
            {
                "target": target,
                "tiles": tiles,
                "best": best,
                "level": self.level,
                "large": self.large,
            }
        )

    @staticmethod
    @lru_cache(maxsize=256)
    def from_json(text: str) -> "Puzzle":
        record = json.loads(text)
        draw = Draw(record["target"], tuple(record["tiles"]))
        return Puzzle(draw, _from_record(record["best"]), record["level"], record["large"])


def method_to_json(method: Solution) -> str:
    return json.dumps(_to_record(method), separators=(",", ":"))


def method_from_json(text: str) -> Solution:
    return _from_record(json.loads(text))


def _to_record(method: Solution) -> dict[str, Any]:
    return {"value": method.value, "steps": method.steps, "proven": method.proven}


def _from_record(record: dict[str, Any]) -> Solution:
    steps = tuple(Step(*step) for step in record["steps"])
    return Solution(record["value"], steps, record["proven"])


def may_take_long(tiles: tuple[int, ...]) -> bool:
    return len(tiles) > TILES_IN_A_DRAW + 1


def graded(level: Level, large: int | None, random: Random, time_cap: float | None = None) -> str:
    draw = deal_graded(random, level, large)
    return Puzzle(draw, solve(*draw), level, large).to_json()


def as_on_television(large: int | None, random: Random, time_cap: float) -> str:
    draw = deal(random, large)
    return Puzzle(draw, solve(*draw), large=large).to_json()


def chosen(draw: Draw, random: Random, time_cap: float) -> str:
    return Puzzle(draw, solve(*draw, time_cap)).to_json()


def daily(random: Random, day: date) -> str:
    while True:
        stored = graded(*WEEK[day.weekday()], random)
        if not any(
            gives_away(tiles, target, Puzzle.from_json(stored).draw) for target, tiles in EXAMPLES
        ):
            return stored


class Page(NamedTuple):
    number: int
    shown: tuple[Solution, ...]
    total: int
    complete: bool


def page_of_solutions(draw: Draw, number: int, size: int, time_limit: float) -> Page:
    """Ten tiles can have thousands, so only one page leaves the worker."""
    found = solutions(*draw, time_limit=time_limit)
    number = min(number, max(len(found) - 1, 0) // size)
    return Page(
        number, tuple(found[number * size : (number + 1) * size]), len(found), found.complete
    )
