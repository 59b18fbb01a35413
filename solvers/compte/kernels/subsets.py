"""The subsets of a draw, and the ways to split each in two.

Equal tiles are alike, so a subset only says how many copies of each distinct tile it takes.
Subsets are numbered by size: 0 is empty, the single tiles follow in order, and the last is the
whole draw. Counting from the other end gives the complement.
"""

from functools import lru_cache, reduce
from typing import NamedTuple

import numpy as np

from solvers.compte.kernels.jit import Ints, inline


class Subsets(NamedTuple):
    tile_count: int
    first_of_size: Ints  # Those of size n are first_of_size[n] up to first_of_size[n + 1].
    first_split: Ints  # Likewise, the splits that belong to a subset.
    splits: Ints  # Pairs of (part, rest), end to end, where the part is never the larger.


@lru_cache(maxsize=64)
def subsets_of(copies: tuple[int, ...]) -> Subsets:
    """Return the subsets of any draw that holds so many copies of each distinct tile."""
    # A subset's code has one digit per distinct tile, so the codes of a split add up.
    digits = [np.arange(count + 1) for count in reversed(copies)]
    sizes = reduce(np.add.outer, digits).ravel()
    contains = reduce(np.kron, [np.tri(len(digit), dtype=bool) for digit in digits])

    codes = np.argsort(sizes, kind="stable")
    whole, part = np.nonzero(contains[codes][:, codes])
    rest = np.argsort(codes)[codes[whole] - codes[part]]
    wanted = (part > 0) & (part <= rest)
    return Subsets(
        tile_count=sum(copies),
        first_of_size=np.searchsorted(sizes[codes], np.arange(sum(copies) + 2)),
        first_split=np.searchsorted(whole[wanted], np.arange(len(codes) + 1)),
        splits=np.column_stack((part, rest))[wanted].ravel(),
    )


@inline
def of_size(subsets: Subsets, size: int) -> range:
    return range(subsets.first_of_size[size], subsets.first_of_size[size + 1])


@inline
def splits_of(subsets: Subsets, subset: int) -> range:
    return range(subsets.first_split[subset], subsets.first_split[subset + 1])


@inline
def sides(subsets: Subsets, split: int) -> tuple[int, int]:
    """Return the two subsets of a split, the smaller first."""
    return subsets.splits[2 * split], subsets.splits[2 * split + 1]
