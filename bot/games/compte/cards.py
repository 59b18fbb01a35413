"""A draw as it is handed to a player or to a whole chat, and its solution."""

from functools import partial

from bot.chat.messages import Attachment, Button
from bot.chat.text import BLANK, Line
from bot.chat.translator import Translator
from bot.games.compte import pictures
from bot.games.compte.lines import draw_line, solution_lines, step_lines
from bot.games.compte.progress import Scene, best_answer
from bot.games.compte.puzzle import Puzzle
from bot.play.moves import View
from solvers.compte.rules import Draw

WAYS_IN = {"board": "button-board", "form": "button-form"}


def title(say: Translator, puzzle: Puzzle) -> str:
    return say.text("compte-practice-title", level=puzzle.level or "own")


def label(say: Translator, puzzle: Puzzle) -> list[Line]:
    return [draw_line(puzzle.draw)]


def card(scene: Scene) -> View:
    say, state, draw = scene.say, scene.state, scene.state.puzzle.draw
    lines = [draw_line(draw)]
    if answer := best_answer(state):
        lines += [BLANK, say("compte-your-best"), *step_lines(say, answer)]
    lines += scene.standing if answer or state.finished else []
    if state.finished:
        return View(lines, [scene.solution], partial(_picture, draw))
    for_own_points = state.terms.scored and not state.terms.sealed
    lines += [*scene.last_hint, BLANK]
    lines += say.lines("compte-how-to-score" if for_own_points else "compte-how-to-answer")
    ways = [Button(say.text(label), f"{way} {scene.play_id}") for way, label in WAYS_IN.items()]
    return View(lines, [ways, [*scene.hint, *scene.solution]], partial(_picture, draw))


def poster(say: Translator, puzzle: Puzzle) -> View:
    lines = [draw_line(puzzle.draw), *say.lines("compte-how-to-compete")]
    return View(lines, picture=partial(_picture, puzzle.draw))


def solution(say: Translator, puzzle: Puzzle) -> list[Line]:
    return solution_lines(say, puzzle.draw, puzzle.best)


def carry_on(scene: Scene) -> Button:
    return Button(scene.say.text("button-keep"), f"board {scene.play_id}")


def another(say: Translator, after: Puzzle) -> Button:
    large = "" if after.large is None else f" {after.large}L"
    return Button(say.text("button-next-draw"), f"/compte play {after.level or 'medium'}{large}")


def _picture(draw: Draw) -> Attachment:
    return Attachment("draw.png", pictures.draw_card(draw))
