"""Measure how soon a new puzzle reaches every guest of a room, and whether an answer is lost.

It runs the real `puzzlebot web`. Every guest has connections of their own, and every room a big
screen. All the rooms start each puzzle at the same instant, and all the guests answer at once.
"""

import argparse
import asyncio
import base64
import csv
import gc
import io
import os
import resource
import secrets
import statistics
import subprocess
import sys
import time
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import aiohttp
import uvloop

from bot.web.wire import PER_SECOND
from tests.support.board import Client

SHAPES = ("1x100", "30x30")  # rooms, and guests in each
GOAL = 0.5  # seconds
_TRIES = 20  # of a move that the bot is too busy for


class Device:
    """A guest's page, or a big screen, which asks for itself again whenever it is told to."""

    def __init__(self, url: str) -> None:
        self.page = Client(aiohttp.ClientSession(), f"{url}join/", secrets.token_hex(16))
        self._arrivals: asyncio.Queue[tuple[float, dict]] = asyncio.Queue()

    async def open(self, stack: AsyncExitStack, code: str, name: str = "") -> None:
        page = self.page
        await stack.enter_async_context(page.http)
        body = {"code": code, "key": page.token}
        room = await page.request("POST", "enter", body)
        if name:
            await page.request("POST", "join", body | {"code": room["invitation"], "name": name})
        origin = page.url.removesuffix("/join/")
        socket = await page.http.ws_connect(f"{page.url}api/live", origin=origin)
        await socket.send_str(page.token)
        await socket.receive()
        stack.callback(asyncio.create_task(self._listen(socket)).cancel)

    async def _listen(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        async for message in socket:
            if answer := message.json()["answer"]:
                self._arrivals.put_nowait((time.monotonic(), answer["screen"]))
            else:
                await self.page.open("home")

    async def is_shown(self, name: str) -> float:
        """Wait for a screen, and return when it arrived."""
        while True:
            arrived_at, self.page.screen = await self._arrivals.get()
            if self.page.screen["name"] == name:
                return arrived_at

    async def answer(self, place: int) -> tuple[float, int]:
        """Hand in a sum of two tiles, as the page does. Return the wait for it, and the sum."""
        first, *others = self.page.screen["board"]["tiles"]
        second, sent_at = others[place % len(others)], time.monotonic()
        ids, move = [secrets.token_hex(12)], {"type": "typed", "text": f"{first} + {second}"}
        for _ in range(_TRIES):
            if (await self.page.move(move, ids=ids)).status not in (429, 503):
                break
            await asyncio.sleep(0.5)
        return time.monotonic() - sent_at, first + second


@asynccontextmanager
async def hosting() -> AsyncIterator[Client]:
    with TemporaryDirectory() as folder:
        settings = {
            "PUZZLEBOT_DATABASE": f"{folder}/rooms.db",
            "PUZZLEBOT_WEB_LISTEN": "127.0.0.1:0",
            "PUZZLEBOT_WEB_URL": "",
            "PUZZLEBOT_LANGUAGE": "en",
            "PYTHONPATH": str(Path(__file__).parents[1]),
        }
        command = (sys.executable, "-m", "bot", "web")
        bot = await asyncio.create_subprocess_exec(
            *command, cwd=folder, env=os.environ | settings, stdout=subprocess.PIPE
        )
        try:
            await bot.stdout.readline()
            url, _, secret = (await bot.stdout.readline()).decode().strip().partition("#")
            async with aiohttp.ClientSession() as http:
                host = Client(http, url)
                await host.sign_in(link=secret)
                yield host
        finally:
            bot.terminate()
            await bot.wait()


async def fill(host: Client, stack: AsyncExitStack, size: int, puzzles: int) -> tuple[int, list]:
    page = await host.act("room-open", game="compte", seconds=600, count=puzzles)
    room_id, guests = int(page["name"].partition("-")[2]), [Device(host.url) for _ in range(size)]
    code = page["invitation"]["code"]
    await asyncio.gather(*(e.open(stack, code, f"Guest {n}") for n, e in enumerate(guests)))
    given = await host.act("room-pass", room_id=room_id)
    await Device(host.url).open(stack, given["pass"]["invitation"]["code"])
    return room_id, guests


async def recorded(host: Client, room_id: int) -> dict[tuple[int, str, int], str]:
    """Return each method in the host's CSV file, by room, name and puzzle."""
    file = base64.b64decode((await host.act("room-csv", room_id=room_id))["download"]["content"])
    rows = csv.DictReader(io.StringIO(file.decode("utf-8-sig")))
    return {(room_id, row["name"], int(row["number"])): row["method"] for row in rows}


async def measure(room_count: int, size: int, puzzles: int) -> bool:
    delays, waits, given, methods = [], [], {}, {}
    async with hosting() as host, AsyncExitStack() as stack:
        rooms = dict([await fill(host, stack, size, puzzles) for _ in range(room_count)])
        everyone = [(room, n, e) for room, guests in rooms.items() for n, e in enumerate(guests)]
        gc.freeze()  # A pause of this process would be counted as the bot's.
        for number in range(1, puzzles + 1):
            # One host presses twice in every room, and must keep within their own rate limit.
            await asyncio.sleep(max(1, 2 * room_count / PER_SECOND))
            pressed_at = time.monotonic()
            await asyncio.gather(*(host.act("room-start", room_id=e, number=number) for e in rooms))
            delays += [await e.is_shown(f"puzzle-{number}") - pressed_at for *_, e in everyone]
            answers = await asyncio.gather(*(guest.answer(n) for _, n, guest in everyone))
            for (room, place, _), (wait, value) in zip(everyone, answers, strict=True):
                waits.append(wait)
                given[room, f"Guest {place}", number] = value
            await asyncio.gather(
                *(host.act("room-reveal", room_id=e, number=number) for e in rooms)
            )
            for *_, guest in everyone:
                await guest.is_shown(f"result-{number}")
        for room in rooms:
            methods |= await recorded(host, room)
    lost = sum(f"= {value}" not in methods.get(key, "") for key, value in given.items())
    print(
        f"{room_count} × {size} guests: a puzzle arrives in"
        f" {statistics.median(delays) * 1000:.0f} ms (median),"
        f" {max(delays) * 1000:.0f} ms at worst; an answer is confirmed in"
        f" {statistics.median(waits) * 1000:.0f} ms, {max(waits) * 1000:.0f} ms at worst;"
        f" {lost} of {len(given)} answers lost"
    )
    return max(delays) <= GOAL and not lost


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shapes", nargs="*", default=SHAPES, metavar="ROOMSxGUESTS")
    parser.add_argument("--puzzles", type=int, default=5)
    arguments = parser.parse_args()
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 16_384), most_files))
    shapes = [map(int, each.split("x")) for each in arguments.shapes]
    results = [uvloop.run(measure(*shape, arguments.puzzles)) for shape in shapes]
    sys.exit(not all(results))


if __name__ == "__main__":
    main()
