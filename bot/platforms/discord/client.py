"""One connection to Discord's gateway, which passes its events to the inbox."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from typing import Any

import aiohttp
import discord

from bot.chat.messages import ARRIVAL, Quote, Request
from bot.chat.protocols import (
    Inbox,
    SetUpError,
)
from bot.identity import Chat
from bot.platforms.delayed import Delayed
from bot.platforms.discord import commands, markup, requests
from bot.platforms.discord.exchange import DiscordExchange
from bot.platforms.discord.followups import Followups
from bot.platforms.discord.plain_messages import MessageExchange
from bot.platforms.discord.requests import NAME

log = logging.getLogger(__name__)

_SECONDS_BEFORE_DEFERRING = 1
_SECONDS_BETWEEN_SYNCS = 600
_SECONDS_TO_GATHER = 0.025  # A move's time of arrival is read after this wait.

# The bot has no use for voice, so the libraries for it are not missing.
discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


class Client(discord.AutoShardedClient):
    def __init__(self, inbox: Inbox, lists_aliases: bool) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True, dm_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
        )
        self._inbox = inbox
        self.in_flight: set[asyncio.Task[object]] = set()
        self.followups = Followups()
        self.tree = commands.command_tree(
            self, inbox.menu, self._receive, lists_aliases=lists_aliases
        )
        self._syncing: asyncio.Task[None] | None = None
        self._was_ready = False
        self._gathering: asyncio.Task[None] | None = None

    async def setup_hook(self) -> None:
        """Register the commands, and try again later if that fails.

        The commands that were registered earlier still work meanwhile.
        """
        if not await self._sync():
            self._syncing = asyncio.create_task(self._sync_later())

    async def close(self) -> None:
        if self._syncing:
            self._syncing.cancel()
        await super().close()

    async def _sync(self) -> bool:
        try:
            await commands.publish(self.tree)
        except (SetUpError, aiohttp.ClientError, OSError) as error:
            log.error("%s", error)
            return False
        return True

    async def _sync_later(self) -> None:
        while True:
            await asyncio.sleep(_SECONDS_BETWEEN_SYNCS)
            if await self._sync():
                return

    async def on_ready(self) -> None:
        log.info("Discord: connected as %s, in %d servers", self.user, len(self.guilds))
        if not self._was_ready:
            self._was_ready = True
            await self._report_servers(self.guilds)

    async def on_shard_ready(self, shard_id: int) -> None:
        """Ask for the servers after a new session, since the library keeps those of the old one."""
        if not self._was_ready:
            return
        try:
            guilds = [each async for each in self.fetch_guilds(limit=None, with_counts=False)]
        except (discord.HTTPException, aiohttp.ClientError) as error:
            log.warning("Discord did not list the bot's servers: %s", error)
        else:
            await self._report_servers(guilds)

    async def _report_servers(self, guilds: Sequence[discord.Guild]) -> None:
        await self._inbox.set_groups(NAME, [Chat(NAME, str(guild.id)) for guild in guilds])

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self._track(self._greet(guild))

    async def _greet(self, guild: discord.Guild) -> None:
        chat = Chat(NAME, str(guild.id))
        await self._inbox.set_present(chat, True)
        if channel := _welcome_channel(guild):
            arrival = Request(chat, None, ARRIVAL, str(channel.id), guild.preferred_locale.value)
            await self._inbox.handle(arrival, MessageExchange(self, channel))

    async def on_message(self, message: discord.Message) -> None:
        if message.guild or message.author.bot or message.is_system():
            return
        self.followups.forget(message.author.id)
        exchange = MessageExchange(self, message.channel, message.author.id)
        await self._track(self._inbox.handle(requests.from_message(message), exchange))

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._inbox.set_present(Chat(NAME, str(guild.id)), False)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        """Handle a button press, a pick or a submitted form.

        Its id carries all that is needed, so it still works after a restart.
        """
        data: dict[str, Any] = dict(interaction.data or {})
        if "custom_id" in data:
            typed = (field["component"]["value"] for field in data.get("components", ()))
            words = [markup.sent_by(data["custom_id"]), *typed, *markup.picked(data)]
            await self._receive(interaction, " ".join(words))

    async def _receive(
        self, interaction: discord.Interaction, text: str, quote: Quote | None = None
    ) -> None:
        await self._track(
            self._answer(interaction, requests.from_interaction(interaction, text, quote))
        )

    async def _track(self, answering: Coroutine[None, None, object]) -> None:
        """Answer in the task that the library made for this event, which a stop then waits for."""
        task = asyncio.current_task()
        assert task
        self.in_flight.add(task)
        task.add_done_callback(self.in_flight.discard)
        await self._gather_when_busy()
        await answering

    async def _answer(self, interaction: discord.Interaction, request: Request) -> None:
        exchange = DiscordExchange(interaction)
        self.followups.note(interaction)
        deferral = Delayed(_SECONDS_BEFORE_DEFERRING, lambda: _respond(exchange.defer))
        try:
            await self._inbox.handle(request, exchange)
        finally:
            deferral.cancel_unless_begun()
        await _respond(exchange.finish)

    async def _gather_when_busy(self) -> None:
        """Wait a moment for more events, if others are being answered already.

        Those that are handled together share a commit, and find the processor's caches warm.
        """
        if len(self.in_flight) > 1:
            if self._gathering is None or self._gathering.done():
                self._gathering = asyncio.create_task(asyncio.sleep(_SECONDS_TO_GATHER))
            await asyncio.shield(self._gathering)


async def _respond(response: Callable[[], Awaitable[None]]) -> None:
    try:
        await response()
    except (discord.HTTPException, aiohttp.ClientError) as error:
        log.warning("Discord did not take a response: %s", error)


def _welcome_channel(guild: discord.Guild) -> discord.TextChannel | None:
    """Return the server's system channel, or else the first one that the bot may write in."""
    channels = filter(None, (guild.system_channel, *guild.text_channels))
    return next((each for each in channels if each.permissions_for(guild.me).send_messages), None)
