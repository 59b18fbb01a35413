"""The two platforms, as the crowd uses them."""

import asyncio
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from pathlib import Path

import psutil

from tests.support.bot_api import BotApi, Posted
from tests.support.gateway import Gateway, Interaction
from tests.support.process import Running, serving, user

# Telegram's rates would hide the bot's own ceiling. Earlier releases kept them elsewhere.
_WITHOUT_THE_RATES = """
import sys, bot.cli, bot.platforms.telegram.service as service
if hasattr(service, "rate_limiter"):
    service.rate_limiter = lambda: None
else:
    rates = sys.modules[service.Timer.__module__]
    Rate = type(rates.OVERALL)
    rates.OVERALL = Rate(100_000, 1)
    rates.IN_PRIVATE = rates.IN_A_GROUP = (Rate(100, 1),)
bot.cli.main()
"""
_SECONDS_FOR_A_FIRST_RESPONSE = 3
_SECONDS_FOR_THE_DAILY = 30


class Telegram:
    hear: Callable[[int, str], None]

    def __init__(self) -> None:
        self._api = BotApi()
        self._api.rates.clear()
        self._api.on_event = self._shown
        self._last: dict[int, Posted] = {}

    @asynccontextmanager
    async def serving(self, folder: Path, **settings: str) -> AsyncIterator[Running]:
        command = (sys.executable, "-c", _WITHOUT_THE_RATES)
        async with self._api, serving(self._api, folder, command, **settings) as bot:
            yield bot

    async def type(self, player: int, text: str, *, in_group: bool) -> None:
        self._api.started.add(player)
        await self._api.type(user(player), -player if in_group else player, text)

    async def press(self, player: int, place: int) -> bool:
        message = self._last[player]
        buttons = [each["callback_data"] for each in message.buttons if "callback_data" in each]
        for sends in buttons[place : place + 1]:
            await self._api.press(user(player), message, sends)
        return place < len(buttons)

    def take_late(self) -> str:
        return ""

    def _shown(self, message: Posted) -> None:
        self._last[abs(message.chat)] = message
        self.hear(abs(message.chat), message.text)


class Discord:
    hear: Callable[[int, str], None]

    def __init__(self) -> None:
        self._gateway = Gateway()
        self._gateway.on_reply = self._shown
        self._last: dict[int, Interaction] = {}
        self._sent: list[Interaction] = []

    @asynccontextmanager
    async def serving(self, folder: Path, **settings: str) -> AsyncIterator[Running]:
        async with self._gateway as gateway, gateway.serving(folder, **settings) as bot:
            yield bot

    async def type(self, player: int, text: str, *, in_group: bool) -> None:
        self._sent.append(await self._gateway.type(player, player if in_group else None, text))

    async def press(self, player: int, place: int) -> bool:
        message = self._last[player]
        for sends in message.buttons[place : place + 1]:
            self._sent.append(await self._gateway.press(player, None, message, sends))
        return place < len(message.buttons)

    def take_late(self) -> str:
        """How many first responses missed Discord's limit, since this was last asked."""
        sent, self._sent = self._sent, []
        waits = (each.first_response_after or float("inf") for each in sent)
        return str(sum(wait > _SECONDS_FOR_A_FIRST_RESPONSE for wait in waits))

    def _shown(self, interaction: Interaction) -> None:
        self._last[interaction.user] = interaction
        self.hear(interaction.user, interaction.text.replace("`", "").replace("*", ""))


VENUES = {"telegram": Telegram, "discord": Discord}


@asynccontextmanager
async def started(
    venue: Telegram | Discord, checkout: Path, folder: Path, **settings: str
) -> AsyncIterator[tuple[psutil.Process, str]]:
    """The bot once it has answered and its workers are ready, and the daily that it showed."""
    first: asyncio.Future[str] = asyncio.Future()
    venue.hear = lambda _, text: "←" not in text or first.set_result(text)
    settings |= {"PUZZLEBOT_DATABASE": str(folder / "load.db"), "PYTHONPATH": str(checkout)}
    async with venue.serving(folder, **settings) as bot:
        await venue.type(1, "/daily", in_group=False)
        await bot.logs("Workers ready")
        yield psutil.Process(bot.process.pid), await asyncio.wait_for(first, _SECONDS_FOR_THE_DAILY)
