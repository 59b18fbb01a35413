"""Timed rounds, and their series: a run of rematches, or a match."""

import sqlite3
from dataclasses import dataclass, fields, replace
from datetime import datetime
from typing import Literal, NamedTuple

from bot.identity import Chat
from bot.storage.chats import chat_from
from bot.storage.efforts import HAS_MISTAKES
from bot.storage.fingerprints import fingerprint
from bot.storage.members import IS_EXCLUDED_FROM_ROUND
from bot.storage.nicknames import shown_name
from bot.storage.replay_blocks import OF_THE_PLAYER
from bot.storage.session import Session, Value, to_instant
from bot.text.names import told_apart

LONGEST_SHORT_ROUND = 300  # seconds; the schema allows a channel one round on each side of it
RoundJob = Literal["reveal", "card", "tally", "warning"]


@dataclass(frozen=True)
class Round:
    chat: Chat
    channel: str
    language: str
    game: str
    options: str
    puzzle: str  # empty between two rounds of a match
    seconds: int
    ends_at: datetime
    starter: int | None = None
    chosen: bool = False  # by its starter
    planned: int = 0  # the rounds of its match, if it is in one
    number: int = 1
    series: int | None = None
    id: int = 0
    ended: bool = False
    stopped: bool = False
    voided: bool = False
    tally: str | None = None  # the reference of the message that counts its answers
    card: str | None = None  # that of a short round's card
    homework: int | None = None  # the id of the first round of its homework, if it is in some
    part: int = 1  # the number of its puzzle in that homework
    parts: int = 1

    @property
    def first_id(self) -> int:
        """Return the id of the round that has its card, its followers and its jobs."""
        return self.homework or self.id

    @property
    def is_long(self) -> bool:
        return self.seconds > LONGEST_SHORT_ROUND

    @property
    def kind(self) -> str:
        return "homework" if self.homework else "match" if self.planned else "round"

    @property
    def setter(self) -> int | None:
        return self.starter if self.chosen else None


class RunningTotal(NamedTuple):
    name: str
    points: int


async def _where(db: Session, condition: str, **values: Value) -> list[Round]:
    rows = await db.rows(
        f"""SELECT rounds.*, chats.key, chats.league_id
            FROM rounds JOIN chats ON chats.key = rounds.chat
            WHERE {condition} ORDER BY seconds, ends_at DESC, part""",
        **values,
    )
    return list(map(_round, rows))


def _round(row: sqlite3.Row) -> Round:
    stored = Round(**{each.name: row[each.name] for each in fields(Round)})
    return replace(stored, chat=chat_from(row), ends_at=to_instant(row["ends_at"]))


async def find(db: Session, round_id: int) -> Round | None:
    return next(iter(await _where(db, "id = :id", id=round_id)), None)


async def unfinished(db: Session, chat: Chat, channel: str) -> list[Round]:
    condition = "chat = :chat AND channel = :channel AND NOT ended AND part = 1"
    return await _where(db, condition, chat=chat.key, channel=channel)


async def running_in(db: Session, chat: Chat) -> list[Round]:
    """Return the rounds of all of a chat's channels that have neither ended nor been stopped."""
    return await _where(
        db, "chat = :chat AND NOT ended AND NOT stopped AND part = 1", chat=chat.key
    )


async def parts_of(db: Session, round_: Round) -> list[Round]:
    """Return the rounds of this round's homework in order, or else the round alone."""
    return await _where(db, "id = :id OR homework = :id", id=round_.first_id)


async def homework_set_by(db: Session, player: int) -> list[Round]:
    return await _where(db, "starter = :player AND homework = id", player=player)


async def after(db: Session, round_: Round) -> Round | None:
    """Return the next round of this round's match, if there is one."""
    condition = "series = :series AND number = :number + 1"
    return next(iter(await _where(db, condition, series=round_.series, number=round_.number)), None)


async def known_to(
    db: Session, chat: Chat, player: int, since: datetime, account: str = ""
) -> list[Round]:
    """Return the rounds of this chat, of the player's groups and leagues, and of their series.

    Only those that end after `since` count. With an account, also return those that it knew of
    before it was erased or unlinked.
    """
    return await _where(
        db,
        f"""ends_at > :after AND puzzle != '' AND id IN (
                SELECT id FROM rounds WHERE chat = :chat AND ends_at > :after
                UNION ALL SELECT id
                    FROM replay_bars AS bar JOIN rounds ON series = substr(bar.game, 6)
                    WHERE fingerprint = :mark AND bar.game LIKE 'lock %'
                UNION ALL {OF_THE_PLAYER})""",
        chat=chat.key,
        player=player,
        mark=fingerprint(account),
        after=since,
    )


async def due(db: Session, job: RoundJob, platform: str, now: datetime) -> list[Round]:
    return await _where(
        db,
        f"""id IN (SELECT id FROM rounds WHERE {job}_due_at <= :now)
            AND chat LIKE :platform || ':%'""",
        now=now,
        platform=platform,
    )


async def schedule(db: Session, round_id: int, job: RoundJob, at: datetime | None) -> None:
    await db.run(f"UPDATE rounds SET {job}_due_at = :at WHERE id = :id", id=round_id, at=at)


async def start(db: Session, round_: Round) -> Round:
    ((round_id,),) = await db.rows(
        """INSERT INTO rounds (chat, channel, language, game, options, puzzle, seconds, ends_at,
                               starter, chosen, planned, number)
           VALUES (:chat, :channel, :language, :game, :options, :puzzle, :seconds, :ends_at,
                   :starter, :chosen, :planned, :number)
           RETURNING id""",
        **(vars(round_) | {"chat": round_.chat.key}),
    )
    await db.run(
        "UPDATE rounds SET series = coalesce(:series, id) WHERE id = :id",
        series=round_.series,
        id=round_id,
    )
    (started,) = await _where(db, "id = :id", id=round_id)
    return started


async def deal(db: Session, round_id: int, puzzle: str, ends_at: datetime) -> Round | None:
    """Open a round that was waiting its turn. It keeps its puzzle if it has one."""
    await db.run(
        """UPDATE rounds SET puzzle = iif(puzzle = '', :puzzle, puzzle), ends_at = :end
           WHERE id = :id AND card_due_at NOTNULL""",
        id=round_id,
        puzzle=puzzle,
        end=ends_at,
    )
    return next(iter(await _where(db, "id = :id AND card_due_at NOTNULL", id=round_id)), None)


async def has_clock(db: Session, round_id: int) -> bool:
    return bool(
        await db.row("SELECT 1 FROM rounds WHERE id = :id AND card_due_at ISNULL", id=round_id)
    )


async def set_clock(db: Session, round_id: int, ends_at: datetime) -> None:
    if await db.row(
        """UPDATE rounds SET ends_at = :end, reveal_due_at = :end, card_due_at = NULL,
               warning_due_at = NULL
           WHERE id = :id AND NOT (ended OR stopped) RETURNING id""",
        id=round_id,
        end=ends_at,
    ):
        for statement in (
            "UPDATE rounds SET ends_at = :end WHERE homework = :id",
            """UPDATE plays SET closes_at = :end
               WHERE round_id IN (SELECT id FROM rounds WHERE id = :id OR homework = :id)""",
        ):
            await db.run(statement, id=round_id, end=ends_at)


async def stop(db: Session, round_id: int, now: datetime, *, voided: bool) -> None:
    await set_clock(db, round_id, now)
    await db.run(
        "UPDATE rounds SET stopped = 1, voided = :voided WHERE id = :id OR homework = :id",
        id=round_id,
        voided=voided,
    )


async def set_message(db: Session, round_: Round, reference: str | None) -> None:
    """Store the reference of the message that can be edited: a long round's tally, or the card."""
    column = "tally" if round_.is_long else "card"
    await db.run(f"UPDATE rounds SET {column} = :to WHERE id = :id", id=round_.id, to=reference)


async def claim_warning(db: Session, round_id: int) -> bool:
    """Record that the round's warning is being given. Only one caller is told to give it."""
    return bool(
        await db.row(
            """UPDATE rounds SET warning_due_at = NULL
               WHERE id = :id AND warning_due_at NOTNULL RETURNING id""",
            id=round_id,
        )
    )


async def recount_by(db: Session, round_id: int, at: datetime) -> None:
    await db.run(
        """UPDATE rounds SET tally_due_at = coalesce(tally_due_at, :at)
           WHERE id = :id AND tally NOTNULL""",
        id=round_id,
        at=at,
    )


async def cancel(db: Session, round_id: int) -> None:
    await db.run("DELETE FROM rounds WHERE id = :id", id=round_id)


async def claim_result(db: Session, round_id: int, now: datetime) -> bool:
    """End the round. Only one caller is told to announce its result."""
    return bool(
        await db.row(
            """UPDATE rounds SET ended = 1, reveal_due_at = NULL, warning_due_at = NULL
               WHERE (id = :id OR homework = :id)
                     AND (SELECT reveal_due_at FROM rounds WHERE id = :id) <= :now RETURNING id""",
            id=round_id,
            now=now,
        )
    )


async def answers(db: Session, round_: Round, *, back: int = 0) -> int:
    """Return how many have answered in this round or homework, or in the `back` rounds before."""
    ((count,),) = await db.rows(
        f"""SELECT count(DISTINCT player) FROM rounds JOIN plays ON round_id = rounds.id
           WHERE series = :series
                 AND (:id IN (rounds.id, homework) OR number BETWEEN :first AND :number - 1)
                 AND (method NOTNULL OR {HAS_MISTAKES}) AND NOT (chosen AND player IS starter)
                 AND NOT {IS_EXCLUDED_FROM_ROUND}""",
        series=round_.series,
        id=round_.id,
        first=round_.number - back,
        number=round_.number,
    )
    return int(count)


async def is_playing(db: Session, round_: Round, player: int) -> bool:
    """Return whether the player has made a move in this round, or in its match or homework."""
    return bool(
        await db.row(
            """SELECT 1 FROM rounds JOIN plays ON round_id = rounds.id
               WHERE series = :series AND (planned OR :id IN (rounds.id, homework))
                     AND player = :player AND (method NOTNULL OR progress != '{}')""",
            series=round_.series,
            id=round_.id,
            player=player,
        )
    )


async def totals(db: Session, round_: Round) -> list[RunningTotal]:
    """Return the totals over the series so far of everyone who has answered, best first."""
    rows = await db.rows(
        f"""SELECT player, {shown_name("rounds.chat")} AS shown, sum(points) AS total
           FROM rounds JOIN plays ON round_id = rounds.id JOIN players ON players.id = player
           WHERE series = :series AND rounds.id <= :id AND method IS NOT NULL
                 AND NOT {IS_EXCLUDED_FROM_ROUND}
           GROUP BY player ORDER BY total DESC, shown""",
        series=round_.series,
        id=round_.id,
    )
    names = told_apart({player: name for player, name, _ in rows})
    return [RunningTotal(names[player], points) for player, _, points in rows]


async def prune(db: Session, before: datetime, homework_before: datetime) -> None:
    await db.run(
        """DELETE FROM rounds WHERE series IN (
               SELECT series FROM rounds GROUP BY series
               HAVING max(ends_at) < iif(count(homework), :homework_before, :before)
                      AND min(ended))""",
        before=before,
        homework_before=homework_before,
    )
