"""Answering one Telegram message or press.

A group has no private replies, and a bot cannot write first to someone who never opened it. So a
press is sent to the private chat by a link, and a typed command is answered there if it can be.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from telegram import Bot
from telegram.constants import ChatAction, ReactionEmoji
from telegram.error import TelegramError

from bot.chat.messages import Privacy, Reply, Request
from bot.chat.protocols import AtRisk, ChatClosedError
from bot.identity import Chat
from bot.platforms.delayed import Delayed
from bot.platforms.limits import TELEGRAM, length
from bot.platforms.telegram import markup, permissions
from bot.platforms.telegram.outbox import Outbox
from bot.platforms.telegram.pending_message import PendingMessage
from bot.platforms.telegram.rate_limit import Priority
from bot.platforms.telegram.send import Destination
from bot.platforms.telegram.transport import Transport
from bot.platforms.telegram.update_models import Message, Press
from bot.text.styles import Line, unstyled
from bot.text.translator import Translator

_SECONDS_BEFORE_TYPING = 0.5
_SEEN = {"type": "emoji", "emoji": ReactionEmoji.EYES}


class Clients(NamedTuple):
    bot: Bot
    api: Transport
    outbox: Outbox


class TelegramExchange:
    is_crowded = False

    def __init__(
        self,
        clients: Clients,
        request: Request,
        event: Message | Press | None,
        on_risk: Callable[[AtRisk], None],
        on_delay: Callable[[], None],
    ) -> None:
        self._bot, self._api, self._outbox = clients
        self._request = request
        self._on_risk, self._on_delay = on_risk, on_delay
        self._here = Destination(int(request.chat.address), int(request.channel or 0) or None)
        self._name = request.user.name if request.user else ""
        self._typed = event if isinstance(event, Message) else None
        self._press = event if isinstance(event, Press) else None
        self._unanswered_press = self._press
        self._typing: Delayed | None = None
        self._deleting: asyncio.Task[None] | None = None
        self._may_quote = not request.chat.private
        self._sent_a_link = self._told_the_group = False
        self._last: PendingMessage | None = None
        self.can_reply_in_private = request.chat.private

    def note_risk(self, at_risk: AtRisk) -> None:
        self._on_risk(at_risk)

    async def working(self, privacy: Privacy) -> None:
        if self._typed and not self._typing:  # A pressed button has a spinner of its own.
            self._typing = Delayed(_SECONDS_BEFORE_TYPING, self._show_typing)

    async def send(self, reply: Reply, say: Translator) -> None:
        if self._typing:
            self._typing.cancel()
        in_group = not self._request.chat.private
        if in_group and reply.privacy is Privacy.PRIVATE:
            await self._send_privately(reply, say)
        elif not self._unanswered_press:
            await self._send_here(reply)
        elif not (in_group and await self._alert(reply)):
            answering = asyncio.create_task(self._answer_press())
            try:
                await self._send_here(reply)
            finally:
                await answering

    async def last_sent(self) -> str | None:
        return str(self._last.sent_as) if self._last and self._last.sent_as else None

    async def finish(self) -> None:
        if self._typing:
            self._typing.cancel()
        await self._answer_press()

    async def delete_request(self) -> None:
        """Begin to delete the typed message. Only a reply in the group waits for that."""
        if self._typed and self._may_quote:
            self._may_quote = False
            self._deleting = asyncio.create_task(self._delete(self._typed))

    async def is_admin(self) -> bool:
        user, chat_id = self._request.user, self._here.chat_id
        if user is None:  # Only an admin can write in the group's own name.
            sender = self._typed and self._typed.sender_chat
            return bool(sender and sender.id == chat_id)
        return await permissions.is_admin(self._api, chat_id, int(user.account))

    def roles(self) -> dict[str, str]:
        return {}

    async def is_a_member_of(self, group: Chat) -> bool:
        user = self._request.user
        return bool(
            user and await permissions.is_a_member(self._api, int(group.address), int(user.account))
        )

    async def can_post(self, channel: str) -> bool:
        if self._request.chat.private:
            return True
        return await permissions.may_write(self._api, self._here.chat_id, self._bot.id)

    async def _delete(self, message: Message) -> None:
        with suppress(TelegramError):
            await self._call_on_message("deleteMessage", message)
            self._typed = None

    async def _finish_deleting(self) -> None:
        if self._deleting:
            await self._deleting

    async def _send(self, pending: PendingMessage) -> None:
        if pending.to.chat_id == self._here.chat_id:
            await self._finish_deleting()
        try:
            await self._outbox.send(pending, self._on_delay)
        finally:
            await self._finish_deleting()

    async def _send_here(self, reply: Reply) -> None:
        if await self._replace(reply):
            return
        quoting = self._typed.message_id if self._typed and self._may_quote else None
        priority = Priority.URGENT if reply.urgent else Priority.REPLY
        self._last = PendingMessage(
            self._here._replace(quoting=quoting), reply, priority, self._name
        )
        try:
            await self._send(self._last)
        except ChatClosedError:
            # An admin must still be able to learn that the bot is muted in their group.
            if reply.privacy is not Privacy.DISCREET or self._request.chat.private:
                raise
            if not await self._send_to_the_asker(Reply(reply.lines)):
                raise

    async def _replace(self, reply: Reply) -> bool:
        """Edit the pressed message into this reply, and return whether that was possible."""
        pressed = self._press and self._press.message
        if not (reply.replaces and pressed and pressed.is_editable):
            return False
        pending = PendingMessage(
            Destination(pressed.chat.id, editing=pressed.message_id), reply, Priority.REPLY
        )
        if pending.takes_several_messages or bool(reply.attachment) != bool(pressed.photo):
            return False
        try:
            await self._send(pending)
        except ChatClosedError:
            return False
        return True

    async def _send_privately(self, reply: Reply, say: Translator) -> None:
        link = markup.DeepLink(
            say.text("button-private-chat"), self._bot.username, reply.reopen or "hello"
        )
        if reply.reopen and not self._sent_a_link:
            self._sent_a_link = await self._answer_press(url=link.url)
        if self._sent_a_link:
            return  # Following the link asks for this reply again, in the private chat.
        if not await self._send_to_the_asker(reply):
            asides = [reply.aside] if reply.aside else []
            await self._tell_the_group([*asides, say("telegram-open-private-chat")], link)
        elif reply.aside:  # A notice for each answer would use up the group's rate limit.
            await self._react()
        else:
            await self._tell_the_group(
                [say("telegram-replied-privately")], link._replace(action=None)
            )

    async def _send_to_the_asker(self, reply: Reply) -> bool:
        if self._request.user is None:
            return False
        try:
            await self._send(
                PendingMessage(Destination(int(self._request.user.account)), reply, Priority.REPLY)
            )
        except ChatClosedError:
            return False
        return True

    async def _tell_the_group(self, lines: list[Line], link: markup.DeepLink) -> None:
        if not self._told_the_group:
            self._told_the_group = True
            await self._send(
                PendingMessage(self._here, Reply(lines), Priority.NOTICE, self._name, link)
            )

    async def _react(self) -> None:
        """React to the typed message, in the same way for any answer so as to reveal nothing."""
        self._told_the_group = True
        if self._typed:
            with suppress(TelegramError):
                await self._call_on_message("setMessageReaction", self._typed, reaction=[_SEEN])

    async def _call_on_message(self, method: str, message: Message, **fields: object) -> None:
        await self._api.call(
            method, chat_id=message.chat.id, message_id=message.message_id, **fields
        )

    async def _alert(self, reply: Reply) -> bool:
        """Show a short reply as a pop-up to the presser alone, and return whether it was shown.

        This saves one of the messages that the group is allowed.
        """
        text = unstyled(reply.lines)
        is_notice = reply.privacy is Privacy.DISCREET and not (reply.replaces or reply.attachment)
        if not is_notice or reply.buttons or length(text) > TELEGRAM.alert:
            return False
        return await self._answer_press(text=text)

    async def _answer_press(self, text: str | None = None, url: str | None = None) -> bool:
        """Answer the press, and return whether that worked.

        A press can be answered only once, and expires within seconds.
        """
        press, self._unanswered_press = self._unanswered_press, None
        if press is None:
            return False
        try:
            await self._api.call(
                "answerCallbackQuery",
                callback_query_id=press.id,
                text=text,
                show_alert=bool(text),
                url=url,
            )
        except TelegramError:
            return False
        return True

    async def _show_typing(self) -> None:
        with suppress(TelegramError):
            await self._bot.send_chat_action(
                self._here.chat_id, ChatAction.TYPING, message_thread_id=self._here.topic
            )
