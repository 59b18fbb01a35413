"""Deleting short-lived state, so that no table grows without bound."""

from datetime import timedelta

from bot.core.services import Services
from bot.league.calendar import today_somewhere
from bot.storage import players, receipts, rounds

RECEIPTS_KEPT = timedelta(days=2)  # Telegram holds a message for one
ROUNDS_KEPT = timedelta(days=7)  # how long a rematch carries the running total


async def tidy(services: Services) -> None:
    now = services.now()
    async with services.db.writing() as db:
        await receipts.prune(db, now - RECEIPTS_KEPT)
        await rounds.prune(db, now - ROUNDS_KEPT)
        await players.lift_bars(db, before=today_somewhere(now)[0])
