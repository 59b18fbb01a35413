"""Answering an interaction with a message, which is how nearly every request ends.

`InteractionResponse` asks Discord to send the message back, parses it, and ties itself to the
interaction in a reference cycle. The bot needs neither, so this calls the layer below it.
"""

import discord
from discord.http import Route
from discord.webhook.async_ import async_context

from bot.chat.messages import Reply
from bot.platforms.discord import markup

_PATH = "/interactions/{webhook_id}/{webhook_token}/callback"
_NEW = discord.InteractionResponseType.channel_message.value
_EDITED = discord.InteractionResponseType.message_update.value
_EPHEMERAL = discord.MessageFlags(ephemeral=True).value
_NO_PINGS = discord.AllowedMentions.none().to_dict()


async def send(interaction: discord.Interaction, message: Reply, *, hidden: bool) -> None:
    """Answer with a new message, which has no attachment."""
    await _post(interaction, _NEW, message, flags=_EPHEMERAL if hidden else 0)


async def edit(interaction: discord.Interaction, message: Reply) -> None:
    """Answer by replacing the pressed message with one that has no attachment."""
    await _post(interaction, _EDITED, message, attachments=[])


async def _post(
    interaction: discord.Interaction, kind: int, message: Reply, **fields: object
) -> None:
    data = {
        "content": markup.content(message),
        "components": markup.components(message),
        "allowed_mentions": _NO_PINGS,
        **fields,
    }
    route = Route("POST", _PATH, webhook_id=interaction.id, webhook_token=interaction.token)
    payload = {"type": kind, "data": data}
    await async_context.get().request(route, interaction._session, payload=payload)
