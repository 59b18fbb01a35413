"""A draw and its methods, as a record writes them."""

from bot.games.compte.puzzle import Puzzle, method_from_json
from bot.games.compte.text.lines import equation, rule_changes
from bot.records.words import RecordWords
from bot.text.translator import Translator
from solvers.compte import Solution


def _puzzle(say: Translator, puzzle: Puzzle) -> str:
    return " · ".join([str(puzzle.draw), *rule_changes(say, puzzle.rules)])


def _written(say: Translator, puzzle: Puzzle, method: Solution) -> str:
    whole = equation(puzzle.draw, method)
    distance = abs(method.value - puzzle.draw.target)
    return say.text("work-near-method", method=whole, distance=distance) if distance else whole


RECORD_WORDS = RecordWords(
    puzzle=_puzzle,
    method=lambda say, puzzle, stored: _written(say, puzzle, method_from_json(stored)),
    solution=lambda say, puzzle: _written(say, puzzle, puzzle.best),
)
