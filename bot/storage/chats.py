"""Chats, their settings, and when each is next due a post."""

import json
import sqlite3
from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import date, datetime, time

from pydantic_core import from_json

from bot.identity import Chat
from bot.storage import linked_chats
from bot.storage.members import StreakRule
from bot.storage.session import Session, to_day, to_instant
from bot.text.languages import language_of

_RECORD = """SELECT chats.*, streak_rule, coalesce(leagues.timezone, chats.timezone) AS zone,
                    coalesce(leagues.dailies, chats.dailies) AS picked
             FROM chats LEFT JOIN leagues ON id = league_id WHERE key = :key"""
# The tables that name a group which may move. A foreign key ties these to the chat's row.
_TIED_TABLES = "admin_log", "codes", "duels", "haunts", "mail", "reminders", "rooms", "rounds"
# These have none, since they may name a group of which nothing else is stored.
_UNTIED_TABLES = "clocks", "sightings", "web_sessions"


@dataclass
class HouseRules:
    """What a group's admins allow. The field names are part of the stored format."""

    channels: list[str] = field(default_factory=list)  # for public play; empty for any
    only_admins_start: bool = False
    anyone_starts_long: bool | None = None  # None leaves it to the kind of chat
    quiet_practice: bool | None = None  # None leaves it to the kind of chat
    pings: str | None = None  # the role that the post notifies
    school_days_only: bool = False  # There is no post on Saturday or Sunday.


@dataclass
class ChatRecord:
    chat: Chat
    league_id: int | None = None
    language: str | None = None
    timezone: str | None = None  # its league's, or a private chat's own
    post_time: time | None = None
    post_channel: str | None = None
    post_language: str | None = None
    posted_on: date | None = None
    refused_since: date | None = None  # the first of the posts that were refused in a row
    removed_at: datetime | None = None
    defaults: dict[str, str] = field(default_factory=dict)  # by game, the options that it is dealt
    post_due_at: datetime | None = None  # when to look at it next; None while posts are paused
    house_rules: HouseRules = field(default_factory=HouseRules)
    dailies: str | None = None  # like the time zone, its league's or its own
    streak_rule: StreakRule = "strict"  # its league's
    predates_moderators: bool = False  # It was in use when anyone could start any round.


def chat_from(row: sqlite3.Row) -> Chat:
    platform, address = row["key"].split(":", 1)
    return Chat(platform, address, private=row["league_id"] is None)


def _record(row: sqlite3.Row) -> ChatRecord:
    return ChatRecord(
        chat_from(row),
        row["league_id"],
        language_of(row["language"]),
        row["zone"],
        time.fromisoformat(row["post_time"]) if row["post_time"] else None,
        row["post_channel"],
        language_of(row["post_language"]),
        to_day(row["posted_on"]),
        to_day(row["refused_since"]),
        to_instant(row["removed_at"]) if row["removed_at"] else None,
        from_json(row["defaults"]),
        to_instant(row["post_due_at"]) if row["post_due_at"] else None,
        HouseRules(**from_json(row["house_rules"])),
        row["picked"],
        row["streak_rule"] or "strict",
        bool(row["predates_moderators"]),
    )


async def find(db: Session, chat: Chat) -> ChatRecord:
    """Return the chat's record, or the defaults if nothing is stored about it."""
    row = await db.row(_RECORD, key=chat.key)
    return _record(row) if row else ChatRecord(chat)


async def ensure(db: Session, chat: Chat) -> ChatRecord:
    """Store the chat if it is new. A group gets its league."""
    if row := await db.row(_RECORD, key=chat.key):
        return _record(row)
    league = (
        None if chat.private else await db.row("INSERT INTO leagues DEFAULT VALUES RETURNING id")
    )
    league_id = league["id"] if league else None
    await db.run(
        "INSERT INTO chats (key, league_id) VALUES (:key, :id)", key=chat.key, id=league_id
    )
    return ChatRecord(chat, league_id)


async def save_settings(db: Session, record: ChatRecord, now: datetime) -> None:
    """Save a chat's settings, and make it due for a look, since any of them may move its post."""
    await db.run(
        """UPDATE chats SET language = :language, post_time = :post_time,
               timezone = iif(league_id IS NULL, :timezone, NULL),
               post_channel = :post_channel, post_language = :post_language,
               dailies = iif(league_id IS NULL, :dailies, NULL), house_rules = :house_rules,
               defaults = :defaults, removed_at = NULL, refused_since = NULL, post_due_at = :due_at
           WHERE key = :key""",
        key=record.chat.key,
        language=record.language,
        timezone=record.timezone,
        post_time=record.post_time,
        post_channel=record.post_channel,
        post_language=record.post_language,
        defaults=json.dumps(record.defaults),
        due_at=now if record.post_time else None,
        dailies=record.dailies,
        house_rules=json.dumps(vars(record.house_rules)),
    )
    await db.run(
        "UPDATE leagues SET dailies = :dailies, streak_rule = :streak_rule WHERE id = :id",
        id=record.league_id,
        streak_rule=record.streak_rule,
        dailies=record.dailies,
    )


async def due_a_post(db: Session, platform: str, now: datetime) -> list[Chat]:
    rows = await db.rows(
        """SELECT key, league_id FROM chats
           WHERE removed_at IS NULL AND post_due_at <= :now AND key LIKE :platform || ':%'
           ORDER BY post_due_at""",
        platform=platform,
        now=now,
    )
    return [chat_from(row) for row in rows]


async def schedule_post(
    db: Session, chat: Chat, posted_on: date | None, due_at: datetime | None
) -> None:
    await db.run(
        "UPDATE chats SET posted_on = :posted_on, post_due_at = :due_at WHERE key = :key",
        key=chat.key,
        posted_on=posted_on,
        due_at=due_at,
    )


async def set_refused_since(db: Session, chat: Chat, day: date | None) -> None:
    await db.run("UPDATE chats SET refused_since = :day WHERE key = :key", key=chat.key, day=day)


async def set_present(db: Session, chat: Chat, present: bool, now: datetime) -> None:
    """Record that the bot was added to a chat or removed from it.

    Being added back, or given new rights, also resumes the posts.
    """
    changes = (
        "removed_at = NULL, refused_since = NULL, post_due_at = iif(post_time IS NULL, NULL, :now)"
        if present
        else "removed_at = coalesce(removed_at, :now)"
    )
    await db.run(f"UPDATE chats SET {changes} WHERE key = :key", key=chat.key, now=now)


async def set_groups(db: Session, platform: str, groups: Collection[Chat], now: datetime) -> None:
    rows = await db.rows(
        """SELECT * FROM chats WHERE key LIKE :platform || ':%' AND league_id IS NOT NULL
           AND (removed_at IS NULL) != (key IN (SELECT value FROM json_each(:keys)))""",
        platform=platform,
        keys=json.dumps([group.key for group in groups]),
    )
    for row in rows:
        await set_present(db, chat_from(row), row["removed_at"] is not None, now)


async def erase_removed(db: Session, before: datetime) -> None:
    """Delete the chats that the bot was removed from by that time.

    Their leagues are left for `leagues.erase_one_orphan`.
    """
    await db.run("DELETE FROM chats WHERE removed_at <= :before", before=before)


async def move(db: Session, old: Chat, new: Chat) -> None:
    """Give a group a new address. If it was played at both, the younger league is merged in."""
    for table in _UNTIED_TABLES:
        statement = f"UPDATE OR REPLACE {table} SET chat = :new WHERE chat = :old"
        await db.run(statement, old=old.key, new=new.key)
    leagues = sorted(
        [(league, chat.key) for chat in {old, new} if (league := (await find(db, chat)).league_id)]
    )
    if not leagues:
        return
    (kept_league, kept), *others = leagues
    for league, key in others:
        if league != kept_league:
            await linked_chats.copy(db, league, into=kept_league)
        for statement in (
            *(f"UPDATE OR IGNORE {e} SET chat = :kept WHERE chat = :key" for e in _TIED_TABLES),
            "DELETE FROM chats WHERE key = :key",
            "UPDATE chats SET league_id = :into WHERE league_id = :league",
            "DELETE FROM members WHERE league_id = :league AND :league != :into",
            "DELETE FROM leagues WHERE id = :league AND :league != :into",
        ):
            await db.run(statement, kept=kept, key=key, league=league, into=kept_league)
    await db.run(
        "UPDATE chats SET key = :new, removed_at = NULL WHERE key = :kept", kept=kept, new=new.key
    )
