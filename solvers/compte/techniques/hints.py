"""Chooses the steps that hints lead along, from a half-played board."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from solvers.compte.board import Advice, Move, advise, replay
from solvers.compte.rules import Draw, Number, Rules, Solution, Step
from solvers.compte.techniques.easiest_plan import SHARE_FOR_SOLVING, plan_to_teach
from solvers.compte.techniques.plans import Technique


class Guidance(NamedTuple):
    advice: Advice
    played: tuple[Step, ...]  # The steps of the moves that it keeps.
    technique: Technique
    easiest: tuple[Step, ...]  # From there.


def guide(
    draw: Draw,
    rules: Rules,
    best: Solution,
    moves: Sequence[Move],
    as_short: bool,
    time_limit: float,
) -> Guidance:
    """Return which moves to keep, and the easiest steps from there to a result as good as `best`.

    With `as_short`, those steps must also be as few as possible.
    """
    advice = advise(draw, best, moves, time_limit * SHARE_FOR_SOLVING, rules=rules)
    board = replay(draw.tiles, moves[: advice.moves_kept], rules=rules)
    seconds = time_limit * (1 - SHARE_FOR_SOLVING)
    plan = plan_to_teach(advice.rest, board.numbers, rules, seconds, as_short=as_short)
    return Guidance(advice, board.steps, plan.technique, plan.whole.steps)


def remaining_steps(
    route: Sequence[Step], played: Sequence[Step], tiles: Sequence[int]
) -> tuple[Step, ...] | None:
    """Return the steps of `route` not yet played, or None if the player has left that route."""
    done, rest = Counter(step.unordered for step in played), []
    for step in route:
        if done[step.unordered]:
            done[step.unordered] -= 1
        else:
            rest.append(step)
    if done.total():
        return None
    at_hand = Counter[Number](tiles)
    for left, _, right, result in (*played, *rest):
        at_hand.subtract([left, right])
        if min(at_hand.values()) < 0:
            return None
        at_hand[result] += 1
    return tuple(rest)
