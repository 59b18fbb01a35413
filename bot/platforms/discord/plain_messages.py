"""Plain messages, which reach the bot in private with no privileged intent."""

import re

import discord

from bot.chat.messages import Privacy, Quote, Reply
from bot.chat.protocols import Stake
from bot.platforms.discord import markup
from bot.text.translator import Translator

# Mentions, custom emoji and timestamps are full of digits that no reader sees.
_NOT_SHOWN = re.compile(r"<(?:[@#/]|a?:|t:)[^<>]*>|\*\*|__|~~|\|\||`")


class MessageExchange:
    """Answers in a channel, where there is no interaction to respond to."""

    is_crowded = False

    def __init__(self, channel: discord.abc.Messageable) -> None:
        self._channel = channel
        self._last: str | None = None
        self.can_whisper = isinstance(channel, discord.DMChannel)

    def at_stake(self, stake: Stake) -> None:
        """Discord delivers nothing twice."""

    async def working(self, privacy: Privacy) -> None:
        """Most work ends before a sign of typing would show."""

    async def send(self, reply: Reply, say: Translator) -> None:
        *leading, last = markup.contents(reply.lines)
        for content in leading:
            await self._channel.send(content)
        files = markup.files(reply.attachment)
        sent = await self._channel.send(last, view=markup.view(reply.buttons), files=files)
        self._last = str(sent.id)

    async def last_sent(self) -> str | None:
        return self._last

    async def delete_request(self) -> None:
        """Nobody else reads a private conversation."""

    async def is_admin(self) -> bool:
        return False

    def roles(self) -> dict[str, str]:
        return {}

    async def can_post(self, channel: str) -> bool:
        return channel == str(getattr(self._channel, "id", ""))


def quote_of(message: discord.Message) -> Quote | None:
    quoted = message.reference and message.reference.resolved
    if not (isinstance(quoted, discord.Message) and quoted.author.bot):
        return None
    rows = (row.children for row in quoted.components if isinstance(row, discord.ActionRow))
    return Quote(
        quoted.content,
        tuple(markup.sent_by(each.custom_id) for row in rows for each in row if each.custom_id),
    )


def words_of(message: discord.Message) -> str:
    """What a reader sees of it, with what it forwards and what it embeds."""
    texts: list[str | None] = []
    parts: list[discord.Message | discord.MessageSnapshot] = [message, *message.message_snapshots]
    for part in parts:
        texts.append(part.content)
        for embed in part.embeds:
            texts += [embed.title, embed.description]
            texts += [f"{field.name} {field.value}" for field in embed.fields]
    return _NOT_SHOWN.sub(" ", "\n".join(filter(None, texts))).replace("\\", "")
