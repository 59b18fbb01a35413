"""Answering one Telegram message or press.

A group has no private replies, and a bot cannot write first to someone who never opened it. So a
press is sent to the private chat by a link, and a typed command is answered there if it can be.
"""

import asyncio
from contextlib import suppress
from dataclasses import replace

from telegram import Bot, CallbackQuery, ChatMember, ChatMemberRestricted, Message
from telegram.constants import ChatAction
from telegram.error import Forbidden, TelegramError

from bot.chat.messages import Privacy, Reply, Request
from bot.chat.protocols import ChatClosedError
from bot.chat.text import unstyled
from bot.chat.translation import Translator
from bot.platforms.splitting import length
from bot.platforms.telegram import markup
from bot.platforms.telegram.outbox import Destination, Outbox

_SECONDS_BEFORE_TYPING = 0.5
_ADMINS = (ChatMember.OWNER, ChatMember.ADMINISTRATOR)


class TelegramExchange:
    def __init__(
        self, bot: Bot, outbox: Outbox, request: Request, event: Message | CallbackQuery
    ) -> None:
        self._bot = bot
        self._outbox = outbox
        self._request = request
        self._here = Destination(int(request.chat.address), int(request.channel or 0) or None)
        self._typed = event if isinstance(event, Message) else None
        self._press = event if isinstance(event, CallbackQuery) else None
        self._unanswered_press = self._press
        self._typing: asyncio.Task[None] | None = None
        self._sent_a_link = self._told_the_group = False

    async def working(self, privacy: Privacy) -> None:
        if self._typed and not self._typing:  # A pressed button has a spinner of its own.
            self._typing = asyncio.create_task(self._show_typing())

    async def send(self, reply: Reply, say: Translator) -> None:
        if self._typing:
            self._typing.cancel()
        in_group = not self._request.chat.private
        if in_group and reply.privacy is Privacy.PRIVATE:
            await self._send_privately(reply, say)
        elif not (in_group and await self._alert(reply)):
            await asyncio.gather(self._answer_press(), self._send_here(reply))

    async def finish(self) -> None:
        if self._typing:
            self._typing.cancel()
        await self._answer_press()

    async def delete_request(self) -> None:
        if self._typed and not self._request.chat.private:
            message, self._typed = self._typed, None  # Never quote it, deleted or not.
            with suppress(TelegramError):
                await self._bot.delete_message(message.chat_id, message.message_id)

    async def is_admin(self) -> bool:
        user, chat_id = self._request.user, self._here.chat_id
        if user is None:  # Only an admin can write in the group's own name.
            sender = self._typed and self._typed.sender_chat
            return bool(sender and sender.id == chat_id)
        try:
            return (await self._bot.get_chat_member(chat_id, int(user.account))).status in _ADMINS
        except TelegramError:
            # The first way is guaranteed only to a bot that is an admin itself.
            admins = await self._bot.get_chat_administrators(chat_id)
            return any(str(admin.user.id) == user.account for admin in admins)

    async def can_post(self, channel: str) -> bool:
        if self._request.chat.private:
            return not channel
        try:
            member = await self._bot.get_chat_member(self._here.chat_id, self._bot.id)
        except TelegramError as error:
            return not isinstance(error, Forbidden)  # Any other failure proves nothing.
        if isinstance(member, ChatMemberRestricted):
            return member.can_send_messages
        return member.status not in (ChatMember.LEFT, ChatMember.BANNED)

    async def _send_here(self, reply: Reply) -> None:
        pressed = self._press and self._press.message
        if (
            reply.replaces
            and isinstance(pressed, Message)
            and await self._outbox.edit(pressed, reply)
        ):
            return
        quoting = self._typed.message_id if self._typed and not self._request.chat.private else None
        try:
            await self._outbox.send(replace(self._here, quoting=quoting), reply)
        except ChatClosedError:
            # An admin must still be able to learn that the bot is muted in their group.
            user = self._request.user
            if reply.privacy is not Privacy.DISCREET or self._request.chat.private or not user:
                raise
            await self._outbox.send(Destination(int(user.account)), Reply(reply.lines))

    async def _send_privately(self, reply: Reply, say: Translator) -> None:
        link = f"https://t.me/{self._bot.username}"
        start_link = f"{link}?start={(reply.reopen or 'hello').replace(' ', '_')}"
        if reply.reopen and not self._sent_a_link:
            self._sent_a_link = await self._answer_press(url=start_link)
        if self._sent_a_link:
            return  # Following the link asks for this reply again, in the private chat.
        user = self._request.user
        assert user, "a private reply is for a player"
        try:
            await self._outbox.send(Destination(int(user.account)), reply)
            lines = [say("telegram-replied-privately", name=user.name)]
        except ChatClosedError:
            link = start_link
            lines = [say("telegram-open-private-chat", name=user.name)]
            lines += [reply.aside] if reply.aside else []
        if not self._told_the_group:
            self._told_the_group = True
            button = markup.link_button(say.text("button-private-chat"), link)
            await self._outbox.send(self._here, Reply(lines), button)

    async def _alert(self, reply: Reply) -> bool:
        """Show a short notice to the presser alone, which spares the group a message."""
        text = unstyled(reply.lines)
        is_notice = reply.privacy is Privacy.DISCREET and not (reply.replaces or reply.attachment)
        if not is_notice or reply.buttons or length(text) > markup.ALERT_LENGTH:
            return False
        return await self._answer_press(text=text)

    async def _answer_press(self, text: str | None = None, url: str | None = None) -> bool:
        """Return whether it was shown. A press is answered once, and expires in seconds."""
        press, self._unanswered_press = self._unanswered_press, None
        if press is None:
            return False
        try:
            await self._bot.answer_callback_query(press.id, text, show_alert=bool(text), url=url)
        except TelegramError:
            return False
        return True

    async def _show_typing(self) -> None:
        await asyncio.sleep(_SECONDS_BEFORE_TYPING)
        with suppress(TelegramError):
            await self._bot.send_chat_action(
                self._here.chat_id, ChatAction.TYPING, message_thread_id=self._here.topic
            )
