"""The backward half: the closest value, by the fewest tiles, by the easiest steps.

Subsets are tried by size. Each is asked for a value in a window around the target, just wide
enough to hold any result worth having. A subset with a table looks the window up. Any other takes
each known value from the smaller side of each split, works out for each move the window in which
a partner would have to lie, and puts the same question to the larger side.

The questions under way form a *chain*, one frame for each. When the last frame finds a value, the
moves are replayed from there back to the first. A closer result narrows every window at once.

A standard draw is first asked for the target itself, then for its neighbours, and only then for any
result. The order of the search is the same each time, so the winner is too.

A result never displaces an equally close one of fewer tiles, so no step of the winner is useless,
unless the smaller sizes are left out because every tile must be used.
"""

from typing import NamedTuple

from solvers.compte.kernels.clock import spend, start_clock
from solvers.compte.kernels.jit import Ints, helper, inline, kernel
from solvers.compte.kernels.moves import MOVES, as_step, move_effort, partners, take_first
from solvers.compte.kernels.reconstruct import easiest_last_step, write_step, write_steps_to
from solvers.compte.kernels.subsets import of_size, sides, splits_of
from solvers.compte.kernels.tables import (
    Tables,
    build_up_to,
    entries_of,
    first_from,
    is_built,
    length_of,
    may_make,
    moves_to,
)
from solvers.compte.rules import TILES_IN_A_DRAW

# By size of subset, the size up to which tables repay their building. Never less than half.
TABLES_FOR_SIZE = (0, 1, 1, 2, 3, 4, 4, 5, 5, 6, 7)
# A search that starts at a large size seldom has to be exhaustive, as methods abound there.
TABLES_FOR_FIRST_SIZE = 5
# Most standard draws come this near, and sieves alone rule out most of such a narrow window.
NEAR = 1
LISTED_WHEN_NEAR = 3


class Frame:
    # The question: a value in this window.
    low: int
    high: int
    # The answer being tried: this entry of this subset's table, joined to the next frame's value.
    subset: int
    entry: int
    move: int


class Goal:
    target: int
    slack: int  # The greatest distance still worth having.
    tied: bool  # Whether the best chain is of the size being tried, and so at that distance.
    ties_left: int  # How many more exact results to compare with the best.
    value: int  # Of the best chain.
    last: int  # The last frame of the best chain.


class SearchState(NamedTuple):
    goal: Goal
    chain: list[Frame]
    best: list[Frame]


@kernel
def find_nearest(
    tables: Tables,
    search: SearchState,
    steps: Ints,
    target: int,
    slack: int,
    fewest: int,
    most: int,
    ties_left: int,
) -> tuple[int, int, bool]:
    """Find the best result within `slack` of the target, from `fewest` to `most` tiles.

    Returns (value or 0, rows of steps, proven).
    """
    goal = search.goal
    goal.target, goal.value, goal.last, goal.ties_left = target, 0, -1, ties_left
    if fewest == 1 and most <= TILES_IN_A_DRAW:
        for near in range(min(slack, NEAR + 1)):
            _try_sizes(tables, search, near, fewest, most, LISTED_WHEN_NEAR)
            if goal.value:
                break
            # The next pass starts afresh, so that there is a best so far however short the time.
            start_clock(tables.clock, tables.clock.deadline)
    if not goal.value:
        _try_sizes(tables, search, slack, fewest, most, most)
    proven = goal.value == target or not tables.clock.expired
    return goal.value, _write_best(tables, search, steps), proven


@helper
def _try_sizes(
    tables: Tables, search: SearchState, slack: int, fewest: int, most: int, listed: int
) -> None:
    """Search within a slack. Subsets of more than `listed` tiles get a sieve and no table."""
    goal = search.goal
    goal.slack = slack
    for size in range(fewest, most + 1):
        tabulated = TABLES_FOR_SIZE[size]
        if size == fewest:
            tabulated = min(tabulated, TABLES_FOR_FIRST_SIZE)
        build_up_to(tables, tabulated, listed)
        _try_size(tables, search, size)
        if goal.value == goal.target or tables.clock.expired:
            break
        if goal.tied:
            goal.slack -= 1


@inline
def _try_size(tables: Tables, search: SearchState, size: int) -> None:
    """Look among the subsets of one size for results within the goal's slack."""
    search.goal.tied = False
    _narrow(tables, search, 0)
    first = search.chain[0]
    for subset in of_size(tables.subsets, size):
        # Once time is up, the smaller side of a split may be without its table.
        if not tables.clock.expired and may_make(tables, subset, first.low, first.high):
            _search_subset(tables, search, subset, 0)


@helper
def _search_subset(tables: Tables, search: SearchState, subset: int, depth: int) -> None:
    """Try every way for a subset to make a value in the window of the frame at this depth."""
    if is_built(tables, subset):
        _look_up(tables, search, subset, depth)
        return
    frame, following = search.chain[depth], search.chain[depth + 1]
    for split in splits_of(tables.subsets, subset):
        part, rest = sides(tables.subsets, split)
        if search.goal.ties_left <= 0 or tables.clock.expired:
            return
        spend(tables.clock, MOVES * length_of(tables, part))
        for entry in entries_of(tables, part):
            known = tables.values[entry]
            moves = _moves_worth_trying(tables, frame, known, rest)
            while moves:
                move, moves = take_first(moves)
                low, high = partners(move, known, frame.low, frame.high)
                if may_make(tables, rest, low, high):
                    frame.subset, frame.entry, frame.move = part, entry, move
                    following.low, following.high = low, min(high, tables.of[rest].ceiling)
                    _search_subset(tables, search, rest, depth + 1)


@inline
def _moves_worth_trying(tables: Tables, frame: Frame, known: int, rest: int) -> int:
    if frame.low == frame.high:  # The usual case, and faster without the loop below.
        return moves_to(tables, frame.low, known, rest)
    if frame.high - frame.low > 2 * NEAR:
        return tables.moves
    moves = 0
    for value in range(frame.low, frame.high + 1):
        moves |= moves_to(tables, value, known, rest)
    return moves


@helper
def _look_up(tables: Tables, search: SearchState, subset: int, depth: int) -> None:
    """End the chain with each value of a table that lies in the window."""
    goal, frame = search.goal, search.chain[depth]
    for entry in range(first_from(tables, subset, frame.low), tables.of[subset].end):
        if tables.values[entry] > frame.high:
            return
        spend(tables.clock, 1)
        frame.subset, frame.entry = subset, entry
        value = _replay(tables, search.chain, depth)
        distance = abs(value - goal.target)
        if value == 0 or distance > goal.slack:
            continue
        goal.ties_left -= distance == 0
        if distance == goal.slack and goal.tied and not _is_easier(tables, search, depth):
            continue
        for index in range(depth + 1):
            search.best[index] = search.chain[index]
        goal.value, goal.last, goal.slack, goal.tied = value, depth, distance, True
        _narrow(tables, search, depth)


@inline
def _replay(tables: Tables, chain: list[Frame], last: int) -> int:
    """Return what a chain makes, or 0 if one of its divisions is inexact."""
    value: int = tables.values[chain[last].entry]
    for depth in range(last - 1, -1, -1):
        value = as_step(chain[depth].move, tables.values[chain[depth].entry], value)[3]
        if value == 0:
            break
    return value


@inline
def _is_easier(tables: Tables, search: SearchState, last: int) -> bool:
    return _effort(tables, search.chain, last) < _effort(tables, search.best, search.goal.last)


@helper
def _effort(tables: Tables, chain: list[Frame], last: int) -> int:
    effort = value = 0
    for depth in range(last, -1, -1):
        frame = chain[depth]
        known = tables.values[frame.entry]
        if not tables.efforts[frame.entry]:
            easiest_last_step(tables, frame.subset, frame.entry)
        effort += tables.efforts[frame.entry]
        if depth < last:
            effort += move_effort(frame.move, known, value)
        value = as_step(frame.move, known, value)[3] if depth < last else known
    return effort


@helper
def _narrow(tables: Tables, search: SearchState, last: int) -> None:
    """Fit the windows to the slack. None becomes empty: the chain's own values stay inside."""
    goal, chain = search.goal, search.chain
    chain[0].low, chain[0].high = max(goal.target - goal.slack, 1), goal.target + goal.slack
    for depth in range(last):
        frame, following = chain[depth], chain[depth + 1]
        low, high = partners(frame.move, tables.values[frame.entry], frame.low, frame.high)
        following.low, following.high = low, min(high, following.high)


@inline
def _write_best(tables: Tables, search: SearchState, steps: Ints) -> int:
    """Write out the steps of the best chain, and count them."""
    count = value = 0
    for depth in range(search.goal.last, -1, -1):
        frame = search.best[depth]
        known = tables.values[frame.entry]
        count = write_steps_to(tables, frame.subset, frame.entry, steps, count)
        if depth == search.goal.last:
            value = known
        else:
            value = write_step(steps, count, frame.move, known, value)
            count += 1
    return count
