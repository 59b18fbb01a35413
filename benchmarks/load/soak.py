"""Memory against the number of commands, while new players keep arriving and others return.

Players use the chat, the web board and rooms. Each waits for a reply before going on, so a busy
machine makes the run longer and leaves its figures as they are.
"""

import argparse
import asyncio
import secrets
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import aiohttp
import psutil
from aiohttp.test_utils import unused_port

from benchmarks.load.crowd import Player
from benchmarks.load.venues import VENUES, Discord, Telegram, started
from tests.support.board import LINK, PUBLIC_URL, Answer, Client
from tests.support.world import Message, Seen

_AT_ONCE, _LINES = 32, 20
_COMMANDS_A_VISIT, _GUESTS = 5, 3
_SHARE_OF_NEWCOMERS, _SHARE_ON_THE_BOARD = 0.4, 0.05  # of the visits
_SECONDS_OF_PATIENCE = 30


class Explorer(Player):
    """Someone who tries the modes that the load's own players leave out, in both games."""

    def _tapping(self) -> Iterator[str | int]:
        while True:
            game = self._random.choice(["compte", "potions"])
            mode = self._random.choice(["play", "play 30s", "train", "sprint", "duel novice"])
            yield from (f"/{game} {mode}", 0, self._random.randrange(3), f"/{game} hint", "/stats")


class Soak:
    def __init__(self, venue: Telegram | Discord, tiles: tuple[int, ...], url: str) -> None:
        self._venue, self._tiles, self._url, self._random = venue, tiles, url, Random(1)
        self._replies: dict[int, asyncio.Queue[str]] = {}  # of those who are visiting
        self.players: list[Player] = []
        self.counts: Counter[str] = Counter()
        venue.hear = self._hear

    async def play_until(self, commands: int) -> None:
        while self.counts["commands"] < commands:
            player = self._next_visitor()
            self._replies[player.number] = asyncio.Queue()
            if self._random.random() < _SHARE_ON_THE_BOARD:
                await self._use_the_board(player.number)
            for _ in range(_COMMANDS_A_VISIT):
                self._replies[player.number] = asyncio.Queue()
                await player.act(self._venue)
                await self._reply(player.number)
            del self._replies[player.number]

    def _next_visitor(self) -> Player:
        if self.players and self._random.random() > _SHARE_OF_NEWCOMERS:
            player = self._random.choice(self.players)
            if player.number not in self._replies:
                return player
        number = len(self.players) + 2
        self.players.append((Explorer if number % 10 == 1 else Player)(number, self._tiles))
        return self.players[-1]

    def _hear(self, number: int, text: str) -> None:
        if number in self._replies:
            self._replies[number].put_nowait(text)

    async def _reply(self, number: int, words: str = "") -> str:
        self.counts["commands"] += 1
        with suppress(TimeoutError):
            async with asyncio.timeout(_SECONDS_OF_PATIENCE):
                while words not in (text := await self._replies[number].get()):
                    pass
                return text
        self.counts["failed"] += 1
        return ""

    async def _use_the_board(self, number: int) -> None:
        """Play a draw, and then host a room in which some guests play another."""
        await self._venue.type(number, "/board", in_group=False)
        if not (link := LINK.search(await self._reply(number, PUBLIC_URL))):
            return
        async with aiohttp.ClientSession() as http:
            page = Client(http, self._url)
            self._count(await page.sign_in(link=link[2]))
            await self._play(page, "practise", game="compte")
            room = self._count(await page.act("room-open", game="compte", seconds=3600, count=1))
            for place in range(_GUESTS):
                guest = Client(http, f"{self._url}join/", secrets.token_hex(16))
                code = room["invitation"]["link"].partition("#")[2]
                body = {"code": code, "key": guest.token, "name": f"Guest {place}"}
                self._count(await guest.request("POST", "join", body))
                await self._play(guest, "open", number=1)

    async def _play(self, page: Client, action: str, **arguments: object) -> None:
        """Open a draw and hand in a sum of two tiles, with the page's socket open."""
        origin = self._url.removesuffix("/")
        async with page.http.ws_connect(f"{page.url}api/live", origin=origin) as socket:
            await socket.send_str(page.token)
            first, second, *_ = self._count(await page.act(action, **arguments))["board"]["tiles"]
            self._count(await page.type(f"{first} + {second}"))

    def _count(self, answer: Answer) -> Answer:
        self.counts.update(commands=1, failed=answer.status != 200)
        return answer


def own_megabytes(*processes: psutil.Process) -> float:
    """Leave out the pages of files, whose share depends on what else the machine is running."""
    return sum(each.memory_info().rss - each.memory_info().shared for each in processes) / 1e6


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("platform", choices=VENUES)
    parser.add_argument("commands", type=int, nargs="?", default=40_000)
    asked = parser.parse_args()
    venue, address = VENUES[asked.platform](), f"127.0.0.1:{unused_port()}"
    board = {"PUZZLEBOT_WEB_URL": PUBLIC_URL, "PUZZLEBOT_WEB_LISTEN": address}
    with TemporaryDirectory() as folder:
        async with started(venue, Path.cwd(), Path(folder), **board) as (bot, daily):
            soak = Soak(venue, Seen([Message(daily, None)]).draw.tiles, f"http://{address}/")
            began = time.monotonic()
            print("commands  players  failed  seconds  main MB  workers MB")
            for line in range(_LINES + 1):
                enough = asked.commands * line // _LINES
                await asyncio.gather(*(soak.play_until(enough) for _ in range(_AT_ONCE)))
                print(
                    f"{soak.counts['commands']:8}{len(soak.players):9}{soak.counts['failed']:8}"
                    f"{time.monotonic() - began:9.0f}{own_megabytes(bot):9.1f}"
                    f"{own_megabytes(*bot.children()):12.1f}",
                    flush=True,
                )


if __name__ == "__main__":
    asyncio.run(main())
