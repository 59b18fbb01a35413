"""The results of each player's latest plays."""

import json
from collections.abc import Collection
from typing import NamedTuple

from bot.storage.plays import PlayRecord
from bot.storage.session import Session

KEPT = 1000  # for each player and game


class PlayResult(NamedTuple):
    play: int
    kind: str
    level: str | None
    size: int | None
    technique: str | None
    solved: bool
    unaided: bool


class Tally(NamedTuple):
    solved: int
    tried: int

    def __str__(self) -> str:
        return f"{self.solved}/{self.tried}"


class Summary(NamedTuple):
    kinds: dict[str, Tally]
    levels: dict[str, Tally]
    sizes: dict[int, Tally]
    techniques: dict[str, Tally]  # solved unaided


async def note(db: Session, play: PlayRecord, result: PlayResult) -> None:
    """Record a play's result. Once it is solved, nothing done in it afterwards changes that."""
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


async def summary(db: Session, player: int, game: str, but: Collection[int]) -> Summary:
    """Return a player's tallies in a game, leaving out the plays in `but`.

    Techniques also leave out reviews, whose solution may be remembered.
    """
    rows = await db.rows(
        """WITH own AS MATERIALIZED (
               SELECT kind, level, size, technique, solved, unaided FROM history
               WHERE (player, game) = (:player, :game)
                 AND play NOT IN (SELECT value FROM json_each(:but)))
           SELECT 'kinds', kind, sum(solved), count(*) FROM own GROUP BY kind
           UNION ALL SELECT 'levels', level, sum(solved), count(*) FROM own GROUP BY level
           UNION ALL SELECT 'sizes', size, sum(solved), count(*) FROM own GROUP BY size
           UNION ALL SELECT 'techniques', technique, sum(unaided), count(*) FROM own
                     WHERE kind != 'review' GROUP BY technique""",
        player=player,
        game=game,
        but=json.dumps(list(but)),
    )
    found = Summary({}, {}, {}, {})
    for part, key, solved, tried in rows:
        if key is not None:
            getattr(found, part)[key] = Tally(solved, tried)
    return found


async def unassessed(db: Session, limit: int) -> list[tuple[str, str]]:
    """Return the game and the puzzle of plays that are yet to be assessed, each puzzle once."""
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
