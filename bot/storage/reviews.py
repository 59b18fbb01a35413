"""The puzzles that a player missed, and when each comes back."""

from datetime import datetime
from typing import NamedTuple

from bot.storage.plays import PlayRecord
from bot.storage.session import Session, to_instant

KEPT = 50  # for each player and game


class Miss(NamedTuple):
    puzzle: str
    play: int
    due_at: datetime


async def of(db: Session, player: int, game: str) -> list[Miss]:
    """Return the puzzles that a player has to review, the one due soonest first."""
    rows = await db.rows(
        """SELECT puzzle, play, due_at FROM reviews
           WHERE (player, game) = (:player, :game) ORDER BY due_at, play""",
        player=player,
        game=game,
    )
    return [Miss(puzzle, play, to_instant(due_at)) for puzzle, play, due_at in rows]


async def misses(db: Session, play: PlayRecord) -> int:
    row = await db.row(
        "SELECT misses FROM reviews WHERE (player, game, puzzle) = (:player, :game, :puzzle)",
        player=play.player,
        game=play.game,
        puzzle=play.puzzle,
    )
    return int(row[0]) if row else 0


async def schedule(db: Session, play: PlayRecord, misses: int, due_at: datetime) -> None:
    await db.run(
        """INSERT INTO reviews (player, game, puzzle, play, misses, due_at)
           VALUES (:player, :game, :puzzle, :play, :misses, :due_at)
           ON CONFLICT DO UPDATE SET misses = :misses, due_at = :due_at""",
        player=play.player,
        game=play.game,
        puzzle=play.puzzle,
        play=play.id,
        misses=misses,
        due_at=due_at,
    )
    await trim(db, play.player, play.game)


async def remove(db: Session, play: PlayRecord) -> None:
    await db.run(
        "DELETE FROM reviews WHERE (player, game, puzzle) = (:player, :game, :puzzle)",
        player=play.player,
        game=play.game,
        puzzle=play.puzzle,
    )


async def trim(db: Session, player: int, game: str) -> None:
    await db.run(
        """DELETE FROM reviews WHERE rowid IN (
               SELECT rowid FROM reviews WHERE (player, game) = (:player, :game)
               ORDER BY play DESC LIMIT -1 OFFSET :kept)""",
        player=player,
        game=game,
        kept=KEPT,
    )
