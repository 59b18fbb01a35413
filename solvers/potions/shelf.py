"""The vocabulary of the riddle: bottles in a row, numbered from 1, and what they hold."""

from functools import lru_cache
from typing import Literal, NamedTuple, get_args

Content = Literal["poison", "wine", "forward", "back"]
CONTENTS: tuple[Content, ...] = get_args(Content)
DRINKS: tuple[Content, ...] = ("poison", "wine")
POTIONS: tuple[Content, ...] = ("forward", "back")  # Every shelf has exactly one of each.

Arrangement = tuple[Content, ...]
Bottles = tuple[int, ...]
Heights = tuple[int, ...]  # in centimetres, from left to right, and all different
Side = Literal["left", "right"]
Size = Literal["large", "small"]

MIN_BOTTLES = 5
MAX_BOTTLES = 12


class Fact(NamedTuple):
    """Bottle 2 is wine, or bottle 2 is not poison."""

    bottle: int
    content: Content
    holds: bool

    def opposite(self) -> "Fact":
        return self._replace(holds=not self.holds)

    def true_of(self, arrangement: Arrangement) -> bool:
        return (arrangement[self.bottle - 1] == self.content) == self.holds


class Stock(NamedTuple):
    """How many bottles there are of poison and of wine, besides the two potions."""

    poison: int
    wine: int

    @property
    def bottles(self) -> int:
        return self.poison + self.wine + len(POTIONS)

    @property
    def shelf(self) -> Bottles:
        return tuple(range(1, self.bottles + 1))

    @property
    def paired(self) -> tuple[Content, ...]:
        """The contents that two bottles can share."""
        return tuple(content for content in CONTENTS if self.of(content) > 1)

    def of(self, content: Content) -> int:
        """Return how many bottles hold this content."""
        return {"poison": self.poison, "wine": self.wine}.get(content, 1)


def places(arrangement: Arrangement, content: Content) -> Bottles:
    """Return the bottles that hold this content."""
    return tuple(bottle for bottle, held in enumerate(arrangement, 1) if held == content)


def within(shelf: Bottles, *bottles: int) -> Bottles:
    """Return those of the bottles that are on the shelf."""
    return tuple(bottle for bottle in bottles if bottle in shelf)


def without(shelf: Bottles, *bottles: int) -> Bottles:
    return tuple(bottle for bottle in shelf if bottle not in bottles)


def beyond(shelf: Bottles, bottle: int, side: Side) -> Bottles:
    """Return all the bottles on one side of this one."""
    return shelf[: bottle - 1] if side == "left" else shelf[bottle:]


def by_height(heights: Heights, first: Size = "small") -> Bottles:
    shelf = range(1, len(heights) + 1)
    return tuple(sorted(shelf, key=lambda bottle: heights[bottle - 1], reverse=first == "large"))


@lru_cache(maxsize=256)
def beyond_in_size(heights: Heights, bottle: int, size: Size) -> Bottles:
    """Return the bottles that are larger than this one, or smaller."""
    order = by_height(heights, size)
    return tuple(sorted(order[: order.index(bottle)]))


def heights_of(smallest_first: Bottles) -> Heights:
    """Return heights for this order, all too large to be mistaken for a bottle's number."""
    return tuple(14 + 2 * smallest_first.index(bottle) for bottle in sorted(smallest_first))
