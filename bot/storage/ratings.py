"""Each player's rating in each game, and how it got there."""

from datetime import datetime
from typing import NamedTuple

from bot.storage.session import Session, to_instant

KEPT = 200  # for each player and game


class RatingRecord(NamedTuple):
    puzzles: int  # rated so far
    rated_at: datetime
    value: float
    deviation: float


async def latest(db: Session, player: int, game: str, count: int = KEPT) -> list[RatingRecord]:
    """Return a player's latest ratings in a game, the oldest first."""
    rows = await db.rows(
        """SELECT puzzles, rated_at, value, deviation FROM ratings
           WHERE (player, game) = (:player, :game) ORDER BY puzzles DESC LIMIT :count""",
        player=player,
        game=game,
        count=count,
    )
    return [RatingRecord(puzzles, to_instant(at), *rest) for puzzles, at, *rest in reversed(rows)]


async def add(db: Session, player: int, game: str, rating: RatingRecord) -> None:
    await db.run(
        """INSERT INTO ratings (player, game, puzzles, rated_at, value, deviation)
           VALUES (:player, :game, :puzzles, :rated_at, :value, :deviation)""",
        player=player,
        game=game,
        **rating._asdict(),
    )
    await db.run(
        "DELETE FROM ratings WHERE (player, game) = (:player, :game) AND puzzles <= :oldest",
        player=player,
        game=game,
        oldest=rating.puzzles - KEPT,
    )
