"""A riddle with its solution, as it is stored."""

import json
import zlib
from functools import lru_cache
from typing import NamedTuple

from solvers import potions
from solvers.levels import Level
from solvers.potions.records import from_record, to_record
from solvers.potions.riddle import classic as with_sizes
from solvers.potions.search import fitting
from solvers.potions.shelf import Arrangement
from solvers.potions.spoilers import gives_away

NAME = "potions"


class Puzzle(NamedTuple):
    riddle: potions.Riddle
    solution: Arrangement
    level: Level | None  # None for the classic, and for a riddle that a player brought
    turn: int | None = None  # A daily's place in the round of scenes.

    @classmethod
    def of(cls, riddle: potions.Riddle, level: Level | None) -> "Puzzle":
        """Solve a riddle. The solution is left empty unless there is exactly one."""
        is_sound = fitting(riddle.stock, riddle.clues).bit_count() == 1
        return cls(riddle, potions.solve(riddle)[0] if is_sound else (), level)

    @property
    def is_classic(self) -> bool:
        """Return whether it is the classic riddle, wherever its two sizes stand."""
        largest, smallest = self.riddle.largest or 0, self.riddle.smallest or 0
        return self.level is None and self.riddle == with_sizes(largest, smallest)

    @property
    def scene(self) -> int:
        """Return its scene. Unless it is a daily, the clues decide, so a shared one keeps it."""
        if self.turn is not None:
            return self.turn
        return zlib.crc32(json.dumps(to_record(self.riddle)).encode())

    def gives_away(self, secret: "Puzzle") -> bool:
        """Return whether solving it reveals a secret one, which the classic never does."""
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
