"""The days, weeks and months that a table can cover."""

from datetime import date
from typing import Literal, NamedTuple

from bot.domain.calendar import DAY, monday_of

PeriodKind = Literal["day", "week", "month"]
_LONGEST = {"day": DAY, "week": 7 * DAY, "month": 31 * DAY}


class Period(NamedTuple):
    kind: PeriodKind
    first: date

    @staticmethod
    def of(kind: PeriodKind, day: date) -> "Period":
        """Return the period of that kind that holds this date."""
        return Period(kind, {"week": monday_of(day), "month": day.replace(day=1)}.get(kind, day))

    @property
    def previous(self) -> "Period":
        return Period.of(self.kind, self.first - DAY)

    @property
    def following(self) -> "Period":
        return Period.of(self.kind, self.first + _LONGEST[self.kind])

    @property
    def last(self) -> date:
        return self.following.first - DAY
