"""Chooses the method that a person is likeliest to find, which need not be the shortest."""

import time
from bisect import insort
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from operator import itemgetter
from typing import NamedTuple

from solvers.compte.player_model.costs import by_cost, cost
from solvers.compte.player_model.forms import list_forms
from solvers.compte.rules import (
    DEFAULT_TIME_LIMIT,
    TARGETS,
    TELEVISION,
    TILES_IN_A_DRAW,
    Draw,
    Number,
    Rules,
    Solution,
    check_time_limit,
)
from solvers.compte.search import solve
from solvers.compte.techniques.method_tree import tree_of
from solvers.compte.techniques.plans import Factor, Plan, Start, StartFrom, Technique
from solvers.compte.techniques.reasoning import plan_of, worked_back
from solvers.compte.techniques.teaching_cost import teaching_cost

SHARE_FOR_SOLVING = 0.7  # of a time limit. Planning gets the rest.
_PLANS_COMPARED = 20
# These differ only in how their numbers are made, so they rest on the same idea.
_NEAR_A_PRODUCT = (Technique.NEAR, Technique.BUILD, Technique.LARGE)


class Explanation(NamedTuple):
    best: Solution
    plan: Plan  # It reaches the same number.
    other: Plan | None = None  # So does this, by another idea.


def explain(draw: Draw, rules: Rules = TELEVISION, time_limit: float | None = None) -> Explanation:
    """Solve a draw, and return its best method with the likeliest plans for the same number."""
    best, first, others = _best_with_plans(draw, rules, check_time_limit(time_limit))
    return Explanation(best, first, next((p for p in others if _idea(p) != _idea(first)), None))


def technique_of(draw: Draw, rules: Rules = TELEVISION) -> Technique:
    """Return the technique of a draw's likeliest plan. It searches, so call it in a worker."""
    _, first, _ = _best_with_plans(draw, rules, DEFAULT_TIME_LIMIT)
    return first.technique


def _best_with_plans(
    draw: Draw, rules: Rules, seconds: float
) -> tuple[Solution, Plan, Iterator[Plan]]:
    """Return the best method, the first plan to teach for its number, and the other plans."""
    best = solve(*draw, seconds * SHARE_FOR_SOLVING, rules=rules)
    results = [best, *_as_near_on_the_other_side(draw, best, rules)]
    share = seconds * (1 - SHARE_FOR_SOLVING) / len(results)
    costed = {each: _costed(each, draw.tiles, rules, share) for each in results}
    firsts = {each: next(plans) for each, plans in costed.items()}
    best = min(results, key=lambda each: firsts[each][0])
    return best, firsts[best][1], (plan for _, plan in costed[best])


def _as_near_on_the_other_side(draw: Draw, best: Solution, rules: Rules) -> list[Solution]:
    """Return the result that misses a television target by as much, if there is one."""
    mirror = 2 * draw.target - best.value
    is_quick = rules == TELEVISION and len(draw.tiles) <= TILES_IN_A_DRAW
    if mirror == draw.target or not (is_quick and best.proven and mirror in TARGETS):
        return []
    return [other] if (other := solve(mirror, draw.tiles)).value == mirror else []


def plan_to_teach(
    known: Solution,
    numbers: Sequence[Number],
    rules: Rules,
    seconds: float,
    *,
    as_short: bool = False,
) -> Plan:
    """Return the likeliest plan, or a plainer one that is nearly as likely."""
    _, plan = next(_costed(known, numbers, rules, seconds, as_short))
    return plan


def _costed(
    known: Solution, numbers: Sequence[Number], rules: Rules, seconds: float, as_short: bool = False
) -> Iterator[tuple[float, Plan]]:
    """Yield plans with their cost to find and teach, cheapest first, making only those needed."""
    plans = islice(likely_plans(known, numbers, rules, seconds, as_short=as_short), _PLANS_COMPARED)
    waiting: list[tuple[float, Plan]] = []
    for work, plan in plans:
        insort(waiting, (work + teaching_cost(plan, numbers), plan), key=itemgetter(0))
        # Teaching only adds to a cost, so no plan still to come costs less than `work`.
        while waiting and waiting[0][0] <= work:
            yield waiting.pop(0)
    yield from waiting


def likely_plans(
    known: Solution,
    numbers: Sequence[Number],
    rules: Rules,
    seconds: float = DEFAULT_TIME_LIMIT,
    *,
    as_short: bool = False,
) -> Iterator[tuple[float, Plan]]:
    """Yield the plans that do as well as a known method, each with its cost, the likeliest first.

    There is at least one. With `as_short`, they also take as few steps.
    """
    tree = tree_of(known, numbers, rules)
    # The highest score may be far from the shortest, so it is sought among the same tiles.
    tiles = tree.leaves if rules.scored else numbers
    listed = replace(rules, every_tile=True) if rules.scored else rules
    extra_steps = 0 if as_short or not known.steps else None
    deadline = time.monotonic() + seconds
    forms = list_forms(known.value, tiles, listed, deadline, extra_steps=extra_steps).found
    plans = (
        (work, plan)
        for work, form in by_cost({tree.form, *forms}, numbers, rules)
        if _is_as_good(plan := plan_of(form, numbers), known, rules)
    )
    yield next(plans, None) or (cost(tree.form, numbers, rules), worked_back(tree))
    yield from plans


def _is_as_good(plan: Plan, known: Solution, rules: Rules) -> bool:
    """Return whether the rules allow a plan's steps, and score them as they do a known method."""
    points, wanted = (rules.points(each, known.value).total for each in (plan.whole, known))
    return rules.allows(plan.whole.steps) and points >= wanted


def _idea(plan: Plan) -> tuple[Technique, object]:
    """Return what two plans share if they rest on the same idea: a technique, and its opening."""
    technique = Technique.NEAR if plan.technique in _NEAR_A_PRODUCT else plan.technique
    for thought in plan.thoughts:
        match thought:
            case Start(_, table, times):
                return technique, table * times
            case Factor(goal, factor):
                return technique, {factor, goal // factor}
            case StartFrom():
                break
    return technique, None
