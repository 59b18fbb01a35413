"""How the computer answers a riddle. No data show how people do, so all of this is chosen."""

import json
from itertools import permutations
from random import Random

from bot.domain.game import Answer, Strength
from bot.games.potions.points import BY_GUESS, Unfolded
from bot.games.potions.puzzle import Puzzle
from bot.games.potions.training import rating_of

# On the scale of training, where a try at a riddle of one's own rating succeeds half the time.
_RATING = {Strength.NOVICE: 1150, Strength.CONTESTANT: 1500, Strength.CHAMPION: 1900}
_RATING_TO_TREBLE_THE_ODDS = 200


def answer(stored: str, strength: Strength, random: Random, _time_cap: float) -> Answer:
    """Return the computer's answer after up to three tries.

    A failed try is a wrong guess, or a slip where the riddle unfolds.
    """
    puzzle, tries = Puzzle.from_json(stored), len(BY_GUESS)
    odds = 3 ** ((_RATING[strength] - rating_of(puzzle)) / _RATING_TO_TREBLE_THE_ODDS)
    failed = next((n for n in range(tries) if random.random() < odds / (1 + odds)), tries)
    is_solved, bottles = failed < tries, puzzle.riddle.bottles
    if puzzle.unfolds:
        method = Unfolded(bottles if is_solved else random.randrange(1, bottles), slips=failed)
        return Answer(json.dumps(method._asdict()), method.worth * is_solved, ends=True)
    guesses = random.sample(_half_right(puzzle), failed) + [puzzle.answer] * is_solved
    return Answer(json.dumps(guesses), BY_GUESS[failed] if is_solved else 0, ends=True)


def _half_right(puzzle: Puzzle) -> list[tuple[int, int]]:
    forward, back = puzzle.answer
    pairs = permutations(puzzle.riddle.stock.shelf, 2)
    return [pair for pair in pairs if (pair[0] == forward) != (pair[1] == back)]
