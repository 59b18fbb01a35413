"""What a method is worth, alone and against rivals."""

from collections.abc import Sequence

from bot.games.compte.progress import State, best_answer
from bot.games.compte.puzzle import Puzzle, method_from_json, method_to_json
from bot.play.moves import Answer, Entry
from solvers.compte import Solution
from solvers.compte.board import merit

FEWEST_STEPS_BONUS = 2
MOST_POINTS = 12


def handed_in(state: State, method: Solution) -> Answer:
    """The best answer counts, so a worse or a repeated one changes nothing."""
    target = state.puzzle.draw.target
    stands = min(filter(None, (best_answer(state), method)), key=lambda each: merit(each, target))
    unbeatable = merit(method, target) <= merit(state.puzzle.best, target)
    points = _for_distance(abs(method.value - target)) + FEWEST_STEPS_BONUS * unbeatable
    return Answer(method_to_json(stands), points, ends=unbeatable and not state.terms.sealed)


def rank(puzzle: Puzzle, entries: Sequence[Entry]) -> list[Entry]:
    """As on television, only the closest score."""
    merits = {
        each: merit(method_from_json(each.method), puzzle.draw.target)
        for each in entries
        if each.method
    }
    closest = min((distance for distance, _ in merits.values()), default=0)
    return [
        entry._replace(points=_for_distance(closest) if merits[entry][0] == closest else 0)
        for entry in sorted(merits, key=merits.__getitem__)
    ]


def _for_distance(distance: int) -> int:
    return 10 if distance == 0 else 7 if distance <= 5 else 5 if distance <= 10 else 0
