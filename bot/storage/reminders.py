"""The reminders of players who asked to be told when their streak is at risk."""

from datetime import datetime, time
from typing import NamedTuple

from bot.storage.session import Session, Value


class Reminder(NamedTuple):
    account: str
    language: str
    at_time: time
    group: str | None = None  # in which it was asked for


async def _where(db: Session, condition: str, **values: Value) -> list[Reminder]:
    rows = await db.rows(
        f"SELECT account, language, at_time, chat FROM reminders WHERE {condition}", **values
    )
    return [Reminder(*row)._replace(at_time=time.fromisoformat(row["at_time"])) for row in rows]


async def due(db: Session, platform: str, now: datetime) -> list[Reminder]:
    return await _where(
        db, "due_at <= :now AND +account LIKE :platform || ':%'", now=now, platform=platform
    )


async def postpone(db: Session, account: str, now: datetime, until: datetime) -> bool:
    """Move a due reminder to `until`, and return whether it was due. Only one caller gets True."""
    return bool(
        await db.row(
            """UPDATE reminders SET due_at = :until
               WHERE account = :account AND due_at <= :now RETURNING 1""",
            account=account,
            now=now,
            until=until,
        )
    )


async def save(db: Session, reminder: Reminder, due_at: datetime) -> None:
    await db.run(
        "INSERT INTO reminders VALUES (:account, :language, :at_time, :due_at, :group)",
        **reminder._asdict(),
        due_at=due_at,
    )


async def cancel(db: Session, player: int) -> None:
    await db.run(
        "DELETE FROM reminders WHERE account IN (SELECT key FROM accounts WHERE player = :player)",
        player=player,
    )
