"""Players, and erasing them."""

import hashlib
from datetime import date
from typing import NamedTuple

from bot.chat.messages import User
from bot.chat.translation import Language
from bot.storage.database import Session


class Profile(NamedTuple):
    name: str | None
    language: Language | None


async def profile(db: Session, user: User) -> Profile:
    """A player's own settings are those of their private chat, which has their key."""
    (row,) = await db.rows(
        """SELECT (SELECT name FROM players WHERE key = :key),
                  (SELECT language FROM chats WHERE key = :key AND league_id IS NULL)""",
        key=user.key,
    )
    return Profile(*row)


async def remember(db: Session, user: User) -> None:
    await db.run(
        """INSERT INTO players (key, name) VALUES (:key, :name)
           ON CONFLICT DO UPDATE SET name = :name WHERE name != :name""",
        key=user.key,
        name=user.name,
    )


async def erase(db: Session, player: str, open_since: date) -> None:
    await db.run(
        """INSERT OR IGNORE INTO replay_bars (day, game, fingerprint)
           SELECT day, game, :fingerprint FROM plays WHERE player = :player AND day >= :since""",
        player=player,
        fingerprint=_fingerprint(player),
        since=open_since,
    )
    await db.run("DELETE FROM players WHERE key = :player", player=player)
    await db.run("DELETE FROM chats WHERE key = :player AND league_id IS NULL", player=player)


async def is_barred(db: Session, player: str, day: date, game: str) -> bool:
    return bool(
        await db.row(
            "SELECT 1 FROM replay_bars WHERE (day, game, fingerprint) = (:day, :game, :mark)",
            day=day,
            game=game,
            mark=_fingerprint(player),
        )
    )


async def lift_bars(db: Session, before: date) -> None:
    await db.run("DELETE FROM replay_bars WHERE day < :before", before=before)


def _fingerprint(player: str) -> str:
    return hashlib.sha256(player.encode()).hexdigest()
