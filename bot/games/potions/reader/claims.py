"""The types of a parsed clause and of its statements, and helpers that build clues from it."""

from typing import Any, NamedTuple

from bot.games.potions.reader.lexicon import Tokens, shape
from bot.games.potions.reader.nouns import Contents, Group, UnreadableError
from solvers.potions import Clue, Riddle, clues
from solvers.potions.constraints import Bound
from solvers.potions.shelf import CONTENTS, Content
from solvers.potions.size_clues import Ranked


class Setting(NamedTuple):
    """A statement about the shelf rather than a clue.

    It gives the number of `bottles` or of a content, the `large` or `small` bottle, or `heights`.
    """

    name: str
    value: Any


class Doubt:
    """A marker on a clue whose words had another reading, so that the player is told of it."""


Statement = Clue | Setting | Doubt


class Clause(NamedTuple):
    words: Tokens
    flags: str  # the letters of the tokens that qualify all of it
    shelf: Riddle  # as far as it is known, without its clues

    @property
    def shape(self) -> str:
        return shape(self.words)

    @property
    def groups(self) -> list[Group]:
        return self.values("G")

    @property
    def stuffs(self) -> list[Contents]:
        return self.values("C")

    @property
    def numbers(self) -> list[int]:
        return self.values("9#u")

    @property
    def bound(self) -> Bound:
        bound: Bound = next(filter(None, self.values("X")), "exactly")
        return bound

    @property
    def denies(self) -> bool:
        return "n" in self.flags or "z" in self.flags

    def values(self, letters: str) -> list[Any]:
        return [word.value for word in self.words if word.letter in letters]

    def must_affirm(self) -> None:
        if self.denies:
            raise UnreadableError


def located(clause: Clause, stuff: Contents, group: Group) -> list[Statement]:
    """Return the clues saying that a content is in these bottles or, if denied, that it is not."""
    bottles, by_size = group.bottles, group.by_size
    if not bottles:
        raise UnreadableError
    if clause.denies:
        if len(stuff.contents) == 2:
            others = tuple(content for content in CONTENTS if content not in stuff.contents)
            return [clues.OneOf(bottles, others, by_size=by_size)]
        return [clues.NoneOf(bottles, content, by_size=by_size) for content in stuff.contents]
    content = stuff.only
    stocked = clause.shelf.stock.of(content)
    # In `1 and 2 are all poison`, too few bottles for the stock, `all` is about the bottles.
    is_all_of_it = stuff.amount == "every" and (clause.shape != "GC" or len(bottles) >= stocked)
    if is_all_of_it or (stocked == 1 and len(bottles) > 1):
        return [clues.Among(bottles, content, by_size=by_size)]
    if group.choice != "all" and len(bottles) > 1:
        return [clues.AtLeast(bottles, content, 1, by_size=by_size), Doubt()]
    clue = clues.OneOf(bottles, (content,), by_size=by_size)
    # `There is poison in the first three` may mean in each, or in one of them.
    return [clue, Doubt()] if clause.shape[0] == "C" and len(bottles) > 2 else [clue]


def counted(
    shelf: Riddle, group: Group, content: Content, total: int, bound: Bound = "exactly"
) -> Clue:
    if total > len(group.bottles):
        raise UnreadableError
    if bound == "exactly" and group.extreme and len(group.bottles) > 1:
        return Ranked.of(shelf.heights, len(group.bottles), group.extreme, content, total)
    kind = {"exactly": clues.Exactly, "least": clues.AtLeast, "most": clues.AtMost}[bound]
    return kind(group.bottles, content, total, by_size=group.by_size)
