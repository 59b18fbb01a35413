"""The requests that put a reply into a chat, and what Telegram's refusals of them mean."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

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
from telegram.error import BadRequest, Forbidden, InvalidToken, NetworkError, RetryAfter

from bot.chat.messages import Attachment
from bot.chat.protocols import (
    ChatClosedError,
    ChatGoneError,
    NotDeliveredError,
    OutcomeUnknownError,
)
from bot.platforms.telegram.transport import NoAnswerError, seconds_to_wait

_NO_PREVIEW = LinkPreviewOptions(is_disabled=True)
_GONE = ("kicked", "not a member", "blocked", "deactivated", "chat not found", "was deleted")


class Destination(NamedTuple):
    chat_id: int
    topic: int | None = None
    quoting: int | None = None
    editing: int | None = None


class Part(NamedTuple):
    """One message. With an attachment, the text is its caption."""

    text: str | None
    keyboard: InlineKeyboardMarkup | None = None
    attachment: Attachment | None = None


async def carry(bot: Bot, to: Destination, part: Part) -> int | None:
    """Return the message's id."""
    with _failures_sorted():
        if not to.editing:
            return (await _send(bot, to, part)).message_id
        await _edit(bot, to, part)
    return to.editing


async def _send(bot: Bot, to: Destination, part: Part) -> Message:
    text, keyboard, attachment = part
    quote = ReplyParameters(to.quoting, allow_sending_without_reply=True) if to.quoting else None
    if attachment:
        return await (bot.send_photo if attachment.is_picture else bot.send_document)(
            to.chat_id,
            InputFile(attachment.content, attachment.name),
            caption=text,
            parse_mode=ParseMode.HTML,
            reply_markup=keyboard,
            message_thread_id=to.topic,
            reply_parameters=quote,
        )
    return await bot.send_message(
        to.chat_id,
        text or "",
        parse_mode=ParseMode.HTML,
        reply_markup=keyboard,
        message_thread_id=to.topic,
        reply_parameters=quote,
        link_preview_options=_NO_PREVIEW,
    )


async def _edit(bot: Bot, to: Destination, part: Part) -> None:
    text, keyboard, picture = part
    if picture:
        photo = InputMediaPhoto(picture.content, text, ParseMode.HTML, filename=picture.name)
        await bot.edit_message_media(photo, to.chat_id, to.editing, reply_markup=keyboard)
    else:
        await bot.edit_message_text(
            text or "",
            to.chat_id,
            to.editing,
            parse_mode=ParseMode.HTML,
            reply_markup=keyboard,
            link_preview_options=_NO_PREVIEW,
        )


@contextmanager
def _failures_sorted() -> Iterator[None]:
    try:
        yield
    except (Forbidden, BadRequest) as error:
        # Refusals have many wordings, under either status. Asking again would not help any.
        words = error.message.lower()
        if "not modified" not in words:
            gone = any(sign in words for sign in _GONE)
            raise (ChatGoneError if gone else ChatClosedError)(error.message) from error
    except NoAnswerError as error:
        raise OutcomeUnknownError(error.message) from error
    except RetryAfter as error:
        raise NotDeliveredError(error.message, seconds_to_wait(error)) from error
    except (NetworkError, InvalidToken) as error:
        raise NotDeliveredError(error.message) from error
    except (TypeError, KeyError) as error:
        # Such as the library's, when the message that comes back quotes one that it cannot parse.
        raise OutcomeUnknownError(type(error).__name__) from None
