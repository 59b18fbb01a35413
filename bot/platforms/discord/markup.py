"""Writing replies as Discord's Markdown and components."""

import io
import re
from functools import lru_cache
from typing import Any

import discord

from bot.chat.messages import Attachment, Form, Picker, Reply
from bot.platforms import limits
from bot.text.styles import Line, Span, Style

_MARKDOWN = re.compile(r"[\\*_~`|<\[]|:(?=//)")
_BLOCK_MARKER = re.compile(r"^(\s*)(?:([>#-])|(\d+)\.(?= ))")
_REPEAT_MARK = "§"  # Discord refuses a whole message if two of its buttons have the same id.
_MENTION_SIGNS = {
    discord.ComponentType.user_select.value: "@",
    discord.ComponentType.role_select.value: "@&",
    discord.ComponentType.channel_select.value: "#",
}
_CHANNELS_WITH_TEXT = [
    discord.ChannelType.text,
    discord.ChannelType.news,
    discord.ChannelType.public_thread,
]
_MOST_PICKED = 25
_ROW = discord.ComponentType.action_row.value
_BUTTON = {"type": discord.ComponentType.button.value, "style": discord.ButtonStyle.secondary.value}
_BESIDE_A_PICKER = limits.DISCORD._replace(  # It takes a whole row.
    rows=limits.DISCORD.rows - 1, buttons=limits.DISCORD.buttons - limits.DISCORD.buttons_a_row
)


def fit(reply: Reply) -> list[Reply]:
    """Return the messages that carry this reply. The functions below take only these."""
    room = _BESIDE_A_PICKER if reply.picker else limits.DISCORD
    return limits.fit(reply, room, _length)


def content(message: Reply) -> str:
    return "\n".join(map(_line, message.lines))


def sent_by(custom_id: str) -> str:
    return custom_id.rstrip(_REPEAT_MARK)


def picked(data: dict[str, Any]) -> list[str]:
    """Return what was chosen in a picker, as the mentions that could have been typed."""
    sign = _MENTION_SIGNS.get(data.get("component_type", 0))
    return [f"<{sign}{each}>" for each in data.get("values", ())] if sign else []


def view(message: Reply) -> discord.ui.View:
    return _Components(components(message))


def components(message: Reply) -> list[dict[str, Any]]:
    """Return the rows of buttons, and the picker if there is one, in Discord's JSON."""
    taken: set[str] = set()

    def custom_id(sends: str) -> str:
        while sends in taken:
            sends += _REPEAT_MARK
        taken.add(sends)
        return sends

    rows: list[list[object]] = [
        [{**_BUTTON, "label": label, "custom_id": custom_id(sends)} for label, sends in row]
        for row in message.buttons
    ]
    if picker := message.picker:
        rows.append([_select(picker, custom_id(picker.sends)).to_component_dict()])
    return [{"type": _ROW, "components": row} for row in rows]


class _Components(discord.ui.View):
    """Rows that are already in Discord's JSON. The library's buttons are slow to build."""

    def __init__(self, rows: list[dict[str, Any]]) -> None:
        super().__init__(timeout=None)
        self._rows = rows
        self.stop()  # Presses are read from the raw interaction, so the library need not keep it.

    def to_components(self) -> list[dict[str, Any]]:
        return self._rows


def _select(picker: Picker, custom_id: str) -> discord.ui.Item[discord.ui.View]:
    if picker.kind == "member":
        return discord.ui.UserSelect(custom_id=custom_id, placeholder=picker.prompt)
    if picker.kind == "role":
        return discord.ui.RoleSelect(custom_id=custom_id, placeholder=picker.prompt)
    return discord.ui.ChannelSelect(
        custom_id=custom_id,
        placeholder=picker.prompt,
        channel_types=_CHANNELS_WITH_TEXT,
        max_values=_MOST_PICKED if picker.kind == "channels" else 1,
    )


def modal(form: Form) -> discord.ui.Modal:
    box = discord.ui.Modal(title=form.title, custom_id=form.sends)
    text: discord.ui.TextInput[discord.ui.Modal] = discord.ui.TextInput(
        custom_id="text",
        style=discord.TextStyle.paragraph,
        placeholder=form.example,
        max_length=form.limit,
    )
    box.add_item(discord.ui.Label(text=form.label, component=text))
    box.stop()
    return box


def files(attachment: Attachment | None) -> list[discord.File]:
    return [discord.File(io.BytesIO(attachment.content), attachment.name)] if attachment else []


def _length(line: Line) -> int:
    return limits.length(_line(line))


@lru_cache(maxsize=1024)  # A line is measured before it is sent.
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
    text = _MARKDOWN.sub(lambda found: f"\\{found[0]}", span.text)
    text = discord.utils.escape_mentions(text) if "@" in text else text
    return f"**{text}**" if span.style is Style.BOLD else text
