"""The forward half: for each small subset, a sorted table of what all its tiles together make.

A table is the allowed operations applied to every pair of values from the two sides of every split.
Tables lie end to end in one array, in the order of the subsets; a place in it is an *entry*.

Each table also has a sieve of SMALL bits. While the table is built, the sieve sorts its small
values and drops their repeats for free. Afterwards it holds every value modulo SMALL, and answers
most look-ups without a search.

Values too large to matter are left out. Call the *bulk* of some tiles their product, counting a 1
as 2. They make nothing above their bulk, since a + b <= a × b from 2 up. For the same reason an
operand is at most the step's result (a 1 again counting as 2) times the bulk of the other operand.
So if no result above some *horizon* is wanted, a useful value is at most bulk(subset), and at most
horizon × bulk(complement). The smaller of the two is the subset's *ceiling*, which cannot exceed
the square root of their product, horizon × bulk(draw). For ten tiles of 1,000 and a horizon of
twice 999,999 that is 1.42e18, below 2**61.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solvers.compte.kernels.clock import Clock, spend, wind
from solvers.compte.kernels.jit import Ints, helper, inline, kernel, trailing_zeros
from solvers.compte.kernels.moves import ALL_MOVES, MINUS, OVER, PLUS, TIMES, floor_over, times
from solvers.compte.kernels.sorting import RADIX, sort
from solvers.compte.kernels.subsets import Subsets, of_size, sides, splits_of

WORDS = 64
SMALL = 64 * WORDS
# The clock is not read while a table is built, so none may take long.
MAX_PAIRS = 500_000


class Table:
    start: int
    end: int  # NOT_BUILT until it is.
    bulk: int
    ceiling: int


NOT_BUILT = -1


class Tables(NamedTuple):
    subsets: Subsets
    of: list[Table]  # By subset.
    sieves: Ints  # By subset, WORDS each.
    values: Ints  # By entry.
    efforts: NDArray[np.uint16]  # By entry; 0 until `recipes` has worked it out.
    clock: Clock
    moves: int  # A bit for each move that the rules allow.
    least_factor: int  # 1 where × 1 and ÷ 1 can be of use, and otherwise 2.


@kernel
def reset(tables: Tables, tiles: tuple[int, ...], horizon: int, deadline: float) -> None:
    """Start on a draw, given its distinct tiles in order, with the tables of single tiles."""
    wind(tables.clock, deadline)
    subsets = tables.subsets
    whole = subsets.first_of_size[-1] - 1
    tables.of[0].bulk = 1
    for subset in of_size(subsets, 1):
        _enter_tile(tables, subset, tiles[subset - 1])
    for subset in range(subsets.first_of_size[2], whole + 1):
        part, rest = sides(subsets, subsets.first_split[subset])
        tables.of[subset].bulk = times(tables.of[part].bulk, tables.of[rest].bulk)
    for subset in range(subsets.first_of_size[2], whole + 1):
        table, complement = tables.of[subset], tables.of[whole - subset]
        table.end = NOT_BUILT
        table.ceiling = min(table.bulk, times(max(horizon, 2), complement.bulk))


@inline
def _enter_tile(tables: Tables, subset: int, tile: int) -> None:
    table, entry = tables.of[subset], subset - 1
    table.start, table.end = entry, entry + 1
    table.bulk, table.ceiling = max(tile, 2), tile
    tables.values[entry] = tile
    tables.efforts[entry] = 1
    _clear_sieve(tables, subset)
    _mark(tables, subset, tile)


@helper
def build(tables: Tables, subset: int) -> bool:
    """Build a subset's table, given those of all subsets before it. False if time or room lacks."""
    if is_built(tables, subset):
        return True
    start = tables.of[subset - 1].end
    pairs = _count_pairs(tables, subset)
    # Large values wait beyond the room that small ones may need: four a pair, and twice to sort.
    waiting = start + SMALL
    room_needed = waiting + 8 * pairs + RADIX
    if pairs > MAX_PAIRS or room_needed > len(tables.values) or tables.clock.expired:
        return False

    # Given constants, the compiler makes a faster copy of the loop for the television's rules.
    if tables.moves == ALL_MOVES and tables.least_factor == 2:
        waiting_end = _combine(tables, subset, waiting, ALL_MOVES, 2)
    else:
        waiting_end = _combine(tables, subset, waiting, tables.moves, tables.least_factor)
    sort(tables.values, waiting, waiting_end)
    end = _append_large(tables, subset, _list_small(tables, subset, start), waiting, waiting_end)
    for entry in range(start, end):
        tables.efforts[entry] = 0
    table = tables.of[subset]
    table.start, table.end = start, end
    table.ceiling = tables.values[end - 1] if end > start else 0
    spend(tables.clock, pairs)
    return True


@kernel
def tabulate(tables: Tables, size: int, room: int) -> None:
    """Like `build_up_to`, but stop once there are more than `room` entries."""
    for subset in range(1, tables.subsets.first_of_size[size + 1]):
        if not build(tables, subset) or tables.of[subset].end > room:
            return


@inline
def build_up_to(tables: Tables, size: int) -> None:
    """Build the tables of subsets of at most this size, as far as time and room allow."""
    for subset in range(1, tables.subsets.first_of_size[size + 1]):
        if not is_built(tables, subset) and not build(tables, subset):
            return


@inline
def _count_pairs(tables: Tables, subset: int) -> int:
    pairs = 0
    for split in splits_of(tables.subsets, subset):
        part, rest = sides(tables.subsets, split)
        pairs += _length(tables.of[part]) * _length(tables.of[rest])
    return pairs


@inline
def _length(table: Table) -> int:
    return table.end - table.start


@inline
def _combine(tables: Tables, subset: int, end: int, moves: int, least_factor: int) -> int:
    """Mark the small results in the sieve, and write the large ones from `end` on."""
    _clear_sieve(tables, subset)
    ceiling = tables.of[subset].ceiling
    adds, subtracts = allows(moves, PLUS), allows(moves, MINUS)
    multiplies, divides = allows(moves, TIMES), allows(moves, OVER)
    for split in splits_of(tables.subsets, subset):
        part, rest = sides(tables.subsets, split)
        for first in tables.values[tables.of[part].start : tables.of[part].end]:
            for second in tables.values[tables.of[rest].start : tables.of[rest].end]:
                left, right = max(first, second), min(first, second)
                end = _keep(tables, subset, ceiling, end, left + right, adds)
                end = _keep(tables, subset, ceiling, end, left - right, subtracts & (left > right))
                if right >= least_factor:
                    quotient = floor_over(left, right)
                    is_exact = quotient * right == left
                    end = _keep(tables, subset, ceiling, end, quotient, divides & is_exact)
                    end = _keep(tables, subset, ceiling, end, times(left, right), multiplies)
    return end


@inline
def _keep(tables: Tables, subset: int, ceiling: int, end: int, value: int, legal: bool) -> int:
    # No branch on `legal`: the processor cannot guess which divisions are exact.
    if value > ceiling:
        return end
    if value < SMALL:
        tables.sieves[subset, (value >> 6) & (WORDS - 1)] |= legal << (value & 63)
        return end
    tables.values[end] = value
    return end + legal


@inline
def _list_small(tables: Tables, subset: int, end: int) -> int:
    for word in range(WORDS):
        bits = tables.sieves[subset, word]
        while bits:
            tables.values[end] = 64 * word + trailing_zeros(bits)
            end += 1
            bits &= bits - 1
    return end


@inline
def _append_large(tables: Tables, subset: int, end: int, waiting: int, waiting_end: int) -> int:
    previous = 0
    for value in tables.values[waiting:waiting_end]:
        _mark(tables, subset, value)
        tables.values[end] = value
        end += value != previous
        previous = value
    return end


@inline
def _clear_sieve(tables: Tables, subset: int) -> None:
    for word in range(WORDS):
        tables.sieves[subset, word] = 0


@inline
def _mark(tables: Tables, subset: int, value: int) -> None:
    tables.sieves[subset, (value >> 6) & (WORDS - 1)] |= 1 << (value & 63)


@inline
def allows(moves: int, move: int) -> bool:
    return moves >> move & 1 == 1


@inline
def is_built(tables: Tables, subset: int) -> bool:
    return tables.of[subset].end != NOT_BUILT


@inline
def entries_of(tables: Tables, subset: int) -> range:
    return range(tables.of[subset].start, tables.of[subset].end)


@inline
def first_from(tables: Tables, subset: int, low: int) -> int:
    """The entry of the least value that is at least `low`, which must not exceed the ceiling."""
    entry, length = tables.of[subset].start, _length(tables.of[subset])
    while length > 1:
        half = length >> 1
        entry += half if tables.values[entry + half - 1] < low else 0
        length -= half
    return entry


@inline
def may_make(tables: Tables, subset: int, low: int, high: int) -> bool:
    """Whether a subset makes a value in low..high. Without its table, True only means maybe."""
    if low > min(high, tables.of[subset].ceiling):
        return False
    if not is_built(tables, subset):
        return True
    bits = tables.sieves[subset, (low >> 6) & (WORDS - 1)] >> (low & 63)
    if low >> 6 == high >> 6 and trailing_zeros(bits) > high - low:
        return False
    least: int = tables.values[first_from(tables, subset, low)]
    return least <= high
