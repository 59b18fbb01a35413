"""Hints by degrees, from the player's own board: a technique, a number to aim for, a step."""

from dataclasses import replace

from bot.domain.game import Hint, HintJob
from bot.games.compte.progress import DrawHint, Progress, State, best_answer, board_of
from bot.games.compte.puzzle import may_take_long
from solvers.compte.board import Move
from solvers.compte.rules import Step
from solvers.compte.techniques.hints import Guidance, guide, remaining_steps

_A_TECHNIQUE, _A_NUMBER_TO_AIM_FOR, _A_STEP = range(3)


def job(state: State) -> HintJob:
    puzzle = state.puzzle
    arguments = (puzzle.draw, puzzle.rules, puzzle.best, _moves(state), _lacks_only_brevity(state))
    return HintJob(guide, arguments, may_take_long(len(puzzle.draw.tiles)))


def _lacks_only_brevity(state: State) -> bool:
    answer = best_answer(state)
    return answer is not None and answer.value == state.puzzle.best.value


def _moves(state: State) -> tuple[Move, ...]:
    """Return the moves to go on from: none, if the board's method has been handed in."""
    nearest = board_of(state).nearest(state.puzzle.draw.target)
    is_spent = _lacks_only_brevity(state) and nearest.value == state.puzzle.best.value
    return () if is_spent else state.progress.moves


def hint(state: State, guidance: Guidance) -> Hint[Progress]:
    progress, advice = _with_a_route(state, guidance), guidance.advice
    steps = _steps_ahead(state, progress.route, guidance)
    progress = replace(progress, route=(*guidance.played, *steps))
    played = len(_moves(state))
    position = DrawHint(advice.rest.value, bool(played), played - advice.moves_kept)
    # A step is paid for once, whatever happens to the board.
    told = {step.unordered for step in progress.steps_told}
    new = next((step for step in steps if step.unordered not in told), None)
    if new is None:
        return Hint(replace(position, steps=steps, is_the_whole_method=True))
    if progress.degree == _A_TECHNIQUE:
        content = replace(position, technique=guidance.technique.value)
        return Hint(content, replace(progress, degree=_A_NUMBER_TO_AIM_FOR))
    *earlier, last = steps
    aims = {step.result for step in earlier} & {last.left, last.right}
    if progress.degree == _A_NUMBER_TO_AIM_FOR and aims:
        return Hint(replace(position, aim=max(aims)), replace(progress, degree=_A_STEP))
    after = replace(progress, degree=_A_STEP, steps_told=(*progress.steps_told, new))
    return Hint(replace(position, steps=steps[: steps.index(new) + 1]), after)


def _steps_ahead(state: State, route: tuple[Step, ...], guidance: Guidance) -> tuple[Step, ...]:
    """Return the rest of the method hinted at so far, for as long as the player keeps to it."""
    is_too_long = _lacks_only_brevity(state) and len(route) > len(state.puzzle.best.steps)
    rest = remaining_steps(route, guidance.played, state.puzzle.draw.tiles)
    leads_there = rest and rest[-1].result == guidance.advice.rest.value
    return rest if rest and leads_there and not is_too_long else guidance.easiest


def _with_a_route(state: State, guidance: Guidance) -> Progress:
    """Give a route to a play of format 1, whose hints followed the shortest method."""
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
