"""Chooses the method that is easiest to find, which need not be the shortest."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from solvers.compte.rules import (
    TELEVISION,
    TILES_IN_A_DRAW,
    Draw,
    Number,
    Rules,
    Solution,
    check_time_limit,
)
from solvers.compte.search import solve
from solvers.compte.techniques import candidate_plans
from solvers.compte.techniques.method_tree import AT_A_GLANCE, Hand, Piece, tree_of
from solvers.compte.techniques.plans import Make, Plan, Technique, WorkBack

# Planning has no clock, so that a draw always gets the same plan. It gets what solving leaves.
SHARE_FOR_SOLVING = 0.7
_STEPS_WORKED_BACK = 3


class Explanation(NamedTuple):
    best: Solution
    plan: Plan  # It reaches the same number.


def explain(draw: Draw, rules: Rules = TELEVISION, time_limit: float | None = None) -> Explanation:
    """Solve a draw, and return its best method with the easiest plan for the same number."""
    best = solve(*draw, check_time_limit(time_limit) * SHARE_FOR_SOLVING, rules=rules)
    return Explanation(best, plan_for(best, draw.tiles, rules))


def technique_of(draw: Draw, rules: Rules = TELEVISION) -> Technique:
    """Return the technique of a draw's easiest plan. It searches, so call it in a worker."""
    return explain(draw, rules).plan.technique


def plan_for(
    known: Solution, numbers: Sequence[Number], rules: Rules, *, as_short: bool = False
) -> Plan:
    """Return the easiest plan for the number that a known method makes, for as many points."""
    tree = tree_of(known, numbers, rules)
    if not tree.parts:
        return Plan(Technique.SUM, tree)

    def easiest(plans: Iterable[Plan]) -> Plan | None:
        as_good = (plan for plan in plans if not rules.scored or plan.ops == tree.ops)
        return min(as_good, key=lambda plan: plan.cost, default=None)

    same_tiles = as_short or rules.counts_useless_steps
    hand = Hand(tree.leaves if same_tiles else numbers, rules, use_all=same_tiles)
    if plan := easiest(candidate_plans.plans(hand, known.value)):
        return plan
    if tree.size > TILES_IN_A_DRAW:
        return _worked_back(tree)
    if len(hand.tiles) > TILES_IN_A_DRAW:  # Too many to try two techniques on.
        hand = Hand(tree.leaves, rules, use_all=False)
    chained = map(easiest, candidate_plans.chained_plans(hand, known.value))
    return next(filter(None, chained), None) or _worked_back(tree)


def _worked_back(whole: Piece) -> Plan:
    """Return a plan that undoes the last steps, until the rest can be seen at a glance."""
    thoughts, left_to_make = list[WorkBack](), [whole]
    while left_to_make and len(thoughts) < _STEPS_WORKED_BACK:
        piece = max(left_to_make, key=lambda piece: piece.size)
        if thoughts and piece.size <= AT_A_GLANCE:
            break
        made = [part for part in piece.parts if part.parts]
        thoughts.append(WorkBack(piece.steps[-1], tuple(part.value for part in made)))
        left_to_make.remove(piece)
        left_to_make += made
    makes = (Make(piece) for piece in left_to_make if piece.size <= AT_A_GLANCE)
    return Plan(Technique.SEARCH, whole, (*thoughts, *makes))
