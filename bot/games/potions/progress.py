"""One player's work on one riddle."""

from dataclasses import dataclass, replace
from typing import Self

from bot.games.potions.puzzle import Puzzle
from bot.play import moves
from solvers.potions.shelf import Fact

POINTS_BY_GUESS = (10, 6, 3)


@dataclass(frozen=True)
class Progress(moves.Progress):
    marks: tuple[Fact, ...] = ()
    told: tuple[Fact, ...] = ()
    nudges: tuple[str, ...] = ()
    guesses: tuple[tuple[int, int], ...] = ()

    def marking(self, *facts: Fact) -> Self:
        """A new mark takes the place of those that it contradicts."""
        marks = self.marks
        for fact in facts:
            marks = (*(old for old in marks if not _contradicts(fact, old)), fact)
        return replace(self, marks=marks)

    def clearing(self, *bottles: int) -> Self:
        return replace(self, marks=tuple(mark for mark in self.marks if mark.bottle not in bottles))


def _contradicts(new: Fact, old: Fact) -> bool:
    return old.bottle == new.bottle and (old.content == new.content or (old.holds and new.holds))


State = moves.State[Puzzle, Progress]
Scene = moves.Scene[Puzzle, Progress]
Outcome = moves.Outcome[Progress]
