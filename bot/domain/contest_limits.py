"""How long a contest may last, and how many rounds a match may have."""

from datetime import timedelta

from bot.domain.errors import Reason, RefusedError

_LONGEST = timedelta(days=7)
SECONDS = range(20, int(_LONGEST.total_seconds()) + 1)
ROUNDS, USUAL_ROUNDS = range(2, 16), 5


def require_seconds(seconds: int) -> None:
    if seconds not in SECONDS:
        raise RefusedError(Reason.BAD_LENGTH, least=SECONDS[0], days=_LONGEST.days)


def require_rounds(count: int) -> None:
    if count not in ROUNDS:
        raise RefusedError(Reason.BAD_ROUND_COUNT, least=ROUNDS[0], most=ROUNDS[-1])
