"""A draw with its rules and its best solution, as it is stored."""

import json
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from solvers.compte import Rules, Solution
from solvers.compte.records import (
    rules_from_record,
    rules_to_record,
    solution_from_record,
    solution_to_record,
)
from solvers.compte.rules import TELEVISION, TILES_IN_A_DRAW, Draw, Method, Number
from solvers.compte.spoilers import gives_away, is_nearly
from solvers.levels import Level

NAME = "compte"


class Puzzle(NamedTuple):
    draw: Draw
    best: Solution
    level: Level | None = None  # None for a player's own draw, or a random one
    large: int | None = None
    rules: Rules = TELEVISION
    preset: str = "tv"
    words: str = ""  # that deal another like it
    is_dealt: bool = False
    chance: float | None = None  # that a pair of contestants finds it, if it is as on television
    is_of_a_run: bool = False  # Dozens are locked at once, so each lock must be narrow.

    @property
    def options(self) -> str:
        """Return the options that deal another like it, which a daily does not store."""
        large = "" if self.large is None else f" {self.large}L"
        return self.words or f"tv {self.level or 'medium'}{large}"

    def merit(self, method: Method) -> tuple[Number, int]:
        return self.rules.merit(method, self.draw.target)

    def gives_away(self, secret: "Puzzle") -> bool:
        return secret.is_given_away_by(self.draw.tiles, self.draw.target, self.rules, [self.best])

    def is_given_away_by(
        self, tiles: tuple[int, ...], target: int | None, rules: Rules, methods: Sequence[Solution]
    ) -> bool:
        """Return whether solving that would reveal this. A small game locks only the same draw."""
        if self.preset != "tv":
            return self.is_same_as(tiles, target, rules)
        if self.is_of_a_run:
            return is_nearly(tiles, target, self.draw)
        return gives_away(tiles, target, self.draw, methods)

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
    @lru_cache(maxsize=1024)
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
