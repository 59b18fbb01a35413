"""The puzzle of each date. Once stored, it never changes."""

from collections.abc import Sequence
from datetime import date

from bot.storage.session import Session


async def find(db: Session, day: date, challenge: str) -> str | None:
    return next((puzzle for _, _, puzzle in await between(db, day, day, [challenge])), None)


async def between(
    db: Session, first: date, last: date, challenges: Sequence[str]
) -> list[tuple[date, str, str]]:
    rows = await db.rows(
        "SELECT day, game, puzzle FROM dailies WHERE day BETWEEN :first AND :last",
        first=first,
        last=last,
    )
    return [(date.fromisoformat(day), name, each) for day, name, each in rows if name in challenges]


async def propose(db: Session, day: date, game: str, puzzle: str) -> str:
    """Store a date's puzzle unless it already has one, and return the one that is stored."""
    (row,) = await db.rows(
        """INSERT INTO dailies (day, game, puzzle) VALUES (:day, :game, :puzzle)
           ON CONFLICT DO UPDATE SET puzzle = puzzle RETURNING puzzle""",
        day=day,
        game=game,
        puzzle=puzzle,
    )
    return str(row["puzzle"])
