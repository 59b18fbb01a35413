"""Points as a chat sees them: a group sees its league's results, a private chat its player's."""

from datetime import date
from typing import NamedTuple

from bot.storage.chats import ChatRecord
from bot.storage.session import Session
from bot.text.names import told_apart


class Total(NamedTuple):
    player: int
    name: str
    points: int


class Score(NamedTuple):
    day: date
    game: str
    points: int


def _scores(chat: ChatRecord) -> str:
    if chat.chat.private:
        return """(SELECT player, day, occasion AS game, points, method FROM plays
                   WHERE player = (SELECT player FROM accounts WHERE key = :owner)
                   AND day NOTNULL)"""
    return "(SELECT * FROM results WHERE league_id = :owner AND NOT voided)"


def _owner(chat: ChatRecord) -> str | int | None:
    return chat.chat.key if chat.chat.private else chat.league_id


def _hidden(*, also_the_departed: bool) -> str:
    return f"""(SELECT player FROM members WHERE league_id = :owner AND (excluded OR departed)
                {"" if also_the_departed else "AND excluded"})"""


async def totals(
    db: Session, chat: ChatRecord, first: date | None, last: date, *, is_past: bool = False
) -> list[Total]:
    """Return the total of everyone with points between two dates, best first.

    No first date means all time. Only a past table keeps those who have left the group.
    """
    if first is None and not chat.chat.private:
        # The running total, less what players ahead of this chat's clock have scored tomorrow.
        sums = f"""SELECT player, sum(points) AS points FROM (
                       SELECT player, total AS points FROM members WHERE league_id = :owner
                       UNION ALL SELECT player, -points FROM {_scores(chat)} WHERE day > :last)
                   GROUP BY player"""
    else:
        # The plus sign keeps SQLite from scanning every year in player order to spare a sort.
        sums = f"""SELECT player, sum(points) AS points FROM {_scores(chat)}
                   WHERE day BETWEEN :first AND :last GROUP BY +player"""
    rows = await db.rows(
        f"""SELECT player, name, points FROM ({sums}) JOIN players ON players.id = player
            WHERE points > 0 AND player NOT IN {_hidden(also_the_departed=not is_past)}
            ORDER BY points DESC, name COLLATE NOCASE, player""",
        owner=_owner(chat),
        first=first or date.min,
        last=last,
    )
    names = told_apart({player: name for player, name, _ in rows})
    return [Total(player, names[player], points) for player, _, points in rows]


async def first_day(db: Session, chat: ChatRecord) -> date | None:
    row = await db.row(f"SELECT day FROM {_scores(chat)} ORDER BY day LIMIT 1", owner=_owner(chat))
    return date.fromisoformat(row[0]) if row else None


async def history(db: Session, chat: ChatRecord, player: int, last: date) -> list[Score]:
    rows = await db.rows(
        f"SELECT day, game, points FROM {_scores(chat)} WHERE player = :player AND +day <= :last",
        owner=_owner(chat),
        player=player,
        last=last,
    )
    return [Score(date.fromisoformat(day), game, points) for day, game, points in rows]


async def entries(
    db: Session, chat: ChatRecord, day: date, game: str
) -> list[tuple[int, str, int, str | None]]:
    rows = await db.rows(
        f"""SELECT player, name, points, method
            FROM {_scores(chat)} JOIN players ON players.id = player
            WHERE day = :day AND game = :game AND player NOT IN {_hidden(also_the_departed=True)}
            ORDER BY points DESC, name COLLATE NOCASE""",
        owner=_owner(chat),
        day=day,
        game=game,
    )
    names = told_apart({player: name for player, name, *_ in rows})
    return [(player, names[player], points, method) for player, _, points, method in rows]


async def players(db: Session, chat: ChatRecord, day: date) -> list[int]:
    """Return the players who opened a daily of that date."""
    rows = await db.rows(
        f"SELECT DISTINCT player FROM {_scores(chat)} WHERE day = :day", owner=_owner(chat), day=day
    )
    return [player for (player,) in rows]


async def days_in_a_row(
    db: Session, chat: ChatRecord, last: date, player: int | None = None
) -> int:
    """Count the dates in a row, back from `last`, on which the player, or else anyone, scored."""
    (row,) = await db.rows(
        f"""WITH RECURSIVE run (reached) AS (
                SELECT :last
                UNION ALL SELECT date(reached, '-1 day') FROM run WHERE EXISTS (
                    SELECT 1 FROM {_scores(chat)}
                    WHERE day = reached AND points > 0 {"AND player = :player" if player else ""}))
            SELECT count(*) - 1 FROM run""",
        owner=_owner(chat),
        last=last,
        player=player,
    )
    return int(row[0])


async def days_with_points(
    db: Session, chat: ChatRecord, last: date, player: int | None = None
) -> list[date]:
    """Return the dates up to `last` on which the player, or else anyone, scored."""
    if player:
        query = f"""SELECT DISTINCT day FROM {_scores(chat)}
                    WHERE player = :player AND +day <= :last AND points > 0"""
    else:  # Stepping from date to date spares reading every result of a large league.
        before = f"SELECT day FROM {_scores(chat)} WHERE points > 0 AND day"
        query = f"""WITH RECURSIVE days (reached) AS (
                        SELECT ({before} <= :last ORDER BY day DESC)
                        UNION ALL SELECT ({before} < reached ORDER BY day DESC)
                        FROM days WHERE reached NOTNULL)
                    SELECT reached FROM days WHERE reached NOTNULL"""
    rows = await db.rows(query, owner=_owner(chat), last=last, player=player)
    return [date.fromisoformat(day) for (day,) in rows]
