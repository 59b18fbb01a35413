"""Cutting a long reply into messages, between lines."""

from collections.abc import Iterable


def length(text: str) -> int:
    """In UTF-16 units, as the platforms count: most emoji take two."""
    return len(text.encode("utf-16-le")) // 2


def into_messages(lines: Iterable[str], limit: int) -> list[str]:
    messages: list[str] = []
    for line in lines:
        if messages and length(messages[-1]) + 1 + length(line) <= limit:
            messages[-1] += f"\n{line}"
        elif line:
            messages.append(line)
    return messages
