"""Sending and editing Telegram messages: in order, within the rates, with failures sorted out."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from functools import partial

from telegram import (
    Bot,
    InlineKeyboardMarkup,
    InputFile,
    InputMediaPhoto,
    LinkPreviewOptions,
    Message,
    ReplyParameters,
)
from telegram.constants import ParseMode
from telegram.error import BadRequest, Forbidden, NetworkError, RetryAfter

from bot.chat.messages import Attachment, Reply
from bot.chat.protocols import ChatClosedError, NotDeliveredError
from bot.chat.text import unstyled
from bot.chat.turns import Turns
from bot.platforms.splitting import length
from bot.platforms.telegram import markup
from bot.platforms.telegram.transport import OutcomeUnknownError

RETRY_DELAYS: tuple[float, ...] = (1, 2, 4)
_WAITING_A_CHAT = 200
_NO_PREVIEW = LinkPreviewOptions(is_disabled=True)


@dataclass(frozen=True)
class Destination:
    chat_id: int
    topic: int | None = None
    quoting: int | None = None
    retry: bool = True  # A scheduled post is retried from the database instead.


class Outbox:
    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._turns = Turns()
        self._waiting = Counter[int]()

    async def send(
        self, to: Destination, reply: Reply, keyboard: InlineKeyboardMarkup | None = None
    ) -> None:
        """A picture or file carries the text as its caption if that fits, else it goes first."""
        keyboard = keyboard or markup.keyboard(reply.buttons)
        *leading, last = markup.texts(reply.lines)
        async with self._turn(to.chat_id):
            if reply.attachment and _fits_a_caption(reply):
                if await self._attach(to, reply.attachment, last, keyboard):
                    return
            elif reply.attachment:
                await self._attach(to, reply.attachment, None, None)
            for number, text in enumerate([*leading, last]):
                send = partial(self._text, text, keyboard if number == len(leading) else None)
                try:
                    await _to_topic_or_chat(send, to)
                except NotDeliveredError as error:
                    if number:
                        raise OutcomeUnknownError("only the first part was sent") from error
                    raise

    async def edit(self, message: Message, reply: Reply) -> bool:
        """Return False if the message cannot become this reply: text never turns into a photo."""
        text, *more = markup.texts(reply.lines)
        picture, keyboard = reply.attachment, markup.keyboard(reply.buttons)
        if more or bool(picture) != bool(message.photo) or (picture and not _fits_a_caption(reply)):
            return False
        ids = (message.chat_id, message.message_id)
        if picture:
            photo = InputMediaPhoto(picture.content, text, ParseMode.HTML, filename=picture.name)
            edit = partial(self._bot.edit_message_media, photo, *ids)
        else:
            edit = partial(
                self._bot.edit_message_text,
                text,
                *ids,
                parse_mode=ParseMode.HTML,
                link_preview_options=_NO_PREVIEW,
            )
        try:
            async with self._turn(message.chat_id):
                await _persistently(partial(edit, reply_markup=keyboard))
        except BadRequest as error:
            return "not modified" in error.message.lower()
        return True

    @asynccontextmanager
    async def _turn(self, chat_id: int) -> AsyncIterator[None]:
        """One request a chat at a time keeps replies in order and shares the rate between chats."""
        if self._waiting[chat_id] >= _WAITING_A_CHAT:
            raise NotDeliveredError("too many messages are waiting for this chat")
        self._waiting[chat_id] += 1
        try:
            async with self._turns.of(str(chat_id)):
                yield
        finally:
            self._waiting[chat_id] -= 1
            if not self._waiting[chat_id]:
                del self._waiting[chat_id]

    async def _text(
        self, text: str, keyboard: InlineKeyboardMarkup | None, to: Destination
    ) -> None:
        await self._bot.send_message(
            to.chat_id,
            text,
            parse_mode=ParseMode.HTML,
            reply_markup=keyboard,
            message_thread_id=to.topic,
            reply_parameters=_quote(to),
            link_preview_options=_NO_PREVIEW,
        )

    async def _attach(
        self,
        to: Destination,
        attachment: Attachment,
        caption: str | None,
        keyboard: InlineKeyboardMarkup | None,
    ) -> bool:
        """Return False if a picture is refused, as in a group that allows only text."""

        async def send(to: Destination) -> None:
            method = self._bot.send_photo if attachment.is_picture else self._bot.send_document
            await method(
                to.chat_id,
                InputFile(attachment.content, attachment.name),
                caption=caption,
                parse_mode=ParseMode.HTML,
                reply_markup=keyboard,
                message_thread_id=to.topic,
                reply_parameters=_quote(to),
            )

        try:
            await _to_topic_or_chat(send, to)
        except ChatClosedError as error:
            if not attachment.is_picture or isinstance(error.__cause__, Forbidden):
                raise
            return False
        return True


def seconds_to_wait(error: RetryAfter) -> float:
    wait = error.retry_after
    return wait if isinstance(wait, int | float) else wait.total_seconds()


def _fits_a_caption(reply: Reply) -> bool:
    return length(unstyled(reply.lines)) <= markup.CAPTION_LENGTH


def _quote(to: Destination) -> ReplyParameters | None:
    return ReplyParameters(to.quoting, allow_sending_without_reply=True) if to.quoting else None


async def _to_topic_or_chat(
    send: Callable[[Destination], Awaitable[None]], to: Destination
) -> None:
    attempt = _persistently if to.retry else _once
    try:
        await attempt(partial(send, to))
    except BadRequest as error:
        if not (to.topic and any(word in error.message.lower() for word in ("thread", "topic"))):
            raise
        await attempt(partial(send, replace(to, topic=None, quoting=None)))


async def _persistently(request: Callable[[], Awaitable[object]]) -> None:
    for delay in RETRY_DELAYS:
        try:
            return await _once(request)
        except NotDeliveredError as error:
            cause = error.__cause__
            await asyncio.sleep(seconds_to_wait(cause) if isinstance(cause, RetryAfter) else delay)
    return await _once(request)


async def _once(request: Callable[[], Awaitable[object]]) -> None:
    """A timeout or a broken connection is left as it is: the message may have arrived."""
    try:
        await request()
    except Forbidden as error:
        raise ChatClosedError(error.message) from error
    except BadRequest as error:
        if any(
            words in error.message.lower() for words in ("chat not found", "rights", "restricted")
        ):
            raise ChatClosedError(error.message) from error
        raise
    except OutcomeUnknownError:
        raise
    except (RetryAfter, NetworkError) as error:
        raise NotDeliveredError(error.message) from error
