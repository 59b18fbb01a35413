"""The solver declines draws that are being played for points.

This is a courtesy to the other players, not a defence: solvers exist elsewhere.
"""

from collections.abc import Sequence
from math import ceil

from bot.chat.errors import UserError
from bot.chat.messages import Privacy
from bot.core.context import Context
from bot.games.compte.puzzle import NAME, Puzzle
from bot.league.calendar import today_somewhere
from bot.storage import dailies, plays, rounds
from solvers.compte import Solution
from solvers.compte.likeness import gives_away


async def clearance(
    context: Context, tiles: tuple[int, ...], target: int | None, methods: Sequence[Solution] = ()
) -> Privacy:
    """Raise if the draw, or one of these methods for it, is locked; else say who may see it."""
    db, asker, now = context.db, context.asker, context.services.now()
    running = await rounds.of_chat_or_joined(db, context.request.chat, asker, since=now)
    for round_ in running + await rounds.in_leagues_of(db, asker, since=now):
        seconds = ceil((round_.ends_at - now).total_seconds())
        if seconds and gives_away(tiles, target, Puzzle.from_json(round_.puzzle).draw, methods):
            raise UserError("lock-round", seconds=seconds)

    privacy = Privacy.AS_ASKED
    for day, puzzle in (await dailies.between(db, *today_somewhere(now), NAME)).items():
        if gives_away(tiles, target, Puzzle.from_json(puzzle).draw, methods):
            attempt = await plays.attempt(db, asker, day, NAME)
            if attempt and attempt.finished:
                privacy = Privacy.PRIVATE
            elif day == context.today:
                raise UserError("lock-today").offering("button-daily", f"daily {NAME} {day}")
            else:
                raise UserError("lock-elsewhere")
    return privacy
