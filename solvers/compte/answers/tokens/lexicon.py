"""Loads the words of each language from `lexicons/<language>.toml`, and corrects misspellings."""

import re
import tomllib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files
from itertools import product
from typing import Any, NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from solvers.compte.answers.tokens.kinds import KINDS, Kind, Kinds
from solvers.compte.rules import Op
from solvers.normalisation import normalise

Phrase = tuple[str, ...]

_OPS: dict[str, Op] = {"add": "+", "subtract": "-", "multiply": "*", "divide": "/"}
# A typo in one of these may lose a step. A typo in any other word is only talk.
_WORTH_CORRECTING = Kind.OPERATOR | Kind.VERB | Kind.NOUN | Kind.SCALER | Kind.GIVES | Kind.THEM
_SIGNS = Kind.OPERATOR | Kind.VERB | Kind.BY
_LEADING = _SIGNS | Kind.GIVES | Kind.TO | Kind.FROM | Kind.ARTICLE
_SHORTEST_CORRECTED = 4
_SHORTEST_WITH_TWO_SLIPS = 8


class Meaning(NamedTuple):
    kind: Kind
    op: Op = "+"
    value: int = 0


@dataclass(frozen=True, eq=False, slots=True)
class Lexicon:
    language: str
    meanings: dict[Phrase, list[Meaning]]
    openings: frozenset[Phrase]  # The first words of each longer phrase.
    numerals: dict[str, str]  # Each number word as it may be typed, and as text2num knows it.
    homophones: dict[str, str]  # Everyday words that dictation writes for a number word.
    joiners: frozenset[str]
    also_words: frozenset[str]
    plurals: dict[str, str]  # Each plural of a number word, and its singular.
    plural_endings: frozenset[str]
    clipped_hundreds: bool
    words: frozenset[str]
    correctable: tuple[str, ...]
    signs: frozenset[str]  # The words for a sign.
    leads: frozenset[str]  # The words that come just before an operand or a result.
    cards: dict[str, int]  # The value of each face card, by its name and its letter.
    instead_of: list[str]  # The words between a correction and the number that it replaces.


@cache
def lexicons() -> tuple[Lexicon, ...]:
    paths = sorted((files(__package__) / "lexicons").iterdir(), key=lambda path: path.name)
    return tuple(
        read_lexicon(path.name.removesuffix(".toml"), path.read_text("utf-8"))
        for path in paths
        if path.name.endswith(".toml")
    )


def read_lexicon(language: str, source: str) -> Lexicon:
    data = tomllib.loads(source)
    numbers = data.pop("numbers", {})
    cards, instead_of = data.pop("cards", {}), data.pop("instead_of", [])
    meanings: defaultdict[Phrase, list[Meaning]] = defaultdict(list)
    for meaning, entries in _sections(data):
        for phrase in dict.fromkeys(_phrases(entries)):
            meanings[phrase].append(meaning)
    numerals = {normalise(word).text: word for word in numbers.get("words", "").split()}
    endings = numbers.get("plural_endings", {})
    plurals = {
        word.removesuffix(singular) + plural: word
        for word, (plural, singular) in product(numerals, endings.items())
        if word.endswith(singular)
    }
    weighty = [word for phrase in _of_kinds(meanings, _WORTH_CORRECTING) for word in phrase]
    return Lexicon(
        language,
        dict(meanings),
        frozenset(phrase[:n] for phrase in meanings for n in range(1, len(phrase))),
        numerals | numbers.get("misspelt", {}),
        numbers.get("homophones", {}),
        frozenset(numbers.get("joiners", "").split()),
        frozenset(numbers.get("also_words", "").split()),
        plurals,
        frozenset(endings),
        numbers.get("clipped_hundreds", False),
        frozenset(numerals).union(plurals, numbers.get("misspelt", {}), *meanings),
        tuple(word for word in dict.fromkeys([*numerals, *weighty]) if len(word) > 3),
        frozenset(phrase[-1] for phrase in _of_kinds(meanings, _SIGNS)),
        frozenset(phrase[-1] for phrase in _of_kinds(meanings, _LEADING)),
        cards,
        instead_of,
    )


def likeliest_languages(known: Sequence[Lexicon], words: Sequence[str]) -> list[Lexicon]:
    """Return the lexicon that knows the most of these words, or all those that tie."""
    scores = [sum(map(lexicon.words.__contains__, words)) for lexicon in known]
    best = max(scores)
    return [lexicon for lexicon, score in zip(known, scores, strict=True) if score == best]


@lru_cache(maxsize=4096)
def corrections(lexicon: Lexicon, word: str) -> tuple[str, ...]:
    """Return the known words of which this one may be a misspelling."""
    if len(word) < _SHORTEST_CORRECTED or word in lexicon.words:
        return ()
    slips = 1 if len(word) < _SHORTEST_WITH_TWO_SLIPS else 2
    near = process.extract(
        word, lexicon.correctable, scorer=OSA.distance, score_cutoff=slips, limit=2
    )
    return tuple(match for match, _, _ in near)


def _of_kinds(meanings: dict[Phrase, list[Meaning]], kinds: Kinds) -> list[Phrase]:
    return [phrase for phrase, senses in meanings.items() if any(s.kind & kinds for s in senses)]


def _sections(data: dict[str, Any]) -> Iterator[tuple[Meaning, str]]:
    """Yield the meaning and entries of each section of a lexicon file.

    A section is named for a `Kind`. Its keys, if any, name an operation: `add`, `multiply_by_2`.
    """
    for name, section in data.items():
        kind = KINDS[name.upper()]
        if isinstance(section, str):
            yield Meaning(kind), section
            continue
        for key, entries in section.items():
            op, _, value = key.partition("_by_")
            yield Meaning(kind, _OPS[op], int(value or 0)), entries


def _phrases(entries: str) -> Iterator[Phrase]:
    """Yield each phrase of a comma-separated list, expanding `a|b`, apostrophes optional."""
    for entry in normalise(entries).text.split(","):
        for choice in product(*(word.split("|") for word in entry.split())):
            for spelling in (" ".join(choice), " ".join(choice).replace("'", "")):
                if phrase := tuple(re.findall(r"\d+|\w+|[^\s'-]", spelling)):
                    yield phrase
