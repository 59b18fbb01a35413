"""One player's work on one riddle."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Self

from bot.games.potions.puzzle import Puzzle
from bot.play import moves
from solvers.potions.fact_sets import pack, unpack, with_implied
from solvers.potions.shelf import Bottles, Fact

POINTS_BY_GUESS = (10, 6, 3)
_UNDO_DEPTH = 20


@dataclass(frozen=True)
class Progress(moves.Progress):
    marks: tuple[Fact, ...] = ()
    told: tuple[Fact, ...] = ()
    nudges: tuple[str, ...] = ()
    guesses: tuple[tuple[int, int], ...] = ()
    lone_bottle: int = 0  # sent on its own, as what may be half of an answer
    ticked: tuple[int, ...] = ()  # the numbers of the clues that the player is done with
    earlier_marks: tuple[tuple[Fact, ...], ...] = ()  # for undo, the latest last
    edits: int = 0  # An undo button carries it, so that a double tap undoes only once.

    def marking(self, *facts: Fact) -> Self:
        """A new mark takes the place of those that it contradicts."""
        marks = self.marks
        for fact in facts:
            marks = (*(old for old in marks if not _contradicts(fact, old)), fact)
        return self.with_marks(marks)

    def clearing(self, *bottles: int) -> Self:
        return self.with_marks(tuple(mark for mark in self.marks if mark.bottle not in bottles))

    def with_marks(self, marks: tuple[Fact, ...]) -> Self:
        if set(marks) == set(self.marks):
            return self
        earlier = (*self.earlier_marks, self.marks)[-_UNDO_DEPTH:]
        return replace(self, marks=marks, earlier_marks=earlier, edits=self.edits + 1)

    def undone(self) -> Self:
        if not self.earlier_marks:
            return self
        *earlier, marks = self.earlier_marks
        return replace(self, marks=marks, earlier_marks=tuple(earlier), edits=self.edits + 1)


def with_what_follows(marks: Iterable[Fact], shelf: Bottles) -> set[Fact]:
    """A bottle holds one thing, and a potion is in one bottle.

    These crosses are shown and never stored, so that they leave with the mark that brought them.
    """
    return {fact for fact in unpack(with_implied(pack(marks))) if fact.bottle in shelf}


def _contradicts(new: Fact, old: Fact) -> bool:
    return old.bottle == new.bottle and (old.content == new.content or (old.holds and new.holds))


State = moves.State[Puzzle, Progress]
Scene = moves.Scene[Puzzle, Progress]
Outcome = moves.Outcome[Progress]
