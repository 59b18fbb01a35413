"""Works out the thoughts that lead a player to a given method, and names their technique."""

from collections.abc import Sequence
from math import fabs, prod

from solvers.compte.canonical_form import PRODUCT, SUM, TILE, CanonicalForm
from solvers.compte.player_model.shapes import (
    Term,
    is_large,
    large_total,
    terms,
    tiles_of,
)
from solvers.compte.rules import Number, Op
from solvers.compte.techniques.arrangement import adjusted, arranged, chained, summed, total
from solvers.compte.techniques.gaps import (
    SMALL_GAP,
    WIDE_GAP,
    closed,
    is_round_product,
    large_first,
    with_tiles,
)
from solvers.compte.techniques.going_past import large_factor, rough_product, shared_divisor
from solvers.compte.techniques.known_facts import AT_A_GLANCE, is_seen_at_a_glance
from solvers.compte.techniques.large_as_small import with_large_as_small
from solvers.compte.techniques.method_tree import Piece
from solvers.compte.techniques.plans import (
    AddUp,
    Factor,
    GoPast,
    Make,
    Plan,
    Scale,
    SetAside,
    ShareDivisor,
    Split,
    Start,
    StartFrom,
    StepAside,
    Technique,
    Thought,
    TurnTo,
    TurnToGap,
    UseUp,
    WorkBack,
)
from solvers.compte.techniques.products import (
    MOST_TIMES,
    Pair,
    View,
    easiest_pair,
    factors_of,
    is_beside_a_large,
    multiplied,
)

_WIDEST_SPLIT, _LARGEST_BASE = 110, 200
_STEPS_WORKED_BACK = 3


def plan_of(form: CanonicalForm, numbers: Sequence[Number]) -> Plan:
    """Return a method as a player would reach it from these numbers."""
    whole = arranged(form)
    if any(number.denominator > 1 for step in whole.steps for number in (step.left, step.right)):
        return worked_back(whole)
    return with_large_as_small(_plan(form), numbers)


def worked_back(whole: Piece) -> Plan:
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
    return Plan(Technique.SEARCH, whole, (*thoughts, *map(Make, left_to_make)))


def _plan(form: CanonicalForm) -> Plan:
    if form.kind == TILE:
        return Plan(Technique.SUM, Piece(form.value))
    return _sum(form) if form.kind == SUM else _product(form)


def _part(form: CanonicalForm) -> tuple[Piece, tuple[Thought, ...]]:
    """Return a number that a technique leaves to be made, with the thoughts that make it."""
    if is_seen_at_a_glance(form):
        return arranged(form), (Make(arranged(form)),)
    _, whole, thoughts = _plan(form)
    return whole, (TurnTo(int(form.value)), *thoughts)


def _sum(form: CanonicalForm) -> Plan:
    goal, every = int(form.value), terms(form)
    (_, main), *rest = every
    if all(term.kind == TILE for _, term in every):
        return Plan(Technique.SUM, arranged(form), (AddUp(arranged(form)),))
    if not total(rest):
        return _with_cancelling(_plan(main), rest)
    round_products = [term for term in rest if is_round_product(term)]
    small = [term for term in rest if term not in round_products]
    if round_products and is_large(main.value) and 0 < fabs(total(small)) <= SMALL_GAP:
        return _set_aside(goal, _plan(summed([(1, main), *round_products]).form), small)
    if main.kind == PRODUCT:
        above, below = factors_of(main)
        if len(above) > 1 and not below and above[-1].value > 1:
            return _near_a_product(goal, easiest_pair(above), rest)
    if len(tiles_of(main)) > AT_A_GLANCE:
        return _set_aside(goal, _plan(main), rest)
    return _near_a_number(goal, main, rest)


def _near_a_number(goal: int, main: CanonicalForm, rest: list[Term]) -> Plan:
    large, rest = large_first(main.value, rest)
    start = with_tiles(arranged(main), large)
    whole, closing = _closing(start, rest)
    return Plan(Technique.NEAR, whole, (StartFrom(goal, start), *closing))


def _closing(start: Piece, rest: list[Term]) -> tuple[Piece, tuple[Thought, ...]]:
    """Close a gap, with reasoning of its own if it is wide and takes many tiles."""
    gap = int(total(rest))
    if abs(gap) > WIDE_GAP:
        piece, (_, *making) = _part(summed(rest).form)
        if making:
            return adjusted(start, gap, [piece]), (TurnToGap(gap), *making)
    whole, adjustment = closed(start, rest)
    return whole, (adjustment,)


def _set_aside(goal: int, aim: Plan, rest: list[Term]) -> Plan:
    """Return the plan that keeps some terms for the last step, and makes what is left by `aim`."""
    way, gap = total(rest), summed(rest)
    thoughts: tuple[Thought, ...]
    match aim.thoughts:
        case (ShareDivisor() as shared, *others):  # It shows the whole sum at once.
            scaled = adjusted(shared.scaled, way, [Piece(gap.value)])
            thoughts = (shared._replace(scaled=scaled), *others, Make(gap))
        case _:
            thoughts = (SetAside(goal, int(aim.whole.value)), Make(gap), *aim.thoughts)
    technique = Technique.NEIGHBOUR if aim.technique is Technique.FACTOR else aim.technique
    return Plan(technique, adjusted(aim.whole, way, [gap]), thoughts)


def _near_a_product(goal: int, pair: Pair, rest: list[Term]) -> Plan:
    """Choose the technique for a product with other terms added to it, or taken from it."""
    view, table, times = pair
    gap = fabs(total(rest))
    # 77 × 10 + 6 is read off the target, but 74 × 10 − 25 − 3 is reached from 75 × 10.
    hides_a_split = view is View.TENS and is_beside_a_large(table) and gap > SMALL_GAP
    if (view is View.SPLIT or hides_a_split) and (plan := _split(goal, pair, rest)):
        return plan
    is_nearest_multiple = gap < (times.value if times.kind == TILE else SMALL_GAP)
    # One start inside another leaves two gaps open at once, so the outer step is told backwards.
    if any(isinstance(thought, Start) for thought in _part(table)[1]):
        if is_nearest_multiple:
            return _neighbour(goal, pair, rest)
        return _set_aside(goal, _exactly(pair), rest)
    # Nobody makes 40 × 7 to land 75 away: the 75 is taken off first.
    is_found_backwards = table.kind != TILE and not is_large(table.value) and len(rest) == 1
    if gap >= WIDE_GAP and (is_found_backwards or view >= View.SPLIT):
        return _set_aside(goal, _exactly(pair), rest)
    if view < View.SPLIT:
        return _from_a_product(goal, pair, rest)
    is_countable = view is View.MULTIPLE_OF_A_TILE and table.value <= MOST_TIMES
    if is_nearest_multiple and not is_countable:
        return _neighbour(goal, pair, rest)
    product = multiplied([table, times])
    if not is_nearest_multiple and len(tiles_of(product)) == len(product.direct) == AT_A_GLANCE:
        return _near_a_number(goal, product, rest)
    if gap > SMALL_GAP:
        return _set_aside(goal, _exactly(pair), rest)
    return _from_a_product(goal, pair, rest)


def _from_a_product(goal: int, pair: Pair, rest: list[Term]) -> Plan:
    _, table, times = pair
    large, rest = large_first(table.value * times.value, rest)
    (first, making), second = _part(table), arranged(times)
    whole, closing = _closing(with_tiles(chained(first, "*", [second]), large), rest)
    technique = Technique.BUILD if first.parts or second.parts else Technique.NEAR
    start = _start(goal, first, second, large)
    if len(making) > 1:
        return Plan(technique, whole, (start, *closing, Make(second), *making))
    return Plan(technique, whole, (start, *making, Make(second), *closing))


def _split(goal: int, pair: Pair, rest: list[Term]) -> Plan | None:
    """Return the plan that adjusts before multiplying, or None if that leaves a wide gap."""
    round_part = [term for term in terms(pair.table) if is_large(term[1].value)]
    small_part = [term for term in terms(pair.table) if not is_large(term[1].value)]
    base, before, times = summed(round_part), summed(small_part), arranged(pair.times)
    shift = total(small_part) * times.value
    large, rest = large_first(pair.table.value * times.value, rest, shift)
    # Nobody starts from a multiple that has two nearer ones on the same side.
    widest = min(_WIDEST_SPLIT, 1.5 * base.value)
    if not 0 < fabs(shift + total(rest)) <= widest or fabs(total(rest)) > SMALL_GAP:
        return None
    if times.parts and not before.parts and times.value == before.value:
        before, times = times, before  # The tile is the one to multiply by.
    table = adjusted(base, total(small_part), [before])
    whole = with_tiles(chained(table, "*", [times]), large)
    after = [summed(rest)] if rest else []
    split = Split(int(base.value), int(times.value), int(total(small_part)), int(total(rest)))
    makes = [Make(piece) for piece in (base, times, before, *after)]
    thoughts: tuple[Thought, ...] = (_start(goal, base, times, large), split, *makes)
    return Plan(Technique.SPLIT, adjusted(whole, total(rest), after), thoughts)


def _neighbour(goal: int, pair: Pair, rest: list[Term]) -> Plan:
    """Return the plan that factors a number near the goal, and then closes the gap."""
    tile = int(pair.times.value) if pair.times.kind == TILE else 0
    _, aim, thoughts = _factored(pair, is_expected=True)
    whole = adjusted(aim, total(rest), [gap := summed(rest)])
    is_nested = any(isinstance(thought, TurnTo) for thought in thoughts)
    thoughts = (Make(gap), *thoughts) if is_nested else (*thoughts, Make(gap))
    return Plan(Technique.NEIGHBOUR, whole, (StepAside(goal, int(aim.value), tile), *thoughts))


def _product(form: CanonicalForm) -> Plan:
    goal, (above, below) = int(form.value), factors_of(form)
    if below and below[-1].value == 1:
        return _with_a_one(_over(above, below[:-1]), "/", below[-1])
    if len(above) > 1 and above[-1].value == 1:
        return _with_a_one(_over(above[:-1], below), "*", above[-1])
    if below:
        return _go_past(goal, multiplied(above), multiplied(below))
    return _exactly(easiest_pair(above))


def _exactly(pair: Pair) -> Plan:
    """Return the plan for a product that is itself the goal: a split, or else its factors."""
    goal = int(pair.table.value * pair.times.value)
    # A last digit shows a 5 at once, and 894 is seen as even before it is seen as near 450 × 2.
    is_plainly_a_multiple = pair.times.value == 5 or large_total(terms(pair.table)) > _LARGEST_BASE
    is_split = pair.view is View.SPLIT and not is_plainly_a_multiple
    return (is_split and _split(goal, pair, [])) or _factored(pair)


def _factored(pair: Pair, *, is_expected: bool = False) -> Plan:
    view, quotient, factor = pair
    if view in (View.MULTIPLE_OF_A_LARGE_TILE, View.MULTIPLE_OF_TENS):
        quotient, factor = factor, quotient
    (left, making), right = _part(quotient), arranged(factor)
    whole = chained(left, "*", [right])
    thought = Factor(int(whole.value), int(factor.value), factor.kind == TILE, is_expected)
    return Plan(Technique.FACTOR, whole, (thought, *_in_order(right, making)))


def _go_past(goal: int, above: CanonicalForm, below: CanonicalForm) -> Plan:
    """Return the plan that makes a multiple of the goal, and divides it."""
    if below.kind == TILE and (plan := shared_divisor(above, int(below.value))):
        return plan
    if tile := large_factor(above, below):
        others = list(above.direct)
        others.remove(tile)
        number, making = _part(multiplied(others))
        whole = chained(chained(number, "*", [arranged(tile)]), "/", [arranged(below)])
        scale = Scale(goal, int(tile.value), int(below.value))
        return Plan(Technique.OVERSHOOT, whole, (scale, *making))
    (past, making), divisor = _part(above), arranged(below)
    cue = rough_product(above)
    if any(isinstance(each, Start) and each.table * each.times == prod(cue) for each in making):
        making = (Make(past),)  # The cue has already told where to start.
    thoughts = (GoPast(goal, int(divisor.value), cue), *_in_order(divisor, making))
    return Plan(Technique.OVERSHOOT, chained(past, "/", [divisor]), thoughts)


def _over(above: list[CanonicalForm], below: list[CanonicalForm]) -> Plan:
    return _plan(chained(arranged(multiplied(above)), "/", map(arranged, below)).form)


def _with_a_one(plan: Plan, op: Op, one: CanonicalForm) -> Plan:
    whole = chained(plan.whole, op, [arranged(one)])
    return Plan(plan.technique, whole, (*plan.thoughts, UseUp((arranged(one),))))


def _with_cancelling(plan: Plan, rest: list[Term]) -> Plan:
    added, taken = (summed([term for term in rest if term[0] == sign]) for sign in (1, -1))
    whole = chained(chained(plan.whole, "+", [added]), "-", [taken])
    return Plan(plan.technique, whole, (*plan.thoughts, UseUp((added, taken))))


def _start(goal: int, table: Piece, times: Piece, large: list[Term]) -> Start:
    tile = max((int(each.value) for each in (table, times) if not each.parts), default=0)
    signed = tuple(sign * int(term.value) for sign, term in large)
    return Start(goal, int(table.value), int(times.value), signed, tile)


def _in_order(second: Piece, making_first: tuple[Thought, ...]) -> tuple[Thought, ...]:
    """Return the thoughts for two numbers, with the first left until last if it takes several."""
    if len(making_first) > 1:
        return (Make(second), *making_first)
    return (*making_first, Make(second))
