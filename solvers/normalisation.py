"""Normalises typed text to one spelling of each character, for everything that reads it.

Letters lose their case and accents, digits of every script become ASCII, and invisible characters
go. Signs become `+ - × ÷ · / : =`, brackets `( )`, arrows `→ ←`, and raised digits `^2`. What is
left, emoji included, stays as it was: its meaning is for each reader to decide.
"""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache

_LOOKALIKES = {
    "+": "➕⊕",
    "-": "−–—―‐‑‒⁃➖─",
    "×": "✕✖⨯⨉∗✱✳",
    "·": "∙⋅•◦",
    "÷": "➗",
    "/": "∕⁄",
    ":": "∶",
    "=": "🟰",
    "→": "⇒⟶⟹➔➜➝➞➡⮕↦⇨👉",
    "←": "⇐⟵⟸⬅⇦👈",
    "(": "[{⟨【",
    ")": "]}⟩】",
    "'": "’‘ʼ´",
    ",": "、",
    ".": "。",
    "!": "❗❕",
    "?": "❓❔",
    "10": "🔟",
    "oe": "œŒ",
    "ae": "æÆ",
    "\n": "\n\r\v\f\x85\u2028\u2029",
}
_SPELLINGS = {
    **{char: plain for plain, chars in _LOOKALIKES.items() for char in chars},
    **{char: f"^{digit}" for digit, char in enumerate("⁰¹²³⁴⁵⁶⁷⁸⁹")},
}
_INVISIBLE = ("Mn", "Me", "Cf")
_DRAWN_ARROW = re.compile(r"(?P<right>(?:<|(?<![-=]))[-=]+>+)|<-+")


@dataclass(frozen=True, slots=True)
class NormalisedText:
    """A normalised text, which remembers where each of its characters came from."""

    text: str
    typed: str
    origins: tuple[int, ...]  # An index into `typed` for each character, and one for the end.

    def as_typed(self, start: int, end: int) -> str:
        """Return what was typed for `text[start:end]`, with its accents and keycaps."""
        if start >= end:
            return ""
        last = self.origins[end - 1]
        following = next(origin for origin in self.origins[end:] if origin > last)
        return self.typed[self.origins[start] : following]


def normalise(typed: str) -> NormalisedText:
    """Return the text in its one spelling, with a way back to what was typed."""
    spellings = list(map(_spelling, typed))
    text = "".join(spellings)
    if typed.isascii():  # Each character is then spelt as one.
        origins = list(range(len(typed)))
    else:
        origins = [place for place, spelling in enumerate(spellings) for _ in spelling]
    for arrow in reversed(list(_DRAWN_ARROW.finditer(text))):
        start, end = arrow.span()
        text = text[:start] + ("→" if arrow["right"] else "←") + text[end:]
        del origins[start + 1 : end]
    return NormalisedText(text, typed, (*origins, len(typed)))


@lru_cache(maxsize=2048)
def _spelling(char: str) -> str:
    if char in _SPELLINGS:
        return _SPELLINGS[char]
    if unicodedata.category(char) in _INVISIBLE:
        return ""
    if char.isdecimal():
        return str(int(char))
    if char.isspace() or unicodedata.category(char) in ("Cc", "Cs"):
        return " "
    parts = unicodedata.normalize("NFKD", char)
    if char.isalpha():
        letters = [part for part in parts.casefold() if not unicodedata.combining(part)]
        # A ligature may stand for a whole phrase, which would make a short text long.
        return "".join(letters) if len(letters) <= 3 else char
    # Taken apart, `≠` would read as `=`, and `①` as a number.
    is_plain = parts.isascii() and not any(map(str.isalnum, parts))
    return "".join(_SPELLINGS.get(part, part) for part in parts) if is_plain else char
