"""Replay blocks and exclusions that outlast /forget and unlinking.

They keep either from giving a second try or lifting an exclusion.
"""

import json
from datetime import date

from bot.storage.fingerprints import fingerprint
from bot.storage.session import Session

# The rounds that end after some time in a player's groups and leagues, or in a series of theirs.
OF_THE_PLAYER = """
    SELECT later.id FROM plays JOIN rounds ON rounds.id = round_id
        JOIN rounds AS later USING (series) WHERE player = :player AND day IS NULL
    UNION ALL SELECT rounds.id FROM accounts JOIN sightings ON account = key
        JOIN rounds USING (chat) WHERE player = :player AND ends_at > :after
    UNION ALL SELECT rounds.id FROM members JOIN chats USING (league_id)
        JOIN rounds ON chat = key AND ends_at > :after
        WHERE player = :player AND joined_on NOTNULL"""


async def _fingerprints(db: Session, player: int, *accounts: str) -> str:
    rows = await db.rows("SELECT key FROM accounts WHERE player = :player", player=player)
    return json.dumps([fingerprint(key) for key in {*accounts, *(key for (key,) in rows)}])


async def store_for(db: Session, player: int, account: str, open_since: date) -> None:
    """Store the replay blocks and exclusions of an account that is about to leave this player."""
    for statement in (
        """INSERT OR IGNORE INTO replay_bars (day, game, fingerprint, play)
           SELECT day, occasion, :mark, id FROM plays WHERE player = :player AND day >= :since""",
        """INSERT OR IGNORE INTO replay_bars (day, game, fingerprint, play)
           SELECT day, 'sprint ' || game, :mark, id FROM sprints
           WHERE player = :player AND day >= :since""",
        f"""INSERT OR IGNORE INTO replay_bars (day, game, fingerprint)
            SELECT date(ends_at, 'unixepoch'), 'lock ' || series, :mark FROM rounds
            WHERE NOT ended AND id IN ({OF_THE_PLAYER})""",
        """INSERT OR IGNORE INTO replay_bars (day, game, fingerprint, play)
           SELECT date(ends_at, 'unixepoch'), 'round ' || id, :mark,
                  (SELECT id FROM plays WHERE round_id = rounds.id AND player = :player)
           FROM rounds WHERE NOT ended AND (starter = :player AND chosen OR id IN (
               SELECT round_id FROM plays WHERE player = :player AND progress != '{}'))""",
        """INSERT OR IGNORE INTO exclusion_marks
           SELECT :mark, league_id FROM members WHERE player = :player AND excluded""",
    ):
        await db.run(statement, player=player, mark=fingerprint(account), since=open_since, after=0)


async def is_blocked(
    db: Session, player: int, account: str, what: str, day: date | None = None
) -> bool:
    """Return whether the player or the account is blocked from a daily, a sprint or a round."""
    return bool(
        await db.row(
            """SELECT 1 FROM replay_bars WHERE day = coalesce(:day, day) AND game = :what
               AND fingerprint IN (SELECT value FROM json_each(:marks))""",
            day=day,
            what=what,
            marks=await _fingerprints(db, player, account),
        )
    )


async def end_barred_plays(db: Session, player: int) -> None:
    """End each play of a puzzle that one of the player's accounts had met in another play."""
    await db.run(
        """UPDATE plays SET finished = 1 WHERE player = :player AND EXISTS (
               SELECT 1 FROM replay_bars AS bar
               WHERE fingerprint IN (SELECT value FROM json_each(:marks)) AND play IS NOT plays.id
               AND ((bar.day, bar.game) = (plays.day, occasion)
                    OR bar.game = 'round ' || round_id))""",
        player=player,
        marks=await _fingerprints(db, player),
    )


async def uncount_barred_sprints(db: Session, player: int) -> None:
    """Stop counting each run at puzzles that one of the player's accounts had met in another."""
    await db.run(
        """UPDATE sprints SET day = NULL WHERE player = :player AND EXISTS (
               SELECT 1 FROM replay_bars AS bar
               WHERE fingerprint IN (SELECT value FROM json_each(:marks)) AND play != sprints.id
               AND (bar.day, bar.game) = (sprints.day, 'sprint ' || sprints.game))""",
        player=player,
        marks=await _fingerprints(db, player),
    )


async def restore_exclusions(db: Session, player: int) -> None:
    """Turn the exclusions left by the player's accounts into ordinary ones, for admins to lift."""
    marked = """FROM exclusion_marks WHERE fingerprint IN (SELECT value FROM json_each(:marks))"""
    marks = await _fingerprints(db, player)
    await db.run(
        f"""INSERT INTO members (league_id, player, excluded) SELECT league_id, :player, 1 {marked}
            ON CONFLICT DO UPDATE SET excluded = 1""",
        player=player,
        marks=marks,
    )
    await db.run(f"DELETE {marked}", marks=marks)


async def prune(db: Session, before: date) -> None:
    await db.run("DELETE FROM replay_bars WHERE day < :before", before=before)
