"""Telegram's updates as requests."""

import hashlib
import re

import telegram
from telegram import CallbackQuery, Message
from telegram.constants import ChatType

from bot.chat.messages import Chat, Request, User

NAME = "telegram"
_COMMAND = re.compile(r"\s*/\w*(?:@(\w+))?")


def chat_of(chat: telegram.Chat) -> Chat:
    return Chat(NAME, str(chat.id), private=chat.type == ChatType.PRIVATE)


def from_message(message: Message, bot: telegram.User) -> Request | None:
    """None for what is not for us. A bot that is an admin sees all that a group says."""
    chat, sender = chat_of(message.chat), message.from_user
    text = message.text or message.caption or ""
    mention = f"@{bot.username}".lower()
    if message.is_automatic_forward or not (text or message.effective_attachment):
        return None
    if command := _COMMAND.match(text):
        if command[1] and f"@{command[1].lower()}" != mention:
            return None
        addressed = chat.private or bool(command[1])
    elif text.lower().split()[:1] == [mention]:
        text, addressed = text.strip()[len(mention) :], True
    elif chat.private or _replies_to(message, bot):
        addressed = chat.private
    else:
        return None
    return Request(
        chat,
        # Anonymous admins and channels all arrive as the same stand-in user.
        _user(sender) if sender and not message.sender_chat else None,
        text,
        channel=_topic(message),
        locale=sender.language_code if sender else None,
        addressed=addressed,
        sent_at=message.date,
        delivery_id=_digest(chat.address, message.message_id, message.date, text),
    )


def from_press(press: CallbackQuery) -> Request | None:
    if press.message is None or press.data is None:
        return None
    return Request(
        chat_of(press.message.chat),
        _user(press.from_user),
        press.data,
        channel=_topic(press.message) if isinstance(press.message, Message) else "",
        locale=press.from_user.language_code,
        pressed=True,
        delivery_id=_digest(press.id, press.message.message_id, press.message.date, press.data),
    )


def _replies_to(message: Message, bot: telegram.User) -> bool:
    quoted = message.reply_to_message
    return bool(quoted and quoted.from_user and quoted.from_user.id == bot.id)


def _user(user: telegram.User) -> User:
    return User(NAME, str(user.id), user.full_name)


def _topic(message: Message) -> str:
    # Outside a forum, the same field holds the thread of replies, which cannot be posted to.
    return str(message.message_thread_id) if message.is_topic_message else ""


def _digest(*parts: object) -> str:
    """An update's own id will not do: it restarts at random after a quiet week."""
    return hashlib.blake2b(repr(parts).encode(), digest_size=12).hexdigest()
