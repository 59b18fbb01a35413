"""The real `puzzlebot` command, in a process of its own."""

import asyncio
import os
import subprocess
import sys
from contextlib import asynccontextmanager, suppress

import psutil

from tests.support.bot_api import TOKEN

COMMAND = (sys.executable, "-m", "bot")


def puzzlebot(*arguments, folder, typed=b"", **settings):
    done = subprocess.run(
        [*COMMAND, *map(str, arguments)],
        input=typed.encode() if isinstance(typed, str) else typed,
        capture_output=True,
        cwd=folder,
        env=os.environ | {"TMPDIR": str(folder)} | settings,
        timeout=120,
    )
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    assert "Traceback" not in done.stderr
    return done


class Running:
    def __init__(self, process):
        self.process, self._lines = process, []
        self._logged = asyncio.Condition()
        self._reading = asyncio.create_task(self._read())

    @property
    def log(self):
        return "".join(self._lines)

    async def _read(self):
        async for line in self.process.stderr:
            self._lines.append(line.decode())
            async with self._logged:
                self._logged.notify_all()

    async def logs(self, text, times=1):
        async with asyncio.timeout(90), self._logged:
            await self._logged.wait_for(lambda: self.log.count(text) >= times)

    async def exit_status(self):
        """Its workers share its log, so this also waits for every one of them to be gone."""
        async with asyncio.timeout(60):
            await self._reading
            return await self.process.wait()

    @property
    def workers(self):
        children = psutil.Process(self.process.pid).children()
        return [each for each in children if "spawn_main" in " ".join(each.cmdline())]


def serving(api, folder, command=(*COMMAND, "run"), **settings):
    telegram = {"TELEGRAM_TOKEN": TOKEN, "TELEGRAM_API_URL": api.url, "DISCORD_TOKEN": ""}
    return running(command, folder, **telegram | settings)


@asynccontextmanager
async def running(command, folder, **settings):
    process = await asyncio.create_subprocess_exec(
        *command, cwd=folder, env=os.environ | settings, stderr=subprocess.PIPE
    )
    bot = Running(process)
    try:
        yield bot
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        await bot.exit_status()
    assert TOKEN.partition(":")[2] not in bot.log


def user(number):
    return {"id": number, "is_bot": False, "first_name": f"Player {number}"}


async def ask(api, number, text):
    """Write in a private chat, and return the first reply."""
    before = len(api.events)
    await api.type(user(number), number, text)
    replies = await api.until(lambda: [e for e in api.events[before:] if e.chat == number])
    return replies[0].text
