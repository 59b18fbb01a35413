"""Recognising typed words, whatever their case, accents or slips."""

import difflib
import unicodedata
from collections.abc import Iterable


def fold(text: str) -> str:
    """Lower case without accents: `Défi` becomes `defi`."""
    decomposed = unicodedata.normalize("NFKD", text.casefold())
    return "".join(char for char in decomposed if not unicodedata.combining(char))


def first_word(text: str) -> tuple[str, str]:
    """The first word, folded, and the rest as it was typed."""
    word, rest, *_ = [*text.split(maxsplit=1), "", ""]
    return fold(word), rest.strip()


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The known word that was probably meant."""
    matches = difflib.get_close_matches(fold(word), list(known), n=1, cutoff=0.7)
    return matches[0] if matches else None


def vocabulary(**spellings: str) -> dict[str, str]:
    """From `hint="indice"`, a table in which both `hint` and `indice` mean `hint`."""
    return {word: name for name, others in spellings.items() for word in (name, *others.split())}


def whole_number(word: str) -> int | None:
    return int(word) if word.isascii() and word.isdigit() else None
