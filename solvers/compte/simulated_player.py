"""A player who finds and misses methods as the player model says that people do.

It searches, so call it in a worker.
"""

import math
import time
from random import Random

from solvers.compte.contestants import pair_finds
from solvers.compte.player_model.costs import by_cost
from solvers.compte.player_model.forms import list_forms
from solvers.compte.rules import TELEVISION, Draw, Rules, Solution, check_time_limit
from solvers.compte.techniques.reasoning import plan_of

FARTHEST_MISS = 10
# Chosen, not fitted: the data do not say how close a contestant came. It is the share of their
# attention that each number near the target gets.
_ATTENTION_TO_A_NEIGHBOUR = 0.15
_MOST_COMPARED = 10


def attempt(
    draw: Draw,
    random: Random,
    rules: Rules = TELEVISION,
    *,
    pace: float = 1,
    time_limit: float | None = None,
) -> Solution | None:
    """Return the closest method that the player finds, if any is within ten of the target.

    At a pace of 1 it is an average contestant with thirty seconds. At 2 it finds twice as many.
    """
    deadline = time.monotonic() + check_time_limit(time_limit)
    for value in _closest_first(draw.target, random):
        if (seconds := deadline - time.monotonic()) <= 0:
            break
        aim = Draw(value, draw.tiles)
        attention = 1 if value == draw.target else _ATTENTION_TO_A_NEIGHBOUR
        finds = pace * attention * pair_finds(aim, rules, seconds / 2) / 2
        if random.expovariate(1) < finds and (
            method := _found(aim, rules, finds, random, deadline)
        ):
            return method
    return None


def _closest_first(target: int, random: Random) -> list[int]:
    values = range(max(target - FARTHEST_MISS, 1), target + FARTHEST_MISS + 1)
    return sorted(values, key=lambda value: (abs(value - target), random.random()))


def _found(
    aim: Draw, rules: Rules, finds: float, random: Random, deadline: float
) -> Solution | None:
    """Pick a method by its probability. Where methods score, it is the best of all those found."""
    costed = by_cost(list_forms(*aim, rules, deadline).found, aim.tiles, rules)
    if not costed:
        return None
    count = min(math.ceil(finds), _MOST_COMPARED) if rules.scored else 1
    picked = random.choices(costed, [math.exp(-cost) for cost, _ in costed], k=count)
    methods = (plan_of(form, aim.tiles).method for _, form in picked)
    legal = (each for each in methods if rules.allows(each.steps))
    return max(legal, key=lambda each: rules.points(each, aim.target).total, default=None)
