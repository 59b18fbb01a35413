"""Sentences from the Fluent catalogs in bot/locales, as styled lines.

A catalog marks <b>bold</b> and `code`. Those marks become control codes when it is loaded, and
control codes are removed from every argument, so nothing that a user typed can add a style.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from functools import cache, lru_cache
from typing import Literal

from fluent.runtime import FluentBundle, FluentResource
from fluent.runtime.types import fluent_number

from bot.text.languages import LANGUAGES, LOCALES
from bot.text.message_patterns import message_pattern
from bot.text.names import LENGTH
from bot.text.styles import Line, Span, Style, printable, shortened, unstyled

Argument = str | int

_LONGEST_ARGUMENT = 2000  # Fluent raises on a part of over 2,500 characters.
_BOLD, _CODE = "\x01", "\x02"
_ENTRY = re.compile(r"^(-?[a-z][\w-]*) *=.*(?:\n+[^\n#a-z-].*)*", re.MULTILINE)
_INCLUDED = re.compile(r"\{\s*(-?[a-z][\w-]*)")
_STYLED = re.compile(f"{_BOLD}(?P<BOLD>.*?){_BOLD}|{_CODE}(?P<CODE>.*?){_CODE}|[^{_BOLD}{_CODE}]+")


@dataclass(frozen=True)
class Translator:
    language: str

    def __call__(self, key: str, /, **arguments: Argument) -> Line:
        """Return a message of one line."""
        (line,) = self.lines(key, **arguments)
        return line

    def lines(self, key: str, /, **arguments: Argument) -> list[Line]:
        return list(_formatted(self.language, key, **arguments))

    def text(self, key: str, /, **arguments: Argument) -> str:
        """Return a message without styles, for a label or for part of another message."""
        return unstyled(self.lines(key, **arguments))

    def has(self, key: str) -> bool:
        return key in _catalog(self.language).entries

    def templates(self, prefix: str) -> dict[str, str]:
        """Return the messages whose key starts so, with `{name}` in place of each argument."""
        catalog = _catalog(self.language)
        return {
            key: self.text(key, **{name: f"{{{name}}}" for name in catalog.variables(key)})
            for key in catalog.entries
            if key.startswith(prefix)
        }

    def listing(
        self,
        items: Iterable[Argument],
        joined_by: Literal["and", "or"] = "and",
        most: int | None = None,
    ) -> str:
        """Return `a, b and c`. Past the `most`, the other items are only counted."""
        words = list(map(str, items))
        if most is not None and len(words) > most:
            words[most:] = [self.text("list-others", count=len(words) - most)]
        *others, last = words or [""]
        key = "list-or" if joined_by == "or" else "list-and"
        return self.text(key, first=", ".join(others), last=last) if others else last

    def names(self, names: Iterable[str], most: int) -> str:
        """Return a list of people that stays short, whatever their number and their names."""
        return self.listing((shortened(name, LENGTH) for name in names), most=most)

    def pattern(self, key: str) -> str:
        """Return a pattern that matches this message, whatever its arguments, once normalised."""
        return message_pattern(_catalog(self.language).entries, key)

    def day(self, day: date) -> str:
        return self.text("date", weekday=day.isoweekday(), day=day.day, month=day.month)


@lru_cache(maxsize=2048, typed=True)  # Most of a reply is labels and sentences said before.
def _formatted(language: str, key: str, /, **arguments: Argument) -> tuple[Line, ...]:
    bundle = _catalog(language).bundle_with(key)
    pattern = bundle.get_message(key).value
    if pattern is None:
        raise LookupError(f"{key} has no text in {language}")
    values = {name: _to_fluent(value) for name, value in arguments.items()}
    text, errors = bundle.format_pattern(pattern, values)
    if errors:
        raise LookupError(f"{key} in {language}: {errors}")
    return tuple(map(_to_spans, str(text).split("\n")))


class _Catalog:
    """One language's messages, each parsed when first needed, which saves a second at the start."""

    def __init__(self, code: str) -> None:
        language = LANGUAGES[code]
        files = sorted((LOCALES / code).glob("*.ftl"))
        source = "\n".join(file.read_text(encoding="utf-8") for file in files)
        source = re.sub("</?b>", _BOLD, source).replace("`", _CODE)
        if language.no_break:
            source = re.sub(language.no_break, "\N{NO-BREAK SPACE}", source)
        self.entries = {entry[1]: entry[0] for entry in _ENTRY.finditer(source)}
        self._bundle = FluentBundle([language.plurals], use_isolating=False)

    def variables(self, key: str) -> set[str]:
        """Return those of a message, and of the messages that it includes."""
        entry = self.entries[key]
        return set(re.findall(r"\$(\w+)", entry)).union(
            *map(self.variables, _INCLUDED.findall(entry))
        )

    def bundle_with(self, key: str) -> FluentBundle:
        if not self._bundle.has_message(key):
            for included in _INCLUDED.findall(self.entries[key]):
                self.bundle_with(included)
            self._bundle.add_resource(FluentResource(self.entries[key]))
        return self._bundle


_catalog = cache(_Catalog)


def _to_fluent(value: Argument) -> object:
    # Babel fails on 28 digits, which a board of ten tiles can reach.
    if isinstance(value, str) or value >= 10**20:
        return shortened(printable(str(value)), _LONGEST_ARGUMENT)
    return fluent_number(value, useGrouping=False)


def _to_spans(line: str) -> Line:
    return tuple(
        Span(part[part.lastgroup or 0], Style[part.lastgroup or "PLAIN"])
        for part in _STYLED.finditer(line)
    )
