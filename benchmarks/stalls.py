"""How long another chat waits while one chat exports, voids, or floods the solver.

The real process runs against the loopback Bot API, on a league of 720,000 results. All the while,
other chats take turns to solve a draw, answer the daily and read their table.
"""

import asyncio
import io
import itertools
import time
from collections.abc import Awaitable
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

import psutil

from benchmarks.league import populate
from bot.storage.database_file import open_database
from tests.support.bot_api import BotApi
from tests.support.process import ask, serving, user

PLAYERS, ADMIN, GROUP = 987, 1, -1
TEN_TILES = "/compte all 947 100 75 50 25 10 9 8 7 6 5"
ORDINARY = ("/compte 963 25 5 4 3 3 1", "/answer 1 2", "/top")
_bystanders = itertools.count(1000)


async def meanwhile(api: BotApi, name: str, work: Awaitable[object]) -> None:
    task, waits, began = asyncio.ensure_future(work), [], time.monotonic()
    for text in itertools.cycle(ORDINARY):
        asked = time.monotonic()
        await ask(api, next(_bystanders), text)
        waits.append((time.monotonic() - asked) * 1000)
        if task.done():
            break
        await asyncio.sleep(0.05)
    await task
    print(f"{name:28}{time.monotonic() - began:8.1f}{len(waits):9}{max(waits):10.0f}")


async def in_the_group(api: BotApi, *texts: str) -> None:
    for text in texts:
        before = len(api.events)
        await api.type(user(ADMIN), GROUP, text)
        await api.until(lambda start=before: any(each.chat == GROUP for each in api.events[start:]))


async def main() -> None:
    with TemporaryDirectory() as name:
        folder = Path(name)
        async with open_database(path := folder / "stalls.db"):
            results = populate(path, 0, PLAYERS, datetime.now(UTC).date())
        settings = {"PUZZLEBOT_DATABASE": str(path), "DISCORD_TOKEN": ""}
        async with BotApi() as api, serving(api, folder, **settings) as bot:
            api.admins.add((GROUP, ADMIN))
            await bot.logs("Workers ready")
            for text in ORDINARY:
                await ask(api, ADMIN, text)
            print(f"{'':28}{'seconds':>8}{'replies':>9}{'worst ms':>10}")
            await meanwhile(api, "Nothing", asyncio.sleep(3))
            await meanwhile(api, "Export", in_the_group(api, "/settings export"))
            (export,) = (each.file for each in api.events if each.chat == GROUP)
            voids = ("/settings void", "/settings void player", "/settings restore")
            await meanwhile(api, "Void and restore", in_the_group(api, *voids))
            flood = asyncio.gather(*(ask(api, number, TEN_TILES) for number in range(2, 22)))
            await meanwhile(api, "Twenty lists of ten tiles", flood)
            megabytes = psutil.Process(bot.process.pid).memory_info().rss / 1e6
    with ZipFile(io.BytesIO(export)) as archive:
        rows = archive.read(*archive.namelist()).count(b"\n") - 1
    print(f"Exported {rows:,} of {results:,} results in {len(export) / 1e6:.1f} MB.")
    print(f"The main process holds {megabytes:.0f} MB.")


if __name__ == "__main__":
    asyncio.run(main())
