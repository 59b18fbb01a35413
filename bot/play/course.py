"""What a game supplies for training.

Difficulties are on the scale of ratings: 1500 is a middling puzzle, and a player who solves half
of those of one difficulty solves about three quarters of those 200 lower.
"""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple

from bot.play.moves import State
from bot.text.translator import Translator
from solvers.levels import Level


class Wish(NamedTuple):
    """What to deal."""

    difficulty: float
    options: str = ""  # as `Course.options` wrote them
    technique: str | None = None


class Exercise(NamedTuple):
    puzzle: str
    difficulty: float


class Traits(NamedTuple):
    """What a player's record is broken down by. None where it is unknown, or does not apply."""

    level: Level | None = None
    size: int | None = None
    technique: str | None = None


@dataclass(frozen=True, kw_only=True)
class Course:
    """The catalogs hold the words for its techniques, under `[<game>-techniques]`."""

    title: str  # the catalogs' key for the name of the game
    options: Callable[[str], str]  # typed ones, checked and written briefly, without any level
    # It runs in a worker, under that time cap. None if no puzzle of the technique turned up.
    deal: Callable[[Wish, Random, float], Exercise | None]

    is_solved: Callable[[State[Any, Any]], bool]
    has_slipped: Callable[[State[Any, Any]], bool]  # A try was wrong, and the player learnt by it.
    aids: Collection[str] = ()  # the buttons that help as a hint does, and leave no trace
    what_counts: str  # the catalogs' key for all that, as a player is told them

    traits: Callable[[Any], Traits]  # those that a puzzle shows at a glance
    assess: Callable[[str, float], Traits]  # all of them; it runs in a worker, under that time cap
    sizes: str  # the catalogs' key for the line that breaks a record down by size
    techniques: Sequence[str]
    technique_name: Callable[[Translator, str], str]
