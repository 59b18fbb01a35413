"""What a noun of a riddle stands for, which is a `Group` of bottles or some `Contents`."""

from typing import Literal, NamedTuple

from bot.games.potions.reader.tokens import Token, Tokens, values
from solvers.potions import Riddle
from solvers.potions.shelf import (
    Bottles,
    Content,
    Heights,
    Size,
    within,
)

Amount = Literal["every", "some", "one"]
_STEPS = {"left": -1, "right": 1}
COUNTS = ("FIGURE", "NUMBER", "ONE")


class UnreadableError(Exception):
    """Words that fit a rule of the grammar, but mean nothing that a riddle can say."""


class NoSuchBottleError(UnreadableError):
    """A bottle, given as the argument, that is not on the shelf."""


class MissingSizeError(UnreadableError):
    """A clause that needs the setting given as the argument: `large`, `small` or `heights`."""


class Group(NamedTuple):
    bottles: Bottles
    choice: Literal["all", "any", "among"] = "all"  # `1 and 2`, `1 or 2`, `among 1 and 2`
    extremes: tuple[Size, ...] = ()  # for those that were named as the largest or the smallest
    rank: Size | None = None  # They were named as the few largest, or the few smallest.
    is_each: bool = False  # `each end`, which has one poison where `the ends` share it

    @property
    def by_size(self) -> bool:
        return bool(self.extremes)


class Contents(NamedTuple):
    contents: tuple[Content, ...]
    amount: Amount | None = None
    size: Size | None = None  # `a larger bottle of poison`
    is_harmless: bool = False  # It was only called harmless: wine, or else anything but poison.

    @property
    def is_either(self) -> bool:
        """Return whether it leaves open which content is meant: `poison or wine`, `a potion`."""
        return len(self.contents) > 1 and self.amount in ("some", "one")

    @property
    def only(self) -> Content:
        if len(self.contents) != 1:
            raise UnreadableError
        return self.contents[0]


Noun = Group | Contents


def as_token(noun: Noun) -> Token:
    return Token("BOTTLES" if isinstance(noun, Group) else "CONTENTS", noun)


def bottle_count(noun: Noun, shelf: Riddle) -> int:
    """Return how many bottles a noun stands for."""
    if isinstance(noun, Group):
        return len(noun.bottles)
    return sum(map(shelf.stock.of, noun.contents))


def heights_in(shelf: Riddle) -> Heights:
    if not shelf.heights:
        raise MissingSizeError("heights")
    return shelf.heights


def neighbours_in(parts: Tokens, bottle: int, shelf: Riddle) -> Bottles:
    """Return a bottle's neighbour on the side that these words name, or else on each."""
    steps = [_STEPS[side] for side in values(parts, "ITS_SIDE")] or _STEPS.values()
    return within(shelf.stock.shelf, *(bottle + step for step in steps))
