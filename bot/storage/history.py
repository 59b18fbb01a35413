"""What each player's latest plays came to."""

from typing import NamedTuple

from bot.storage.database import Session
from bot.storage.plays import PlayRecord

KEPT = 1000  # for each player and game


class Result(NamedTuple):
    play: int
    kind: str
    level: str | None
    size: int | None
    technique: str | None
    solved: bool
    unaided: bool


async def note(db: Session, play: PlayRecord, result: Result) -> None:
    """Once a play is solved, nothing done in it afterwards changes its result."""
    is_new = await db.row(
        """INSERT INTO history
               (play, player, game, kind, level, size, technique, unassessed, solved, unaided)
           VALUES
               (:play, :player, :game, :kind, :level, :size, :technique, :puzzle, :solved, :unaided)
           ON CONFLICT DO NOTHING RETURNING play""",
        player=play.player,
        game=play.game,
        puzzle=play.puzzle,
        **result._asdict(),
    )
    if is_new:
        await trim(db, play.player, play.game)
    elif result.solved:
        await db.run(
            "UPDATE history SET solved = 1, unaided = :unaided WHERE play = :play AND NOT solved",
            play=result.play,
            unaided=result.unaided,
        )


async def trim(db: Session, player: int, game: str) -> None:
    await db.run(
        """DELETE FROM history WHERE play IN (
               SELECT play FROM history WHERE (player, game) = (:player, :game)
               ORDER BY play DESC LIMIT -1 OFFSET :kept)""",
        player=player,
        game=game,
        kept=KEPT,
    )


async def of(db: Session, player: int, game: str) -> list[Result]:
    rows = await db.rows(
        """SELECT play, kind, level, size, technique, solved, unaided FROM history
           WHERE (player, game) = (:player, :game)""",
        player=player,
        game=game,
    )
    return [Result(*row) for row in rows]


async def unassessed(db: Session, limit: int) -> list[tuple[str, str]]:
    """Games and puzzles, each once."""
    rows = await db.rows(
        """SELECT DISTINCT game, unassessed FROM history INDEXED BY history_to_assess
           WHERE unassessed IS NOT NULL LIMIT :limit""",
        limit=limit,
    )
    return [(game, puzzle) for game, puzzle in rows]


async def set_assessed(db: Session, puzzle: str, level: str | None, technique: str | None) -> None:
    await db.run(
        """UPDATE history INDEXED BY history_to_assess
           SET level = coalesce(level, :level), technique = :technique, unassessed = NULL
           WHERE unassessed = :puzzle""",
        puzzle=puzzle,
        level=level,
        technique=technique,
    )
