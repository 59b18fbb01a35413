"""Gives a meaning to each noun that the grammar matches.

Each function below is named after a rule, and is given what that rule matched.
"""

from collections.abc import Callable
from typing import Literal

from bot.games.potions.reader.nouns import (
    COUNTS,
    Amount,
    Contents,
    Group,
    MissingSizeError,
    NoSuchBottleError,
    Noun,
    UnreadableError,
    as_token,
    heights_in,
    neighbours_in,
)
from bot.games.potions.reader.parser import Tree
from bot.games.potions.reader.tokens import SEVERAL, Token, Tokens, kinds, values
from solvers.potions import Riddle
from solvers.potions.shelf import (
    CONTENTS,
    POTIONS,
    Content,
    Size,
    by_height,
)

_AMOUNTS: dict[str, Amount] = {"EVERY": "every", "BOTH": "every", "SOME": "some", "ONE": "one"}
_LONGEST_GAP = len(" of the ")  # With more between them, `last` and `three` are not one noun.


class Nouns:
    """A reader of the nouns of one clause."""

    def __init__(self, tokens: Tokens, shelf: Riddle, refer: Callable[[Token], Noun]) -> None:
        """Take a clause's tokens, and a function that returns what a pronoun stands for."""
        self.tokens, self.shelf, self.refer = tokens, shelf, refer
        self.sizes_given: list[tuple[Size, int]] = []  # in passing, as by `the largest (6)`
        self.is_doubtful = False
        self.lists_number_words = False  # as in `three and two`, with no word for a bottle

    def parts(self, tree: Tree) -> Tokens:
        """Return what a rule matched, with one BOTTLES or CONTENTS token for each noun."""
        return tuple(
            self.tokens[each] if isinstance(each, int) else self._noun(each)
            for each in tree.children
        )

    def _noun(self, tree: Tree) -> Token:
        return as_token(_MEANINGS[tree.rule](self.parts(tree), self))

    def group(self, *bottles: int) -> Group:
        if not bottles:
            raise UnreadableError
        for bottle in bottles:
            if bottle not in self.shelf.stock.shelf:
                raise NoSuchBottleError(bottle)
        return Group(tuple(dict.fromkeys(bottles)))

    def place(self, number: int, side: str = "left") -> int:
        """Return the bottle at a place. Those below zero count from the other end."""
        place = number if number >= 0 else self.shelf.bottles + 1 + number
        return place if side == "left" else self.shelf.bottles + 1 - place


def _side(parts: Tokens) -> str:
    return "".join(values(parts, "FROM_SIDE")) or "left"


def _choice(parts: Tokens) -> Literal["all", "any"]:
    if {"OR", "AND"} <= set(kinds(parts)) or "but" in values(parts, "AND"):  # `all but the last`
        raise UnreadableError
    return "any" if "OR" in kinds(parts) else "all"


def pronoun(parts: Tokens, nouns: Nouns) -> Noun:
    return nouns.refer(parts[0])


def bottles(parts: Tokens, nouns: Nouns) -> Group:
    groups: list[Group] = values(parts, "BOTTLES")
    if not groups:
        raise UnreadableError  # A pronoun that stands for contents.
    whole = groups[0]
    if len(groups) > 1:
        choices = {group.choice for group in groups if len(group.bottles) > 1} | {_choice(parts)}
        named = [bottle for group in groups for bottle in group.bottles]
        is_joined = {"AND", "OR", "NOR"} & set(kinds(parts))
        if len(choices) > 1 and is_joined - {"NOR"}:
            raise UnreadableError
        if not is_joined and len(set(named)) < len(named):
            raise UnreadableError  # `The largest, bottle 6` is no list.
        if is_joined and parts[-2].kind == "COMMA":
            raise UnreadableError  # Nor is the beginning of `of 1 and 3, two are wine`.
        whole = nouns.group(*named)._replace(
            choice="any" if "any" in choices else "all",
            extremes=tuple(size for group in groups for size in group.extremes),
        )
    elif parts[0].kind == "OR" and whole.choice != "any":
        raise UnreadableError  # It joins two clauses.
    if len(groups) == 1 and "EVERY" in kinds(parts):
        whole = whole._replace(is_each=True)
    return whole._replace(choice="among") if parts[0].kind == "AMONG" else whole


def restated(parts: Tokens, nouns: Nouns) -> Group:
    """Read bottles that are named twice. If one name is a size, the other says where it stands."""
    first, *others = values(parts, "BOTTLES")
    again = bottles(tuple(map(as_token, others)), nouns)
    plain, named = sorted((first, again), key=lambda group: group.by_size)
    if named.by_size and not plain.by_size and len(named.extremes) == len(plain.bottles):
        nouns.sizes_given += zip(named.extremes, plain.bottles, strict=True)
        return plain._replace(extremes=named.extremes)
    if set(first.bottles) != set(again.bottles):
        raise UnreadableError
    return Group(*first)


def with_neighbour(parts: Tokens, nouns: Nouns) -> Group:
    ((bottle, *others),) = (each.bottles for each in values(parts, "BOTTLES"))
    pair = (bottle, *neighbours_in(parts, bottle, nouns.shelf))
    if others or len(pair) != 2:
        raise UnreadableError
    return Group(pair)


def run(parts: Tokens, nouns: Nouns) -> Group:
    first, last = map(nouns.place, values(parts, *COUNTS, "ORDINAL"))
    return nouns.group(*range(first, last + 1))


def numbered(parts: Tokens, nouns: Nouns) -> Group:
    places = (nouns.place(each, _side(parts)) for each in values(parts, *COUNTS))
    return nouns.group(*places)._replace(choice=_choice(parts))


def number_in_words(parts: Tokens, nouns: Nouns) -> Group:
    nouns.lists_number_words = True
    return numbered(parts, nouns)


def ordinal(parts: Tokens, nouns: Nouns) -> Group:
    number, side = parts[0].value, _side(parts)
    if number == -1 and "FROM_SIDE" in kinds(parts):
        nouns.is_doubtful = True  # `The last on the right` is bottle 7, and `from` it bottle 1.
        return _at_an_end(nouns, 1, side)
    return nouns.group(nouns.place(number, side))


def ordinals(parts: Tokens, nouns: Nouns) -> Group:
    numbers = values(parts, "ORDINAL")
    if len(set(numbers)) < len(numbers) or min(numbers) < 0:
        raise UnreadableError
    nouns.is_doubtful |= _side(parts) == "right"
    places = (nouns.place(each, _side(parts)) for each in numbers)
    return nouns.group(*places)._replace(choice=_choice(parts))


def from_each_end(parts: Tokens, nouns: Nouns) -> Group:
    if values(parts, "ENDS") == ["any"] or len(set(values(parts, "FROM_SIDE"))) == 1:
        raise UnreadableError
    return nouns.group(*(nouns.place(parts[0].value, side) for side in ("left", "right")))


def end_run(parts: Tokens, nouns: Nouns) -> Group:
    (number,), (count,) = values(parts, "ORDINAL"), values(parts, *COUNTS)
    is_last_from_the_left = number == -1 and "left" in values(parts, "FROM_SIDE")
    is_one_phrase = parts[1].start - parts[0].end <= _LONGEST_GAP
    if number not in (1, -1) or count < 2 or is_last_from_the_left or not is_one_phrase:
        raise UnreadableError
    return _at_an_end(nouns, count, "right" if number == -1 else _side(parts))


def outermost(parts: Tokens, nouns: Nouns) -> Group:
    return _at_an_end(nouns, parts[0].value, _side(parts))


def _at_an_end(nouns: Nouns, count: int, side: str) -> Group:
    row = nouns.shelf.stock.shelf
    if not 0 < count <= len(row):
        raise UnreadableError
    return Group(row[:count] if side == "left" else row[-count:])


def extreme(parts: Tokens, nouns: Nouns) -> Group:
    size = parts[0].value
    bottle = nouns.shelf.largest if size == "large" else nouns.shelf.smallest
    if bottle is None:
        raise MissingSizeError(size)
    return Group((bottle,), extremes=(size,))


def ranked(parts: Tokens, nouns: Nouns) -> Group:
    count, (size,) = parts[0].value, values(parts, "EXTREME", "COMPARED")
    if not 2 <= count < nouns.shelf.bottles:
        raise UnreadableError
    order = by_height(heights_in(nouns.shelf), size)
    if parts[0].kind == "ORDINAL":
        return Group((order[count - 1],))
    return Group(tuple(sorted(order[:count])), rank=size)


def ends(parts: Tokens, nouns: Nouns) -> Group:
    if values(parts, "NUMBER") not in ([], [2]):
        raise UnreadableError
    (choice,) = values(parts, "ENDS")
    both = (1, nouns.shelf.bottles)
    return Group(both, "any" if choice == "any" else "all", is_each=choice == "each")


def middle(parts: Tokens, nouns: Nouns) -> Group:
    (count,), row = values(parts, "FIGURE", "NUMBER") or [1], nouns.shelf.stock.shelf
    beside, is_odd = divmod(len(row) - count, 2)
    if is_odd or beside < 1:
        raise UnreadableError
    return nouns.group(*row[beside:-beside])


def half(parts: Tokens, nouns: Nouns) -> Group:
    (number,), count = values(parts, "ORDINAL") or [1], nouns.shelf.bottles
    if number not in (1, 2, -1):
        raise UnreadableError
    nouns.is_doubtful |= count % 2 == 1  # The middle bottle is taken to be in neither half.
    side = _side(parts) if number == 1 else "right"
    return _at_an_end(nouns, count // 2, side)._replace(choice="among")


def parity(parts: Tokens, nouns: Nouns) -> Group:
    (remainder,) = values(parts, "PARITY")
    named = tuple(each for each in nouns.shelf.stock.shelf if each % 2 == remainder)
    return Group(named, "any" if parts[0].kind in ("SOME", "ONE") else "all")


def contents(parts: Tokens, _nouns: Nouns) -> Contents:
    listed: list[Contents] = values(parts, "CONTENTS")
    if not listed or (len(listed) == 1 and parts[0].kind == "OR"):
        raise UnreadableError  # A pronoun that stands for bottles, or an `or` between clauses.
    if len(listed) == 1:
        return listed[0]
    named = {content for each in listed for content in each.contents}
    is_a_choice = "AND" not in kinds(parts) and {"OR", "NOR"} & set(kinds(parts))
    is_both_potions = "AND" in kinds(parts) and len(listed) == 2 and named == set(POTIONS)
    if not (is_a_choice or is_both_potions) or any(e.size or e.is_harmless for e in listed):
        raise UnreadableError  # They may be two things side by side, or two clauses.
    in_order = tuple(content for content in CONTENTS if content in named)
    return Contents(in_order, "some" if "OR" in kinds(parts) else None)


def content(parts: Tokens, _nouns: Nouns) -> Contents:
    named = set(values(parts, "DRINK", "WAY")) or set(values(parts, "THROUGH_FIRE"))
    is_harmless = "HARMLESS" in kinds(parts)
    if len(named) > 1 or (is_harmless and "poison" in named):
        raise UnreadableError
    size = next(iter(values(parts, "COMPARED")), None)
    only: Content = next(iter(named), "wine")
    return Contents((only,), _AMOUNTS.get(parts[0].kind), size, is_harmless and not named)


def whole_stock(parts: Tokens, nouns: Nouns) -> Contents:
    """Read `the two wines` as `every wine`, if the stock has just two."""
    named = content(parts, nouns)
    if values(parts, *COUNTS) != [nouns.shelf.stock.of(named.only)] or named.only in POTIONS:
        raise UnreadableError
    return named._replace(amount="every")


def potions(parts: Tokens, _nouns: Nouns) -> Contents:
    if values(parts, "FIGURE", "NUMBER") not in ([], [2]):
        raise UnreadableError
    amount = _AMOUNTS.get(parts[0].kind)
    is_one_of_two = amount == "one" and SEVERAL in values(parts, "POTION")
    return Contents(POTIONS, "some" if is_one_of_two else None if amount == "every" else amount)


_MEANINGS: dict[str, Callable[[Tokens, Nouns], Noun]] = {
    "bare_number": numbered,
    "number_as_subject": numbered,
    **{
        each.__name__: each
        for each in (
            *(pronoun, bottles, restated, run, numbered, ordinal, ordinals, from_each_end),
            *(end_run, outermost, extreme, ranked, ends, middle, half, parity),
            *(number_in_words, with_neighbour),
            *(contents, content, whole_stock, potions),
        )
    },
}
