"""The types of a parsed clause and of its statements, and helpers that build clues from it."""

from enum import Enum, auto
from typing import Any, NamedTuple

from bot.games.potions.reader.nouns import COUNTS, Contents, Group, Noun, UnreadableError
from bot.games.potions.reader.tokens import Tokens, kinds, values
from solvers.potions import Clue, Riddle, clues
from solvers.potions.constraints import Bound
from solvers.potions.shelf import CONTENTS, Bottles, Content
from solvers.potions.size_clues import Ranked


class Setting(NamedTuple):
    """A statement about the shelf rather than a clue.

    It gives the number of `bottles` or of a content, the `large` or `small` bottle, `heights`, or
    the drink that fills `half` of the bottles or the `rest` of them.
    """

    name: str
    value: Any


class Remark(Enum):
    DOUBT = auto()  # The words have another reading, so the player is told which was taken.
    GUESS = auto()  # Some words were passed over, or the meaning comes from the clause before.


Statement = Clue | Setting | Remark


class Clause(NamedTuple):
    rule: str
    parts: Tokens  # what the rule matched, with one token for each noun
    words: frozenset[str]  # the kinds of all its tokens, among which are the grammar's qualifiers
    shelf: Riddle  # as far as it is known, without its clues

    @property
    def kinds(self) -> tuple[str, ...]:
        return kinds(self.parts)

    @property
    def nouns(self) -> list[Noun]:
        return self.values("BOTTLES", "CONTENTS")

    @property
    def groups(self) -> list[Group]:
        return self.values("BOTTLES")

    @property
    def stuffs(self) -> list[Contents]:
        return self.values("CONTENTS")

    @property
    def numbers(self) -> list[int]:
        """Return its counts, in which `more than one` is at least two."""
        step = {"more": 1, "fewer": -1}.get("".join(filter(None, self.values("BOUND"))), 0)
        return [each + step for each in self.values(*COUNTS)]

    @property
    def bound(self) -> Bound:
        said = set(self.values("BOUND"))
        if said & {"least", "more"}:
            return "least"
        return "most" if said & {"most", "fewer"} else "exactly"

    @property
    def denies(self) -> bool:
        return self.has("NOT", "NOR")

    def has(self, *wanted: str) -> bool:
        return not self.words.isdisjoint(wanted)

    def values(self, *wanted: str) -> list[Any]:
        return values(self.parts, *wanted)

    def must_affirm(self) -> None:
        if self.denies:
            raise UnreadableError

    def without(self, kind: str) -> "Clause":
        return self._replace(parts=tuple(each for each in self.parts if each.kind != kind))

    def denied(self, denies: bool) -> "Clause":
        """Return the same clause, denied or affirmed."""
        affirmed = self.words - {"NOT", "NOR"}
        return self._replace(words=affirmed | {"NOT"} if denies else affirmed)


def doubt_if(is_doubtful: object) -> list[Statement]:
    return [Remark.DOUBT] if is_doubtful else []


def located(clause: Clause, stuff: Contents, group: Group) -> list[Statement]:
    """Return the clues saying that a content is in these bottles or, if denied, that it is not."""
    bottles, by_size = group.bottles, group.by_size
    if not bottles:
        raise UnreadableError
    if clause.denies:
        if len(stuff.contents) > 1:
            others = tuple(content for content in CONTENTS if content not in stuff.contents)
            if not others:
                raise UnreadableError
            return [clues.OneOf(bottles, others, by_size=by_size)]
        return [clues.NoneOf(bottles, stuff.only, by_size=by_size)]
    content = stuff.only
    if _is_all_of_it(clause, stuff, group):
        return [clues.Among(bottles, content, by_size=by_size)]
    is_too_many = len(bottles) > clause.shelf.stock.of(content) and clause.kinds[0] == "CONTENTS"
    if len(bottles) > 1 and (group.choice != "all" or (is_too_many and not group.is_each)):
        is_plain = clause.rule != "holds" and stuff.amount in ("some", "one")
        return [clues.AtLeast(bottles, content, 1, by_size=by_size), *doubt_if(not is_plain)]
    # `There is poison in the first three` may mean in each, or in one of them.
    is_doubtful = clause.kinds[0] == "CONTENTS" and not group.is_each and len(bottles) > 2
    return [clues.OneOf(bottles, (content,), by_size=by_size), *doubt_if(is_doubtful)]


def _is_all_of_it(clause: Clause, stuff: Contents, group: Group) -> bool:
    """Return whether a clause says that a content is nowhere but in these bottles."""
    stocked, named = clause.shelf.stock.of(stuff.only), len(group.bottles)
    if stocked == 1 and named > 1:
        return True
    if clause.rule == "holds" and clause.kinds[0] == "BOTTLES":
        # In `1 and 2 are all poison`, too few bottles for the stock, `all` is about the bottles.
        return stuff.amount == "every" and named >= stocked and not group.is_each
    # `The wines are in odd places` cannot mean in each of them, since there are too many.
    is_definite = clause.rule == "holds" and not (stuff.amount or clause.has("THERE_IS"))
    is_plural = group.choice == "all" or clause.has("ARE", "EVERY")
    return stuff.amount == "every" or (is_definite and is_plural and named > stocked)


def count_in(
    shelf: Riddle, group: Group, content: Content, total: int, bound: Bound = "exactly"
) -> Clue:
    if not 0 <= total <= len(group.bottles):
        raise UnreadableError
    if bound == "exactly" and group.rank:
        return Ranked.of(shelf.heights, len(group.bottles), group.rank, content, total)
    kind = {"exactly": clues.Exactly, "least": clues.AtLeast, "most": clues.AtMost}[bound]
    return kind(group.bottles, content, total, by_size=group.by_size)


def in_region(clause: Clause, stuff: Noun, region: Bottles) -> list[Statement]:
    if not isinstance(stuff, Contents) or stuff.size or stuff.is_harmless:
        raise UnreadableError
    if clause.numbers:
        clause.must_affirm()
        return [count_in(clause.shelf, Group(region), stuff.only, clause.numbers[0], clause.bound)]
    return located(clause, stuff, Group(region, "any"))


def one_bottle(noun: Noun) -> int:
    if not isinstance(noun, Group) or len(noun.bottles) != 1:
        raise UnreadableError
    return noun.bottles[0]


def apart(*contents: Content) -> Clue:
    return clues.Apart(*sorted(contents, key=CONTENTS.index))


def require_at_least_one(clause: Clause) -> None:
    if clause.bound != "least" or clause.numbers != [1] or clause.denies:
        raise UnreadableError
