"""What a method is worth, alone and against rivals."""

from collections.abc import Hashable, Sequence

from bot.domain.game import Answer, Entry
from bot.games.compte.progress import State, best_answer
from bot.games.compte.puzzle import Puzzle, method_from_json, method_to_json
from solvers.compte import Solution
from solvers.compte.expression import signature

FEWEST_STEPS_BONUS = 2
MOST_POINTS = 12


def handed_in(state: State, method: Solution) -> Answer:
    """Return the answer that stands once a method is handed in, which is the best so far."""
    puzzle = state.puzzle
    stands = min(filter(None, (best_answer(state), method)), key=puzzle.merit)
    unbeatable = puzzle.merit(method) <= puzzle.merit(puzzle.best)
    points = _for_distance(puzzle, method) + FEWEST_STEPS_BONUS * unbeatable
    if puzzle.rules.scored and not unbeatable:
        points = points * _own_points(puzzle, method) // max(_own_points(puzzle, puzzle.best), 1)
    return Answer(method_to_json(stands), points, unbeatable and not state.terms.sealed)


def is_perfect(puzzle: Puzzle, stored: str) -> bool:
    method = method_from_json(stored)
    is_highest = not puzzle.rules.scored or puzzle.merit(method) <= puzzle.merit(puzzle.best)
    return method.value == puzzle.draw.target and is_highest


def method_key(puzzle: Puzzle, stored: str) -> Hashable:
    method = method_from_json(stored)
    return method.value, signature(method.steps, puzzle.draw.tiles) if method.steps else None


def rank(puzzle: Puzzle, entries: Sequence[Entry]) -> list[Entry]:
    """Rank those who answered. As on television, only the closest score."""
    methods = {each: method_from_json(each.method) for each in entries if each.method}
    merits = {entry: puzzle.merit(method) for entry, method in methods.items()}
    closest = min((distance for distance, _ in merits.values()), default=0)
    worth = _own_points if puzzle.rules.scored else _for_distance
    return [
        entry._replace(points=worth(puzzle, methods[entry]) if merits[entry][0] == closest else 0)
        for entry in sorted(merits, key=merits.__getitem__)
    ]


def _own_points(puzzle: Puzzle, method: Solution) -> int:
    target = puzzle.draw.target
    return puzzle.rules.points(method, target).total if method.value == target else 0


def _for_distance(puzzle: Puzzle, method: Solution) -> int:
    """Return the points for coming close, which only the television's large targets give."""
    distance = abs(method.value - puzzle.draw.target)
    if distance and puzzle.preset != "tv":
        return 0
    return 10 if distance == 0 else 7 if distance <= 5 else 5 if distance <= 10 else 0
