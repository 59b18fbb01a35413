"""A draw as JSON for page/compte.js: its board, its verdicts and its solution."""

from collections.abc import Sequence

from bot.domain.actor import Actor
from bot.games.compte import solving
from bot.games.compte.moves import HandedIn
from bot.games.compte.progress import DrawHint, State, best_answer
from bot.games.compte.puzzle import Puzzle, method_from_json
from bot.games.compte.text import lines as words
from bot.games.compte.text.explanation import near_miss_lines, reasoning_lines
from bot.games.compte.text.hints import hint_lines
from bot.games.compte.text.verdicts import verdict_lines
from bot.text.styles import Line, plain
from bot.text.translator import Translator
from bot.web.game import Walkthrough
from bot.web.views import Json
from solvers.compte import Solution
from solvers.compte.board import moves_for_steps


def describe(say: Translator, puzzle: Puzzle) -> str:
    is_usual = puzzle.preset == "tv"
    game = say.text("compte-course-title") if is_usual else say.text("preset", preset=puzzle.preset)
    return f"{game} · {say.text('level', level=puzzle.level)}" if puzzle.level else game


def caution(say: Translator, puzzle: Puzzle) -> str:
    draw, best = puzzle.draw, puzzle.best
    if puzzle.is_dealt or best.value == draw.target:
        return ""
    return say.text(
        "web-out-of-reach", draw=str(draw), nearest=str(best.value), proven=int(best.proven)
    )


def board(say: Translator, state: State) -> Json:
    draw, rules, progress = state.puzzle.draw, state.puzzle.rules, state.progress
    return {
        "target": draw.target,
        "tiles": draw.tiles,
        "operators": rules.operators,
        "fractions": rules.fractions,
        "every_tile": rules.every_tile,
        "rules": words.rules_lines(say, rules),
        "moves": progress.moves,
        "revision": progress.revision,
        "handed_in": best.value if (best := best_answer(state)) else None,
    }


def verdict(say: Translator, state: State, event: object) -> list[Line]:
    if isinstance(event, HandedIn):
        repeated = [say("compte-repeated")] if event.is_repeat else []
        return [*verdict_lines(say, state, event.method), *repeated]
    if (best := best_answer(state)) is None:
        return []
    expression = words.expression_line(state.puzzle.draw, best)
    own = say("compte-your-best") + plain(" ") + expression
    return [*verdict_lines(say, state, best), own]


def hint(say: Translator, state: State, given: DrawHint) -> Json:
    return {"lines": hint_lines(say, state.puzzle, given)}


def method(_say: Translator, puzzle: Puzzle, stored: str) -> str:
    return words.equation(puzzle.draw, method_from_json(stored))


async def walkthroughs(actor: Actor, state: State) -> list[Walkthrough]:
    """Return the way that a person would find, and the best method if that is another."""
    say, own = Translator(actor.language), best_answer(state)
    draw, rules, best = state.puzzle.draw, state.puzzle.rules, state.puzzle.best
    found, _ = await solving.explanation(actor, draw, rules)
    easiest, closing = found.plan.method, words.solution_lines(say, draw, rules, best)[-1:]
    reasoning = reasoning_lines(say, draw, rules, found) if easiest.steps else closing
    repair = near_miss_lines(say, draw, rules, own) if own else []
    frames = _frames(state.puzzle, easiest, [*reasoning, *repair])
    ways = [Walkthrough(title=say.text("web-how-to-find-it"), frames=frames)]
    if state.puzzle.merit(best) < state.puzzle.merit(easiest):
        lines = [words.expression_line(draw, best), *words.points_lines(say, draw, rules, best)]
        frames = _frames(state.puzzle, best, [*lines, *closing])
        ways.append(Walkthrough(title=say.text("round-best"), frames=frames))
    return ways


def _frames(puzzle: Puzzle, solution: Solution, lines: Sequence[Line]) -> list[Json]:
    """Return the fresh tiles, then the board after each step, all beside the same reasoning."""
    moves = moves_for_steps(puzzle.draw.tiles, solution.steps, rules=puzzle.rules)
    return [{"lines": lines, "moves": moves, "played": count} for count in range(len(moves) + 1)]
