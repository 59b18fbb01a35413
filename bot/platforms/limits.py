"""Cutting a long reply into messages, between lines."""

from collections.abc import Iterable


def length(text: str) -> int:
    """In UTF-16 units, as the platforms count: most emoji take two."""
    return len(text.encode("utf-16-le")) // 2


def into_messages(lines: Iterable[str], limit: int) -> list[str]:
    messages: list[str] = []
    room = -1  # in the last of them
    for line in lines:
        size = length(line)
        if size < room:
            messages[-1] += f"\n{line}"
            room -= size + 1
        elif line:
            messages.append(line)
            room = limit - size
    return messages
