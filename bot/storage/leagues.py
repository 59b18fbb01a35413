"""Who is in a league, and the results that it has counted."""

from datetime import date
from typing import NamedTuple

from bot.storage.database import Session, to_day
from bot.storage.plays import Play


class Membership(NamedTuple):
    league_id: int
    timezone: str | None
    joined_on: date
    closed_through: date | None


class Result(NamedTuple):
    day: date
    game: str
    player: str
    name: str
    points: int
    voided: bool


async def join(db: Session, league_id: int, player: str, day: date) -> bool:
    """Return whether this changed anything."""
    return bool(
        await db.row(
            """INSERT INTO members (league_id, player, joined_on) VALUES (:id, :player, :day)
               ON CONFLICT DO UPDATE SET joined_on = :day
               WHERE joined_on IS NULL OR joined_on > :day
               RETURNING 1""",
            id=league_id,
            player=player,
            day=day,
        )
    )


async def leave(db: Session, league_id: int | None, player: str) -> bool:
    """Return whether the player was a member."""
    return bool(
        await db.row(
            """UPDATE members SET joined_on = NULL
               WHERE league_id = :id AND player = :player AND joined_on IS NOT NULL RETURNING 1""",
            id=league_id,
            player=player,
        )
    )


async def memberships(db: Session, player: str) -> list[Membership]:
    rows = await db.rows(
        """SELECT league_id, timezone, joined_on, closed_through
           FROM members JOIN chats USING (league_id) JOIN leagues ON leagues.id = league_id
           WHERE player = :player AND joined_on IS NOT NULL""",
        player=player,
    )
    return [
        Membership(league_id, timezone, date.fromisoformat(joined_on), to_day(closed_through))
        for league_id, timezone, joined_on, closed_through in rows
    ]


async def close_through(db: Session, league_id: int, day: date) -> None:
    """A league in which nobody has scored has no past to protect."""
    await db.run(
        """UPDATE leagues SET closed_through = max(coalesce(closed_through, ''), :day)
           WHERE id = :id
           AND EXISTS (SELECT 1 FROM results WHERE league_id = :id AND points > 0)""",
        id=league_id,
        day=day,
    )


async def count(db: Session, league_id: int, play: Play) -> None:
    await db.run(
        """INSERT INTO results (league_id, day, player, game, points, method)
           VALUES (:id, :day, :player, :game, :points, :method)
           ON CONFLICT DO UPDATE SET points = :points, method = :method""",
        id=league_id,
        day=play.day,
        player=play.player,
        game=play.game,
        points=play.points,
        method=play.method,
    )


async def set_voided(
    db: Session, league_id: int | None, player: str, day: date, game: str, voided: bool
) -> None:
    await db.run(
        """UPDATE results SET voided = :voided
           WHERE (league_id, day, player, game) = (:id, :day, :player, :game)""",
        id=league_id,
        day=day,
        player=player,
        game=game,
        voided=voided,
    )


async def results(db: Session, league_id: int | None, first: date, last: date) -> list[Result]:
    """Voided ones too, oldest first."""
    rows = await db.rows(
        """SELECT day, game, player, name, points, voided
           FROM results JOIN players ON players.key = player
           WHERE league_id = :id AND day BETWEEN :first AND :last ORDER BY day, player, game""",
        id=league_id,
        first=first,
        last=last,
    )
    return [
        Result(date.fromisoformat(day), game, player, name, points, bool(voided))
        for day, game, player, name, points, voided in rows
    ]
