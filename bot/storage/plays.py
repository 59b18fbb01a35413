"""One player at one puzzle: a practice puzzle, a daily attempt, or an entry in a round."""

from dataclasses import dataclass
from datetime import date, datetime

from bot.storage.database import Session, Value, to_day, to_instant


@dataclass
class Play:
    id: int
    player: str
    player_name: str
    game: str
    puzzle: str
    day: date | None
    round_id: int | None
    closes_at: datetime | None
    progress: str
    points: int
    method: str | None
    finished: bool

    @property
    def is_practice(self) -> bool:
        return self.day is None and self.round_id is None


async def _where(db: Session, condition: str, **values: Value) -> list[Play]:
    rows = await db.rows(
        f"""SELECT plays.*, players.name, rounds.ended,
                   coalesce(plays.puzzle, dailies.puzzle, rounds.puzzle) AS description
            FROM plays
            JOIN players ON players.key = player
            LEFT JOIN dailies USING (day, game)
            LEFT JOIN rounds ON rounds.id = round_id
            WHERE {condition}""",
        **values,
    )
    return [
        Play(
            id=row["id"],
            player=row["player"],
            player_name=row["name"],
            game=row["game"],
            puzzle=row["description"],
            day=to_day(row["day"]),
            round_id=row["round_id"],
            closes_at=to_instant(row["closes_at"]) if row["closes_at"] else None,
            progress=row["progress"],
            points=row["points"],
            method=row["method"],
            finished=bool(row["finished"] or row["ended"]),
        )
        for row in rows
    ]


async def find(db: Session, play_id: int) -> Play | None:
    return next(iter(await _where(db, "plays.id = :id", id=play_id)), None)


async def current(db: Session, player: str, game: str) -> Play | None:
    condition = "player = :player AND game = :game AND current"
    return next(iter(await _where(db, condition, player=player, game=game)), None)


async def practice(db: Session, player: str, game: str) -> Play | None:
    condition = "player = :player AND day IS NULL AND game = :game AND round_id IS NULL"
    return next(iter(await _where(db, condition, player=player, game=game)), None)


async def attempt(db: Session, player: str, day: date, game: str) -> Play | None:
    condition = "player = :player AND day = :day AND game = :game"
    return next(iter(await _where(db, condition, player=player, day=day, game=game)), None)


async def attempts_since(db: Session, player: str, day: date) -> list[Play]:
    return await _where(db, "player = :player AND day >= :day", player=player, day=day)


async def in_round(db: Session, round_id: int) -> list[Play]:
    return await _where(db, "round_id = :id ORDER BY plays.id", id=round_id)


async def start_practice(db: Session, player: str, game: str, puzzle: str) -> Play:
    """It takes the place of the player's previous practice puzzle."""
    await db.run(
        "DELETE FROM plays WHERE player = :player AND day IS NULL AND game = :game "
        "AND round_id IS NULL",
        player=player,
        game=game,
    )
    return await _upsert(
        db,
        "INSERT INTO plays (player, game, puzzle) VALUES (:player, :game, :puzzle)",
        player=player,
        game=game,
        puzzle=puzzle,
    )


async def open_attempt(db: Session, player: str, day: date, game: str, until: datetime) -> Play:
    return await _upsert(
        db,
        """INSERT INTO plays (player, game, day, closes_at) VALUES (:player, :game, :day, :until)
           ON CONFLICT DO UPDATE SET closes_at = max(closes_at, :until)""",
        player=player,
        game=game,
        day=day,
        until=until,
    )


async def enter_round(db: Session, player: str, game: str, round_id: int) -> Play:
    return await _upsert(
        db,
        """INSERT INTO plays (player, game, round_id, closes_at)
           SELECT :player, :game, id, ends_at FROM rounds WHERE id = :round_id
           ON CONFLICT DO UPDATE SET closes_at = closes_at""",
        player=player,
        game=game,
        round_id=round_id,
    )


async def _upsert(db: Session, statement: str, **values: Value) -> Play:
    (row,) = await db.rows(f"{statement} RETURNING id", **values)
    (play,) = await _where(db, "plays.id = :id", id=row["id"])
    return play


async def make_current(db: Session, play: Play) -> None:
    await db.run(
        "UPDATE plays SET current = 0 WHERE player = :player AND game = :game AND current "
        "AND id != :id",
        player=play.player,
        game=play.game,
        id=play.id,
    )
    await db.run("UPDATE plays SET current = 1 WHERE id = :id AND NOT current", id=play.id)


async def save(db: Session, play: Play) -> None:
    await db.run(
        """UPDATE plays SET progress = :progress, points = :points, method = :method,
               finished = :finished
           WHERE id = :id""",
        id=play.id,
        progress=play.progress,
        points=play.points,
        method=play.method,
        finished=play.finished,
    )
