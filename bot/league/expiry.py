"""Deleting short-lived state, and the data of chats that removed the bot."""

from datetime import timedelta

from bot.core.services import Services
from bot.league import invitations
from bot.league.calendar import today_somewhere
from bot.storage import (
    chats,
    duels,
    leagues,
    link_codes,
    linked_chats,
    mail,
    receipts,
    recent_groups,
    replay_blocks,
    rounds,
)

RECEIPTS_KEPT = timedelta(days=2)  # Telegram holds a message for one
ROUNDS_KEPT = timedelta(days=7)  # how long a rematch carries the running total
LINKS_UNDONE_FOR = timedelta(days=7)
NEWS_KEPT = timedelta(days=30)  # a duel that is over, and a message that nobody came for
SIGHTINGS_KEPT = timedelta(days=30)


async def tidy(services: Services) -> None:
    now = services.now()
    async with services.db.writing() as db:
        await receipts.prune(db, now - RECEIPTS_KEPT)
        await rounds.prune(db, now - ROUNDS_KEPT)
        await duels.prune(db, now - NEWS_KEPT)
        await mail.prune(db, now - NEWS_KEPT)
        await recent_groups.prune(db, now - SIGHTINGS_KEPT)
        await replay_blocks.lift(db, before=today_somewhere(now)[0])
        await link_codes.prune(db, now - invitations.MISSES_REMEMBERED)
        await linked_chats.make_final(db, now.date() - LINKS_UNDONE_FOR)
        if services.keep_removed_chats is not None:
            await chats.erase_removed(db, before=now - services.keep_removed_chats)
    more = True
    while more:  # In one transaction, a large league would keep every answer waiting.
        async with services.db.writing() as db:
            more = await leagues.erase_a_little(db)
