"""Players, their accounts, and erasing them."""

from datetime import date, datetime
from typing import NamedTuple

from bot.identity import User
from bot.storage import admin_log, champion_roles, replay_blocks
from bot.storage.session import Session, to_instant
from bot.text.languages import language_of

NEVER = to_instant(0)
NOBODY = 0  # in place of the number of someone who has never played


class Profile(NamedTuple):
    player: int = NOBODY
    name: str | None = None
    language: str | None = None
    last_language: str | None = None  # of their app: a plain Discord message does not say
    has_notifications: bool = False
    written_language: str | None = None
    seen_here_at: datetime = NEVER  # in the chat that was asked about
    nickname_here: str = ""

    def describes(self, user: User) -> bool:
        return self.name == user.name and user.language in (None, self.last_language)


async def profile(db: Session, user: User, chat: str = "") -> Profile:
    """Return what is stored about an account. Its own settings are those of its private chat."""
    (row,) = await db.rows(
        """SELECT player, name, (SELECT language FROM chats WHERE key = :key AND league_id IS NULL),
                  language,
                  EXISTS (SELECT 1 FROM mail JOIN accounts AS own ON own.key = mail.account
                          WHERE own.player = accounts.player),
                  written_language,
                  (SELECT seen_at FROM sightings WHERE (account, chat) = (:key, :chat)),
                  (SELECT nickname FROM nicknames WHERE (account, chat) = (:key, :chat))
           FROM (SELECT 1) LEFT JOIN accounts ON key = :key""",
        key=user.key,
        chat=chat,
    )
    player, name, language, last_language, has_notifications, written, seen_at, nickname = row
    return Profile(
        player or NOBODY,
        name,
        language_of(language),
        language_of(last_language),
        bool(has_notifications),
        language_of(written),
        to_instant(seen_at) if seen_at else NEVER,
        nickname or "",
    )


async def remember(db: Session, user: User) -> int:
    """Return the account's player, who is created if need be."""
    row = await db.row("SELECT player, name, language FROM accounts WHERE key = :key", key=user.key)
    known = Profile(row[0], row[1], last_language=language_of(row[2])) if row else Profile()
    if known.describes(user):
        return known.player
    ((player,),) = await db.rows(
        """INSERT INTO players (id, name) VALUES (:id, :name)
           ON CONFLICT DO UPDATE SET name = :name RETURNING id""",
        id=known.player or None,
        name=user.name,
    )
    await db.run(
        """INSERT INTO accounts (key, player, name, language)
           VALUES (:key, :player, :name, :language)
           ON CONFLICT DO UPDATE SET name = :name, language = coalesce(:language, language)""",
        language=user.language,
        key=user.key,
        player=player,
        name=user.name,
    )
    if not known.player:
        await replay_blocks.restore_exclusions(db, player)
    return int(player)


async def set_written_language(db: Session, account: str, language: str) -> None:
    await db.run(
        "UPDATE accounts SET written_language = :language WHERE key = :key",
        key=account,
        language=language,
    )


async def of_account(db: Session, key: str) -> int:
    row = await db.row("SELECT player FROM accounts WHERE key = :key", key=key)
    return int(row[0]) if row else NOBODY


async def erase(db: Session, account: str, open_since: date) -> None:
    """Erase an account's player, with every one of their accounts and private chats."""
    player = await of_account(db, account)
    for key in {account, *await accounts(db, player)}:
        await replay_blocks.store_for(db, player, key, open_since)
        await admin_log.erase_author(db, key)
        await champion_roles.make_due_for(db, key)
        await db.run("DELETE FROM chats WHERE key = :key AND league_id IS NULL", key=key)
    await db.run("DELETE FROM players WHERE id = :player", player=player)


async def accounts(db: Session, player: int) -> dict[str, str]:
    """Return the names of a player's accounts, by key."""
    rows = await db.rows("SELECT key, name FROM accounts WHERE player = :player", player=player)
    return dict(map(tuple, rows))


async def where_to_write(db: Session, player: int, platform: str) -> tuple[str, str | None]:
    """Return one of a player's accounts, on this platform if they have one, and its language."""
    ((account, language),) = await db.rows(
        """SELECT key, coalesce(chats.language, written_language, accounts.language)
           FROM accounts LEFT JOIN chats USING (key) WHERE player = :player
           ORDER BY key LIKE :platform || ':%' DESC LIMIT 1""",
        player=player,
        platform=platform,
    )
    return account, language_of(language)


async def tell_of_leagues(db: Session, player: int) -> bool:
    """Record that the player was told about leagues, and return whether this is the first time."""
    return bool(
        await db.row(
            """UPDATE players SET told_of_leagues = 1
               WHERE id = :id AND NOT told_of_leagues RETURNING 1""",
            id=player,
        )
    )
