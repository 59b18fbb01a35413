"""Replies as Discord's Markdown and components."""

import io
import re
from collections import Counter
from collections.abc import Sequence

import discord

from bot.chat.messages import MAX_MESSAGE_LENGTH, Attachment, Form, Rows
from bot.platforms.lengths import into_messages
from bot.text.styles import Line, Span, Style, shortened

_MESSAGE_LENGTH = 1970  # of 2,000, which leaves room for the ping of a role
_MARKDOWN = re.compile(r"[\\*_~`|<\[]|:(?=//)")
_BLOCK_MARKER = re.compile(r"^(\s*)(?:([>#-])|(\d+)\.(?= ))")
_AGAIN = "§"  # Discord refuses a whole message if two of its buttons have the same id.


def contents(lines: Sequence[Line]) -> list[str]:
    return into_messages(map(_line, lines), _MESSAGE_LENGTH)


def sent_by(custom_id: str) -> str:
    return custom_id.rstrip(_AGAIN)


def view(rows: Rows) -> discord.ui.View:
    buttons = discord.ui.View(timeout=None)
    earlier = Counter[str]()
    for number, row in enumerate(rows):
        for label, sends in row:
            custom_id = sends + _AGAIN * earlier[sends]
            earlier[sends] += 1
            buttons.add_item(
                discord.ui.Button(label=shortened(label, 80), custom_id=custom_id, row=number)
            )
    # Presses are read from the raw interaction. A stopped view is not kept in memory.
    buttons.stop()
    return buttons


def modal(form: Form) -> discord.ui.Modal:
    box = discord.ui.Modal(title=shortened(form.title, 45), custom_id=form.sends)
    text: discord.ui.TextInput[discord.ui.Modal] = discord.ui.TextInput(
        custom_id="text",
        style=discord.TextStyle.paragraph,
        placeholder=form.example,
        max_length=form.limit or MAX_MESSAGE_LENGTH - len(form.sends) - 1,
    )
    box.add_item(discord.ui.Label(text=shortened(form.label, 45), component=text))
    box.stop()
    return box


def files(attachment: Attachment | None) -> list[discord.File]:
    return [discord.File(io.BytesIO(attachment.content), attachment.name)] if attachment else []


def _line(line: Line) -> str:
    # Discord would renumber a list, which loses shared ranks, and draw quotes and headings.
    return _BLOCK_MARKER.sub(
        lambda found: f"{found[1]}{found[3] or ''}\\{found[2] or '.'}", "".join(map(_span, line))
    )


def _span(span: Span) -> str:
    if span.style is Style.CODE:
        return f"`{span.text.replace('`', 'ˋ')}`"
    if span.style is Style.LINK:
        return f"<{span.text}>"  # with no preview
    text = discord.utils.escape_mentions(_MARKDOWN.sub(r"\\\g<0>", span.text))
    return f"**{text}**" if span.style is Style.BOLD else text
