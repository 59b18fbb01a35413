"""The rounds of every group at once."""

from datetime import datetime

from bot.storage.database import Session
from bot.storage.rounds import LONGEST_SHORT_ROUND


async def puzzles_in_groups(db: Session, platform: str, game: str, now: datetime) -> list[str]:
    rows = await db.rows(
        """SELECT puzzle FROM rounds JOIN chats ON key = chat
           WHERE NOT ended AND ends_at > :now AND game = :game AND puzzle != ''
               AND league_id IS NOT NULL AND key LIKE :platform || ':%'""",
        platform=platform,
        game=game,
        now=now,
    )
    return [puzzle for (puzzle,) in rows]


async def has_homework(db: Session, platform: str, game: str, now: datetime) -> bool:
    """Whether any group has a long round."""
    return bool(
        await db.row(
            """SELECT 1 FROM rounds JOIN chats ON key = chat
               WHERE NOT ended AND ends_at > :now AND game = :game AND seconds > :short
                   AND league_id IS NOT NULL AND key LIKE :platform || ':%' LIMIT 1""",
            platform=platform,
            game=game,
            now=now,
            short=LONGEST_SHORT_ROUND,
        )
    )
