"""What an answer to a riddle is worth, alone and against rivals."""

import json
from collections.abc import Hashable, Sequence
from math import ceil
from typing import NamedTuple

from bot.domain.game import Answer, Entry
from bot.games.potions.progress import Progress, State
from bot.games.potions.puzzle import Puzzle

MOST_POINTS = 10
BY_GUESS = (MOST_POINTS, 6, 3)
SLIP_COST = 2  # as much as the two hints that would have explained the bottle


def still_on_offer(state: State) -> Sequence[int]:
    """Return what each of the guesses that are left would be worth, before the price of hints."""
    return BY_GUESS[len(state.progress.guesses) :]


def guessed(state: State, guess: tuple[int, int]) -> Answer:
    """Return the answer that a new guess makes. Its method is the list of all the guesses."""
    worth, is_right = still_on_offer(state), guess == state.puzzle.answer
    is_the_last = state.terms.scored and len(worth) <= 1
    method = json.dumps((*state.progress.guesses, guess))
    return Answer(method, worth[0] if is_right and worth else 0, ends=is_right or is_the_last)


class Unfolded(NamedTuple):
    """The method of a riddle that unfolds: how far the player has got."""

    turned: int
    slips: int

    @classmethod
    def of(cls, method: str) -> "Unfolded":
        return cls(**json.loads(method))

    @property
    def worth(self) -> int:
        """Return what the whole shelf is worth after these slips, before the price of hints."""
        return max(MOST_POINTS - SLIP_COST * self.slips, 1)


def unfolded(puzzle: Puzzle, progress: Progress) -> Answer:
    """Return the answer that stands once a bottle is named. Only the whole shelf earns points."""
    method = Unfolded(len(progress.turned), len(progress.slips))
    is_whole = method.turned == puzzle.riddle.bottles
    return Answer(json.dumps(method._asdict()), method.worth * is_whole, ends=is_whole)


def rank(puzzle: Puzzle, entries: Sequence[Entry]) -> list[Entry]:
    answered = [each for each in entries if each.method]
    if puzzle.unfolds:
        answered = [each._replace(points=_in_a_contest(puzzle, each)) for each in answered]
    return sorted(answered, key=lambda each: -each.points)


def _in_a_contest(puzzle: Puzzle, entry: Entry) -> int:
    """Return the points of a shelf. One that time cut short earns half, bottle for bottle."""
    method, bottles = Unfolded.of(entry.method or ""), puzzle.riddle.bottles
    if method.turned == bottles:
        return method.worth
    return ceil(method.worth * method.turned / bottles / 2)


def is_perfect(puzzle: Puzzle, method: str) -> bool:
    return puzzle.unfolds and Unfolded.of(method).turned == puzzle.riddle.bottles


def method_key(puzzle: Puzzle, method: str) -> Hashable:
    """Return all that tells two answers apart: the count of guesses, or of bottles and slips."""
    return Unfolded.of(method) if puzzle.unfolds else len(json.loads(method))
