"""The moves of the potions riddle: marking bottles, ticking off clues, and guessing.

Each says what the shelf should become, not how to change it, so making one twice is harmless.
"""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Literal

from bot.domain.errors import Reason, RefusedError
from bot.domain.game import Applied
from bot.games.potions import points
from bot.games.potions.label_moves import NameContents, name_contents
from bot.games.potions.progress import Progress, State, uncovered
from solvers.potions.grouping import stated_steps
from solvers.potions.shelf import POTIONS, Content, Fact

Cell = Literal["blank", "no", "yes"]


class RiddleReason(StrEnum):
    NO_CHECK = "potions-no-check"


@dataclass(frozen=True)
class Guess:
    forward: int
    back: int


@dataclass(frozen=True)
class NameBottle:
    """Name one bottle, which completes an answer that lacks one, and otherwise begins one."""

    bottle: int


@dataclass(frozen=True)
class Mark:
    facts: tuple[Fact, ...]


@dataclass(frozen=True)
class SetCell:
    bottle: int
    content: Content
    cell: Cell


@dataclass(frozen=True)
class ClearMarks:
    bottles: tuple[int, ...] = ()  # none for the whole shelf


@dataclass(frozen=True)
class UndoMark:
    edits: int | None = None  # If given, it counts only while the marks have had that many edits.


@dataclass(frozen=True)
class MarkWhatIsStated:
    """Mark what the clues say outright."""


@dataclass(frozen=True)
class TickClue:
    number: int
    is_done: bool


@dataclass(frozen=True)
class CheckMarks:
    pass


MarkMove = Mark | SetCell | ClearMarks | UndoMark | MarkWhatIsStated


@dataclass(frozen=True)
class Guessed:
    guess: tuple[int, int]
    is_right: bool
    is_repeat: bool = False


@dataclass(frozen=True)
class PairNamed:
    """Two bottles have been named one at a time. They count only once they are guessed."""

    guess: tuple[int, int]


@dataclass(frozen=True)
class MarksChecked:
    wrong: list[int]  # bottles


def apply(
    state: State, move: Guess | NameBottle | NameContents | TickClue | CheckMarks | MarkMove
) -> Applied[Progress]:
    progress = state.progress
    # Where a riddle unfolds, a guess or a check would tell what is true before it is proved.
    if isinstance(move, Guess | NameBottle | CheckMarks if state.puzzle.unfolds else NameContents):
        raise RefusedError(Reason.NO_SUCH_THING)
    match move:
        case NameContents(facts):
            _require_bottles(state, *{fact.bottle for fact in facts})
            return name_contents(state, facts)
        case Guess(forward, back):
            return _guess(state, (forward, back))
        case NameBottle(bottle):
            return _name_bottle(state, bottle)
        case TickClue(number, is_done):
            ticked = set(progress.ticked) - {number}
            if is_done and 1 <= number <= len(uncovered(state).riddle.clues):
                ticked.add(number)
            return Applied(replace(progress, ticked=tuple(sorted(ticked))))
        case CheckMarks():
            return _check(state)
    return Applied(_marked(state, move))


def _marked(state: State, move: MarkMove) -> Progress:
    progress, riddle = state.progress, uncovered(state).riddle
    match move:
        case Mark(facts):
            _require_bottles(state, *{fact.bottle for fact in facts})
            return progress.marking(*facts)
        case SetCell():
            _require_bottles(state, move.bottle)
            return _set_cell(progress, move)
        case ClearMarks(bottles):
            return progress.clearing(*(bottles or riddle.stock.shelf))
        case UndoMark(edits):
            return progress.undone() if edits in (None, progress.edits) else progress
        case MarkWhatIsStated():
            return progress.marking(
                *(fact for step in stated_steps(riddle) for fact in step.findings)
            )


def _require_bottles(state: State, *bottles: int) -> None:
    """Raise unless these are different bottles of the shelf."""
    if len(set(bottles) & set(state.puzzle.riddle.stock.shelf)) < len(bottles):
        raise RefusedError(Reason.NO_SUCH_THING)


def _set_cell(progress: Progress, move: SetCell) -> Progress:
    def gives_way(mark: Fact) -> bool:
        is_displaced = move.cell == "yes" and mark.holds
        if mark.bottle == move.bottle:
            return mark.content == move.content or is_displaced
        return is_displaced and mark.content == move.content and move.content in POTIONS

    kept = tuple(mark for mark in progress.marks if not gives_way(mark))
    new = () if move.cell == "blank" else (Fact(move.bottle, move.content, move.cell == "yes"),)
    return progress.with_marks(kept + new)


def _guess(state: State, guess: tuple[int, int]) -> Applied[Progress]:
    _require_bottles(state, *guess)
    progress, is_right = state.progress, guess == state.puzzle.answer
    if guess in progress.guesses:
        return Applied(progress, Guessed(guess, is_right, is_repeat=True), is_repeat=True)
    after = replace(progress, guesses=(*progress.guesses, guess), lone_bottle=0)
    return Applied(after, Guessed(guess, is_right), points.guessed(state, guess))


def _name_bottle(state: State, bottle: int) -> Applied[Progress]:
    _require_bottles(state, bottle)
    progress = state.progress
    forward, back = progress.marked_potions
    if progress.lone_bottle:
        guess = progress.lone_bottle, bottle
    else:
        guess = (bottle, bottle) if forward and back else (forward or bottle, back or bottle)
    if guess[0] != guess[1]:
        return Applied(replace(progress, lone_bottle=0), PairNamed(guess))
    return Applied(replace(progress, lone_bottle=bottle))


def _check(state: State) -> Applied[Progress]:
    if state.terms.scored:  # It would be a way to fish for the answer.
        raise RefusedError(RiddleReason.NO_CHECK)
    progress, solution = state.progress, state.puzzle.solution
    wrong = sorted({mark.bottle for mark in progress.marks if not mark.true_of(solution)})
    return Applied(replace(progress, has_checked=True), MarksChecked(wrong))
