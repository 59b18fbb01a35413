"""What a game works with. A move is a pure function from a `State` to an `Outcome`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import Any, Generic, NamedTuple, TypeVar

from bot.chat.messages import Attachment, Button, Form, Rows
from bot.chat.text import Line
from bot.chat.translator import Translator


@dataclass(frozen=True)
class Progress:
    """Its field names, and those that each game adds, are part of the stored format."""

    hints: int = 0
    warned_by: str | None = None  # not None once the player has been told the price of a hint
    last_hint: str = ""


P = TypeVar("P")  # a game's puzzle
G = TypeVar("G", bound=Progress)


class Terms(NamedTuple):
    """All that a game may know of how it is being played."""

    scored: bool = False  # Tries are limited, and nothing may serve to fish for the answer.
    sealed: bool = False  # Nobody learns how an answer compares, or sees the solution, yet.
    hint_cost: int | None = 0  # None where there are no hints


@dataclass(frozen=True)
class State(Generic[P, G]):
    puzzle: P
    progress: G
    terms: Terms
    method: str | None = None  # the answer that stands
    finished: bool = False

    def after_hints(self, points: int) -> int:
        return max(points - self.progress.hints * (self.terms.hint_cost or 0), 1) if points else 0


@dataclass(frozen=True)
class Scene(Generic[P, G]):
    """A saved play for its game to show. What the mode does not offer is empty."""

    say: Translator
    state: State[P, G]
    play_id: int
    reopen: str  # the action that shows its card
    standing: Sequence[Line]  # the points so far, or that answers are sealed
    last_hint: Sequence[Line]
    hint: Sequence[Button]
    solution: Sequence[Button]
    following: Sequence[Button]  # the way to the next puzzle


class View(NamedTuple):
    """A reply without its heading, and without regard to who may see the play."""

    lines: Sequence[Line]
    buttons: Rows = ()
    picture: Callable[[], Attachment] | None = None
    private: bool = False  # for the player alone in any mode, as a board is
    replaces: bool = False
    asks: bool = False  # as a `Reply` does
    more: Sequence[Button] = ()  # It leads away from the play, so a mode may leave it out.
    form: Form | None = None
    reopen: str | None = None
    preface: Sequence[Line] = ()  # a message before it


class Answer(NamedTuple):
    method: str  # the one that now stands, which may be an earlier one
    points: int  # before the price of hints
    ends: bool


class Entry(NamedTuple):
    """One player's answer, beside those of others."""

    player: int
    name: str
    points: int
    method: str | None


class Fit(IntEnum):
    """How surely a typed text is meant for a puzzle."""

    NOT = 0
    SOMEWHAT = 1
    WELL = 2
    REPEATS = 3  # It was given before, so it changes nothing, even once the play is over.


@dataclass(frozen=True)
class Outcome(Generic[G]):
    progress: G | None  # None when the move is refused
    view: Callable[[Scene[Any, G]], View]
    answer: Answer | None = None
    fit: float = Fit.WELL
    as_button: str = ""  # the same move, for the play put in its `{}`, if a try may be spent on it
    # If its text may be only a thought, what is shown instead unless it came with /answer.
    question: Callable[[Scene[Any, G]], View] | None = None


class Hint(NamedTuple, Generic[G]):
    lines: Sequence[Line]
    progress: G | None = None  # None when there is nothing new to tell, which is free


Move = Callable[[State[Any, Any]], Outcome[Any]]
