"""Messages that wait until their reader can be reached."""

from datetime import datetime
from typing import NamedTuple

from pydantic import TypeAdapter

from bot.chat.messages import Button
from bot.identity import Chat
from bot.storage.chats import private_chat_of
from bot.storage.session import Session
from bot.text.styles import Line

_CONTENT = TypeAdapter(tuple[list[Line], list[list[Button]]])


class Mail(NamedTuple):
    account: str | None
    lines: list[Line]
    buttons: list[list[Button]]
    about: int | None = None  # another player whom it names, and with whom it is erased
    chat: str | None = None  # a group, in place of an account
    channel: str = ""


async def leave(db: Session, mail: Mail, now: datetime, due_at: datetime | None) -> None:
    """With no time when it is due, it waits for its reader to come."""
    await db.run(
        """INSERT INTO mail (account, chat, channel, about, content, left_at, due_at)
           SELECT :account, :chat, :channel, :about, :content, :now, :due_at
           WHERE :chat IN (SELECT key FROM chats) OR :account IN (SELECT key FROM accounts)""",
        chat=mail.chat,
        channel=mail.channel,
        account=mail.account,
        about=mail.about,
        content=_CONTENT.dump_json((mail.lines, mail.buttons)).decode(),
        now=now,
        due_at=due_at,
    )


async def due(db: Session, platform: str, now: datetime) -> list[tuple[int, Chat]]:
    rows = await db.rows(
        """SELECT id, account, chat FROM mail
           WHERE due_at <= :now AND coalesce(account, chat) LIKE :platform || ':%' ORDER BY +id""",
        now=now,
        platform=platform,
    )
    return [
        (mail_id, Chat.group(chat) if chat else private_chat_of(account))
        for mail_id, account, chat in rows
    ]


async def waiting_for(db: Session, player: int) -> list[int]:
    rows = await db.rows(
        "SELECT id FROM mail JOIN accounts ON key = account WHERE player = :player ORDER BY id",
        player=player,
    )
    return [mail_id for (mail_id,) in rows]


async def take(db: Session, mail_id: int) -> Mail | None:
    """Only one caller gets it."""
    row = await db.row(
        "DELETE FROM mail WHERE id = :id RETURNING account, content, about, chat, channel",
        id=mail_id,
    )
    return Mail(row[0], *_CONTENT.validate_json(row[1]), *row[2:]) if row else None


async def prune(db: Session, before: datetime) -> None:
    await db.run("DELETE FROM mail WHERE left_at < :before", before=before)
