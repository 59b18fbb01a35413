"""What follows a round of a match: another, or the end."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from bot.storage import rounds
from bot.storage.rounds import Round, Total
from bot.storage.session import Session

PAUSE = timedelta(seconds=10)  # to read the table
_MOST_TIE_BREAKS = 3


def leaders(totals: Sequence[Total]) -> list[Total]:
    return [each for each in totals if each.points == totals[0].points]


async def is_deserted(db: Session, round_: Round) -> bool:
    return round_.number > 1 and not await rounds.answers(db, round_, back=1)


async def go_on(db: Session, round_: Round, now: datetime) -> None:
    """The next round holds the channel from now. Its card is due once this one is revealed."""
    is_tied = len(leaders(await rounds.totals(db, round_))) > 1
    last = round_.planned + _MOST_TIE_BREAKS * is_tied
    if round_.number < last and not (round_.stopped or await is_deserted(db, round_)):
        await rounds.start(db, replace(round_, puzzle="", ends_at=now, number=round_.number + 1))
