"""Hints by degrees, from the player's own board: a technique, a number to aim for, a step."""

from dataclasses import replace

from bot.chat.text import Line, plain
from bot.chat.translator import Translator
from bot.games.compte.progress import Progress, State, best_answer, board_of
from bot.games.compte.puzzle import may_take_long
from bot.play.game import Study
from bot.play.moves import Hint
from solvers.compte.board import Advice, Move
from solvers.compte.rules import Step
from solvers.compte.techniques.hints import Guidance, guide, remaining_steps

_A_TECHNIQUE, _A_NUMBER_TO_AIM_FOR, _A_STEP = range(3)


def study(state: State) -> Study:
    puzzle = state.puzzle
    arguments = (puzzle.draw, puzzle.rules, puzzle.best, _moves(state), _lacks_only_brevity(state))
    return Study(guide, arguments, may_take_long(len(puzzle.draw.tiles)))


def _lacks_only_brevity(state: State) -> bool:
    answer = best_answer(state)
    return answer is not None and answer.value == state.puzzle.best.value


def _moves(state: State) -> tuple[Move, ...]:
    """A board whose method has been handed in is no help any more."""
    nearest = board_of(state).nearest(state.puzzle.draw.target)
    is_spent = _lacks_only_brevity(state) and nearest.value == state.puzzle.best.value
    return () if is_spent else state.progress.moves


def hint(say: Translator, state: State, guidance: Guidance) -> Hint[Progress]:
    progress, goal = _with_a_route(state, guidance), guidance.advice.rest.value
    steps = _steps_ahead(state, progress.route, guidance)
    progress = replace(progress, route=(*guidance.played, *steps))
    lines = _position(say, state, guidance.advice)
    # A step is paid for once, whatever happens to the board.
    told = {step.unordered for step in progress.steps_told}
    new = next((step for step in steps if step.unordered not in told), None)
    if new is None:
        lines += [plain(str(step)) for step in steps]
        return Hint([*lines, say("compte-hint-no-more", value=goal)])
    if progress.degree == _A_TECHNIQUE:
        technique = guidance.technique
        lines.append(
            say("compte-hint-technique", name=say.text("technique-name", technique=technique))
        )
        lines.append(say("technique-tip", technique=technique, goal=goal))
        return Hint(lines, replace(progress, degree=_A_NUMBER_TO_AIM_FOR))
    *earlier, last = steps
    aims = {step.result for step in earlier} & {last.left, last.right}
    if progress.degree == _A_NUMBER_TO_AIM_FOR and aims:
        lines.append(say("compte-hint-aim", value=str(max(aims))))
        return Hint(lines, replace(progress, degree=_A_STEP))
    shown = steps[: steps.index(new) + 1]
    lines += [say("compte-hint-step", count=len(shown)), *(plain(str(step)) for step in shown)]
    return Hint(lines, replace(progress, degree=_A_STEP, steps_told=(*progress.steps_told, new)))


def _steps_ahead(state: State, route: tuple[Step, ...], guidance: Guidance) -> tuple[Step, ...]:
    """Hints that have been paid for stay of use for as long as the player keeps to them."""
    is_too_long = _lacks_only_brevity(state) and len(route) > len(state.puzzle.best.steps)
    rest = remaining_steps(route, guidance.played, state.puzzle.draw.tiles)
    leads_there = rest and rest[-1].result == guidance.advice.rest.value
    return rest if rest and leads_there and not is_too_long else guidance.easiest


def _with_a_route(state: State, guidance: Guidance) -> Progress:
    """A play whose hints began without one keeps to the method that they followed."""
    progress, puzzle = state.progress, state.puzzle
    if progress.route or not progress.hints:
        return progress
    route, start = (*guidance.played, *guidance.advice.rest.steps), len(progress.hinted_after)
    if not start and remaining_steps(puzzle.best.steps, guidance.played, puzzle.draw.tiles):
        route = puzzle.best.steps
    hinted = route if start else puzzle.best.steps
    is_same_board = progress.moves[:start] == progress.hinted_after
    return replace(
        progress,
        route=route,
        steps_told=hinted[start : start + progress.steps_hinted] if is_same_board else (),
        degree=min(progress.hints + puzzle.rules.every_tile, _A_STEP),
    )


def _position(say: Translator, state: State, advice: Advice) -> list[Line]:
    goal, to_undo = advice.rest.value, len(_moves(state)) - advice.moves_kept
    lines = [] if goal == state.puzzle.draw.target else [say("compte-hint-best-is", value=goal)]
    if to_undo:
        lines.append(say("compte-hint-undo", value=goal, steps=to_undo))
    elif _moves(state):
        lines.append(say("compte-hint-on-track", value=goal))
    return lines
