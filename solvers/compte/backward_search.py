"""What a search tells those who follow all the ways to a target, and not only the best."""

from collections.abc import Iterable, Mapping
from typing import Protocol

from solvers.compte.rules import Number

# (left subset, left, index into OPS, right subset, right)
LastStep = tuple[int, Number, int, int, Number]


class BackwardSearch(Protocol):
    """A subset of the tiles is a number that means something only to the search that gave it."""

    @property
    def singles(self) -> Mapping[int, int]:
        """The tile of each subset of one."""

    def subsets(self, size: int) -> Iterable[int]:
        """Get ready for the subsets of a size. If the deadline passes, ask nothing about them."""

    def last_steps(self, subset: int, value: Number) -> Iterable[LastStep]:
        """The steps that may end a way to the value from all of a subset. Some are dead ends."""
