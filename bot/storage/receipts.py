"""Which deliveries have been handled, so that a repeated one is skipped."""

from datetime import datetime

from bot.storage.database import Session


async def exists(db: Session, delivery_id: str) -> bool:
    return bool(await db.row("SELECT 1 FROM receipts WHERE delivery_id = :id", id=delivery_id))


async def add(db: Session, delivery_id: str, now: datetime) -> bool:
    """Return whether it is new."""
    statement = "INSERT OR IGNORE INTO receipts VALUES (:id, :now) RETURNING 1"
    return bool(await db.row(statement, id=delivery_id, now=now))


async def remove(db: Session, delivery_id: str) -> None:
    await db.run("DELETE FROM receipts WHERE delivery_id = :id", id=delivery_id)


async def prune(db: Session, before: datetime) -> None:
    await db.run("DELETE FROM receipts WHERE handled_at < :before", before=before)
