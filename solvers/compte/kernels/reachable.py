"""Finds every reachable target at once, by building the tables in order of size."""

import numpy as np
from numpy.typing import NDArray

from solvers.compte.kernels.jit import kernel
from solvers.compte.kernels.subsets import of_size
from solvers.compte.kernels.tables import Tables, build, entries_of


@kernel
def fill_fewest_tiles(
    tables: Tables, fewest: NDArray[np.uint8], lowest: int, least: int, room: int
) -> int:
    """Fill in the fewest tiles for each value from `lowest` on, in an array of zeros.

    Only subsets of `least` tiles or more count, and the tables stop growing past `room` entries.
    Returns the size up to which all is known: the whole draw, unless time or room ran out.
    """
    missing = len(fewest) - lowest
    for size in range(1, tables.subsets.tile_count + 1):
        for subset in of_size(tables.subsets, size):
            if not build(tables, subset) or tables.of[subset].end > room:
                return size - 1
            if size < least:
                continue
            for entry in entries_of(tables, subset):
                value = tables.values[entry]
                if value >= len(fewest):
                    break
                is_new = (value >= lowest) & (fewest[value] == 0)
                fewest[value] += size * is_new
                missing -= is_new
            if missing == 0:
                return tables.subsets.tile_count
    return tables.subsets.tile_count
