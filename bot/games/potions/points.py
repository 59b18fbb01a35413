"""What an answer to a riddle is worth, alone and against rivals."""

import json
from collections.abc import Sequence

from bot.domain.game import Answer, Entry
from bot.games.potions.progress import State
from bot.games.potions.puzzle import Puzzle

BY_GUESS = (10, 6, 3)


def still_on_offer(state: State) -> Sequence[int]:
    """Return what each of the guesses that are left would be worth, before the price of hints."""
    return BY_GUESS[len(state.progress.guesses) :]


def guessed(state: State, guess: tuple[int, int]) -> Answer:
    """Return the answer that a new guess makes. Its method is the list of all the guesses."""
    worth, is_right = still_on_offer(state), guess == state.puzzle.answer
    is_the_last = state.terms.scored and len(worth) <= 1
    method = json.dumps((*state.progress.guesses, guess))
    return Answer(method, worth[0] if is_right and worth else 0, ends=is_right or is_the_last)


def rank(_puzzle: Puzzle, entries: Sequence[Entry]) -> list[Entry]:
    return sorted((each for each in entries if each.method), key=lambda each: -each.points)


def method_key(_puzzle: Puzzle, method: str) -> int:
    """Return the number of guesses, which is all that tells two answers apart."""
    return len(json.loads(method))
