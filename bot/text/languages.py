"""The languages that the bot speaks: one for each folder of bot/locales."""

import tomllib
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

LOCALES = Path(__file__).parent.parent / "locales"
FALLBACK = "en"  # The code's own names are English, and so are the platforms' default menus.


class Language(NamedTuple):
    """A language's settings from language.toml, and the words of its folder's other TOML files."""

    name: str
    plurals: str  # the locale whose rules of number it follows
    csv_separator: str
    no_break: str  # a pattern for the spaces at which a line must not break
    words: dict[str, dict[str, list[str]]]  # by group, the spellings of each name


def _load(folder: Path) -> Language:
    files = {path.stem: tomllib.loads(path.read_text("utf-8")) for path in folder.glob("*.toml")}
    about = files.pop("language")
    words: dict[str, dict[str, list[str]]] = {}
    for _, groups in sorted(files.items()):
        for group, names in groups.items():
            words.setdefault(group, {}).update(names)
    return Language(**about, words=words)


LANGUAGES = {
    folder.name: _load(folder)
    for folder in sorted(LOCALES.iterdir(), key=lambda each: (each.name != FALLBACK, each.name))
    if (folder / "language.toml").is_file()
}


@lru_cache(maxsize=64)
def language_of(locale: str | None) -> str | None:
    """Return our language for a client's locale such as `en-GB`, or None if we do not speak it."""
    code = (locale or "").lower().replace("_", "-")
    return next((each for each in (code, code.partition("-")[0]) if each in LANGUAGES), None)
