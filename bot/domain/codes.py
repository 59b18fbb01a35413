"""Codes that one person passes to another, such as K7QF-2M9X."""

import re
import secrets

_LETTERS, _DIGITS = "ABCDEFGHJKMNPQRSTVWXYZ", "23456789"  # None can be mistaken for another.
_CODE = re.compile(r"(?i)([A-Z][0-9][A-Z0-9]{2})[-‐‑– ]?([0-9][A-Z][A-Z0-9]{2})")


def new_code() -> str:
    """Return a code with 34 random bits, whose digits stand where no word or number has any."""
    either = _LETTERS + _DIGITS
    places = (_LETTERS, _DIGITS, either, either, "-", _DIGITS, _LETTERS, either, either)
    return "".join(map(secrets.choice, places))


def read_code(text: str) -> str | None:
    found = _CODE.fullmatch(text.strip(" `.\"'“”«»"))
    return f"{found[1]}-{found[2]}".upper() if found else None


def find_code(text: str) -> str | None:
    """Return a code that is written as it was given, among other words."""
    return next(filter(None, (read_code(word) for word in text.split() if "-" in word)), None)
