"""The kinds of clue.

Each says what it means twice: `holds` judges a full arrangement, and `constraints` breaks the clue
down for the search and the deductions. The tests check one against the other.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from itertools import permutations, product
from typing import ClassVar

from solvers.potions.constraints import Bound, Constraints, CountConstraint, Forbids, Requires
from solvers.potions.shelf import (
    CONTENTS,
    DRINKS,
    POTIONS,
    Arrangement,
    Bottles,
    Content,
    Side,
    beyond,
    places,
    within,
    without,
)


class Clue(ABC):
    @abstractmethod
    def holds(self, arrangement: Arrangement) -> bool:
        """Return whether the clue is true of a full arrangement."""

    @abstractmethod
    def constraints(self, shelf: Bottles) -> Constraints:
        """Yield simple constraints that together mean the same as the clue."""


@dataclass(frozen=True)
class AboutBottles(Clue):
    """A clue that names bottles. With `by_size`, it calls the largest and the smallest so."""

    bottles: Bottles
    by_size: bool = field(default=False, kw_only=True)

    def contents(self, arrangement: Arrangement) -> list[Content]:
        return [arrangement[bottle - 1] for bottle in self.bottles]


@dataclass(frozen=True)
class AboutContents(Clue):
    """A clue on where one content stands in relation to another."""

    orders: ClassVar[bool] = False  # It puts all of one content ahead of all of the other.
    content: Content
    other: Content

    def makes_sense(self) -> bool:
        """Return False if it relates a potion to itself, or orders a content against itself."""
        return self.content != self.other or (self.content in DRINKS and not self.orders)

    def offsets(self, arrangement: Arrangement) -> list[set[int]]:
        """Return, for each bottle of the content, how far to its right each of the other is."""
        others = places(arrangement, self.other)
        return [{other - own for other in others} for own in places(arrangement, self.content)]


@dataclass(frozen=True)
class OneOf(AboutBottles):
    """Bottle 4 is wine. Bottle 4 holds poison or the back potion."""

    choices: tuple[Content, ...]

    def holds(self, arrangement: Arrangement) -> bool:
        return all(content in self.choices for content in self.contents(arrangement))

    def constraints(self, shelf: Bottles) -> Constraints:
        if len(self.choices) == 1:
            yield CountConstraint(self.bottles, self.choices[0], len(self.bottles))
        else:
            yield from (
                CountConstraint(self.bottles, c, 0) for c in CONTENTS if c not in self.choices
            )


@dataclass(frozen=True)
class NoneOf(AboutBottles):
    """Neither bottle 3 nor bottle 6 is poison."""

    content: Content

    def holds(self, arrangement: Arrangement) -> bool:
        return self.content not in self.contents(arrangement)

    def constraints(self, shelf: Bottles) -> Constraints:
        yield CountConstraint(self.bottles, self.content, 0)


@dataclass(frozen=True)
class Among(AboutBottles):
    """The back potion is in bottle 2, 5 or 6."""

    content: Content

    def holds(self, arrangement: Arrangement) -> bool:
        return set(places(arrangement, self.content)) <= set(self.bottles)

    def constraints(self, shelf: Bottles) -> Constraints:
        yield CountConstraint(without(shelf, *self.bottles), self.content, 0)


@dataclass(frozen=True)
class Count(AboutBottles):
    """A clue on how many of its bottles hold a content."""

    bound: ClassVar[Bound]
    content: Content
    total: int

    def holds(self, arrangement: Arrangement) -> bool:
        excess = self.contents(arrangement).count(self.content) - self.total
        return {"exactly": excess == 0, "least": excess >= 0, "most": excess <= 0}[self.bound]

    def constraints(self, shelf: Bottles) -> Constraints:
        yield CountConstraint(self.bottles, self.content, self.total, self.bound)


class Exactly(Count):
    """Exactly two of bottles 1, 4 and 6 are poison."""

    bound = "exactly"


class AtLeast(Count):
    """At least one of bottles 2 and 4 is poison."""

    bound = "least"


class AtMost(Count):
    """At most one of bottles 2 and 4 is poison."""

    bound = "most"


@dataclass(frozen=True)
class Twins(AboutBottles):
    """Bottles 2 and 6 hold the same thing."""

    def holds(self, arrangement: Arrangement) -> bool:
        first, second = self.contents(arrangement)
        return first == second

    def constraints(self, shelf: Bottles) -> Constraints:
        for (bottle, twin), content in product(permutations(self.bottles), CONTENTS):
            yield Requires(bottle, content, (twin,), content)


@dataclass(frozen=True)
class Different(AboutBottles):
    """Bottles 1 and 7 hold different things, and perhaps: neither holds the forward potion."""

    neither: Content | None = None

    def holds(self, arrangement: Arrangement) -> bool:
        first, second = self.contents(arrangement)
        return first != second and self.neither not in (first, second)

    def constraints(self, shelf: Bottles) -> Constraints:
        if self.neither:
            yield CountConstraint(self.bottles, self.neither, 0)
        for (bottle, rival), content in product(permutations(self.bottles), CONTENTS):
            yield Forbids(bottle, content, (rival,), content)


@dataclass(frozen=True)
class Between(AboutBottles):
    """Bottle 4 stands somewhere between the two potions."""

    def holds(self, arrangement: Arrangement) -> bool:
        left, right = sorted(arrangement.index(potion) + 1 for potion in POTIONS)
        return all(left < bottle < right for bottle in self.bottles)

    def constraints(self, shelf: Bottles) -> Constraints:
        for middle, (potion, other) in product(self.bottles, permutations(POTIONS)):
            yield CountConstraint((middle,), potion, 0)
            for side in (shelf[: middle - 1], shelf[middle:]):
                yield from (
                    Forbids(bottle, potion, without(side, bottle), other) for bottle in side
                )


@dataclass(frozen=True)
class Sided(AboutContents):
    """A clue on what stands to one side of a content."""

    side: Side

    @property
    def offset(self) -> int:
        return -1 if self.side == "left" else 1


class Neighbour(Sided):
    """Each wine has a poison immediately to its left."""

    def holds(self, arrangement: Arrangement) -> bool:
        return all(self.offset in offsets for offsets in self.offsets(arrangement))

    def constraints(self, shelf: Bottles) -> Constraints:
        for bottle in shelf:
            yield Requires(bottle, self.content, within(shelf, bottle + self.offset), self.other)


class NeverNeighbour(Sided):
    """No wine has a poison immediately to its left."""

    def holds(self, arrangement: Arrangement) -> bool:
        return not any(self.offset in offsets for offsets in self.offsets(arrangement))

    def constraints(self, shelf: Bottles) -> Constraints:
        for bottle in shelf:
            yield Forbids(bottle, self.content, within(shelf, bottle + self.offset), self.other)
            yield Forbids(bottle, self.other, within(shelf, bottle - self.offset), self.content)


class Somewhere(Sided):
    """Each wine has a poison somewhere to its left."""

    def holds(self, arrangement: Arrangement) -> bool:
        return all(
            any(offset * self.offset > 0 for offset in offsets)
            for offsets in self.offsets(arrangement)
        )

    def constraints(self, shelf: Bottles) -> Constraints:
        for bottle in shelf:
            yield Requires(bottle, self.content, beyond(shelf, bottle, self.side), self.other)


@dataclass(frozen=True)
class Beside(AboutContents):
    """Each wine stands next to at least one poison."""

    def holds(self, arrangement: Arrangement) -> bool:
        return all(offsets & {-1, 1} for offsets in self.offsets(arrangement))

    def constraints(self, shelf: Bottles) -> Constraints:
        for bottle in shelf:
            yield Requires(bottle, self.content, within(shelf, bottle - 1, bottle + 1), self.other)


@dataclass(frozen=True)
class Flanked(AboutContents):
    """The back potion has a poison immediately on each side."""

    def holds(self, arrangement: Arrangement) -> bool:
        return all(offsets >= {-1, 1} for offsets in self.offsets(arrangement))

    def constraints(self, shelf: Bottles) -> Constraints:
        for bottle, offset in product(shelf, (-1, 1)):
            yield Requires(bottle, self.content, within(shelf, bottle + offset), self.other)


@dataclass(frozen=True)
class Apart(AboutContents):
    """No wine stands next to the back potion. No two poisons stand next to each other."""

    def holds(self, arrangement: Arrangement) -> bool:
        return not any(offsets & {-1, 1} for offsets in self.offsets(arrangement))

    def constraints(self, shelf: Bottles) -> Constraints:
        for bottle in shelf:
            neighbours = within(shelf, bottle - 1, bottle + 1)
            yield Forbids(bottle, self.content, neighbours, self.other)
            if self.other != self.content:
                yield Forbids(bottle, self.other, neighbours, self.content)


@dataclass(frozen=True)
class Before(AboutContents):
    """Every wine is somewhere to the left of the forward potion."""

    orders = True

    def holds(self, arrangement: Arrangement) -> bool:
        return all(offset > 0 for offsets in self.offsets(arrangement) for offset in offsets)

    def constraints(self, shelf: Bottles) -> Constraints:
        for bottle in shelf:
            yield Forbids(bottle, self.content, shelf[: bottle - 1], self.other)
            yield Forbids(bottle, self.other, shelf[bottle:], self.content)


@dataclass(frozen=True)
class Gap(Clue):
    """Exactly two bottles stand between the two potions."""

    between: int

    def holds(self, arrangement: Arrangement) -> bool:
        return abs(arrangement.index("forward") - arrangement.index("back")) == self.between + 1

    def constraints(self, shelf: Bottles) -> Constraints:
        for bottle, (potion, other) in product(shelf, permutations(POTIONS)):
            partners = within(shelf, bottle - self.between - 1, bottle + self.between + 1)
            yield Requires(bottle, potion, partners, other)
            yield Forbids(bottle, potion, without(shelf, bottle, *partners), other)
