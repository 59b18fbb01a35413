"""Recognising the lines that the modes print around a puzzle, when a whole card is pasted back."""

from collections.abc import Iterator

from bot.chat.modes import MODE_VIEWS
from bot.text.languages import LANGUAGES
from bot.text.translator import Translator


def frame_patterns() -> Iterator[str]:
    """Yield a pattern for each such message, in every language, to match normalised text."""
    keys = dict.fromkeys(key for mode in MODE_VIEWS.values() for key in mode.card_messages)
    for say in map(Translator, LANGUAGES):
        yield from map(say.pattern, keys)
