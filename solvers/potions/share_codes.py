"""Writes a riddle as a code such as `4K7Q-F2M9-X0TB-D8RW`, so that sharing one stores nothing.

Its first figure gives the number of bottles, and keeps it from looking like a word. The rest is one
number, whose digits in a mixed radix are the riddle's choices. Codes stay in chats for ever: kinds
of clue may be added at the end of `records.KINDS`, and never moved.
"""

import re
import zlib
from collections.abc import Callable, Sequence
from itertools import combinations
from typing import Any

from solvers.levels import LEVELS, Level
from solvers.potions.clues import AboutContents, Between, Clue, Different, Twins
from solvers.potions.records import KINDS
from solvers.potions.riddle import MAX_CLUES, Riddle
from solvers.potions.shelf import CONTENTS, MIN_BOTTLES, Bottles, Stock, by_height, heights_of
from solvers.potions.size_clues import COMPARISONS, Peak, Ranked

_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's: no I, L, O or U.
_MISREAD = str.maketrans("ILO", "110", "- ")
_SHAPE = re.compile(r"[2-9][0-9A-Z]{3}(-[0-9A-Z]{1,4}){1,40}", re.IGNORECASE | re.ASCII)
_FIRST_FIGURE = MIN_BOTTLES - 2
_CHECKS = 1024
_ROOM_FOR_KINDS = 32
_BOTTLES_NAMED: dict[type[Clue], tuple[int]] = {Twins: (2,), Different: (2,), Between: (1,)}

# Picks one of the options: the one given when writing, and the next digit's when reading.
_Choose = Callable[[Sequence[Any], Any], Any]


def looks_like_code(text: str) -> bool:
    return bool(_SHAPE.fullmatch(text))


def to_code(riddle: Riddle, level: Level | None) -> str:
    """Return the code of a riddle and its level. Of the heights, it keeps only their order."""
    digits: list[tuple[int, int]] = []

    def choose(options: Sequence[Any], chosen: object) -> object:
        digits.append((options.index(chosen), len(options)))
        return chosen

    _walk(choose, riddle.bottles, riddle.without_idle_sizes(), level)
    number = 0
    for digit, radix in reversed(digits):
        number = number * radix + digit
    number = number * _CHECKS + _check(riddle.bottles, number)
    text = str(riddle.bottles - _FIRST_FIGURE)
    while number or len(text) <= 4:
        number, digit = divmod(number, len(_ALPHABET))
        text += _ALPHABET[digit]
    return "-".join(re.findall(".{1,4}", text))


def from_code(code: str) -> tuple[Riddle, Level | None]:
    """Return the riddle and level of a code. Raise ValueError if it was mistyped."""
    text = code.upper().translate(_MISREAD)
    first, rest = text[0], text[1:]
    bottles = int(first) + _FIRST_FIGURE
    whole = sum(_ALPHABET.index(char) * len(_ALPHABET) ** place for place, char in enumerate(rest))
    number, check = divmod(whole, _CHECKS)
    if bottles < MIN_BOTTLES or check != _check(bottles, number):
        raise ValueError("this code fails its check")

    def choose(options: Sequence[Any], _: object) -> object:
        nonlocal number
        number, digit = divmod(number, len(options))
        return options[digit]

    found = _walk(choose, bottles, Riddle(Stock(0, 0), None, None, ()), None)
    if number:
        raise ValueError("this code is longer than its riddle")
    return found


def _check(bottles: int, number: int) -> int:
    return zlib.crc32(f"{bottles} {number}".encode()) % _CHECKS


def _walk(
    choose: _Choose, bottles: int, given: Riddle, level: Level | None
) -> tuple[Riddle, Level | None]:
    """Build a riddle through `choose`, in the order that writing and reading both follow."""
    level = choose((None, *LEVELS), level)
    wine = choose(range(1, bottles - 2), given.stock.wine)
    stock = Stock(bottles - 2 - wine, wine)
    blank = _sizes(choose, stock, given)
    count = choose(range(MAX_CLUES + 1), len(given.clues))
    clues = tuple(_clue(choose, blank, clue) for clue in given.clues or [None] * count)
    return Riddle(stock, blank.largest, blank.smallest, clues, blank.heights), level


def _sizes(choose: _Choose, stock: Stock, given: Riddle) -> Riddle:
    if choose((False, True), bool(given.heights)):
        order: list[int] = []
        for bottle in by_height(given.heights) or stock.shelf:
            order.append(choose([each for each in stock.shelf if each not in order], bottle))
        return Riddle.measured(stock, heights_of(tuple(order)))
    if not choose((False, True), bool(given.largest or given.smallest)):
        return Riddle(stock, None, None, ())
    largest = choose((None, *stock.shelf), given.largest)
    return Riddle(stock, largest, choose((None, *stock.shelf), given.smallest), ())


def _clue(choose: _Choose, blank: Riddle, given: Clue | None) -> Clue:
    kinds = dict(KINDS.values())
    kind = choose([*kinds, *[None] * (_ROOM_FOR_KINDS - len(kinds))], type(given))
    if kind is None or (kind in COMPARISONS and not blank.heights):
        raise ValueError("this code has no such clue")
    values: dict[str, Any] = {}
    for field in kinds[kind]:
        value = getattr(given, field, None)
        if field == "bottles":
            values[field] = _bottles(choose, kind, blank.stock.shelf, value or ())
        elif field == "heights":
            values[field] = blank.heights
        else:
            values[field] = choose(_options(field, blank, values), value)
    if kind is Peak:
        return Peak.of(blank.heights, values["content"], values["size"])
    if kind is Ranked:
        return Ranked.of(blank.heights, len(values.pop("bottles")), **values)
    if values.get("by_size") and values["bottles"] == (blank.smallest, blank.largest):
        values["bottles"] = blank.largest, blank.smallest
    clue: Clue = kind(**values)
    if isinstance(clue, AboutContents) and not clue.makes_sense():
        raise ValueError("this code relates a content to itself")
    return clue


def _bottles(choose: _Choose, kind: type[Clue], shelf: Bottles, given: Bottles) -> Bottles:
    """Choose the bottles that a clue names. Those of a size clue follow from the heights."""
    if kind is Peak:
        return ()
    count = choose(_BOTTLES_NAMED.get(kind, shelf), len(given))
    if kind is Ranked:
        return shelf[:count]
    named: Bottles = choose(list(combinations(shelf, count)), tuple(sorted(given)))
    return named


def _options(field: str, blank: Riddle, earlier: dict[str, Any]) -> Sequence[Any]:
    options: dict[str, Sequence[Any]] = {
        "by_size": (False, True) if blank.largest or blank.smallest else (False,),
        "choices": [*combinations(CONTENTS, 1), *combinations(CONTENTS, 2)],
        "content": CONTENTS,
        "other": CONTENTS,
        "neither": (None, *CONTENTS),
        "total": range(len(earlier.get("bottles", ())) + 1),
        "between": range(blank.bottles - 1),
        "side": ("left", "right"),
        "size": ("large", "small"),
    }
    return options[field]
