"""After each kill, every move that was confirmed or acknowledged must be on record."""

import argparse
import asyncio
import multiprocessing
import os
import signal
import sqlite3
from collections import Counter, defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from benchmarks.kills import life
from benchmarks.kills.people import FAMILY, People
from bot.storage.database_file import open_database
from tests.support.bot_api import TOKEN, BotApi
from tests.support.puzzles import NUMBERS

_MOST_REQUESTS = 24  # in one life, which is about what a batch of updates takes
_UPDATES_WAITING = 8  # Past that, nobody new comes.


class Audit:
    def __init__(self, people: People, database: Path) -> None:
        self._people, self._database = people, database
        self.counts: defaultdict[str, Counter[str]] = defaultdict(Counter)

    def check(self) -> None:
        """A move leaves the list once it is confirmed, for nothing will bring it again."""
        moves = self._people.moves
        for move in list(moves):
            count, is_held = self.counts[move.kind], self._people.is_held(move.update)
            is_saved, is_told = bool(self.rows(move.on_record)), move.is_acknowledged()
            count["lost"] += (is_told or not is_held) and not is_saved
            count["sent again"] += is_held and is_saved
            if not is_held:
                count.update(confirmed=1, acknowledged=is_told)
                moves.remove(move)

    def rows(self, query: str) -> list[tuple[object, ...]]:
        with closing(sqlite3.connect(self._database)) as db:
            return db.execute(query).fetchall()

    def faults(self) -> list[str]:
        family = f"""SELECT accounts.key, total FROM members JOIN accounts USING (player)
                     JOIN chats USING (league_id) WHERE chats.key = 'telegram:{FAMILY}'"""
        miscounted = """SELECT 1 FROM members AS m WHERE total != (SELECT total(points)
                        FROM results WHERE (league_id, player) = (m.league_id, m.player))"""
        checks = {
            "a move was lost": any(count["lost"] for count in self.counts.values()),
            "the file is damaged": self.rows("PRAGMA integrity_check") != [("ok",)],
            "a reference is broken": self.rows("PRAGMA foreign_key_check"),
            "a total is not the sum of its results": self.rows(miscounted),
            "a score is not the one deserved": set(self.rows(family))
            != {(f"telegram:{player}", points) for player, points in self._people.deserved.items()},
        }
        return [fault for fault, is_found in checks.items() if is_found]


@asynccontextmanager
async def alive(api: BotApi, folder: str) -> AsyncIterator[None]:
    """From the bot's first poll until SIGKILL."""
    settings = {"TELEGRAM_TOKEN": TOKEN, "TELEGRAM_API_URL": api.url, "DISCORD_TOKEN": ""}
    settings |= {"PUZZLEBOT_DATABASE": f"{folder}/kills.db", "PUZZLEBOT_WORKERS": "1"}
    settings |= {"PUZZLEBOT_LANGUAGE": "en", "PUZZLEBOT_TIMEZONE": "UTC"}
    bot = multiprocessing.get_context("forkserver").Process(
        target=life.live, args=(folder, settings)
    )
    polls = api.calls["getUpdates"]
    bot.start()
    try:
        await api.until(lambda: api.calls["getUpdates"] > polls)
        yield
    finally:
        assert bot.pid
        os.killpg(bot.pid, signal.SIGKILL)
        await asyncio.to_thread(bot.join)
        await asyncio.sleep(0.02)  # The stand-in reads what was already on its way.


async def set_the_daily(database: Path) -> None:
    async with open_database(database) as db, db.writing() as session:
        for ahead in (0, 1):
            await session.run(
                "INSERT INTO dailies VALUES (:day, 'compte', :puzzle)",
                day=datetime.now(UTC).date() + timedelta(ahead),
                puzzle=NUMBERS.to_json(),
            )


async def kill(times: int, api: BotApi, folder: str) -> list[str]:
    random, database = Random(1), Path(folder, "kills.db")
    people, scripts = People(api, random), []
    audit = Audit(people, database)
    await set_the_daily(database)
    async with alive(api, folder):
        await people.set_homework()
        await api.until(lambda: not api.updates)
    for _ in range(times):
        if len(api.updates) <= _UPDATES_WAITING:
            link = random.choice([people.link_accounts, people.link_chats])
            batch = people.answer_the_daily(), people.answer_the_round(), link()
            scripts += map(asyncio.create_task, batch)
        async with alive(api, folder):
            enough = sum(api.calls.values()) + random.randrange(_MOST_REQUESTS)
            await api.until(lambda n=enough: sum(api.calls.values()) >= n or not api.updates)
            await asyncio.sleep(random.uniform(0, 0.01))
        audit.check()
    async with alive(api, folder):
        await asyncio.gather(*scripts)
        await api.until(lambda: not api.updates)
        await asyncio.sleep(1)
    audit.check()
    # No bot can know that it answered a press in an earlier life.
    api.violations = [each for each in api.violations if "answered twice" not in each[1]]

    columns = ("confirmed", "acknowledged", "sent again", "lost")
    print(f"{times} kills".ljust(18), *(name.rjust(12) for name in columns))
    for kind, count in sorted(audit.counts.items()):
        print(kind.ljust(18), *(f"{count[name]:12}" for name in columns))
    for setback, times in people.setbacks.items():
        print(times, setback)
    crashes = ["the log holds a traceback"] * ("Traceback" in Path(folder, "log").read_text())
    return audit.faults() + crashes


async def main() -> str | None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kills", type=int, nargs="?", default=1000)
    times = parser.parse_args().kills
    os.environ["PYTHONWARNINGS"] = "ignore:resource_tracker"  # It tidies up after every kill.
    multiprocessing.set_forkserver_preload([life.__name__])
    with TemporaryDirectory() as folder:
        async with BotApi() as api:
            api.rates.clear()
            return "\n".join(await kill(times, api, folder)) or None


if __name__ == "__main__":
    raise SystemExit(asyncio.run(main()))
