"""The tokens of a message about bottles, and the patterns that are matched against them."""

import re
from collections.abc import Sequence
from string import ascii_lowercase
from typing import NamedTuple

from bot.text.numbers import CARDINALS, ORDINALS
from bot.text.vocabulary import Vocabulary, fold
from solvers.potions.shelf import CONTENTS, DRINKS, MAX_BOTTLES, POTIONS


class BottleWord(NamedTuple):
    kind: str
    text: str


WORDS = Vocabulary("potions-patterns")
_BOTTLES = [str(each) for each in range(1, MAX_BOTTLES + 1)]
_NUMBERS = CARDINALS.spellings(*_BOTTLES) | ORDINALS.spellings(*_BOTTLES)


def word(*names: str) -> str:
    """Return a pattern for these whole words, which may touch a figure as in `back7`."""
    return f"(?<![a-z]){WORDS.pattern(*names)}(?![a-z])"


# The kinds of token that a guess or a mark is read from.
_KINDS = {
    "NUMBER": "(?:^-)?[0-9]+",
    "POISON": word("poison") + "|💀|☠",
    "WINE": word("wine") + "|🍷",
    "FORWARD": word("forward") + "|⏩",
    "BACK": word("back") + "|⏪",
    "NOT": word("not") + "|!=|=/=|<>|[¬❌✗✘🚫]",
    "OR": word("or"),
    "BUT": word("but"),
    "PAUSE": word("and") + r"|[,;.\n]",
}
# These only help to tell a move from talk.
_OTHER_KINDS = {
    "BOTTLE": word("bottle"),
    "IS": word("is"),
    "SIGN": "[-/:+*×÷·^=]|(?<=[0-9])[(]",
    "FILLER": word("filler"),
    "UNREAD": r"[^\W\d]+",
}
_TOKEN = re.compile("|".join(f"(?P<{k}>{each})" for k, each in (_KINDS | _OTHER_KINDS).items()))
CONTENT = "|".join(_KINDS[each.upper()] for each in CONTENTS)
DENIAL = _KINDS["NOT"]
CLEAR = re.compile(word("clear"))

# One letter stands for each kind, so that `re` can match a row of tokens.
_LETTERS = dict(zip(_KINDS | _OTHER_KINDS, ascii_lowercase, strict=False))
_FAMILIES = {"DRINK": DRINKS, "WAY": POTIONS, "CONTENT": CONTENTS}

# Where a word looks like a number, a denial or a sign, and is none.
_FALSE_FRIENDS = re.compile(WORDS.pattern("false-friends"))


def normalised(text: str) -> str:
    """Return the normalised text, with bottle numbers in figures.

    If it already has figures, number words are only chatter, and are left as words.
    """
    text = _FALSE_FRIENDS.sub(" ", fold(text).replace("≠", "!=")).strip()
    if re.search("[0-9]", text):
        return text
    return re.sub("[a-z]+", lambda found: _NUMBERS.get(found[0], found[0]), text)


def names_a_content(text: str) -> bool:
    return bool(re.search(CONTENT, fold(text)))


def with_bottles_numbered(text: str, last: int, largest: int | None, smallest: int | None) -> str:
    """Put numbers in place of `the last one` and `the largest`, if the text may be a mark."""
    numbered = plain = fold(text)
    if names_a_content(plain) or CLEAR.search(plain):
        for name, bottle in (("last", last), ("largest", largest), ("smallest", smallest)):
            numbered = re.sub(word(name), f" {bottle} ", numbered) if bottle else numbered
    return text if numbered == plain else numbered


def all_tokens(normal_text: str) -> list[BottleWord]:
    """Return a text's tokens of every kind but FILLER."""
    tokens = (BottleWord(each.lastgroup or "", each[0]) for each in _TOKEN.finditer(normal_text))
    return [token for token in tokens if token.kind != "FILLER"]


def move_tokens(normal_text: str) -> list[BottleWord]:
    """Return the tokens that a guess or a mark is read from. A slash is then a pause."""
    tokens = (BottleWord("PAUSE", "/") if e.text == "/" else e for e in all_tokens(normal_text))
    return [token for token in tokens if token.kind in _KINDS]


def numbers(tokens: Sequence[BottleWord]) -> list[str]:
    return [token.text for token in tokens if token.kind == "NUMBER"]


class Shape:
    """A regular expression over kinds of token, such as `NUMBER IS? (POISON | WINE)`.

    DRINK is poison or wine, WAY is forward or back, and CONTENT is any of the four. Spaces mean
    nothing, and `#` opens a comment.
    """

    def __init__(self, pattern: str) -> None:
        def letters(name: re.Match[str]) -> str:
            kinds = _FAMILIES.get(name[0], [name[0]])
            return f"[{''.join(_LETTERS[each.upper()] for each in kinds)}]"

        self._pattern = re.compile(re.sub("[A-Z]+", letters, pattern), re.VERBOSE)

    def fits(self, tokens: Sequence[BottleWord]) -> bool:
        """Return whether the tokens have this shape, from the first to the last."""
        return bool(self._pattern.fullmatch(_in_letters(tokens)))

    def occurs_in(self, tokens: Sequence[BottleWord]) -> bool:
        return bool(self._pattern.search(_in_letters(tokens)))

    def find_all(self, tokens: list[BottleWord]) -> list[list[BottleWord]]:
        """Return each run of tokens that has this shape."""
        return [tokens[e.start() : e.end()] for e in self._pattern.finditer(_in_letters(tokens))]


def _in_letters(tokens: Sequence[BottleWord]) -> str:
    return "".join(_LETTERS[token.kind] for token in tokens)
