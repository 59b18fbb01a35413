"""The connection to Discord: interactions in, scheduled posts out."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus
from typing import Any

import aiohttp
import discord
from discord import app_commands

from bot.chat.messages import Chat, Privacy, Reply, Request, User
from bot.chat.protocols import ChatClosedError, Inbox, NotDeliveredError, TokenRejectedError
from bot.platforms.discord import commands, markup
from bot.platforms.discord.exchange import DiscordExchange

log = logging.getLogger(__name__)

NAME = "discord"
# Replies to commands need no permission. These are for the daily post and the end of a round.
PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True
)
_SECONDS_BEFORE_DEFERRING = 2

# The bot has no use for voice, so the libraries for it are not missing.
discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


class Discord:
    name = NAME

    def __init__(self, token: str) -> None:
        self._token = token
        self._client: _Client | None = None

    def new_client(self, inbox: Inbox) -> discord.Client:
        """A client that has been closed cannot start again, so each connection has its own."""
        self._client = _Client(inbox)
        return self._client

    async def listen(self, inbox: Inbox) -> None:
        client = self.new_client(inbox)
        try:
            with _naming_a_rejected_token():
                await client.start(self._token)
        except Exception:
            await client.close()
            raise

    async def invite_link(self) -> str:
        async with discord.Client(intents=discord.Intents.none()) as client:
            with _naming_a_rejected_token():
                await client.login(self._token)
            return discord.utils.oauth_url(client.application_id or 0, permissions=PERMISSIONS)

    def reaches(self, chat: Chat) -> bool:
        return chat.platform == NAME

    async def catch_up(self) -> None:
        """Discord holds nothing for an absent bot, so being connected is enough."""
        while not (self._client and self._client.is_ready()):  # noqa: ASYNC110 (clients change)
            await asyncio.sleep(1)

    async def post(self, chat: Chat, channel: str, reply: Reply) -> None:
        if self._client is None or self._client.is_closed():
            raise NotDeliveredError("not connected")
        target = self._client.get_partial_messageable(int(channel))
        *leading, last = markup.contents(reply.lines)
        begun = False
        try:
            for content in leading:
                await target.send(content)
                begun = True
            await target.send(last, view=markup.view(reply.buttons))
        except (discord.HTTPException, aiohttp.ClientConnectorError) as error:
            status = getattr(error, "status", HTTPStatus.SERVICE_UNAVAILABLE)
            if begun or status == HTTPStatus.GATEWAY_TIMEOUT:
                raise
            if status == HTTPStatus.TOO_MANY_REQUESTS or status >= HTTPStatus.INTERNAL_SERVER_ERROR:
                raise NotDeliveredError(str(error)) from error
            raise ChatClosedError(str(error)) from error

    async def finish(self) -> None:
        while self._client and self._client.in_flight:
            await asyncio.wait(self._client.in_flight)

    async def close(self) -> None:
        if self._client:
            await self._client.close()


class _Client(discord.AutoShardedClient):
    def __init__(self, inbox: Inbox) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
        )
        self._inbox = inbox
        self.in_flight: set[asyncio.Task[None]] = set()
        # Installed on a user instead, the bot would be asked in chats whose members it cannot know.
        in_servers = app_commands.AppInstallationType(guild=True, user=False)
        self.tree = app_commands.CommandTree(self, allowed_installs=in_servers)
        for entry in inbox.menu:
            commands.register(self.tree, entry, self._receive)

    async def setup_hook(self) -> None:
        await self.tree.set_translator(commands.CatalogTranslator())
        await self.tree.sync()

    async def on_ready(self) -> None:
        log.info("Discord: connected as %s, in %d servers", self.user, len(self.guilds))

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self._inbox.set_present(Chat(NAME, str(guild.id)), True)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._inbox.set_present(Chat(NAME, str(guild.id)), False)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        """A button or a form carries all it needs in its id, so it works after a restart."""
        data: dict[str, Any] = dict(interaction.data or {})
        if "custom_id" in data:
            typed = (field["component"]["value"] for field in data.get("components", ()))
            await self._receive(interaction, " ".join([data["custom_id"], *typed]))

    async def _receive(self, interaction: discord.Interaction, text: str) -> None:
        task = asyncio.create_task(self._answer(interaction, text))
        self.in_flight.add(task)
        task.add_done_callback(self.in_flight.discard)
        await task

    async def _answer(self, interaction: discord.Interaction, text: str) -> None:
        exchange = DiscordExchange(interaction)
        handling = asyncio.create_task(self._inbox.handle(_request(interaction, text), exchange))
        try:
            done, _ = await asyncio.wait([handling], timeout=_SECONDS_BEFORE_DEFERRING)
            if not done:  # Held up by something other than a solve, such as a busy disk.
                await exchange.working(Privacy.DISCREET)
            await handling
            await exchange.finish()
        except (discord.HTTPException, aiohttp.ClientError) as error:
            log.warning("Discord did not take a response: %s", error)


def _request(interaction: discord.Interaction, text: str) -> Request:
    # Not the nickname: it belongs to one server, and a player has one name in all their leagues.
    name = interaction.user.global_name or interaction.user.name
    user = User(NAME, str(interaction.user.id), name)
    in_server = interaction.guild_id is not None
    return Request(
        Chat(NAME, str(interaction.guild_id) if in_server else user.account, private=not in_server),
        user,
        text,
        channel=str(interaction.channel_id),
        locale=interaction.locale.value,
        pressed=interaction.type is not discord.InteractionType.application_command,
    )


@contextmanager
def _naming_a_rejected_token() -> Iterator[None]:
    rejected = TokenRejectedError(
        "Discord rejected DISCORD_TOKEN. In the Developer Portal, open Bot, press Reset Token, "
        "and put the new one in .env."
    )
    try:
        yield
    except discord.LoginFailure:
        raise rejected from None
    except discord.ConnectionClosed as error:
        if error.code == 4004:  # The token was reset while the bot was running.
            raise rejected from None
        raise
