"""The vocabulary of the riddle: bottles in a row, numbered from 1, and what they hold."""

from typing import Literal, NamedTuple, get_args

Content = Literal["poison", "wine", "forward", "back"]
CONTENTS: tuple[Content, ...] = get_args(Content)
POTIONS: tuple[Content, ...] = ("forward", "back")  # Every shelf has exactly one of each.

Arrangement = tuple[Content, ...]
Bottles = tuple[int, ...]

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
        return {"poison": self.poison, "wine": self.wine}.get(content, 1)


def places(arrangement: Arrangement, content: Content) -> Bottles:
    return tuple(bottle for bottle, held in enumerate(arrangement, 1) if held == content)


def within(shelf: Bottles, *bottles: int) -> Bottles:
    """Those of the bottles that exist."""
    return tuple(bottle for bottle in bottles if bottle in shelf)


def without(shelf: Bottles, *bottles: int) -> Bottles:
    return tuple(bottle for bottle in shelf if bottle not in bottles)
