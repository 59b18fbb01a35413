"""The groups in which a player has lately used the bot, whether or not they are in its league."""

from datetime import datetime, timedelta

from bot.identity import Chat
from bot.storage.session import Session

_RENEWED_AFTER = timedelta(days=1)


async def needs_noting(db: Session, chat: Chat, account: str, now: datetime) -> bool:
    """Return whether a known account has yet to be noted in this group in the last day.

    Asking first spares most requests a transaction.
    """
    return bool(
        await db.row(
            """SELECT 1 FROM accounts WHERE key = :account AND NOT EXISTS (
                   SELECT 1 FROM sightings
                   WHERE account = :account AND chat = :chat AND seen_at > :lately)""",
            chat=chat.key,
            account=account,
            lately=now - _RENEWED_AFTER,
        )
    )


async def note(db: Session, chat: Chat, account: str, now: datetime) -> None:
    await db.run(
        """INSERT OR REPLACE INTO sightings
           SELECT key, :chat, :now FROM accounts WHERE key = :account""",
        chat=chat.key,
        account=account,
        now=now,
    )


async def prune(db: Session, before: datetime) -> None:
    await db.run("DELETE FROM sightings WHERE seen_at < :before", before=before)
