"""A method, typed or tapped: judging it, and telling the player how good it is."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache, partial

from bot.chat.messages import Form
from bot.chat.text import Line, plain
from bot.chat.words import Vocabulary, fold
from bot.games.compte import cards, points
from bot.games.compte.lines import points_lines, step_lines
from bot.games.compte.progress import Outcome, Scene, State, best_answer, board_of
from bot.games.compte.refusals import describe
from bot.play.game import Claim
from bot.play.moves import Answer, Fit, View
from solvers.compte import Solution, Verdict, judge
from solvers.compte.answers import Cause, classify_message, judge_after
from solvers.compte.board import moves_for_steps, replay
from solvers.compte.rules import Number, Step

_STEPS_SET_ASIDE = 12
_ANNOUNCED = re.compile(rf"\b{Vocabulary('compte-patterns').pattern('found')}\W+\d+\W*$")
_skim = lru_cache(maxsize=16)(
    classify_message
)  # A message is skimmed for its route, and again to be played.
_judge = lru_cache(maxsize=16)(judge)  # It is also tried on each play before it is saved in one.


def claim(text: str, overheard: bool) -> Claim:
    gist, has_words = _skim(text), any(map(str.isalpha, text))
    if gist.is_sum:
        return Claim.CERTAIN
    if gist.may_be_sum and not (overheard and has_words):
        return Claim.LIKELY
    if len(gist.numbers) == 1 and _ANNOUNCED.search(fold(text)):
        return Claim.LIKELY
    if overheard or not gist.numbers:
        return Claim.NONE
    return Claim.LIKELY if len(gist.numbers) == 1 and not has_words else Claim.POSSIBLE


def typed(state: State, text: str = "") -> Outcome:
    """A text that is valid from the fresh tiles starts afresh. Any other may carry on."""
    (draw, rules), board = (state.puzzle.draw, state.puzzle.rules), board_of(state)
    verdict, kept = _judge(*draw, text, rules=rules), tuple[Step, ...]()
    earlier = (*state.progress.set_aside, *board.steps)
    if not _steps_of(verdict) and verdict.value is None and (earlier or _latest(state)):
        carried_on = judge_after(draw, text, earlier, _latest(state), rules=rules)
        if carried_on.fits:
            verdict, kept = carried_on, board.steps
    if verdict.value is None and not _steps_of(verdict):
        named = set(_skim(text).numbers) & set(draw.tiles)
        fit = Fit.WELL if verdict.fits else Fit.SOMEWHAT * len(named) / len(draw.tiles)
        return Outcome(None, partial(_refusal, verdict), fit=fit)
    state = _laid_out(state, verdict, earlier, kept)
    if verdict.value is None:
        return Outcome(state.progress, partial(_unfinished, verdict))
    return hand_in(state, Solution(verdict.value, verdict.steps, proven=False))


def _steps_of(verdict: Verdict) -> tuple[Step, ...]:
    """Legal steps go on the board even if the rules want more of an answer."""
    if verdict.fault and verdict.fault.cause in (Cause.UNUSED, Cause.ENDS_ON_FRACTION):
        return verdict.fault.understood
    return verdict.steps


def _laid_out(
    state: State, verdict: Verdict, earlier: Sequence[Step], kept: Sequence[Step]
) -> State:
    tiles, rules, steps = state.puzzle.draw.tiles, state.puzzle.rules, _steps_of(verdict)
    moves = moves_for_steps(tiles, (*steps, *verdict.spare), kept, rules=rules)
    board, value = replay(tiles, moves, rules=rules), steps[-1].result if steps else verdict.value
    places = (place for place, held in enumerate(board.places) if held and held.value == value)
    progress = replace(
        state.progress,
        moves=moves,
        selected=next(places, None),
        op=None,
        revision=state.progress.revision + 1,
        set_aside=tuple(step for step in earlier if step not in board.steps)[-_STEPS_SET_ASIDE:],
    )
    return replace(state, progress=progress)


def _latest(state: State) -> Number | None:
    """What `x7` or `it` carries on from."""
    board, selected = board_of(state), state.progress.selected
    if selected is not None and (held := board.places[selected]):
        return held.value
    return board.steps[-1].result if board.steps else None


def at_the_bell(state: State) -> Answer | None:
    """The board counts as it stands."""
    nearest = board_of(state).answer(state.puzzle.draw.target)
    return points.handed_in(state, nearest) if nearest and state.progress.moves else None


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
    lines = [*cards.label(say, scene.state.puzzle), *say.lines("compte-type-here")]
    return View(lines, private=True, form=form, reopen=f"form {scene.play_id}")


def _refusal(verdict: Verdict, scene: Scene) -> View:
    say = scene.say
    return View(
        [*cards.label(say, scene.state.puzzle), *describe(say, verdict), say("answer-free")]
    )


def _unfinished(verdict: Verdict, scene: Scene) -> View:
    say, board = scene.say, board_of(scene.state)
    lines = [*cards.label(say, scene.state.puzzle), *(plain(str(step)) for step in board.steps)]
    lines += [*describe(say, verdict), *_numbers_left(scene)]
    return View(lines, [[cards.carry_on(scene), *scene.hint]])


def _numbers_left(scene: Scene) -> list[Line]:
    say, left = scene.say, board_of(scene.state).numbers
    if len(left) < 2:
        return []
    return [say("compte-numbers-left", numbers=say.listing(map(str, left)))]


def _verdict(method: Solution, on_board: bool, scene: Scene) -> View:
    say, puzzle, draw = scene.say, scene.state.puzzle, scene.state.puzzle.draw
    lines = [
        *cards.label(say, puzzle),
        *step_lines(say, method),
        say("compte-answer", value=method.value, distance=abs(method.value - draw.target)),
        *points_lines(say, draw, puzzle.rules, method),
        *_comparison(scene, method),
        *scene.standing,
    ]
    buttons = list(scene.following)
    if not scene.state.finished:
        buttons = [cards.carry_on(scene), *buttons, *scene.solution]
        lines += [] if on_board or method.value == draw.target else _numbers_left(scene)
    return View(lines, [buttons], replaces=on_board)


def _comparison(scene: Scene, method: Solution) -> list[Line]:
    say, state, puzzle = scene.say, scene.state, scene.state.puzzle
    own, best, lines = puzzle.merit(method), puzzle.merit(puzzle.best), []
    if (earlier := best_answer(state)) and puzzle.merit(earlier) < own:
        lines.append(say("compte-earlier-stands", value=earlier.value))
    if state.terms.sealed:
        return lines
    if best[0] < own[0]:
        return [*lines, say("compte-closer-exists" if best[0] else "compte-exact-exists")]
    measure = "points" if puzzle.rules.scored else "none" if puzzle.rules.every_tile else "steps"
    if best < own:
        return [*lines, say("compte-better-exists", measure=measure)]
    key = "compte-unbeatable" if puzzle.best.proven else "compte-unbeaten"
    return [*lines, say(key, measure=measure)]
