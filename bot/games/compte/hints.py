"""Hints by degrees, from the player's own board: how many tiles, a number to aim for, a step."""

from dataclasses import replace

from bot.chat.text import Line, plain
from bot.chat.translator import Translator
from bot.games.compte.progress import Progress, State, best_answer, board_of
from bot.games.compte.puzzle import advise_under, may_take_long
from bot.play.game import Study
from bot.play.moves import Hint
from solvers.compte.board import Advice, Move

_HOW_MANY_TILES, _A_NUMBER_TO_AIM_FOR = 0, 1


def study(state: State) -> Study | None:
    draw, best, moves = state.puzzle.draw, state.puzzle.best, _moves(state)
    return (
        Study(advise_under, (state.puzzle.rules, draw, best, moves), may_take_long(len(draw.tiles)))
        if moves
        else None
    )


def _moves(state: State) -> tuple[Move, ...]:
    """A board whose method has been handed in, and lacks only brevity, is no help any more."""
    answer, nearest = best_answer(state), board_of(state).nearest(state.puzzle.draw.target)
    is_spent = answer and answer.value == nearest.value == state.puzzle.best.value
    return () if is_spent else state.progress.moves


def hint(say: Translator, state: State, advice: Advice | None) -> Hint[Progress]:
    progress, advice = state.progress, advice or Advice(0, state.puzzle.best)
    kept, steps = progress.moves[: advice.moves_kept], advice.rest.steps
    told = progress.steps_hinted if progress.hinted_after == kept else 0
    lines = _position(say, state, advice)
    if told >= len(steps):  # Every step has been told, or the board already holds the number.
        lines += [plain(str(step)) for step in steps]
        return Hint([*lines, say("compte-hint-no-more", value=advice.rest.value)])
    degree = progress.hints + state.puzzle.rules.every_tile  # Then the number of tiles is no news.
    if degree == _HOW_MANY_TILES:
        where = "board" if kept else "points" if state.puzzle.rules.scored else "draw"
        return Hint([*lines, say("compte-hint-tiles", count=len(steps) + 1, where=where)], progress)
    *earlier, last = steps
    if degree == _A_NUMBER_TO_AIM_FOR and earlier:
        aim = max({step.result for step in earlier} & {last.left, last.right})
        return Hint([*lines, say("compte-hint-aim", value=str(aim))], progress)
    lines += [say("compte-hint-step"), plain(str(steps[told]))]
    return Hint(lines, replace(progress, steps_hinted=told + 1, hinted_after=kept))


def _position(say: Translator, state: State, advice: Advice) -> list[Line]:
    goal, to_undo = advice.rest.value, len(_moves(state)) - advice.moves_kept
    lines = [] if goal == state.puzzle.draw.target else [say("compte-hint-best-is", value=goal)]
    if to_undo:
        lines.append(say("compte-hint-undo", value=goal, steps=to_undo))
    elif _moves(state):
        lines.append(say("compte-hint-on-track", value=goal))
    return lines
