"""A riddle as data, and the classic one."""

from dataclasses import dataclass, replace
from typing import Self

from solvers.potions.clues import AboutBottles, Clue, Different, Neighbour, NoneOf, Twins
from solvers.potions.shelf import Heights, Stock, by_height
from solvers.potions.size_clues import COMPARISONS

MAX_CLUES = 20


@dataclass(frozen=True)
class Riddle:
    """All that the player is told. Clues are shown in this order, numbered from 1."""

    stock: Stock
    largest: int | None
    smallest: int | None
    clues: tuple[Clue, ...]
    heights: Heights = ()  # Some riddles, like the classic, give only the two extremes.

    @classmethod
    def measured(cls, stock: Stock, heights: Heights, clues: tuple[Clue, ...] = ()) -> Self:
        """Return a riddle that gives the height of every bottle."""
        smallest, *_, largest = by_height(heights)
        return cls(stock, largest, smallest, clues, heights)

    @property
    def bottles(self) -> int:
        return self.stock.bottles

    def without_idle_sizes(self) -> Self:
        """Return the riddle without its sizes if no clue uses them, as they would mislead."""
        used = any(
            isinstance(clue, COMPARISONS) or (isinstance(clue, AboutBottles) and clue.by_size)
            for clue in self.clues
        )
        return self if used else replace(self, largest=None, smallest=None, heights=())


CLASSIC = Riddle(
    Stock(poison=3, wine=2),
    largest=6,
    smallest=3,
    clues=(
        Neighbour("wine", "poison", "left"),
        Different((1, 7), neither="forward"),
        NoneOf((6, 3), "poison", by_size=True),
        Twins((2, 6)),
    ),
)


def classic(largest: int, smallest: int) -> Riddle:
    """Return the classic riddle with its largest and smallest bottles in other places."""
    first, second, _, last = CLASSIC.clues
    moved = NoneOf((largest, smallest), "poison", by_size=True)
    return Riddle(CLASSIC.stock, largest, smallest, (first, second, moved, last))
