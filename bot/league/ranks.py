"""Ranks, and how a ranked player is shown."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.core.context import Context
from bot.storage.scores import Total
from bot.text.styles import BLANK, Line, plain
from bot.text.translator import Translator

PAGE = 10
MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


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
        medal=f"{MEDALS[standing.rank]} " if standing.rank in MEDALS else "",
        name=standing.total.name,
        points=standing.total.points,
    )


def rows_of(
    context: Context, table: list[Standing], page: int, *, invites: bool = True
) -> list[Line]:
    say, user = context.say, context.request.user
    own = next(
        (standing for standing in table if standing.total.player == context.known_player), None
    )
    shown = table[page * PAGE : (page + 1) * PAGE]
    lines = [standing_line(say, standing, own=standing is own) for standing in shown]
    if not table:
        return [say("top-empty")]
    if own and own not in shown:
        return [*lines, plain("…"), standing_line(say, own, own=True)]
    if user and invites and not own:
        return [*lines, BLANK, say("top-no-points", name=user.name)]
    return lines
