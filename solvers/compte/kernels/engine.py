"""The Python side of the kernels: it owns their memory, and converts arguments and results."""

import math
import threading
import time
from collections.abc import Iterable, Sequence
from functools import partial

import numpy as np
from numpy.typing import NDArray

from solvers.compte.backward_search import LastStep
from solvers.compte.kernels.clock import Clock
from solvers.compte.kernels.jit import Ints
from solvers.compte.kernels.moves import LARGEST, MOVE_BITS
from solvers.compte.kernels.nearest import Frame, Goal, SearchState, find_nearest
from solvers.compte.kernels.pointers import record, records
from solvers.compte.kernels.reachable import fill_fewest_tiles
from solvers.compte.kernels.reconstruct import list_last_steps
from solvers.compte.kernels.sieves import WORDS
from solvers.compte.kernels.subsets import subsets_of
from solvers.compte.kernels.tables import Table, Tables, reset, tabulate
from solvers.compte.rules import (
    MAX_TILES,
    OPS,
    TARGETS,
    TELEVISION,
    TILES_IN_A_DRAW,
    Number,
    Rules,
    Solution,
    Step,
)

# Room for entries, at 10 bytes each. The system lends a page only once it is written to.
STANDARD_ROOM = 400_000
LARGE_ROOM = 16_000_000
# To use every tile there are so many ways that going backwards soon beats building tables.
EVERY_TILE_ROOM = 500_000
# Ten tiles, all used, make a target in millions of ways. The easiest of this many will do.
MAX_EXACT_RESULTS = 20_000
# Larger tables take longer to build than the dead ends that they save.
LARGEST_TABLE_GOING_BACK = 6
ROWS_AT_ONCE = 10_000

Storage = tuple[list[Table], Ints, Ints, NDArray[np.uint16], int, Clock]

# Twice as fast as calling the classes, which shows in the time of a standard draw.
_as_tables = partial(tuple.__new__, Tables)
_as_step = partial(tuple.__new__, Step)
_PADDING = [(0,) * (MAX_TILES - count) for count in range(MAX_TILES + 1)]


class Engine(threading.local):
    """Runs the kernels. Each thread keeps its memory, as allocating it is slower than solving."""

    def __init__(self) -> None:
        self._storage = _allocate(TILES_IN_A_DRAW)
        self._search = SearchState(
            goal=record(Goal), chain=records(Frame, MAX_TILES), best=records(Frame, MAX_TILES)
        )
        self._steps = np.empty((MAX_TILES, 4), np.int64)

    def fits(self, target: int, numbers: Sequence[int]) -> bool:
        """Return whether 64 bits are enough for `nearest`, as they are for any legal draw."""
        return max(numbers) <= LARGEST and max(2 * target, min(numbers)) <= _largest_safe_result(
            numbers
        )

    def nearest(
        self, target: int, numbers: Sequence[int], deadline: float, rules: Rules
    ) -> Solution | None:
        """Return the best method. None only if every tile must be used and no way was found."""
        most = len(numbers)
        if rules.every_tile:
            fewest, slack = most, _largest_safe_result(numbers) - target
        else:
            # Nothing further from the target than one of the numbers is of any interest.
            fewest, slack = 1, abs(min(numbers) - target)
        tables = _new_tables(numbers, target + slack, deadline, self._storage_for(most), rules)
        if fewest > TILES_IN_A_DRAW:
            # With few operations all the tables fit, and spare a long search among equals.
            tabulate(tables, most, EVERY_TILE_ROOM)
        value, count, proven = find_nearest(
            tables, self._search, self._steps, target, slack, fewest, most, MAX_EXACT_RESULTS
        )
        rows = self._steps[:count].tolist()
        steps = [_as_step((left, OPS[op], right, result)) for left, op, right, result in rows]
        return Solution(value, tuple(steps), proven) if value else None

    def fewest_tiles(
        self, tiles: Sequence[int], targets: range, seconds: float, rules: Rules
    ) -> tuple[bytes, bool]:
        """Return the fewest tiles for each target (0 if none), and whether the search finished."""
        tables = _new_tables(
            tiles, targets[-1], time.monotonic() + seconds, self._storage_for(len(tiles)), rules
        )
        fewest = np.zeros(targets.stop, np.uint8)
        least, room = (len(tiles), EVERY_TILE_ROOM) if rules.every_tile else (1, LARGE_ROOM)
        known_size = fill_fewest_tiles(tables, fewest, targets.start, least, room)
        # Where the tables gave out, go backwards from each target that is left.
        for size in range(max(known_size + 1, least), len(tiles) + 1):
            for target in targets:
                if not fewest[target]:
                    value, _, proven = find_nearest(
                        tables, self._search, self._steps, target, 0, least, size, 1
                    )
                    if not proven:
                        return fewest.tobytes(), False
                    fewest[target] = size if value else 0
        return fewest.tobytes(), True

    def backward_search(
        self, target: int, tiles: Sequence[int], deadline: float, rules: Rules
    ) -> "TableBackwardSearch":
        return TableBackwardSearch(
            _new_tables(tiles, target, deadline, _allocate(len(tiles)), rules), tiles
        )

    def _storage_for(self, tile_count: int) -> Storage:
        """Return memory for one call. That of a large draw is freed after it."""
        return self._storage if tile_count <= TILES_IN_A_DRAW else _allocate(tile_count)


class TableBackwardSearch:
    """The `BackwardSearch` of a draw in whole numbers, which reads the tables."""

    def __init__(self, tables: Tables, tiles: Sequence[int]) -> None:
        self.singles = dict(enumerate(sorted(set(tiles)), start=1))
        self._tables = tables
        self._rows = np.empty((256, 5), np.int64)

    def subsets(self, size: int) -> range:
        tabulate(self._tables, min(size - 1, LARGEST_TABLE_GOING_BACK), LARGE_ROOM)
        return range(*self._tables.subsets.first_of_size[size : size + 2])

    def last_steps(self, subset: int, value: Number) -> Iterable[LastStep]:
        assert isinstance(value, int)
        while (count := list_last_steps(self._tables, subset, value, self._rows)) > len(self._rows):
            self._rows = np.empty((count, 5), np.int64)
        if count > ROWS_AT_ONCE:  # There may be a million, of which the caller has time for few.
            return map(np.ndarray.tolist, self._rows[:count].copy())
        rows: list[LastStep] = self._rows[:count].tolist()
        return rows


def _largest_safe_result(numbers: Sequence[int]) -> int:
    """Return the largest result that can be sought without a useful value passing LARGEST."""
    return min(LARGEST**2 // math.prod(max(number, 2) for number in numbers), LARGEST)


def _allocate(tile_count: int) -> Storage:
    room = STANDARD_ROOM if tile_count <= TILES_IN_A_DRAW else LARGE_ROOM
    # One block, as an allocator is surer to hand a large one back to the system when it is freed.
    entries = np.empty(room + room // 4, np.int64)
    return (
        records(Table, 2**tile_count),
        np.empty(2**tile_count * WORDS, np.int64),
        entries[:room],
        entries[room:].view(np.uint16),
        room,
        record(Clock),
    )


def _new_tables(
    tiles: Sequence[int], max_result: int, deadline: float, storage: Storage, rules: Rules
) -> Tables:
    distinct = sorted(set(tiles))
    subsets = subsets_of(tuple(map(tiles.count, distinct)))
    allowed = _AS_ON_TELEVISION if rules is TELEVISION else _allowed_by(rules)
    tables = _as_tables((subsets, *storage, *allowed))
    # Padded, or each length of tuple would be compiled anew.
    reset(tables, (*distinct, *_PADDING[len(distinct)]), max_result, deadline)
    return tables


def _allowed_by(rules: Rules) -> tuple[int, int]:
    """Return the `moves` and `least_factor` of `Tables` for these rules."""
    return sum(MOVE_BITS[op] for op in rules.operators), 1 if rules.counts_useless_steps else 2


_AS_ON_TELEVISION = _allowed_by(TELEVISION)


def _load_kernels() -> None:
    """Call each kernel once, so that no search ever spends its time on compiling."""
    engine = Engine()
    engine.nearest(3, [1, 2], math.inf, TELEVISION)
    engine.fewest_tiles([1, 2], TARGETS, math.inf, TELEVISION)
    backward_search = engine.backward_search(3, [1, 2], math.inf, TELEVISION)
    backward_search.last_steps(backward_search.subsets(2)[0], 3)


_load_kernels()
