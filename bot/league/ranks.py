"""Ranks, and how a ranked player is shown."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.chat.text import Line
from bot.chat.translator import Translator
from bot.storage.scores import Total

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


class Standing(NamedTuple):
    rank: int
    total: Total


def ranked(totals: Sequence[Total]) -> list[Standing]:
    """Totals come best first. Equal points share a rank: 1, 1, 3."""
    first_with: dict[int, int] = {}
    return [
        Standing(first_with.setdefault(total.points, place), total)
        for place, total in enumerate(totals, start=1)
    ]


def standing_line(say: Translator, standing: Standing, *, own: bool = False) -> Line:
    return say(
        "top-own-line" if own else "top-line",
        rank=standing.rank,
        medal=f"{_MEDALS[standing.rank]} " if standing.rank in _MEDALS else "",
        name=standing.total.name,
        points=standing.total.points,
    )
