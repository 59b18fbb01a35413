"""A riddle as data, and the classic one."""

from dataclasses import dataclass

from solvers.potions.clues import Clue, Different, Neighbour, NoneOf, Twins
from solvers.potions.shelf import Stock


@dataclass(frozen=True)
class Riddle:
    """All that the player is told. Clues are shown in this order, numbered from 1."""

    stock: Stock
    largest: int
    smallest: int
    clues: tuple[Clue, ...]

    @property
    def bottles(self) -> int:
        return self.stock.bottles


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
