"""A riddle with its solution, as it is stored, and the worker jobs that make one."""

import json
import zlib
from datetime import date
from functools import cache, lru_cache
from random import Random
from typing import NamedTuple

from solvers import potions
from solvers.levels import Level
from solvers.potions.records import from_record, to_record
from solvers.potions.riddle import classic as with_sizes
from solvers.potions.search import fitting
from solvers.potions.shelf import Arrangement
from solvers.potions.spoilers import gives_away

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
    level: Level | None  # None for the classic, and for a riddle that a player brought
    turn: int | None = None  # A daily's place in the round of scenes.

    @classmethod
    def of(cls, riddle: potions.Riddle, level: Level | None) -> "Puzzle":
        """Its solution is empty unless there is exactly one."""
        is_sound = fitting(riddle.stock, riddle.clues).bit_count() == 1
        return cls(riddle, potions.solve(riddle)[0] if is_sound else (), level)

    @property
    def is_classic(self) -> bool:
        """Wherever its two sizes stand."""
        largest, smallest = self.riddle.largest or 0, self.riddle.smallest or 0
        return self.level is None and self.riddle == with_sizes(largest, smallest)

    @property
    def scene(self) -> int:
        """Other riddles take theirs from their clues, so that a shared one keeps its title."""
        if self.turn is not None:
            return self.turn
        return zlib.crc32(json.dumps(to_record(self.riddle)).encode())

    def gives_away(self, secret: "Puzzle") -> bool:
        """The classic is in print, so it can be nobody's secret."""
        return not self.is_classic and gives_away(self.riddle, secret.riddle)

    @property
    def answer(self) -> tuple[int, int]:
        return self.solution.index("forward") + 1, self.solution.index("back") + 1

    def to_json(self) -> str:
        record = {"riddle": to_record(self.riddle), "solution": self.solution, "level": self.level}
        return json.dumps(record if self.turn is None else record | {"turn": self.turn})

    @staticmethod
    @lru_cache(maxsize=256)
    def from_json(text: str) -> "Puzzle":
        record = json.loads(text)
        riddle = from_record(record["riddle"])
        return Puzzle(riddle, tuple(record["solution"]), record["level"], record.get("turn"))


@cache
def classic() -> str:
    return Puzzle.of(potions.CLASSIC, None).to_json()


def generated(level: Level, bottles: int, random: Random, time_cap: float | None = None) -> str:
    return _dealt(level, bottles, random).to_json()


def given(riddle: potions.Riddle, level: Level | None, _random: Random, _time_cap: float) -> str:
    return Puzzle.of(riddle, level).to_json()


def daily(random: Random, day: date) -> str:
    return _dealt(*WEEK[day.weekday()], random)._replace(turn=day.toordinal()).to_json()


def _dealt(level: Level, bottles: int, random: Random) -> Puzzle:
    return Puzzle.of(potions.generate(bottles, level, seed=random.getrandbits(64)), level)
