"""The puzzle of each date. Once stored, it never changes."""

from datetime import date

from bot.storage.database import Session


async def find(db: Session, day: date, game: str) -> str | None:
    return (await between(db, day, day, game)).get(day)


async def between(db: Session, first: date, last: date, game: str) -> dict[date, str]:
    rows = await db.rows(
        "SELECT day, puzzle FROM dailies WHERE day BETWEEN :first AND :last AND game = :game",
        first=first,
        last=last,
        game=game,
    )
    return {date.fromisoformat(day): puzzle for day, puzzle in rows}


async def propose(db: Session, day: date, game: str, puzzle: str) -> str:
    """Return the date's puzzle, which is this one unless another was stored first."""
    (row,) = await db.rows(
        """INSERT INTO dailies (day, game, puzzle) VALUES (:day, :game, :puzzle)
           ON CONFLICT DO UPDATE SET puzzle = puzzle RETURNING puzzle""",
        day=day,
        game=game,
        puzzle=puzzle,
    )
    return str(row["puzzle"])
