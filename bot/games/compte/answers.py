"""A method, typed or tapped: judging it, and telling the player how good it is."""

from dataclasses import replace
from functools import lru_cache, partial

from bot.chat.messages import Form
from bot.chat.text import Line
from bot.games.compte import cards, points
from bot.games.compte.lines import draw_line, step_lines
from bot.games.compte.progress import Outcome, Scene, State, best_answer, board_of
from bot.games.compte.refusals import describe
from bot.play.game import Claim
from bot.play.moves import Answer, Fit, View
from solvers.compte import Solution, Verdict, judge
from solvers.compte.answers.gist import skim
from solvers.compte.answers.judge import judge_after
from solvers.compte.board import lay_out, merit, replay

_STEPS_SET_ASIDE = 12
_skim = lru_cache(maxsize=16)(skim)  # A message is skimmed for its route, and again to be played.


def claim(text: str, overheard: bool) -> Claim:
    gist, has_words = _skim(text), any(map(str.isalpha, text))
    if gist.is_sum:
        return Claim.CERTAIN
    if gist.may_be_sum and not (overheard and has_words):
        return Claim.LIKELY
    if overheard or not gist.numbers:
        return Claim.NONE
    return Claim.LIKELY if len(gist.numbers) == 1 and not has_words else Claim.POSSIBLE


def typed(state: State, text: str = "") -> Outcome:
    """A text that is valid from the fresh tiles starts afresh. Any other may carry on."""
    draw, progress, board = state.puzzle.draw, state.progress, board_of(state)
    verdict, earlier = judge(*draw, text), (*progress.set_aside, *board.steps)
    goes_on = False
    if verdict.value is None and (earlier or progress.selected is not None):
        going_on = judge_after(draw, text, earlier, _latest(state))
        if goes_on := going_on.fits:
            verdict = going_on
    if verdict.value is None:
        named = set(_skim(text).numbers) & set(draw.tiles)
        fit = Fit.WELL if verdict.fits else Fit.SOMEWHAT * len(named) / len(draw.tiles)
        return Outcome(None, partial(_refusal, verdict), fit=fit)
    moves = lay_out(
        draw.tiles, (*verdict.steps, *verdict.spare), kept=board.steps if goes_on else ()
    )
    laid = replay(draw.tiles, moves)
    places = (n for n, held in enumerate(laid.places) if held and held.value == verdict.value)
    progress = replace(
        progress,
        moves=moves,
        selected=next(places, None),
        op=None,
        revision=progress.revision + 1,
        set_aside=tuple(step for step in earlier if step not in laid.steps)[-_STEPS_SET_ASIDE:],
    )
    return hand_in(
        replace(state, progress=progress), Solution(verdict.value, verdict.steps, proven=False)
    )


def _latest(state: State) -> int | None:
    """What `x7` or `it` carries on from."""
    board, selected = board_of(state), state.progress.selected
    if selected is not None and (held := board.places[selected]):
        return held.value
    return board.steps[-1].result if board.steps else None


def at_the_bell(state: State) -> Answer | None:
    """The board counts as it stands."""
    nearest = board_of(state).nearest(state.puzzle.draw.target)
    return points.handed_in(state, nearest) if state.progress.moves else None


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
    left = board_of(scene.state).numbers
    if not on_board and len(left) > 1 and method.value != draw.target and not scene.state.finished:
        lines.append(say("compte-numbers-left", numbers=say.listing(left)))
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
