"""Tries each technique as a person would, and yields all its plans for a goal."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator
from functools import cache

from solvers.compte.rules import Number, Op
from solvers.compte.techniques.known_facts import (
    FACTORS,
    KNOWN_PRODUCTS,
    divisibility_test,
    is_known_product,
)
from solvers.compte.techniques.method_tree import AT_A_GLANCE, Hand, Piece, join
from solvers.compte.techniques.plans import (
    AddUp,
    Adjust,
    Factor,
    GoPast,
    Make,
    Plan,
    Split,
    Start,
    StartFromTile,
    StepAside,
    Technique,
)

SMALL = 12
WIDEST_GAP = 100
_NEIGHBOURHOOD = 50  # Any tile up to a fiftieth of the goal counts as a small gap.
_PRODUCTS = sorted((table * times, table, times) for table, times in KNOWN_PRODUCTS)

# These only order the plans of one draw. They are chosen, not fitted to people.
_COST_OF_TECHNIQUE = {
    Technique.NEAR: 0.0,
    Technique.BUILD: 0.4,
    Technique.SPLIT: 1.3,
    Technique.FACTOR: 1.6,
    Technique.NEIGHBOUR: 1.4,  # On top of the factoring.
    Technique.OVERSHOOT: 4.0,
}
_COST_OF_DISTANCE = 0.015
_COST_OF_DIGIT_SUM = 0.4
_COST_OF_CHUNKS = 1.0

# The plans for a number that a technique leaves to be made.
Maker = Callable[[int, int], Iterable[Plan]]


def plans(hand: Hand, goal: int) -> Iterator[Plan]:
    """Yield the plans that take one technique."""
    make = _at_a_glance(hand)
    yield from _without_overshoot(hand, goal, hand.everything, make)
    yield from _overshoot(hand, goal, hand.everything, make)


def chained_plans(hand: Hand, goal: int) -> list[Iterator[Plan]]:
    """Return the plans that take two techniques, in groups to be tried in order."""
    at_a_glance = _at_a_glance(hand)

    @cache
    def by_technique(number: int, free: int) -> list[Plan]:
        if free.bit_count() <= AT_A_GLANCE:
            return []
        return hand.easiest(_without_overshoot(hand, number, free, at_a_glance))

    openings = (_factor, _neighbour, _overshoot)
    return [opening(hand, goal, hand.everything, by_technique) for opening in openings]


def _without_overshoot(hand: Hand, goal: int, free: int, make: Maker) -> Iterator[Plan]:
    for direct in (_add_up, _near_a_tile, _near, _split):
        yield from direct(hand, goal, free)
    for opening in (_factor, _neighbour):
        yield from opening(hand, goal, free, make)


def _at_a_glance(hand: Hand) -> Maker:
    @cache
    def make(number: int, free: int) -> list[Plan]:
        pieces = hand.finishing(number, free)
        return [Plan(Technique.SEARCH, piece, (Make(piece),)) for piece in pieces]

    return make


def _add_up(hand: Hand, goal: int, free: int) -> Iterator[Plan]:
    tiles = [tile for tile in hand.tiles if tile.tiles & free]
    for terms in _signed(goal, tiles, sum(tile.value for tile in tiles), hand.use_all):
        (_, first), *others = sorted(terms, key=lambda term: term[0] == "-")
        total: Piece | None = first
        for op, tile in others:
            total = join(total, op, tile, hand.rules)
        if total:
            yield Plan(Technique.SUM, total, (AddUp(total),))


def _signed(
    goal: Number, tiles: list[Piece], reach: Number, use_all: bool
) -> Iterator[list[tuple[Op, Piece]]]:
    """Yield each way to add and subtract tiles to make the goal. `reach` is their sum."""
    if not goal and not (use_all and tiles):
        yield []
    elif tiles and -reach <= goal <= reach:
        tile, *others = tiles
        reach -= tile.value
        for sign in (1, -1):
            for more in _signed(goal - sign * tile.value, others, reach, use_all):
                yield [(_op(sign), tile), *more]
        if not use_all:
            yield from _signed(goal, others, reach, use_all)


def _near_a_tile(hand: Hand, goal: int, free: int) -> Iterator[Plan]:
    for tile in hand.tiles:
        if not (tile.tiles & free and isinstance(tile.value, int)):
            continue
        if _is_near(gap := goal - tile.value, goal) and abs(gap) <= WIDEST_GAP:
            for last in hand.finishing(abs(gap), free & ~tile.tiles):
                is_a_sum = set(last.ops) <= {"+", "-"}
                if not is_a_sum and (whole := join(tile, _op(gap), last, hand.rules)):
                    thoughts = (StartFromTile(goal, tile.value), Adjust(gap, last))
                    yield Plan(Technique.NEAR, whole, thoughts, _COST_OF_DISTANCE * abs(gap))


def _near(hand: Hand, goal: int, free: int) -> Iterator[Plan]:
    for start, gap in _starts(goal):
        most_tiles = AT_A_GLANCE if _is_near(gap, goal) else 1
        if not hand.making(abs(gap), free, most_tiles):
            continue
        for table, times in _factors_of(hand, start, free, most_tiles=5):
            technique = Technique.BUILD if table.parts or times.parts else Technique.NEAR
            insight = _COST_OF_TECHNIQUE[technique] + _COST_OF_DISTANCE * abs(gap)
            for last in hand.finishing(abs(gap), free & ~table.tiles & ~times.tiles, most_tiles):
                product = join(table, "*", times, hand.rules)
                if whole := join(product, _op(gap), last, hand.rules):
                    thoughts = (start, Make(table), Make(times), Adjust(gap, last))
                    yield Plan(technique, whole, thoughts, insight)


def _split(hand: Hand, goal: int, free: int) -> Iterator[Plan]:
    for start, gap in _starts(goal):
        insight = _COST_OF_TECHNIQUE[Technique.SPLIT] + _COST_OF_DISTANCE * abs(gap)
        for table, times in _factors_of(hand, start, free, most_tiles=3):
            rest = free & ~table.tiles & ~times.tiles
            for split in _splits(start, gap):
                for whole, pieces in _carry_out(hand, split, table, times, rest):
                    yield Plan(Technique.SPLIT, whole, (start, split, *map(Make, pieces)), insight)


def _splits(start: Start, gap: int) -> Iterator[Split]:
    """Yield the gap as each of the two nearest multiples of the multiplier, plus a remainder."""
    _, table, times = start
    for before in sorted({gap // times, -(-gap // times)}):
        is_new = not is_known_product(table + before, times)  # A known product needs no split.
        if 0 < abs(before) <= min(SMALL, table // 2) and is_new:
            after = gap - before * times
            if abs(after) < abs(gap):
                yield Split(table, times, before, after)


def _carry_out(
    hand: Hand, split: Split, table: Piece, times: Piece, free: int
) -> Iterator[tuple[Piece, tuple[Piece, ...]]]:
    for before in hand.making(abs(split.before), free, 2):
        rest = free & ~before.tiles
        lasts = hand.finishing(abs(split.after), rest, 2)
        if not (lasts if split.after else hand.may_leave(rest)):
            continue
        product = join(join(table, _op(split.before), before, hand.rules), "*", times, hand.rules)
        if product and not split.after:
            yield product, (table, times, before)
        for last in lasts:
            if whole := join(product, _op(split.after), last, hand.rules):
                yield whole, (table, times, before, last)


def _factor(hand: Hand, goal: int, free: int, make: Maker) -> Iterator[Plan]:
    for number in FACTORS:
        if goal % number or goal == number:
            continue
        for factor in hand.making(number, free, 2):
            for inner in make(goal // number, free & ~factor.tiles):
                if whole := join(inner.whole, "*", factor, hand.rules):
                    thoughts = (Factor(goal, number), Make(factor), *inner.thoughts)
                    insight = inner.insight + _cost_of_factoring(goal, number)
                    yield Plan(Technique.FACTOR, whole, thoughts, insight)


def _neighbour(hand: Hand, goal: int, free: int, make: Maker) -> Iterator[Plan]:
    tiles = [int(tile.value) for tile in hand.tiles if tile.value <= goal // _NEIGHBOURHOOD]
    distances = {*range(1, SMALL + 1), *tiles}
    for gap in sorted(sign * distance for distance in distances for sign in (1, -1)):
        if not _is_near(gap, goal):
            continue
        insight = _COST_OF_TECHNIQUE[Technique.NEIGHBOUR] + _COST_OF_DISTANCE * abs(gap)
        for last in hand.making(abs(gap), free, 2 if abs(gap) <= SMALL else 1):
            for inner in _factor(hand, goal - gap, free & ~last.tiles, make):
                factor = int(inner.whole.parts[1].value)
                if goal % factor and (whole := join(inner.whole, _op(gap), last, hand.rules)):
                    thoughts = (StepAside(goal, goal - gap, factor), *inner.thoughts, Make(last))
                    yield Plan(Technique.NEIGHBOUR, whole, thoughts, insight + inner.insight)


def _overshoot(hand: Hand, goal: int, free: int, make: Maker) -> Iterator[Plan]:
    for number in FACTORS:
        for divisor in hand.making(number, free, 1):
            for inner in make(goal * number, free & ~divisor.tiles):
                if whole := join(inner.whole, "/", divisor, hand.rules):
                    thoughts = (GoPast(goal, number), *inner.thoughts)
                    insight = inner.insight + _COST_OF_TECHNIQUE[Technique.OVERSHOOT]
                    yield Plan(Technique.OVERSHOOT, whole, thoughts, insight)


def _starts(goal: int) -> list[tuple[Start, int]]:
    """Return the known products near the goal, each with the gap that it leaves."""
    widest = min(WIDEST_GAP, goal // 2)
    first, end = (bisect_left(_PRODUCTS, (edge,)) for edge in (goal - widest, goal + widest + 1))
    return [
        (Start(goal, table, times), goal - product)
        for product, table, times in _PRODUCTS[first:end]
        if product != goal
    ]


def _is_near(gap: int, goal: int) -> bool:
    return 0 < abs(gap) <= goal // 3


def _factors_of(
    hand: Hand, start: Start, free: int, most_tiles: int
) -> Iterator[tuple[Piece, Piece]]:
    for table in hand.making(start.table, free, most_tiles - 1):
        for times in hand.making(start.times, free & ~table.tiles, most_tiles - table.size):
            yield table, times


def _cost_of_factoring(goal: int, factor: int) -> float:
    if is_known_product(factor, goal // factor):
        return 0
    divisibility = divisibility_test(goal, factor)
    test = _COST_OF_DIGIT_SUM * bool(divisibility.digit_sum) + _COST_OF_CHUNKS * bool(
        divisibility.chunks
    )
    return _COST_OF_TECHNIQUE[Technique.FACTOR] + test


def _op(signed: int) -> Op:
    return "+" if signed > 0 else "-"
