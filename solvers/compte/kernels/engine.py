"""The Python side of the kernels: it owns their memory and speaks plain ints and steps."""

import math
import threading
import time
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from solvers.compte.kernels.clock import Clock
from solvers.compte.kernels.coverage import cover
from solvers.compte.kernels.jit import Ints, records
from solvers.compte.kernels.moves import LARGEST
from solvers.compte.kernels.nearest import Goal, Link, Search, find_nearest
from solvers.compte.kernels.recipes import list_last_steps
from solvers.compte.kernels.subsets import subsets_of
from solvers.compte.kernels.tables import WORDS, Table, Tables, reset, tabulate
from solvers.compte.rules import MAX_TILES, OPS, TARGETS, TILES_IN_A_DRAW, Solution, Step

# Room for entries, at 10 bytes each. The system lends a page only once it is written to.
STANDARD_ROOM = 400_000
LARGE_ROOM = 16_000_000
# Larger tables take longer to build than the dead ends that they save.
LARGEST_TABLE_FOR_WAYS = 6

LastStep = tuple[int, int, int, int, int]
Storage = tuple[list[Table], Ints, Ints, NDArray[np.uint16], Clock]


class Engine(threading.local):
    """Each thread keeps its own memory: allocating it takes longer than a standard draw."""

    def __init__(self) -> None:
        self._storage = _allocate(TILES_IN_A_DRAW)
        self._search = Search(
            goal=records(Goal, 1)[0],
            chain=records(Link, MAX_TILES),
            best=records(Link, MAX_TILES),
            steps=np.empty((MAX_TILES, 4), np.int64),
        )

    def fits(self, target: int, numbers: Sequence[int]) -> bool:
        """Whether 64 bits are enough for `nearest`, as they are for any legal draw."""
        bulk = math.prod(max(number, 2) for number in numbers)
        return max(numbers) <= LARGEST and max(2 * target, min(numbers)) * bulk <= LARGEST**2

    def nearest(self, target: int, numbers: Sequence[int], seconds: float) -> Solution:
        # Nothing further from the target than one of the numbers is of any interest.
        slack = abs(min(numbers) - target)
        tables = self._borrow(numbers, target + slack, seconds)
        value, count, proven = find_nearest(tables, self._search, target, slack, len(numbers))
        rows = self._search.steps[:count].tolist()
        steps = [Step(left, OPS[op], right, result) for left, op, right, result in rows]
        return Solution(value, tuple(steps), proven)

    def fewest_tiles(self, tiles: Sequence[int], seconds: float) -> tuple[bytes, bool]:
        """By value, the fewest tiles that make a target, or 0; and whether none was missed."""
        tables = self._borrow(tiles, TARGETS[-1], seconds)
        fewest = np.zeros(TARGETS.stop, np.uint8)
        known_size = cover(tables, fewest, TARGETS.start)
        # Where the tables gave out, go backwards from each target that is left.
        for size in range(known_size + 1, len(tiles) + 1):
            for target in TARGETS:
                if not fewest[target]:
                    value, _, proven = find_nearest(tables, self._search, target, 0, size)
                    if not proven:
                        return fewest.tobytes(), False
                    fewest[target] = size if value else 0
        return fewest.tobytes(), True

    def ways(self, target: int, tiles: Sequence[int], deadline: float) -> "Ways":
        return Ways(_open(tiles, target, deadline, _allocate(len(tiles))))

    def _borrow(self, tiles: Sequence[int], horizon: int, seconds: float) -> Tables:
        """Tables for the length of one call. Those of a large draw are freed after it."""
        deadline = time.monotonic() + seconds
        storage = self._storage if len(tiles) <= TILES_IN_A_DRAW else _allocate(len(tiles))
        return _open(tiles, horizon, deadline, storage)


class Ways:
    """The last steps of all the ways to a target, and of all the ways to their operands."""

    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._rows = np.empty((256, 5), np.int64)

    def subsets(self, size: int) -> range:
        """Get ready for the subsets of a size. If the deadline passes, ask nothing about them."""
        tabulate(self._tables, min(size - 1, LARGEST_TABLE_FOR_WAYS))
        return range(*self._tables.subsets.first_of_size[size : size + 2])

    def last_steps(self, subset: int, value: int) -> list[LastStep]:
        """Each as (left subset, left, op, right subset, right). Some may prove to be dead ends."""
        while (count := list_last_steps(self._tables, subset, value, self._rows)) > len(self._rows):
            self._rows = np.empty((count, 5), np.int64)
        rows: list[LastStep] = self._rows[:count].tolist()
        return rows


def _allocate(tile_count: int) -> Storage:
    room = STANDARD_ROOM if tile_count <= TILES_IN_A_DRAW else LARGE_ROOM
    # One block, as an allocator is surer to hand a large one back to the system when it is freed.
    entries = np.empty(room + room // 4, np.int64)
    return (
        records(Table, 2**tile_count),
        np.empty((2**tile_count, WORDS), np.int64),
        entries[:room],
        entries[room:].view(np.uint16),
        records(Clock, 1)[0],
    )


def _open(tiles: Sequence[int], horizon: int, deadline: float, storage: Storage) -> Tables:
    distinct = sorted(set(tiles))
    tables = Tables(subsets_of(tuple(map(tiles.count, distinct))), *storage)
    # Padded, or each length of tuple would be compiled anew.
    padded = (*distinct, *(0,) * (MAX_TILES - len(distinct)))
    reset(tables, padded, horizon, deadline)
    return tables


def _load_kernels() -> None:
    """Call each kernel once, so that no search ever spends its time on compiling."""
    engine = Engine()
    engine.nearest(3, [1, 2], math.inf)
    engine.fewest_tiles([1, 2], math.inf)
    ways = engine.ways(3, [1, 2], math.inf)
    ways.last_steps(ways.subsets(2)[0], 3)


_load_kernels()
