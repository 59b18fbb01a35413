"""One player's work on one riddle."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, Self

from bot.domain import game
from bot.games.potions.puzzle import Puzzle
from solvers.potions.fact_sets import pack, unpack, with_implied
from solvers.potions.labels import Uncovered
from solvers.potions.shelf import POTIONS, Bottles, Content, Fact

_UNDO_DEPTH = 20


@dataclass(frozen=True)
class RiddleHint:
    """A hint, as it is stored. Its deduction is found again from what was known at the time."""

    kind: Literal["wrong-mark", "nudge", "deduction", "all-known", "stuck"]
    told: tuple[Fact, ...] = ()
    marks: tuple[Fact, ...] = ()  # the wrong one, all that is known, or those that it starts from
    stated_clues: tuple[int, ...] = ()  # whose plain statements it has marked, for nothing
    added: tuple[Fact, ...] = ()  # all the marks that it has made
    is_shortest: bool = False  # False in earlier formats, whose hints followed the easiest steps
    turned: Bottles = ()  # at the time, if the riddle unfolds


class Slip(NamedTuple):
    """A claim that did not follow from what had been uncovered."""

    bottle: int
    content: Content
    after: int  # how many bottles had been turned


@dataclass(frozen=True)
class Progress(game.Progress):
    latest_hint: RiddleHint | None = None
    marks: tuple[Fact, ...] = ()
    told: tuple[Fact, ...] = ()
    nudges: tuple[str, ...] = ()
    guesses: tuple[tuple[int, int], ...] = ()
    lone_bottle: int = 0  # sent on its own, as what may be half of an answer
    ticked: tuple[int, ...] = ()  # the numbers of the clues that the player is done with
    earlier_marks: tuple[tuple[Fact, ...], ...] = ()  # for undo, the latest last
    edits: int = 0  # An undo button carries it, so that a double tap undoes only once.
    has_checked: bool = False  # The player has been told which of their marks are wrong.

    # In a riddle that unfolds:
    turned: Bottles = ()  # in order
    slips: tuple[Slip, ...] = ()
    hinted: Bottles = ()  # the bottle that each hint was about

    @property
    def marked_potions(self) -> tuple[int, int]:
        """Return the bottles marked as forward and as back, or 0. Of two, the later mark stands."""
        places = {mark.content: mark.bottle for mark in self.marks if mark.holds}
        return places.get("forward", 0), places.get("back", 0)

    @property
    def named_potions(self) -> tuple[int, int]:
        """Return the marked potions, with a bottle sent on its own in place of a missing one."""
        forward, back = self.marked_potions
        if (forward or back) and self.lone_bottle not in (forward, back):
            return forward or self.lone_bottle, back or self.lone_bottle
        return forward, back

    def marking(self, *facts: Fact) -> Self:
        """Add marks, each in place of those that it contradicts."""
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
    """Add the crosses that follow, as a bottle holds one thing and a potion is in one bottle.

    These crosses are shown and never stored, so that they leave with the mark that brought them.
    """
    return {fact for fact in unpack(with_implied(pack(marks))) if fact.bottle in shelf}


def _contradicts(new: Fact, old: Fact) -> bool:
    return old.bottle == new.bottle and (old.content == new.content or (old.holds and new.holds))


State = game.State[Puzzle, Progress]


def uncovered(state: State) -> Uncovered:
    """Return all that the player may be shown of a riddle, whether it unfolds or not."""
    return state.puzzle.shelf.uncovered(state.progress.turned)


def shown_marks(state: State) -> tuple[Fact, ...]:
    """Return what the turned bottles hold, and the player's marks on the others."""
    known, progress = uncovered(state).known, state.progress
    found = {fact.content for fact in known} & set(POTIONS)
    open_ = (
        m for m in progress.marks if m.bottle not in progress.turned and m.content not in found
    )
    return *known, *open_


class BottleRecord(NamedTuple):
    """How one bottle went, in a riddle that unfolds. It gives nothing away."""

    is_turned: bool
    slips: int
    hints: int


def by_bottle(state: State) -> list[BottleRecord]:
    progress, slipped = state.progress, [slip.bottle for slip in state.progress.slips]
    return [
        BottleRecord(
            bottle in progress.turned, slipped.count(bottle), progress.hinted.count(bottle)
        )
        for bottle in state.puzzle.riddle.stock.shelf
    ]
