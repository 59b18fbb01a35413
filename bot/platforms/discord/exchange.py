"""Answering one interaction within Discord's rules.

The first response is due in three seconds and fixes who sees it. A form can only be that first
response. Where the bot is not a member, only five messages may follow it.
"""

import asyncio
from contextlib import suppress
from dataclasses import replace

import discord

from bot.chat.messages import Privacy, Reply
from bot.chat.protocols import AtRisk, NotDeliveredError
from bot.identity import Chat
from bot.platforms.discord import first_response, markup, members
from bot.platforms.discord.server import DiscordServer, server_of
from bot.text.translator import Translator

_FOLLOWUPS_ON_A_VISIT = 5


def is_a_visit(interaction: discord.Interaction) -> bool:
    """Return whether this comes through a user's own install, in a chat that others read."""
    if interaction.guild_id is None:
        return interaction.context.private_channel
    if interaction.is_guild_integration():
        return False
    # Whoever presses a button of someone else's install is not its owner.
    is_a_member = interaction.client.get_guild(interaction.guild_id) is not None
    return interaction.is_user_integration() or not is_a_member


class DiscordExchange:
    can_reply_in_private = True

    def __init__(self, interaction: discord.Interaction) -> None:
        self._interaction = interaction
        self._responding = asyncio.Lock()
        self._has_responded = False
        self._expected = Privacy.DISCREET  # of the reply, as far as is known
        self._placeholder_is_hidden: bool | None = None  # None when no "thinking…" is showing
        self.is_crowded = interaction.guild_id is not None
        self._visiting = is_a_visit(interaction)
        self._followups: list[int] = []

    def note_risk(self, at_risk: AtRisk) -> None:
        """Do nothing, since Discord delivers nothing twice, and shows a missing response."""

    async def working(self, privacy: Privacy) -> None:
        """Note who should see the reply, in case it has to be deferred.

        Most work ends long before a deferral is due, which saves a request.
        """
        self._expected = privacy

    async def defer(self) -> None:
        async with self._responding:
            if self._has_responded:
                return
            if self._interaction.message:
                # After a press, this leaves open whether the reply edits or follows the message.
                await self._interaction.response.defer()
            else:
                hidden = self._is_hidden(self._expected)
                await self._interaction.response.defer(ephemeral=hidden, thinking=True)
                self._placeholder_is_hidden = hidden
            self._has_responded = True

    async def send(self, reply: Reply, say: Translator) -> None:
        if reply.attachment:  # An upload can outlast the three seconds.
            self._expected = reply.privacy
            await self.defer()
        async with self._responding:
            messages = markup.fit(reply)
            form = next((each.form for each in messages if each.form), None)
            if form and not self._has_responded:
                await self._interaction.response.send_modal(markup.modal(form))
                self._has_responded = True
            elif len(messages) == 1 and self._can_replace(reply):
                await self._edit(messages[0])
            else:
                for message in self._cut_short(messages, say) if self._visiting else messages:
                    await self._add(message)

    async def last_sent(self) -> str | None:
        return str(self._followups[-1]) if self._followups else None

    async def finish(self) -> None:
        """Remove the "thinking…" message if no reply has taken its place."""
        self._expected = Privacy.DISCREET
        await self.defer()
        if self._placeholder_is_hidden is not None:
            with suppress(discord.NotFound):
                await self._interaction.delete_original_response()

    async def delete_request(self) -> None:
        """Do nothing, since nobody else sees a command whose reply is ephemeral."""

    async def is_admin(self) -> bool:
        permissions = self._interaction.permissions
        return not self._visiting and (permissions.manage_guild or permissions.administrator)

    def server(self, chat: Chat) -> DiscordServer | None:
        return server_of(self._interaction.client, chat)

    def roles(self) -> dict[str, str]:
        guild = self._interaction.client.get_guild(self._interaction.guild_id or 0)
        roles = guild.roles if guild else ()
        return {
            str(each.id): each.name for each in roles if not (each.is_default() or each.managed)
        }

    async def is_a_member_of(self, group: Chat) -> bool:
        return await members.is_a_member(self._interaction.client, group, self._interaction.user.id)

    async def can_post(self, channel: str) -> bool:
        if self._visiting:
            return False
        if self._interaction.guild_id is None:
            return channel == str(self._interaction.channel_id)
        guild = self._interaction.client.get_guild(self._interaction.guild_id)
        target = guild and await self._channel(guild, int(channel))
        if not guild or not target or not isinstance(target, discord.abc.Messageable):
            return False
        try:
            may = target.permissions_for(guild.me)
        except discord.ClientException:  # A thread of a channel that is hidden from the bot.
            return False
        if not isinstance(target, discord.Thread):
            return may.view_channel and may.send_messages
        # Sending to an archived thread reopens it, but a locked one takes only its moderators.
        is_open = may.manage_threads or not target.locked
        return may.view_channel and may.send_messages_in_threads and is_open

    async def _channel(
        self, guild: discord.Guild, channel_id: int
    ) -> discord.abc.GuildChannel | discord.Thread | None:
        """Return the channel or thread. An archived thread is not cached, so it is fetched."""
        try:
            return guild.get_channel_or_thread(channel_id) or await guild.fetch_channel(channel_id)
        except (discord.HTTPException, discord.InvalidData):
            return None

    def _cut_short(self, messages: list[Reply], say: Translator) -> list[Reply]:
        """Return the messages that a visit has room for.

        If some are left out, the last one says so, and keeps the buttons and the attachment.
        """
        room = self._room_on_a_visit(messages[0].privacy)
        if not room:
            raise NotDeliveredError("no follow-up is left")
        if len(messages) <= room:
            return messages
        kept, cut = messages[: room - 1], messages[room - 1 :]
        last = next((each for each in cut if each.buttons or each.attachment), cut[0])
        return [*kept, replace(last, lines=[say("visit-cut-short")])]

    def _room_on_a_visit(self, privacy: Privacy) -> int:
        fills_the_placeholder = self._placeholder_is_hidden == self._is_hidden(privacy)
        first_is_free = fills_the_placeholder or not self._has_responded
        return first_is_free + _FOLLOWUPS_ON_A_VISIT - len(self._followups)

    def _is_hidden(self, privacy: Privacy) -> bool:
        if self._interaction.guild_id is None and not self._visiting:
            return False  # A private conversation keeps its history.
        if privacy is Privacy.AS_ASKED:
            return bool(self._interaction.message and self._interaction.message.flags.ephemeral)
        return privacy is not Privacy.PUBLIC

    def _can_replace(self, reply: Reply) -> bool:
        pressed = self._interaction.message
        if not reply.replaces or pressed is None:
            return False
        return pressed.flags.ephemeral or not self._is_hidden(reply.privacy)

    async def _edit(self, reply: Reply) -> None:
        if not self._has_responded:
            await first_response.edit(self._interaction, reply)
            self._has_responded = True
            return
        await self._interaction.edit_original_response(
            content=markup.content(reply),
            view=markup.view(reply),
            attachments=markup.files(reply.attachment),
        )

    async def _add(self, reply: Reply) -> None:
        hidden = self._is_hidden(reply.privacy)
        if not self._has_responded:
            await first_response.send(self._interaction, reply, hidden=hidden)
            self._has_responded = True
            return
        placeholder_is_hidden, self._placeholder_is_hidden = self._placeholder_is_hidden, None
        if placeholder_is_hidden == hidden:
            await self._edit(reply)
            return
        if placeholder_is_hidden is not None:
            # Until it is filled, a placeholder would swallow the next message and its privacy.
            await self._interaction.edit_original_response(content="…")
        view = markup.view(reply) if reply.buttons or reply.picker else discord.utils.MISSING
        files = markup.files(reply.attachment) or discord.utils.MISSING
        sent = await self._interaction.followup.send(
            markup.content(reply), view=view, files=files, ephemeral=hidden, wait=True
        )
        self._followups.append(sent.id)
        if placeholder_is_hidden is not None:
            await self._interaction.delete_original_response()
