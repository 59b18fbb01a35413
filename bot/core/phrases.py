"""What a short message asks for as a whole, once its politeness is set aside."""

import re

from bot.text.vocabulary import Vocabulary, fold

WISHES, SAYINGS, REPLIES = Vocabulary("wishes"), Vocabulary("sayings"), Vocabulary("replies")

_PUNCTUATION = re.compile(r"[^\w\s']")
_POLITE = re.compile(rf"\b{Vocabulary('chat-patterns').pattern('polite')}(?:\b|(?<='))")


def _plain(text: str) -> str:
    return _PUNCTUATION.sub(" ", fold(text).replace("’", "'"))


def bare(text: str) -> str:
    return " ".join(_POLITE.sub(" ", _plain(text)).split())


def meaning(words: Vocabulary, text: str) -> str | None:
    """A phrase may be listed with its polite words, when it means something else without them."""
    return words.meaning(_plain(text)) or words.meaning(bare(text))
