"""The forward half: for each small subset, a sorted table of what all its tiles together make.

A table is the allowed operations applied to every pair of values from the two sides of every split.
Tables lie end to end in one array, in the order of the subsets; a place in it is an *entry*.

Each table also has a sieve of SMALL bits. While the table is built, the sieve sorts its small
values and drops their repeats for free. Afterwards it holds every value modulo SMALL, and answers
most look-ups without a search. A sieve alone is far quicker to make than a table.

Values too large to matter are left out. Write P(tiles) for their product, counting a 1 as 2; this
is `tile_product`. They make nothing above P, since a + b <= a × b from 2 up. For the same reason an
operand is at most the step's result (a 1 again counting as 2) times P(the other operand's tiles).
So if no result above `max_result` is wanted, a useful value is at most P(subset), and at most
max_result × P(complement). The smaller of the two is the subset's *ceiling*, which cannot exceed
the square root of their product, max_result × P(draw). For ten tiles of 1,000 and a `max_result`
of twice 999,999 that is 1.42e18, below 2**61.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solvers.compte.kernels.clock import Clock, spend, start_clock
from solvers.compte.kernels.jit import Ints, helper, inline, kernel
from solvers.compte.kernels.moves import (
    ALL_MOVES,
    INTO,
    MINUS,
    OVER,
    PLUS,
    TAKEN_FROM,
    TIMES,
    floor_over,
    times,
)
from solvers.compte.kernels.radix_sort import RADIX, sort
from solvers.compte.kernels.sieves import (
    FULL,
    SMALL,
    WORDS,
    bit,
    fill,
    list_marked,
    mark,
    rules_out,
)
from solvers.compte.kernels.subsets import Subsets, of_size, sides, splits_of

# The clock is not read while a table is built, so none may take long.
MAX_PAIRS = 500_000


class Table:
    start: int
    end: int  # NOT_BUILT until it is.
    tile_product: int
    ceiling: int
    sieve: int  # FULL until its own is made.


NOT_BUILT = -1


class Tables(NamedTuple):
    subsets: Subsets
    of: list[Table]  # By subset.
    sieves: Ints  # By subset, WORDS each.
    values: Ints  # By entry.
    efforts: NDArray[np.uint16]  # By entry; 0 until `reconstruct` has worked it out.
    room: int  # For entries.
    clock: Clock
    moves: int  # A bit for each move that the rules allow.
    least_factor: int  # 1 where × 1 and ÷ 1 can be of use, and otherwise 2.


@kernel
def reset(tables: Tables, tiles: tuple[int, ...], max_result: int, deadline: float) -> None:
    """Start on a draw, given its distinct tiles in order, with the tables of single tiles."""
    start_clock(tables.clock, deadline)
    subsets = tables.subsets
    whole = subsets.first_of_size[subsets.tile_count]
    tables.of[0].tile_product = 1
    fill(tables.sieves, FULL, -1)
    for subset in of_size(subsets, 1):
        _enter_tile(tables, subset, tiles[subset - 1])
    for subset in range(subsets.first_of_size[2], whole + 1):
        part, rest = sides(subsets, subsets.first_split[subset])
        tables.of[subset].tile_product = times(
            tables.of[part].tile_product, tables.of[rest].tile_product
        )
    for subset in range(subsets.first_of_size[2], whole + 1):
        table, complement = tables.of[subset], tables.of[whole - subset]
        table.end, table.sieve = NOT_BUILT, FULL
        table.ceiling = min(table.tile_product, times(max(max_result, 2), complement.tile_product))


@inline
def _enter_tile(tables: Tables, subset: int, tile: int) -> None:
    table, entry = tables.of[subset], subset - 1
    table.start, table.end = entry, entry + 1
    table.tile_product, table.ceiling = max(tile, 2), tile
    tables.values[entry] = tile
    tables.efforts[entry] = 1
    mark(tables.sieves, _new_sieve(tables, subset), tile, True)


@helper
def build(tables: Tables, subset: int) -> bool:
    """Build a subset's table, given all those before it. Return False if out of time or room."""
    if is_built(tables, subset):
        return True
    start = tables.of[subset - 1].end
    pairs = _count_pairs(tables, subset)
    # Large values wait beyond the room that small ones may need: four a pair, and twice to sort.
    waiting = start + SMALL
    room_needed = waiting + 8 * pairs + RADIX
    if pairs > MAX_PAIRS or room_needed > tables.room or tables.clock.expired:
        return False

    # Given constants, the compiler makes a faster copy of the loop for the television's rules.
    if tables.moves == ALL_MOVES and tables.least_factor == 2:
        waiting_end = _combine(tables, subset, waiting, ALL_MOVES, 2)
    else:
        waiting_end = _combine(tables, subset, waiting, tables.moves, tables.least_factor)
    sort(tables.values, waiting, waiting_end)
    table = tables.of[subset]
    end = list_marked(tables.sieves, table.sieve, table.ceiling, tables.values, start)
    end = _append_large(tables, table.sieve, end, waiting, waiting_end)
    for entry in range(start, end):
        tables.efforts[entry] = 0
    table.start, table.end = start, end
    table.ceiling = tables.values[end - 1] if end > start else 0
    spend(tables.clock, pairs)
    return True


@kernel
def tabulate(tables: Tables, size: int, room: int) -> None:
    """Build the tables of subsets up to this size, stopping past `room` entries."""
    for subset in range(1, tables.subsets.first_of_size[size + 1]):
        if not build(tables, subset) or tables.of[subset].end > room:
            return


@inline
def build_up_to(tables: Tables, size: int, largest_listed: int) -> None:
    """Build the tables of subsets of at most this size, as far as time and room allow.

    Those of more than `largest_listed` tiles get only a sieve.
    """
    for subset in range(1, tables.subsets.first_of_size[size + 1]):
        if subset >= tables.subsets.first_of_size[largest_listed + 1]:
            if tables.of[subset].sieve == FULL:
                build_sieve(tables, subset)
        elif not is_built(tables, subset) and not build(tables, subset):
            return


@inline
def _count_pairs(tables: Tables, subset: int) -> int:
    pairs = 0
    for split in splits_of(tables.subsets, subset):
        part, rest = sides(tables.subsets, split)
        pairs += length_of(tables, part) * length_of(tables, rest)
    return pairs


@inline
def length_of(tables: Tables, subset: int) -> int:
    return tables.of[subset].end - tables.of[subset].start


@inline
def _combine(tables: Tables, subset: int, end: int, moves: int, least_factor: int) -> int:
    """Mark the small results in the sieve, and write the large ones from `end` on."""
    sieve, ceiling = _new_sieve(tables, subset), tables.of[subset].ceiling
    adds, subtracts = _allows(moves, PLUS), _allows(moves, MINUS)
    multiplies, divides = _allows(moves, TIMES), _allows(moves, OVER)
    for split in splits_of(tables.subsets, subset):
        part, rest = sides(tables.subsets, split)
        for known in entries_of(tables, part):
            first = tables.values[known]
            for partner in entries_of(tables, rest):
                second = tables.values[partner]
                left, right = max(first, second), min(first, second)
                end = _keep(tables, sieve, ceiling, end, left + right, adds)
                end = _keep(tables, sieve, ceiling, end, left - right, subtracts & (left > right))
                if right >= least_factor:
                    quotient = floor_over(left, right)
                    is_exact = quotient * right == left
                    end = _keep(tables, sieve, ceiling, end, quotient, divides & is_exact)
                    end = _keep(tables, sieve, ceiling, end, times(left, right), multiplies)
    return end


@inline
def _keep(tables: Tables, sieve: int, ceiling: int, end: int, value: int, legal: bool) -> int:
    if value > ceiling:
        return end
    if value < SMALL:
        mark(tables.sieves, sieve, value, legal)
        return end
    tables.values[end] = value
    return end + legal


@inline
def _append_large(tables: Tables, sieve: int, end: int, waiting: int, waiting_end: int) -> int:
    previous = 0
    for index in range(waiting, waiting_end):
        value = tables.values[index]
        mark(tables.sieves, sieve, value, True)
        tables.values[end] = value
        end += value != previous
        previous = value
    return end


@inline
def _new_sieve(tables: Tables, subset: int) -> int:
    sieve = tables.of[subset].sieve = subset * WORDS
    fill(tables.sieves, sieve, 0)
    return sieve


@inline
def build_sieve(tables: Tables, subset: int) -> None:
    """Make a subset's sieve without its table, given the tables of all smaller subsets.

    A value too many does no harm, so nothing is checked, and a product may overflow.
    """
    sieves, sieve = tables.sieves, _new_sieve(tables, subset)
    for split in splits_of(tables.subsets, subset):
        part, rest = sides(tables.subsets, split)
        for known in entries_of(tables, part):
            first = tables.values[known]
            for partner in entries_of(tables, rest):
                second = tables.values[partner]
                left, right = max(first, second), min(first, second)
                quotient = floor_over(left, right)
                mark(sieves, sieve, left + right, True)
                mark(sieves, sieve, left - right, True)
                mark(sieves, sieve, left * right, True)
                mark(sieves, sieve, quotient, quotient * right == left)


@inline
def moves_to(tables: Tables, value: int, known: int, rest: int) -> int:
    """Return a bit for each move by which `known` and a partner from `rest` may make the value."""
    sieves, sieve = tables.sieves, tables.of[rest].sieve
    left, right = max(value, known), min(value, known)
    quotient = floor_over(left, right)
    divides = bit(sieves, sieve, quotient) & (quotient * right == left)
    return tables.moves & (
        bit(sieves, sieve, left + right) << MINUS
        | bit(sieves, sieve, left - right) << (PLUS if value > known else TAKEN_FROM)
        | bit(sieves, sieve, left * right) << OVER
        | (divides & (value >= known)) << TIMES
        | (divides & (value <= known)) << INTO
    )


@inline
def _allows(moves: int, move: int) -> bool:
    return moves >> move & 1 == 1


@inline
def is_built(tables: Tables, subset: int) -> bool:
    return tables.of[subset].end != NOT_BUILT


@inline
def entries_of(tables: Tables, subset: int) -> range:
    return range(tables.of[subset].start, tables.of[subset].end)


@inline
def first_from(tables: Tables, subset: int, low: int) -> int:
    """Return the entry of the least value from `low` up. `low` must not exceed the ceiling."""
    entry, length = tables.of[subset].start, length_of(tables, subset)
    while length > 1:
        half = length >> 1
        entry += half if tables.values[entry + half - 1] < low else 0
        length -= half
    return entry


@inline
def may_make(tables: Tables, subset: int, low: int, high: int) -> bool:
    """Return whether a subset makes a value in low..high. Without its table, True means maybe."""
    if low > min(high, tables.of[subset].ceiling):
        return False
    if rules_out(tables.sieves, tables.of[subset].sieve, low, high):
        return False
    if not is_built(tables, subset):
        return True
    least: int = tables.values[first_from(tables, subset, low)]
    return least <= high
