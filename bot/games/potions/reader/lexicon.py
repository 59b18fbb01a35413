"""The riddle's tokeniser. Each kind of token has a letter, so a regex can serve as a grammar."""

import re
from functools import cache, lru_cache
from typing import Any, NamedTuple

from bot.text.languages import LANGUAGES
from bot.text.vocabulary import fold
from solvers.potions.shelf import MAX_BOTTLES


class RiddleWord(NamedTuple):
    letter: str
    value: Any = None


Tokens = tuple[RiddleWord, ...]
SEVERAL = "several"  # the value of a word that can stand for several things named before it

# For each name under [riddle-patterns], the letters of its tokens and the value of the last. Of two
# matches of one length, the earlier here wins.
_MEANINGS: dict[str, tuple[str, object]] = {
    "poison": ("c", ("poison",)),
    "safe": ("nc", ("poison",)),
    "wine": ("c", ("wine",)),
    "forward": ("c", ("forward",)),
    "back": ("c", ("back",)),
    "potions": ("c", ("forward", "back")),
    "a-potion": ("ac", ("forward", "back")),
    "bottle": ("b", None),
    "place": ("b", "place"),
    "one": ("u", 1),
    "exactly-one": ("Xu", 1),
    "rest": ("r", None),
    "both-ends": ("e", "all"),
    "one-end": ("e", "any"),
    "middle": ("m", None),
    "even": ("y", 0),
    "odd": ("y", 1),
    "exactly": ("X", "exactly"),
    "immediately": ("i", None),
    "from-left": ("f", "left"),
    "from-right": ("f", "right"),
    "largest": ("Z", "large"),
    "smallest": ("Z", "small"),
    "larger": ("s", "large"),
    "smaller": ("s", "small"),
    "than": (">", None),
    "heights": ("H", None),
    "smallest-first": ("O", "small"),
    "largest-first": ("O", "large"),
    "left-of": ("R", "left"),
    "right-of": ("R", "right"),
    "just-left-of": ("iR", "left"),
    "just-right-of": ("iR", "right"),
    "its-left": ("T", "left"),
    "its-right": ("T", "right"),
    "just-its-left": ("iT", "left"),
    "just-its-right": ("iT", "right"),
    "whose-left": ("Y", "left"),
    "whose-right": ("Y", "right"),
    "next-to": ("N", None),
    "flanked": ("K", None),
    "both-sides-of": ("J", None),
    "between-those": ("B", "those"),
    "between": ("B", None),
    "at-least": ("X", "least"),
    "at-most": ("X", "most"),
    "somewhere": ("w", None),
    "always": ("h", None),
    "same": ("=", True),
    "different": ("=", False),
    "every": ("A", SEVERAL),
    "any": ("A", None),
    "both": ("d", SEVERAL),
    "some": ("a", None),
    "there-is": ("E", None),
    "not-both": ("x", None),
    "not-all": ("l", None),
    "among": ("k", None),
    "not": ("n", None),
    "none": ("n", SEVERAL),
    "neither": ("z", SEVERAL),
    "nor": ("z", None),
    "and": ("&", None),
    "question": ("q", None),
    "or": ("|", None),
    "through": ("t", None),
    "it": ("p", None),
    "they": ("p", SEVERAL),
    "is": ("v", None),
    "refused": ("?", None),
    "filler": ("", None),
}
_SIGNS = {",": ",", ":": ",", "(": "(", ")": ")", "-": "-", "/": "|"}
_DECORATION = re.compile(r"""(?:[\s"«»“”*_`·]|💀|🍷|⏩|⏪|🧪|🔥)*""")
_FIGURES = re.compile(r"[0-9]{1,3}(?![0-9])")


def shape(tokens: Tokens) -> str:
    return "".join(token.letter for token in tokens)


@lru_cache(maxsize=512)
def tokens_of(sentence: str, language: str) -> Tokens | None:
    """Return a sentence's tokens, or None if it has a word that this language's riddles do not."""
    found: list[RiddleWord] = []
    place = _past_decoration(sentence, 0)
    while place < len(sentence):
        matches = (
            (match.end(), meaning)
            for pattern, meaning in _patterns(language)
            if (match := pattern.match(sentence, place))
        )
        end, meaning = max(matches, key=lambda each: each[0], default=(place, ()))
        if end > place:
            found += meaning
        elif figures := _FIGURES.match(sentence, place):
            end = figures.end()
            found.append(RiddleWord("9", int(figures[0])))
        elif sentence[place] in _SIGNS:
            end = place + 1
            found.append(RiddleWord(_SIGNS[sentence[place]]))
        else:
            return None
        place = _past_decoration(sentence, end)
    return tuple(found)


def _past_decoration(sentence: str, place: int) -> int:
    match = _DECORATION.match(sentence, place)
    return match.end() if match else place


@cache
def _patterns(language: str) -> list[tuple[re.Pattern[str], Tokens]]:
    words = LANGUAGES[language].words
    groups = [
        (words.get("riddle-patterns", {}).get(name, []), _tokens(*meaning))
        for name, meaning in _MEANINGS.items()
    ]
    for letter, table in (("#", "numbers"), ("%", "ordinals")):
        spelt = {
            n: list(map(fold, each))
            for n, each in words.get(table, {}).items()
            if int(n) <= MAX_BOTTLES + 1 and (int(n) > 1 or table == "ordinals")  # `one` is a noun.
        }
        for spellings in (spelt, words.get(f"riddle-{table}-patterns", {})):
            groups += [(each, (RiddleWord(letter, int(n)),)) for n, each in spellings.items()]
    # A match may not stop in the middle of a word.
    return [
        (re.compile(f"(?:{spelling})(?:(?<![a-z])|(?![a-z]))"), tokens)
        for spellings, tokens in groups
        for spelling in spellings
    ]


def _tokens(letters: str, value: object) -> Tokens:
    return (*map(RiddleWord, letters[:-1]), RiddleWord(letters[-1], value)) if letters else ()
