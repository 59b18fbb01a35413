"""From what follows `sheet` to a count and a game's options."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from bot.chat.errors import UserError
from bot.chat.text import shortened
from bot.chat.words import Vocabulary
from bot.play.game import AnyGame
from solvers.normalisation import normalise

MOST_PUZZLES = 60

_WORDS, _NUMBERS = Vocabulary("sheet-patterns"), Vocabulary("small-numbers")
_SPELT_OUT = _NUMBERS.spellings(*map(str, range(1, 11)))
_COUNT = re.compile(
    rf"(?<![^\s,;])(?:{_WORDS.pattern('before-a-count')}\s+)?"
    rf"(?P<count>-?[0-9]+|{'|'.join(_SPELT_OUT)})"
    rf"(?:\s+{_WORDS.pattern('puzzles')})?(?![^\s,;])"
)
_SEPARATORS = " ,;"


@dataclass(frozen=True)
class Order:
    count: int | None
    words: str


def read(game: AnyGame, text: str, default: str = "") -> Order:
    """`default` is the chat's own options."""
    leftovers = []
    for count, options in _readings(text):
        if unread := game.printing.unread(options).strip(_SEPARATORS):
            leftovers.append(unread)
            continue
        if count is not None and not 1 <= count <= MOST_PUZZLES:
            raise UserError("sheet-bad-count", limit=MOST_PUZZLES)
        if game.with_default and default:
            options = game.with_default(options, default)
        return Order(count, game.printing.tidy(options))
    raise UserError("sheet-bad-option", game=game.name, typed=shortened(min(leftovers, key=len)))


def _readings(text: str) -> Iterator[tuple[int | None, str]]:
    """Only the game knows which numbers belong to its options, so each is tried as the count."""
    yield None, text.strip(_SEPARATORS)
    plain = normalise(text)
    for found in _COUNT.finditer(plain.text):
        sides = (0, found.start()), (found.end(), len(plain.text))
        typed = (
            plain.as_typed(start, end).strip(_SEPARATORS) for start, end in sides if start < end
        )
        # The comma keeps `max 100 20` from being read as 100 puzzles of `max 20`.
        yield int(_SPELT_OUT.get(found["count"], found["count"])), " , ".join(filter(None, typed))
