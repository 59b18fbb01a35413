"""Gathering a clause's tokens into nouns: `G` for a group of bottles, and `C` for contents."""

import re
from collections.abc import Callable
from typing import Any, Literal, NamedTuple

from bot.chat.errors import UserError
from bot.games.potions.reader.lexicon import RiddleWord, Tokens, shape
from solvers.potions import Riddle
from solvers.potions.shelf import CONTENTS, POTIONS, Bottles, Content, Heights, Size, by_height

Amount = Literal["every", "some", "one"]
_AMOUNTS: dict[str, Amount] = {"A": "every", "a": "some", "u": "one"}


class UnreadableError(Exception):
    """A clause whose words are known, but do not make a clue."""


class Group(NamedTuple):
    bottles: Bottles
    choice: Literal["all", "any", "among"] = "all"  # `1 and 2`, `1 or 2`, `among 1 and 2`
    by_size: bool = False
    extreme: Size | None = None  # It is the largest bottle, or the smallest, or the few such.


class Contents(NamedTuple):
    contents: tuple[Content, ...]
    amount: Amount | None = None
    size: Size | None = None  # `a larger bottle of poison`

    @property
    def is_either(self) -> bool:
        """Return whether it leaves open which content is meant: `poison or wine`, `a potion`."""
        return len(self.contents) > 1 and self.amount in ("some", "one")

    @property
    def only(self) -> Content:
        if len(self.contents) != 1:
            raise UnreadableError
        return self.contents[0]


def heights_in(shelf: Riddle) -> Heights:
    if not shelf.heights:
        raise UserError("reader-no-heights")
    return shelf.heights


def with_nouns(tokens: Tokens, shelf: Riddle) -> Tokens:
    for pattern, rewrite in _REWRITES:
        for match in reversed(list(pattern.finditer(shape(tokens)))):
            start, end = match.span()
            tokens = (*tokens[:start], *rewrite(tokens[start:end], shelf), *tokens[end:])
    return tokens


def _group(shelf: Riddle, group: Group) -> Tokens:
    if strays := [bottle for bottle in group.bottles if bottle not in shelf.stock.shelf]:
        raise UserError("reader-no-such-bottle", bottle=strays[0], bottles=shelf.bottles)
    if not group.bottles:
        raise UnreadableError
    return (RiddleWord("G", group._replace(bottles=tuple(dict.fromkeys(group.bottles)))),)


def _values(tokens: Tokens, letters: str) -> list[Any]:
    return [token.value for token in tokens if token.letter in letters]


def _choice(tokens: Tokens) -> Literal["all", "any"]:
    if "|" in shape(tokens) and "&" in shape(tokens):
        raise UnreadableError
    return "any" if "|" in shape(tokens) else "all"


def _denial(tokens: Tokens) -> Tokens:
    """Return a `nor` token if the list has one, so that it still denies once it is one token."""
    return (RiddleWord("z"),) if "z" in shape(tokens) else ()


def _drop(_tokens: Tokens, _shelf: Riddle) -> Tokens:
    return ()


def _range(tokens: Tokens, shelf: Riddle) -> Tokens:
    first, last = (_place(shelf, each) for each in tokens if each.letter in "9#u%")
    return _group(shelf, Group(tuple(range(first, last + 1))))


def _place(shelf: Riddle, token: RiddleWord, side: str = "left") -> int:
    place: int = token.value if token.value > 0 else shelf.bottles + 1 + token.value
    return place if side == "left" else shelf.bottles + 1 - place


def _numbered(tokens: Tokens, shelf: Riddle) -> Tokens:
    side = "".join(_values(tokens, "f")) or "left"
    places = tuple(_place(shelf, each, side) for each in tokens if each.letter in "9#u")
    return *_denial(tokens), *_group(shelf, Group(places, _choice(tokens)))


def _ordinal(tokens: Tokens, shelf: Riddle) -> Tokens:
    """Return the group that an ordinal names: `second from the right`, `the first three`.

    `The last from the right` is unreadable, since it could be either end.
    """
    (ordinal,) = (each for each in tokens if each.letter == "%")
    side = "".join(_values(tokens, "f")) or "left"
    if ordinal.value == -1 and "f" in shape(tokens):
        raise UnreadableError  # It could be either end.
    place = _place(shelf, ordinal, side)
    (count,) = _values(tokens, "9#") or [1]
    if count == 1:
        return _group(shelf, Group((place,)))
    if place not in (1, shelf.bottles) or count > shelf.bottles:
        raise UnreadableError
    row = shelf.stock.shelf
    return _group(shelf, Group(row[:count] if place == 1 else row[-count:]))


def _outermost(tokens: Tokens, shelf: Riddle) -> Tokens:
    """Return the group at one end of the shelf, as in `the three bottles on the left`."""
    (side,), (count,) = _values(tokens, "f"), _values(tokens, "9#") or [1]
    row = shelf.stock.shelf
    return _group(shelf, Group(row[:count] if side == "left" else row[-count:]))


def _nth_from_each_end(tokens: Tokens, shelf: Riddle) -> Tokens:
    """Return the two bottles named by a phrase such as `the second from each end`."""
    place = _place(shelf, tokens[0])
    return _group(shelf, Group((place, shelf.bottles + 1 - place)))


def _extreme(tokens: Tokens, shelf: Riddle) -> Tokens:
    (size,) = _values(tokens, "Zs")
    bottle = shelf.largest if size == "large" else shelf.smallest
    if bottle is None:
        raise UserError("reader-no-extreme", size=size)
    return _group(shelf, Group((bottle,), by_size=True, extreme=size))


def _ranked(tokens: Tokens, shelf: Riddle) -> Tokens:
    """Return the group named by its rank in size: `the three largest`, `the second smallest`."""
    (size,), (count,) = _values(tokens, "Zs"), _values(tokens, "9#%")
    if not 1 <= count <= shelf.bottles:
        raise UnreadableError
    order = by_height(heights_in(shelf), size)
    if "%" in shape(tokens):
        return _group(shelf, Group((order[count - 1],)))
    return _group(shelf, Group(tuple(sorted(order[:count])), extreme=size))


def _ends_middle_or_parity(tokens: Tokens, shelf: Riddle) -> Tokens:
    (token,), last = (each for each in tokens if each.letter in "emy"), shelf.bottles
    if token.letter == "e":
        return _group(shelf, Group((1, last), token.value))
    if token.letter == "y":
        bottles = tuple(each for each in shelf.stock.shelf if each % 2 == token.value)
        return _group(shelf, Group(bottles, "any" if tokens[0].letter in "au" else "all"))
    if last % 2 == 0:
        raise UnreadableError
    return _group(shelf, Group((last // 2 + 1,)))


def _groups(tokens: Tokens, shelf: Riddle) -> Tokens:
    groups: list[Group] = _values(tokens, "G")
    bottles = tuple(bottle for group in groups for bottle in group.bottles)
    choices = {group.choice for group in groups if len(group.bottles) > 1} | {_choice(tokens)}
    if len(choices) > 1 and set(shape(tokens)) & set("&|"):
        raise UnreadableError
    whole = Group(bottles, "any" if "any" in choices else "all", any(g.by_size for g in groups))
    return *_denial(tokens), *_group(shelf, whole)


def _among(tokens: Tokens, _shelf: Riddle) -> Tokens:
    return (RiddleWord("G", tokens[-1].value._replace(choice="among")),)


def _whole_stock(tokens: Tokens, shelf: Riddle) -> Tokens:
    """Rewrite `the two wines` as `every wine`, if the stock has just two."""
    (count,), (contents,) = _values(tokens, "9#"), _values(tokens, "c")
    return (RiddleWord("A"), tokens[-1]) if count == sum(map(shelf.stock.of, contents)) else tokens


def _potion_in(tokens: Tokens, shelf: Riddle) -> Tokens:
    """Rewrite the 4 of `4 takes you back` as a bottle, since there are never four of a potion."""
    number, stuff = tokens
    if number.value == 1 or len(stuff.value) > 1 or stuff.value[0] not in POTIONS:
        return tokens
    return *_group(shelf, Group((number.value,))), stuff


def _one_end(tokens: Tokens, _shelf: Riddle) -> Tokens:
    """Rewrite `exactly one end` as a count among the two ends."""
    return (RiddleWord("u", 1), *tokens) if tokens[0].value == "any" else tokens


def _stuff(tokens: Tokens, _shelf: Riddle) -> Tokens:
    (contents,), size = _values(tokens, "c"), next(iter(_values(tokens, "s")), None)
    return (RiddleWord("C", Contents(contents, _AMOUNTS.get(tokens[0].letter), size)),)


def _stuffs(tokens: Tokens, _shelf: Riddle) -> Tokens:
    stuffs: list[Contents] = _values(tokens, "C")
    named = {content for stuff in stuffs for content in stuff.contents}
    contents = tuple(content for content in CONTENTS if content in named)
    if any(stuff.size for stuff in stuffs):
        raise UnreadableError
    if "&" in shape(tokens) and named != set(POTIONS):
        return tokens  # Two things that stand side by side, or two clauses.
    return *_denial(tokens), RiddleWord(
        "C", Contents(contents, "some" if "|" in shape(tokens) else None)
    )


_JOIN = "(?:,?[&|z]t?|,)"
# In order. 9 is a number in figures, # one in words, u the word for one, and % an ordinal.
_REWRITES: list[tuple[re.Pattern[str], Callable[[Tokens, Riddle], Tokens]]] = [
    (re.compile(pattern), rewrite)
    for pattern, rewrite in (
        ("(?<=[%Zm])u(?![b9])|u(?=t?[%Zme]b?(?:[vf]|$))|(?<=b)b", _drop),
        ("(?<=b)9[t-]b?9|9[t-]9|(?<=b)[#u]tb?#|%b?t%", _range),
        ("[t()]|(?<![9])-", _drop),
        ("(?<![9#])%b?e", _nth_from_each_end),
        ("(?:%|(?<!b)[9#])b?[Zs](?!>)b?", _ranked),
        ("b?Zb?", _extreme),
        (f"%[9#](?![,&|][9#])b?f?|(?<!b)[9#]b?%(?![9#]|b?{_JOIN}b?%)b?f?", _ordinal),
        ("b?%b?f?", _ordinal),
        ("(?<!b)[9#]bf", _outermost),
        ("(?<=X)e", _one_end),
        ("(?<!X)A?[9#]b?c(?=.*[RTYNKs])", _whole_stock),
        ("[au]?b?yb?|(?:#(?=b))?b?[em]b?", _ends_middle_or_parity),
        ("b9(?:,?9(?![bc]))*(?:,?[&|z]9)*f?|b[#u](?:(?:,[#u])*,?[&|z][#u])?f?", _numbered),
        ("9(?:,9)*(?:,?[&|z]9)+|9(?=[vn])|(?<=[cvnkzRNK>=|&])9(?:,9)*$|(?<=G[&|z])9", _numbered),
        ("9c", _potion_in),
        ("b(?=G)|(?<=G)b|(?<=A)b(?=G)|A(?=G)", _drop),
        (f"[|z]?G(?:{_JOIN}G)+", _groups),
        ("kG", _among),
        ("(?:(?<!X)[Aau])?s?b?cb?(?:s(?=>p|$))?", _stuff),
        ("[|z]?C(?:,C)*(?:,?[&|z]C)+", _stuffs),
    )
]
