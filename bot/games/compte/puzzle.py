"""A draw with its best solution, as it is stored, and the worker jobs that make one."""

import json
from datetime import date
from random import Random
from typing import Any, NamedTuple

from solvers.compte import Solution, Step, solutions, solve
from solvers.compte.dealing import deal, deal_graded
from solvers.compte.likeness import gives_away
from solvers.compte.rules import Draw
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


def graded(random: Random, level: Level, large: int | None) -> Puzzle:
    draw = deal_graded(random, level, large)
    return Puzzle(draw, solve(*draw), level, large)


def as_on_television(random: Random, large: int | None) -> Puzzle:
    draw = deal(random, large)
    return Puzzle(draw, solve(*draw), large=large)


def daily(random: Random, day: date) -> str:
    while True:
        puzzle = graded(random, *WEEK[day.weekday()])
        if not any(gives_away(tiles, target, puzzle.draw) for target, tiles in EXAMPLES):
            return puzzle.to_json()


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
