"""A method, typed or tapped: judging it, and telling the player how good it is."""

import re
from functools import partial

from bot.chat.messages import Form
from bot.chat.text import Line
from bot.games.compte import cards, points
from bot.games.compte.lines import draw_line, step_lines
from bot.games.compte.progress import Outcome, Scene, State, best_answer
from bot.games.compte.refusals import describe
from bot.games.compte.typed_draws import WORDS
from bot.play.game import Claim
from bot.play.moves import Fit, View
from solvers.compte import Solution, Verdict, judge
from solvers.compte.board import merit

_A_SUM = re.compile(
    rf"[\d)\]]\s*([-+*/:x×÷−–·✖➕➖➗]|{WORDS.pattern('operator')})\D{{0,12}}(?=[\d(\[])",
    re.IGNORECASE,
)


def claim(text: str, overheard: bool) -> Claim:
    signs = _A_SUM.findall(text)
    if len(signs) > 1 or (signs and signs[0] not in "-/" and not overheard):
        return Claim.CERTAIN
    return Claim.POSSIBLE if re.search(r"\d", text) else Claim.NONE


def typed(state: State, text: str = "") -> Outcome:
    draw = state.puzzle.draw
    verdict = judge(*draw, text)
    if verdict.value is not None:
        return hand_in(state, Solution(verdict.value, verdict.steps, proven=False))
    named = set(re.findall(r"\d+", text)) & set(map(str, draw.tiles))
    fit = Fit.WELL if verdict.fits else Fit.SOMEWHAT * len(named) / len(draw.tiles)
    return Outcome(None, partial(_refusal, verdict), fit=fit)


def hand_in(state: State, method: Solution, *, on_board: bool = False) -> Outcome:
    view = partial(_verdict, method, on_board)
    return Outcome(state.progress, view, points.handed_in(state, method))


def open_form(state: State) -> Outcome:
    return Outcome(state.progress, _form)


def _form(scene: Scene) -> View:
    """Where there are no forms, the next message is the answer."""
    say, draw = scene.say, scene.state.puzzle.draw
    example = "25 + 5 = 30\n30 x 4 = 120"
    form = Form(str(draw), say.text("compte-form-label"), example, f"method {scene.play_id}")
    lines = [draw_line(draw), *say.lines("compte-type-here")]
    return View(lines, private=True, form=form, reopen=f"form {scene.play_id}")


def _refusal(verdict: Verdict, scene: Scene) -> View:
    say = scene.say
    return View([draw_line(scene.state.puzzle.draw), *describe(say, verdict), say("answer-free")])


def _verdict(method: Solution, on_board: bool, scene: Scene) -> View:
    say, draw = scene.say, scene.state.puzzle.draw
    lines = [
        draw_line(draw),
        *step_lines(say, method),
        say("compte-answer", value=method.value, distance=abs(method.value - draw.target)),
        *_comparison(scene, method),
        *scene.standing,
    ]
    buttons = list(scene.following)
    if not scene.state.finished:
        buttons = [cards.carry_on(scene), *buttons, *scene.solution]
    return View(lines, [buttons], replaces=on_board)


def _comparison(scene: Scene, method: Solution) -> list[Line]:
    say, state = scene.say, scene.state
    target, best, lines = state.puzzle.draw.target, state.puzzle.best, []
    if (own_best := best_answer(state)) and merit(own_best, target) < merit(method, target):
        lines.append(say("compte-earlier-stands", value=own_best.value))
    if state.terms.sealed:
        return lines
    if abs(best.value - target) < abs(method.value - target):
        return [
            *lines,
            say("compte-exact-exists" if best.value == target else "compte-closer-exists"),
        ]
    if merit(best, target) < merit(method, target):
        return [*lines, say("compte-shorter-exists")]
    return [*lines, say("compte-unbeatable" if best.proven else "compte-unbeaten")]
