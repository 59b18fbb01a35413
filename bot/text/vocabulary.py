"""Recognising typed words, whatever their case, accents or slips."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import chain

from rapidfuzz.distance import OSA

from bot.text.languages import LANGUAGES
from solvers.normalisation import normalise

_LONGEST_PHRASE = 4
_HYPHEN = re.compile(r"(?<=\w)-(?=\w)")
_WORD = re.compile(r"[a-z]+n't|[a-z]{2,}|\b(?:24|1v1)\b")  # Those two name a game and a duel.


@lru_cache(maxsize=256)  # One message is looked up in many vocabularies.
def fold(text: str) -> str:
    """Return the text in lower case, without accents: `Café` becomes `cafe`."""
    return normalise(text).text


def first_word(text: str) -> tuple[str, str]:
    """Return the first word, folded, and the rest as it was typed."""
    word, rest, *_ = [*text.split(maxsplit=1), "", ""]
    return fold(word), rest.strip()


def words_in(text: str) -> list[str]:
    """Return a text's words of two letters or more, folded."""
    return _WORD.findall(fold(text))


def nearest(word: str, known: Iterable[str]) -> str | None:
    """Return the known word that this one misspells or begins. `stop` does neither for `top`."""
    word = fold(word)
    typos = {
        each: 1 if len(word) > 3 and each.startswith(word) else OSA.distance(word, each)
        for each in known
        if each[:1] == word[:1]
        or sorted(each) == sorted(word)
        or (len(each) > 5 and each[2:] in word)
    }
    best = min(typos, key=typos.__getitem__, default=None)
    return best if best and typos[best] <= (2 if len(word) > 6 else 1) else None


class Vocabulary:
    """One group of words from bot/locales. Every language's are understood in any chat."""

    def __init__(self, *groups: str) -> None:
        self._spellings = {
            code: {
                name: words for group in groups for name, words in each.words.get(group, {}).items()
            }
            for code, each in LANGUAGES.items()
        }
        self._meanings: dict[str, str] = {}
        for names in self._spellings.values():
            for name, spellings in names.items():
                for spelling in spellings:
                    self._meanings.setdefault(_key(spelling), name)

    def meaning(self, text: str) -> str | None:
        return self._meanings.get(_key(text))

    def take(self, text: str) -> tuple[str | None, str]:
        """Return what the longest phrase that opens the text means, and the rest as typed."""
        for length in range(len(text.split(maxsplit=_LONGEST_PHRASE - 1)), 0, -1):
            words = text.split(maxsplit=length)
            if name := self.meaning(" ".join(words[:length])):
                return name, "".join(words[length:]).strip()
        return None, text.strip()

    def take_from_either_end(self, text: str) -> tuple[str | None, str]:
        """Return what a phrase that opens or closes the text means, and the other words."""
        words = text.split()
        for length in range(min(len(words), _LONGEST_PHRASE), 0, -1):
            for phrase, rest in (
                (words[:length], words[length:]),
                (words[-length:], words[:-length]),
            ):
                if name := self.meaning(" ".join(phrase)):
                    return name, " ".join(rest)
        return None, text.strip()

    def spellings(self, *names: str) -> dict[str, str]:
        """Return what each way of typing these names means."""
        return {spelling: name for spelling, name in self._meanings.items() if name in names}

    def shown(self, name: str, language: str) -> str:
        return self._spellings[language].get(name, [name])[0]

    def alternatives(self, *names: str) -> str:
        """Return a pattern for the spellings of these names, or of all, the longest first."""
        spellings = self.spellings(*names) if names else self._meanings
        longest_first = sorted(spellings, key=len, reverse=True)
        return f"(?:{'|'.join('[ -]'.join(map(re.escape, e.split())) for e in longest_first)})"

    def pattern(self, *names: str) -> str:
        """Return one pattern for these names, in a group whose spellings are patterns."""
        found = (each.get(name, ()) for each in self._spellings.values() for name in names)
        return f"(?:{'|'.join(chain(*found))})"


@lru_cache(maxsize=256)
def _key(phrase: str) -> str:
    return " ".join(_HYPHEN.sub(" ", fold(phrase)).split())
