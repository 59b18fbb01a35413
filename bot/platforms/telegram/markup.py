"""Writing replies as Telegram's HTML and keyboards."""

import html
import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from bot.chat.messages import Button, Reply, Rows
from bot.platforms import limits
from bot.platforms.telegram.mini_app import MiniApp
from bot.text.styles import Line, Span, Style

KeyboardRows = Sequence[Sequence[dict[str, object]]]  # the rows of an inline keyboard

# Telegram finds mentions and links even in plain text, but not in code.
_WOULD_BE_A_LINK = re.compile(r"(?<!\S)(\S*(?:@\w|://|\w\.[^\W\d]{2})\S*)")


class DeepLink(NamedTuple):
    """A link that opens the bot's private chat, and runs an action there if it names one."""

    label: str
    username: str
    action: str | None

    @property
    def url(self) -> str:
        start = f"?start={self.action.replace(' ', '_')}" if self.action else ""
        return f"https://t.me/{self.username}{start}"

    def for_anyone(self) -> "DeepLink":
        return self._replace(action="hello")


def fit(reply: Reply) -> list[Reply]:
    """Return the messages that carry this reply. The functions below take only these."""
    return limits.fit(reply, limits.TELEGRAM, _length)


def text(message: Reply) -> str:
    return "\n".join(map(_html, message.lines))


def keyboard(rows: Rows, mini_app: MiniApp | None, *, in_private: bool) -> KeyboardRows:
    def key(button: Button) -> dict[str, object]:
        opens_the_app = mini_app and mini_app.key(button, in_private=in_private)
        return opens_the_app or {"text": button.label, "callback_data": button.sends}

    return [list(map(key, row)) for row in rows]


def link_keyboard(link: DeepLink) -> KeyboardRows:
    return [[{"text": link.label, "url": link.url}]]


def _length(line: Line) -> int:
    return limits.length(_html(line))


@lru_cache(maxsize=1024)  # Most lines have been said before.
def _html(line: Line) -> str:
    return "".join(map(_span, line))


def _span(span: Span) -> str:
    if span.style is Style.CODE:
        return _tagged("code", span.text)
    if span.style is Style.LINK:
        return _tagged(None, span.text)
    tag = "b" if span.style is Style.BOLD else None
    pieces = _WOULD_BE_A_LINK.split(span.text)
    return "".join(_tagged("code" if n % 2 else tag, piece) for n, piece in enumerate(pieces))


def _tagged(tag: str | None, text: str) -> str:
    escaped = html.escape(text, quote=False)
    return f"<{tag}>{escaped}</{tag}>" if tag and text else escaped
