"""Whole numbers as people type them: in figures, or in the words of any language."""

from bot.text.vocabulary import Vocabulary

CARDINALS, ORDINALS = Vocabulary("numbers"), Vocabulary("ordinals")

_TENS = CARDINALS.alternatives(*map(str, range(20, 100, 10)))
_UNITS = CARDINALS.alternatives(*map(str, range(1, 10)))
# A pattern for one number, in lower case without accents: `45`, `nine` or `quarante-cinq`.
NUMBER = rf"(?:[0-9]{{1,9}}|{_TENS}[ -]{_UNITS}|{CARDINALS.alternatives()})"


def number_in(text: str) -> int:
    """Return the value of a text that matches `NUMBER`, or that is any figures."""
    if text[-1].isdigit():
        return int(text)
    if whole := CARDINALS.meaning(text):
        return int(whole)
    return sum(map(number_in, text.replace("-", " ").rsplit(" ", 1)))


def in_figures(word: str) -> int | None:
    return int(word) if word.isascii() and word.isdigit() else None
