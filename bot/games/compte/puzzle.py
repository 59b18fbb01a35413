"""A draw with its rules and its best solution, as it is stored, and the jobs that make one."""

import json
from collections.abc import Sequence
from datetime import date
from functools import lru_cache
from random import Random
from typing import NamedTuple

from solvers.compte import Rules, Solution, solutions, solve
from solvers.compte.generation import deal
from solvers.compte.presets import Options
from solvers.compte.records import (
    rules_from_record,
    rules_to_record,
    solution_from_record,
    solution_to_record,
)
from solvers.compte.rules import TELEVISION, TILES_IN_A_DRAW, Draw, Method, Number
from solvers.compte.spoilers import gives_away
from solvers.levels import Level

NAME = "compte"

# The draws that the README and /help invite people to try.
EXAMPLES = (Draw(963, (25, 5, 4, 3, 3, 1)), Draw(952, (100, 75, 50, 25, 6, 3)))

# No daily is one of these, since its lock would refuse an example from the docs.
SMALL_EXAMPLES = (
    Draw(24, (3, 3, 8, 8)),
    Draw(42, (3, 5, 7, 11, 16)),
    Draw(36, (2, 4, 5, 10)),
)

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
    level: Level | None = None  # None for a player's own draw, or a random one
    large: int | None = None
    rules: Rules = TELEVISION
    preset: str = "tv"
    words: str = ""  # that deal another like it
    is_dealt: bool = False

    def merit(self, method: Method) -> tuple[Number, int]:
        return self.rules.merit(method, self.draw.target)

    def gives_away(self, secret: "Puzzle") -> bool:
        return secret.is_given_away_by(self.draw.tiles, self.draw.target, self.rules, [self.best])

    def is_given_away_by(
        self, tiles: tuple[int, ...], target: int | None, rules: Rules, methods: Sequence[Solution]
    ) -> bool:
        """Small games have so few draws that their lock covers only the very same one."""
        if self.preset == "tv":
            return gives_away(tiles, target, self.draw, methods)
        return self.is_same_as(tiles, target, rules)

    def is_same_as(self, tiles: tuple[int, ...], target: int | None, rules: Rules) -> bool:
        has_the_tiles = sorted(tiles) == sorted(self.draw.tiles)
        return has_the_tiles and target == self.draw.target and rules == self.rules

    def to_json(self) -> str:
        record = self._asdict() | self.draw._asdict()
        del record["draw"]
        return json.dumps(
            record | {"best": solution_to_record(self.best), "rules": rules_to_record(self.rules)}
        )

    @staticmethod
    @lru_cache(maxsize=256)
    def from_json(text: str) -> "Puzzle":
        record = json.loads(text)
        draw = Draw(record.pop("target"), tuple(record.pop("tiles")))
        best = solution_from_record(record.pop("best"))
        rules = rules_from_record(record.pop("rules", None))
        return Puzzle(draw, best, rules=rules, **record)


def method_to_json(method: Solution) -> str:
    return json.dumps(solution_to_record(method), separators=(",", ":"))


def method_from_json(text: str) -> Solution:
    return solution_from_record(json.loads(text))


def may_take_long(tiles: int) -> bool:
    return tiles > TILES_IN_A_DRAW + 1


def solved(draw: Draw, options: Options, words: str, time_cap: float | None) -> Puzzle:
    rules = options.rules_in_force
    best = solve(*draw, time_cap, rules=rules)
    return Puzzle(draw, best, options.level, options.large, rules, options.preset, words)


def dealt(options: Options, words: str, random: Random, time_cap: float | None = None) -> str:
    return solved(deal(random, options), options, words, time_cap)._replace(is_dealt=True).to_json()


def chosen(draw: Draw, options: Options, words: str, random: Random, time_cap: float) -> str:
    return solved(draw, options, words, time_cap).to_json()


def daily(random: Random, day: date) -> str:
    level, large = WEEK[day.weekday()]
    while True:
        stored = dealt(Options(level=level, large=large), "", random)
        if not any(
            gives_away(tiles, target, Puzzle.from_json(stored).draw) for target, tiles in EXAMPLES
        ):
            return stored


def small_daily(preset: str, random: Random, day: date) -> str:
    options = Options(preset, level=WEEK[day.weekday()][0])
    while True:
        stored = dealt(options, f"{preset} {options.level}", random)
        target, tiles = Puzzle.from_json(stored).draw
        if (target, tuple(sorted(tiles))) not in SMALL_EXAMPLES:
            return stored


class Page(NamedTuple):
    number: int
    shown: tuple[Solution, ...]
    total: int
    complete: bool


def page_of_solutions(draw: Draw, rules: Rules, number: int, size: int, time_limit: float) -> Page:
    """Ten tiles can have thousands, so only one page leaves the worker."""
    found = solutions(*draw, time_limit=time_limit, rules=rules)
    number = min(number, max(len(found) - 1, 0) // size)
    return Page(
        number, tuple(found[number * size : (number + 1) * size]), len(found), found.complete
    )
