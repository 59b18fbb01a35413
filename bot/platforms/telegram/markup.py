"""Replies as Telegram's HTML and keyboards."""

import html
import re
from collections.abc import Sequence

from telegram import InlineKeyboardButton, InlineKeyboardMarkup

from bot.chat.messages import Rows
from bot.chat.text import Line, Span, Style
from bot.platforms.splitting import into_messages

MESSAGE_LENGTH = 4096
CAPTION_LENGTH = 1024
ALERT_LENGTH = 200

# Telegram finds mentions and links even in plain text, but not in code.
_WOULD_BE_A_LINK = re.compile(r"(\S*(?:@\w|://|\w\.[^\W\d]{2})\S*)")


def texts(lines: Sequence[Line]) -> list[str]:
    return into_messages(("".join(map(_span, line)) for line in lines), MESSAGE_LENGTH)


def keyboard(rows: Rows) -> InlineKeyboardMarkup | None:
    buttons = [
        [InlineKeyboardButton(label, callback_data=sends) for label, sends in row] for row in rows
    ]
    return InlineKeyboardMarkup(buttons) if buttons else None


def link_button(label: str, url: str) -> InlineKeyboardMarkup:
    return InlineKeyboardMarkup([[InlineKeyboardButton(label, url=url)]])


def _span(span: Span) -> str:
    if span.style is Style.CODE:
        return _tagged("code", span.text)
    tag = "b" if span.style is Style.BOLD else None
    pieces = _WOULD_BE_A_LINK.split(span.text)
    return "".join(_tagged("code" if n % 2 else tag, piece) for n, piece in enumerate(pieces))


def _tagged(tag: str | None, text: str) -> str:
    escaped = html.escape(text, quote=False)
    return f"<{tag}>{escaped}</{tag}>" if tag and text else escaped
