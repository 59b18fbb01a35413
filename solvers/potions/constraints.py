"""The three simple constraints that every clue breaks down into.

The search and the deductions know these three and not the kinds of clue, so a new kind of clue
changes neither.
"""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from solvers.potions.shelf import Bottles, Content

Bound = Literal["exactly", "least", "most"]


class CountConstraint(NamedTuple):
    """Exactly `total` of the bottles hold the content, or at least or at most so many."""

    bottles: Bottles
    content: Content
    total: int
    bound: Bound = "exactly"


class Requires(NamedTuple):
    """If the bottle holds the content, at least one of the partners holds the other."""

    bottle: int
    content: Content
    partners: Bottles
    other: Content


class Forbids(NamedTuple):
    """If the bottle holds the content, none of the rivals holds the other."""

    bottle: int
    content: Content
    rivals: Bottles
    other: Content


Constraint = CountConstraint | Requires | Forbids
Constraints = Iterator[Constraint]
