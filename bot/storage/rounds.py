"""Timed rounds and their runs of rematches."""

from dataclasses import dataclass
from datetime import datetime

from bot.chat.messages import Chat
from bot.storage.chats import chat_from
from bot.storage.database import Session, Value, to_instant


@dataclass(frozen=True)
class Round:
    chat: Chat
    channel: str
    language: str
    game: str
    options: str
    puzzle: str
    seconds: int
    ends_at: datetime
    series: int | None = None
    id: int = 0
    ended: bool = False


async def _where(db: Session, condition: str, **values: Value) -> list[Round]:
    rows = await db.rows(
        f"""SELECT rounds.*, chats.key, chats.league_id
            FROM rounds JOIN chats ON chats.key = rounds.chat
            WHERE {condition} ORDER BY ends_at DESC""",
        **values,
    )
    return [
        Round(
            id=row["id"],
            series=row["series"],
            chat=chat_from(row),
            channel=row["channel"],
            language=row["language"],
            game=row["game"],
            options=row["options"],
            puzzle=row["puzzle"],
            seconds=row["seconds"],
            ends_at=to_instant(row["ends_at"]),
            ended=bool(row["ended"]),
        )
        for row in rows
    ]


async def find(db: Session, round_id: int) -> Round | None:
    return next(iter(await _where(db, "id = :id", id=round_id)), None)


async def unfinished(db: Session, chat: Chat) -> Round | None:
    return next(iter(await _where(db, "chat = :chat AND NOT ended", chat=chat.key)), None)


async def of_chat(db: Session, chat: Chat, since: datetime) -> list[Round]:
    return await _where(db, "chat = :chat AND ends_at >= :since", chat=chat.key, since=since)


async def known_to(db: Session, chat: Chat, player: int, now: datetime) -> list[Round]:
    """Those running in this chat or in the player's leagues, and those that they have joined."""
    return await _where(
        db,
        """ends_at > :now AND (chat = :chat
           OR id IN (SELECT round_id FROM plays WHERE player = :player AND day IS NULL)
           OR league_id IN (
               SELECT league_id FROM members WHERE player = :player AND joined_on NOTNULL))""",
        chat=chat.key,
        player=player,
        now=now,
    )


async def due_a_reveal(db: Session, platform: str, now: datetime) -> list[Round]:
    return await _where(
        db, "reveal_due_at <= :now AND chat LIKE :platform || ':%'", now=now, platform=platform
    )


async def start(db: Session, round_: Round) -> Round:
    (row,) = await db.rows(
        """INSERT INTO rounds
               (chat, channel, language, game, options, puzzle, seconds, ends_at, reveal_due_at)
           VALUES
               (:chat, :channel, :language, :game, :options, :puzzle, :seconds, :ends_at, :ends_at)
           RETURNING id""",
        **(vars(round_) | {"chat": round_.chat.key}),
    )
    await db.run(
        "UPDATE rounds SET series = coalesce(:series, id) WHERE id = :id",
        series=round_.series,
        id=row["id"],
    )
    (started,) = await _where(db, "id = :id", id=row["id"])
    return started


async def extend(db: Session, round_id: int, ends_at: datetime) -> None:
    for statement in (
        "UPDATE rounds SET ends_at = :end, reveal_due_at = :end WHERE id = :id AND NOT ended",
        "UPDATE plays SET closes_at = :end WHERE round_id = :id",
    ):
        await db.run(statement, id=round_id, end=ends_at)


async def cancel(db: Session, round_id: int) -> None:
    await db.run("DELETE FROM rounds WHERE id = :id", id=round_id)


async def claim_reveal(db: Session, round_id: int, now: datetime) -> bool:
    """End the round. Only one caller is told to reveal it."""
    return bool(
        await db.row(
            """UPDATE rounds SET ended = 1, reveal_due_at = NULL
               WHERE id = :id AND reveal_due_at <= :now RETURNING id""",
            id=round_id,
            now=now,
        )
    )


async def postpone_reveal(db: Session, round_id: int, until: datetime) -> None:
    await db.run(
        "UPDATE rounds SET reveal_due_at = :until WHERE id = :id", id=round_id, until=until
    )


async def running_totals(db: Session, round_: Round) -> list[tuple[str, int]]:
    """Names and points over the run of rematches, of everyone who has answered, best first."""
    rows = await db.rows(
        """SELECT name, sum(points) AS total
           FROM rounds JOIN plays ON round_id = rounds.id JOIN players ON players.id = player
           WHERE series = :series AND rounds.id <= :id AND method IS NOT NULL
           GROUP BY player ORDER BY total DESC, name""",
        series=round_.series,
        id=round_.id,
    )
    return [(name, total) for name, total in rows]


async def prune(db: Session, before: datetime) -> None:
    await db.run(
        """DELETE FROM rounds WHERE series IN (
               SELECT series FROM rounds GROUP BY series
               HAVING max(ends_at) < :before AND min(ended))""",
        before=before,
    )
