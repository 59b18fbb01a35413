"""Styled text as structure. Only a platform turns it into markup."""

import re
from collections.abc import Iterable
from enum import StrEnum, auto
from typing import NamedTuple


class Style(StrEnum):
    PLAIN = auto()
    BOLD = auto()
    CODE = auto()
    LINK = auto()  # only ever an address that the host has set


class Span(NamedTuple):
    text: str
    style: Style


Line = tuple[Span, ...]
BLANK: Line = ()

# Control codes, direction overrides and lone surrogates: they act on a screen instead of showing.
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]+")


def printable(text: str) -> str:
    return _UNPRINTABLE.sub(" ", text)


def plain(text: str) -> Line:
    return (Span(printable(text), Style.PLAIN),)


def bold(text: str) -> Line:
    return (Span(printable(text), Style.BOLD),)


def code(text: str) -> Line:
    return (Span(printable(text), Style.CODE),)


def link(url: str) -> Line:
    return (Span(url, Style.LINK),)


def unstyled(lines: Iterable[Line]) -> str:
    return "\n".join(["".join([span.text for span in line]) for line in lines])


def shortened(text: str, limit: int = 40) -> str:
    return text if len(text) <= limit else text[: limit - 1] + "…"
