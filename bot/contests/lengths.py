"""How long a contest lasts and how many rounds it has, among the options of its game."""

import re
from math import ceil
from typing import NamedTuple

from bot.chat.errors import UserError
from bot.text.translator import Translator
from bot.text.vocabulary import Vocabulary

_UNITS = {"days": 86_400, "hours": 3_600, "minutes": 60, "seconds": 1}
SECONDS = range(20, 7 * _UNITS["days"] + 1)
ROUNDS, USUAL_ROUNDS = range(2, 16), 5

_WORDS = Vocabulary("units")
_UNIT = "|".join(f"(?P<{name}>{_WORDS.pattern(name)})" for name in _UNITS)
_DURATION = re.compile(rf"(?i)(?<!\S)([0-9]{{1,9}}) ?(?:{_UNIT})(?![^\s,])")
_ROUNDS = re.compile(rf"(?i)(?<!\S)([0-9]{{1,9}}) ?{_WORDS.pattern('rounds')}(?![^\s,])")
# With the word, if there is one, that makes it one of the game's own options.
_NUMBER = re.compile(
    rf"(?i)(?<!\S)(?P<before>{_WORDS.pattern('before-a-number')} +)?([0-9]{{1,9}})(?!\S)"
    rf"(?P<after> +{_WORDS.pattern('after-a-number')}(?!\S))?"
)


class Lengths(NamedTuple):
    seconds: int | None
    rounds: int | None
    lone: int | None  # a number on its own; several are a puzzle, and stay among the options
    options: str


def read(text: str) -> Lengths:
    seconds = rounds = None
    if found := _DURATION.search(text):
        seconds, text = int(found[1]) * _UNITS[str(found.lastgroup)], _without(found)
    if found := _ROUNDS.search(text):
        rounds, text = int(found[1]), _without(found)
    if len(bare := _bare(text)) != 1:
        return Lengths(seconds, rounds, None, text.strip())
    return Lengths(seconds, rounds, int(bare[0][2]), _without(bare[0]))


def outer_numbers(text: str) -> dict[str, int]:
    """Of several numbers, the first and the last, each by the text that is left without it."""
    bare = _bare(text)
    return {_without(each): int(each[2]) for each in (bare[0], bare[-1])} if len(bare) > 1 else {}


def _bare(text: str) -> list[re.Match[str]]:
    if "." in text:  # In a sentence, a number is part of the puzzle.
        return []
    return [each for each in _NUMBER.finditer(text) if not (each["before"] or each["after"])]


def _without(found: re.Match[str]) -> str:
    before, after = found.string[: found.start()], found.string[found.end() :]
    return f"{before.rstrip()} {after.strip(' ,')}".strip()


def checked(seconds: int) -> int:
    if seconds not in SECONDS:
        raise UserError("round-bad-seconds", least=SECONDS[0], days=SECONDS[-1] // _UNITS["days"])
    return seconds


def in_words(say: Translator, seconds: int) -> str:
    """In the largest unit that is exact. A minute is still told in seconds."""
    unit = next(name for name, size in _UNITS.items() if seconds % size == 0)
    unit = "seconds" if seconds < 2 * _UNITS["minutes"] else unit
    return say.text("contest-length", unit=unit, count=seconds // _UNITS[unit])


def roughly(seconds: float) -> dict[str, str | int]:
    """The arguments of the catalogs' `contest-time-left`."""
    unit = next((name for name, size in _UNITS.items() if seconds > 2 * size), "seconds")
    return {"unit": unit, "count": max(ceil(seconds / _UNITS[unit]), 1)}
