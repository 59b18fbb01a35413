"""The kinds of clue that compare sizes. Each carries what it needs of the bottles' heights."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from typing import Self

from solvers.potions.clues import AboutContents, Among, Exactly
from solvers.potions.constraints import Constraints, Forbids, Requires
from solvers.potions.shelf import (
    Arrangement,
    Bottles,
    Content,
    Heights,
    Size,
    beyond_in_size,
    by_height,
    places,
    within,
)


@dataclass(frozen=True)
class Smaller(AboutContents):
    """Every wine is smaller than the forward potion."""

    orders = True
    heights: Heights

    def holds(self, arrangement: Arrangement) -> bool:
        pairs = product(places(arrangement, self.content), places(arrangement, self.other))
        return all(self.heights[own - 1] < self.heights[other - 1] for own, other in pairs)

    def constraints(self, shelf: Bottles) -> Constraints:
        for bottle in shelf:
            yield Forbids(
                bottle, self.content, beyond_in_size(self.heights, bottle, "small"), self.other
            )
            yield Forbids(
                bottle, self.other, beyond_in_size(self.heights, bottle, "large"), self.content
            )


@dataclass(frozen=True)
class BesideSize(AboutContents):
    """Each wine stands next to a larger bottle of poison."""

    size: Size
    heights: Heights

    def holds(self, arrangement: Arrangement) -> bool:
        others = set(places(arrangement, self.other))
        return all(
            others.intersection(_neighbours_beyond_in_size(self.heights, own, self.size))
            for own in places(arrangement, self.content)
        )

    def constraints(self, shelf: Bottles) -> Constraints:
        for bottle in shelf:
            partners = _neighbours_beyond_in_size(self.heights, bottle, self.size)
            yield Requires(bottle, self.content, partners, self.other)


@dataclass(frozen=True)
class Ranked(Exactly):
    """Exactly one of the three largest bottles is wine."""

    size: Size

    @classmethod
    def of(cls, heights: Heights, count: int, size: Size, content: Content, total: int) -> Self:
        return cls(tuple(sorted(by_height(heights, size)[:count])), content, total, size)


@dataclass(frozen=True)
class Peak(Among):
    """The back potion is larger than every bottle next to it."""

    size: Size

    @classmethod
    def of(cls, heights: Heights, content: Content, size: Size) -> Self:
        shelf = range(1, len(heights) + 1)
        peaks = (
            bottle for bottle in shelf if not _neighbours_beyond_in_size(heights, bottle, size)
        )
        return cls(tuple(peaks), content, size)


COMPARISONS = (Smaller, BesideSize, Ranked, Peak)


@lru_cache(maxsize=256)
def _neighbours_beyond_in_size(heights: Heights, bottle: int, size: Size) -> Bottles:
    return within(beyond_in_size(heights, bottle, size), bottle - 1, bottle + 1)
