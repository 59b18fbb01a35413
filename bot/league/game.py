"""What the league needs from a puzzle. Puzzles and methods are text that only their game reads."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from datetime import date
from random import Random

from bot.chat.text import Line
from bot.chat.translation import Translator
from bot.core.context import Context
from bot.core.features import Feature
from bot.storage.plays import Play
from bot.storage.scores import Entry


@dataclass(frozen=True)
class Game:
    """Its catalog holds the messages `<name>-title` and `<name>-try`."""

    name: str
    spellings: Sequence[str]  # its name, and what else people may call it
    feature: Feature
    first_command: str  # what a newcomer's button sends
    most_points: int
    invent: Callable[[Random, date], str]  # a date's puzzle; runs in a worker
    preview: Callable[[Translator, str], list[Line]]  # what may be shown in public on the day
    recap: Callable[[Translator, str, Sequence[Entry]], list[Line]]  # and on the day after
    show: Callable[[Context, Play], Awaitable[None]]
    claims: Callable[[str], bool]  # whether a text has the form of its answers
    answer: Callable[[Context, str], Awaitable[None]]
    may_claim: Callable[[str], bool] = lambda _: False  # if it is the game being played

    def title(self, say: Translator) -> str:
        return say.text(f"{self.name}-title")


Games = Sequence[Game]
