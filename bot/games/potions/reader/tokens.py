"""Turning a sentence into the tokens that riddle.grammar names, in whichever language fits it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from typing import Any, NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from bot.games.potions.reader.phrases import spelt_out
from bot.text.languages import LANGUAGES
from bot.text.vocabulary import fold
from solvers.potions.shelf import MAX_BOTTLES


class Token(NamedTuple):
    kind: str
    value: Any = None
    start: int = 0  # in its sentence
    end: int = 0


Tokens = tuple[Token, ...]
SEVERAL = "several"  # the value of a word that can stand for several things named before it

# For each name under [riddle-patterns], the kinds of its tokens and the value of the last.
_MEANINGS: dict[str, tuple[str, object]] = {
    "poison": ("DRINK", "poison"),
    "wine": ("DRINK", "wine"),
    "harmless": ("HARMLESS", None),
    "forward": ("WAY", "forward"),
    "back": ("WAY", "back"),
    "through-fire": ("THROUGH_FIRE", "forward"),
    "potion": ("POTION", None),
    "potions": ("POTION", SEVERAL),
    "magic-potions": ("MAGIC", None),
    "bottle": ("BOTTLE", None),
    "numbered": ("BOTTLE", None),
    "place": ("BOTTLE", "place"),
    "one": ("ONE", 1),
    "another": ("ONE", 1),
    "exactly-one": ("BOUND ONE", 1),
    "rest": ("REST", None),
    "half": ("HALF", None),
    "each-end": ("ENDS", "each"),
    "both-ends": ("ENDS", "all"),
    "one-end": ("ENDS", "any"),
    "middle": ("MIDDLE", None),
    "even": ("PARITY", 0),
    "odd": ("PARITY", 1),
    "from-left": ("FROM_SIDE", "left"),
    "from-right": ("FROM_SIDE", "right"),
    "largest": ("EXTREME", "large"),
    "smallest": ("EXTREME", "small"),
    "larger": ("COMPARED", "large"),
    "smaller": ("COMPARED", "small"),
    "than": ("THAN", None),
    "that": ("THAT", None),
    "heights": ("HEIGHTS", None),
    "smallest-first": ("BY_SIZE", "small"),
    "largest-first": ("BY_SIZE", "large"),
    "left-of": ("SIDE_OF", "left"),
    "right-of": ("SIDE_OF", "right"),
    "just-left-of": ("IMMEDIATELY SIDE_OF", "left"),
    "just-right-of": ("IMMEDIATELY SIDE_OF", "right"),
    "its-left": ("ITS_SIDE", "left"),
    "its-right": ("ITS_SIDE", "right"),
    "just-its-left": ("IMMEDIATELY ITS_SIDE", "left"),
    "just-its-right": ("IMMEDIATELY ITS_SIDE", "right"),
    "whose-left": ("WHOSE_SIDE", "left"),
    "whose-right": ("WHOSE_SIDE", "right"),
    "next-to": ("NEXT_TO", None),
    "not-next-to": ("NOT NEXT_TO", None),
    "in-a-row": ("IN_A_ROW", None),
    "flanked": ("FLANKED", "both"),
    "its-neighbours": ("FLANKED", "either"),
    "both-sides-of": ("BOTH_SIDES_OF", "both"),
    "neighbours-of": ("BOTH_SIDES_OF", "either"),
    "places-apart": ("PLACES_APART", None),
    "one-side": ("ONE_SIDE", None),
    "between-those": ("BETWEEN", "those"),
    "between": ("BETWEEN", None),
    "immediately": ("IMMEDIATELY", None),
    "somewhere": ("SOMEWHERE", None),
    "always": ("ALWAYS", None),
    "same": ("ALIKE", True),
    "different": ("ALIKE", False),
    "every": ("EVERY", SEVERAL),
    "any": ("EVERY", None),
    "both": ("BOTH", SEVERAL),
    "some": ("SOME", None),
    "there-is": ("THERE_IS", None),
    "exactly": ("BOUND", None),
    "is-only": ("IS BOUND", None),
    "times": ("TIMES", None),
    "at-least": ("BOUND", "least"),
    "at-most": ("BOUND", "most"),
    "more-than": ("BOUND", "more"),
    "fewer-than": ("BOUND", "fewer"),
    "not-both": ("NOT_BOTH", None),
    "not-all": ("NOT_ALL", None),
    "among": ("AMONG", None),
    "may": ("MAY", None),
    "never": ("NOT", "never"),
    "not": ("NOT", None),
    "is-not": ("IS NOT", None),
    "none": ("NOT", SEVERAL),
    "nothing": ("NOT BOTTLE", None),
    "neither": ("NOR", SEVERAL),
    "neither-of-them": ("NOR IT", SEVERAL),
    "nor": ("NOR", None),
    "likewise": ("LIKEWISE", None),
    "and": ("AND", None),
    "but": ("AND", "but"),
    "or": ("OR", None),
    "if": ("IF", None),
    "through": ("THROUGH", None),
    "it": ("IT", None),
    "they": ("IT", SEVERAL),
    "is": ("IS", None),
    "are": ("ARE", None),
    "question": ("QUESTION", None),
    "refused": ("REFUSED", None),
    "caveat": ("CAVEAT", None),
    "filler": ("", None),
}
_SIGNS = {
    ",": Token("COMMA"),
    ":": Token("COMMA"),
    "(": Token("OPEN"),
    ")": Token("CLOSE"),
    "-": Token("DASH"),
    "/": Token("OR"),
    "&": Token("AND"),
    "+": Token("AND"),
    "#": Token("BOTTLE"),
    "=": Token("EQUALS", True),
    "→": Token("IS"),
    "≠": Token("EQUALS", False),
    "×": Token("TIMES"),
    "≥": Token("BOUND", "least"),
    "≤": Token("BOUND", "most"),
    **dict.fromkeys("<>", Token("REFUSED")),
    **dict.fromkeys("¬❌🚫⛔✗✘", Token("NOT")),
}
_NOTIONS = {
    **dict.fromkeys(("DRINK", "WAY", "THROUGH_FIRE", "EXTREME", "BOUND"), "{}"),
    **dict.fromkeys(("FIGURE", "NUMBER", "ORDINAL", "ALIKE", "EQUALS"), "{}"),
    **dict.fromkeys(("NOT", "NOR"), "not"),
    **dict.fromkeys(("NOT_ALL", "NOT_BOTH", "REFUSED"), "most"),
    **dict.fromkeys(("FLANKED", "BOTH_SIDES_OF", "ONE_SIDE"), "flanked"),
    **dict.fromkeys(("NEXT_TO", "IN_A_ROW"), "next-to"),
    **{each: each.lower() for each in ("HARMLESS", "ENDS", "MIDDLE", "PARITY", "BETWEEN")},
    "CAVEAT": "caveat",
    "PLACES_APART": "between",
    "SOMEWHERE": "somewhere",
    "SIDE_OF": "{}-of",
    "ITS_SIDE": "its-{}",
    "WHOSE_SIDE": "whose-{}",
    "FROM_SIDE": "from-{}",
    "COMPARED": "more-{}",
}
_LIKENESSES = {"True": "same", "False": "different"}
_WORD = re.compile(rf"[^\W\d_]+|[0-9]+|[°💀☠🍷⏩⏪{re.escape(''.join(_SIGNS))}]")
_NUMBERS = {"FIGURE", "NUMBER", "ONE", "ORDINAL"}
_SHORTEST_MISSPELT = 5


class _Entry(NamedTuple):
    length: int  # in words, which is less than its phrase's if that looks ahead
    tokens: Tokens


class _Lexicon(NamedTuple):
    entries: dict[str, _Entry | None]  # None for the first words of a longer phrase
    words: dict[str, list[str]]  # by first letter, those that may be misspelt


def kinds(tokens: Iterable[Token]) -> tuple[str, ...]:
    return tuple(token.kind for token in tokens)


def values(tokens: Iterable[Token], *wanted: str) -> list[Any]:
    return [token.value for token in tokens if token.kind in wanted]


def notions(tokens: Iterable[Token]) -> list[str]:
    """Return what the tokens speak of, in order and whatever their grammar: `poison`, `left-of`."""
    found = (_NOTIONS.get(each.kind, "").format(each.value) for each in tokens)
    return [_LIKENESSES.get(each, each) for each in found if each not in ("", "None")]


def likeliest_languages(text: str) -> tuple[str, ...]:
    """Return the languages, the one that knows most of a text's words first."""
    words = _WORD.findall(text)
    return tuple(
        sorted(LANGUAGES, key=lambda each: -sum(word in _lexicon(each).entries for word in words))
    )


@lru_cache(maxsize=256)
def tokens_of(sentence: str, languages: Sequence[str]) -> Tokens:
    """Return a normalised sentence's tokens, in the first language that leaves fewest unknown.

    An unknown word is an UNKNOWN token. So is a misspelt one, beside the token that it stands for.
    """
    readings = (_tidied(list(_tokens(sentence, _lexicon(each)))) for each in languages)
    return min(readings, key=lambda tokens: kinds(tokens).count("UNKNOWN"))


def _tokens(sentence: str, lexicon: _Lexicon) -> Iterator[Token]:
    found = list(_WORD.finditer(sentence))
    words = [_corrected(each[0], lexicon) for each in found]
    place = 0
    while place < len(words):
        length, tokens = _longest_phrase(words, place, lexicon) or _lone(words[place])
        typed = found[place : place + length]
        if [each[0] for each in typed] != words[place : place + length]:
            tokens = tuple(dict.fromkeys((*tokens, Token("UNKNOWN"))))
        yield from (
            Token(kind, value, typed[0].start(), typed[-1].end()) for kind, value, *_ in tokens
        )
        place += length


def _longest_phrase(words: list[str], start: int, lexicon: _Lexicon) -> _Entry | None:
    longest = None
    for end in range(start + 1, len(words) + 1):
        phrase = " ".join(words[start:end])
        if phrase not in lexicon.entries:
            break
        longest = lexicon.entries[phrase] or longest
    return longest


def _lone(word: str) -> _Entry:
    if word.isdecimal() and len(word) <= 3:
        return _Entry(1, (Token("FIGURE", int(word)),))
    return _Entry(1, (_SIGNS.get(word, Token("UNKNOWN")),))


def _corrected(word: str, lexicon: _Lexicon) -> str:
    """Return the known word that is one slip away from an unknown one, or else the word."""
    if word in lexicon.entries or not word.isalpha():
        return word
    known, slips = lexicon.words.get(word[0], []), 1 + len(word) // 9
    for each, _, _ in process.extract(word, known, scorer=OSA.distance, score_cutoff=slips):
        # So many real words are a letter away from a short one that only a swap counts.
        if len(word) >= _SHORTEST_MISSPELT or sorted(each) == sorted(word):
            return each
    return word


def _tidied(tokens: list[Token]) -> Tokens:
    """Return the tokens without the little words that matter only in some places.

    `To` matters in a range such as `2 to bottle 5`, and `that`, which may also be a language's
    word for `than`, after a comparison.
    """
    tidy: list[Token] = []
    for place, token in enumerate(tokens):
        if token.kind == "THAT":
            if "COMPARED" not in kinds(tidy[-4:]):
                continue
            token = token._replace(kind="THAN")
        elif token.kind in ("THROUGH", "DASH"):
            before = [each for each in tokens[max(place - 2, 0) : place] if each.kind != "BOTTLE"]
            after = [each for each in tokens[place + 1 : place + 3] if each.kind != "BOTTLE"]
            if before and after and _is_a_range(before[-1], token, after[0]):
                token = token._replace(kind="THROUGH")
            elif token.kind == "THROUGH":
                continue
        tidy.append(token)
    return tuple(tidy)


def _is_a_range(first: Token, sign: Token, last: Token) -> bool:
    if sign.kind == "DASH":
        return first.kind == last.kind == "FIGURE"
    is_alike = (first.kind == "ORDINAL") == (last.kind == "ORDINAL")
    return is_alike and first.kind in _NUMBERS and last.kind in _NUMBERS - {"ONE"}


@cache
def _lexicon(language: str) -> _Lexicon:
    entries: dict[str, _Entry | None] = {}
    for phrase, tokens in _phrases(language):
        own, _, ahead = phrase.partition(">")
        words = _WORD.findall(f"{own} {ahead}")
        for end in range(1, len(words)):
            entries.setdefault(" ".join(words[:end]), None)
        whole = " ".join(words)
        entries[whole] = entries.get(whole) or _Entry(len(_WORD.findall(own)), tokens)
    by_letter: dict[str, list[str]] = {}
    for word in dict.fromkeys(" ".join(entries).split()):
        by_letter.setdefault(word[0], []).append(word)
    return _Lexicon(entries, by_letter)


def _phrases(language: str) -> Iterator[tuple[str, Tokens]]:
    """Yield each phrase with its tokens. Of two that are spelt alike, the earlier counts."""
    words = LANGUAGES[language].words
    numbers, ordinals = (
        [
            *((int(n), list(map(fold, each))) for n, each in words.get(table, {}).items()),
            *((int(n), each) for n, each in words.get(f"riddle-{table}-patterns", {}).items()),
        ]
        for table in ("numbers", "ordinals")
    )
    figures = [str(each) for each in range(1, MAX_BOTTLES + 1)]
    in_words = [word for n, each in numbers if 1 < n <= MAX_BOTTLES for word in each]
    named = {**words.get("riddle-patterns", {}), "figure": figures, "number": figures + in_words}
    groups = [
        *((named.get(name, []), _meaning(*meaning)) for name, meaning in _MEANINGS.items()),
        *((each, _meaning("NUMBER", n)) for n, each in numbers),
        *((each, _meaning("ORDINAL", n)) for n, each in ordinals),
        *(
            (
                [f"{n}{ending}" for ending in named.get("ordinal-ending", [])],
                _meaning("ORDINAL", int(n)),
            )
            for n in figures
        ),
    ]
    for patterns, tokens in groups:
        yield from ((phrase, tokens) for each in patterns for phrase in spelt_out(each, named))


def _meaning(names: str, value: object) -> Tokens:
    *leading, last = names.split() or [""]
    return (*map(Token, leading), Token(last, value)) if last else ()
