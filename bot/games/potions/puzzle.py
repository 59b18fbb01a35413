"""A riddle with its solution, as it is stored, and the worker jobs that make one."""

import json
from datetime import date
from functools import cache, lru_cache
from random import Random
from typing import NamedTuple

from solvers import potions
from solvers.levels import Level
from solvers.potions.records import from_record, to_record
from solvers.potions.shelf import Arrangement

NAME = "potions"

# The level and the number of bottles, from Monday to Sunday.
WEEK: tuple[tuple[Level, int], ...] = (
    ("easy", 6),
    ("easy", 7),
    ("medium", 7),
    ("medium", 8),
    ("medium", 9),
    ("hard", 9),
    ("hard", 10),
)


class Puzzle(NamedTuple):
    riddle: potions.Riddle
    solution: Arrangement
    level: Level | None  # None for the classic

    @property
    def answer(self) -> tuple[int, int]:
        return self.solution.index("forward") + 1, self.solution.index("back") + 1

    def to_json(self) -> str:
        riddle = to_record(self.riddle)
        return json.dumps({"riddle": riddle, "solution": self.solution, "level": self.level})

    @staticmethod
    @lru_cache(maxsize=256)
    def from_json(text: str) -> "Puzzle":
        record = json.loads(text)
        return Puzzle(from_record(record["riddle"]), tuple(record["solution"]), record["level"])


@cache
def classic() -> str:
    return _solved(potions.CLASSIC, level=None)


def generated(level: Level, bottles: int, random: Random, time_cap: float | None = None) -> str:
    return _solved(potions.generate(bottles, level, seed=random.getrandbits(64)), level)


def daily(random: Random, day: date) -> str:
    return generated(*WEEK[day.weekday()], random)


def _solved(riddle: potions.Riddle, level: Level | None) -> str:
    (solution,) = potions.solve(riddle)
    return Puzzle(riddle, solution, level).to_json()
