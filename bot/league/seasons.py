"""Days, weeks and months, and their champions."""

from collections.abc import Sequence
from datetime import date
from typing import Literal, NamedTuple, TypeVar

from bot.league import dates
from bot.league.calendar import DAY, monday_of
from bot.storage.scores import Total
from bot.text.names import LENGTH
from bot.text.styles import Line, shortened
from bot.text.translator import Translator

T = TypeVar("T")
Kind = Literal["day", "week", "month"]
_LONGEST = {"day": DAY, "week": 7 * DAY, "month": 31 * DAY}
NAMES_SHOWN = 5  # This keeps a post to one message, however many people played.


class Season(NamedTuple):
    kind: Kind
    first: date

    @staticmethod
    def of(kind: Kind, day: date) -> "Season":
        return Season(kind, {"week": monday_of(day), "month": day.replace(day=1)}.get(kind, day))

    @property
    def previous(self) -> "Season":
        return Season.of(self.kind, self.first - DAY)

    @property
    def following(self) -> "Season":
        return Season.of(self.kind, self.first + _LONGEST[self.kind])

    @property
    def last(self) -> date:
        return self.following.first - DAY

    def title(self, say: Translator) -> str:
        first = self.first
        if self.kind == "day":
            return say.day(first)
        return say.text(
            "season-week" if self.kind == "week" else "season-month",
            day=first.day,
            month=first.month,
            year=first.year,
        )


def read(text: str, today: date) -> Season | None:
    """`2027-01` is a month, `yesterday` a day, and a date in the calendar is its week."""
    if day := dates.read_recent_day(text, today):
        return Season("day", day)
    if day := dates.read_month(text, today):
        return Season("month", day)
    day = dates.read_day(text, today)
    return Season.of("week", day) if day and 2000 <= day.year < 3000 else None


def in_turn(items: Sequence[T], day: date, shown: int) -> list[T]:
    """Each day starts where the day before stopped, so that everyone's name comes up."""
    start = day.toordinal() * shown % len(items) if len(items) > shown else 0
    return [*items[start:], *items[:start]]


def some_names(say: Translator, tied: Sequence[Total], day: date, most: int = NAMES_SHOWN) -> str:
    shown = [shortened(each.name, LENGTH) for each in in_turn(tied, day, most)[:most]]
    others = [say.text("recap-others", count=len(tied) - most)] if len(tied) > most else []
    return say.listing([*shown, *others])


def champions(
    say: Translator, key: str, season: Season, totals: Sequence[Total], day: date
) -> list[Line]:
    best = [each for each in totals if each.points == totals[0].points]
    if not best:
        return []
    names = some_names(say, best, day)
    return [say(key, names=names, count=len(best), points=best[0].points, season=season.title(say))]
