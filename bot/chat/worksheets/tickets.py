"""Tickets, from which a sheet is dealt again for its key.

A ticket fits in a button, so nothing is stored.
"""

from dataclasses import dataclass
from random import Random
from typing import Self

from bot.chat.game import ChatGame
from bot.worksheets.content import digest

_LENGTH = 6  # hexadecimal digits, of a serial number


@dataclass(frozen=True)
class Ticket:
    game: ChatGame
    count: int
    words: str
    serial: str
    owner: str  # an account's key

    @classmethod
    def issued(cls, game: ChatGame, count: int, words: str, owner: str, random: Random) -> Self:
        return cls(game, count, words, random.randbytes(_LENGTH // 2).hex(), owner)

    @classmethod
    def presented(
        cls, game: ChatGame, count: int, code: str, short: str, owner: str
    ) -> Self | None:
        """Rebuild a ticket from the arguments of `key`. Return None if it is someone else's."""
        words = short.translate(
            {ord(capital): word for word, capital in game.printing.shorthand.items()}
        )
        ticket = cls(game, count, words, code[:_LENGTH], owner)
        return ticket if code[_LENGTH:] == ticket._signature else None

    def random(self) -> Random:
        """Return the random generator that deals the sheet.

        Its seed includes the owner, so in anyone else's hands even a forged ticket deals other
        puzzles.
        """
        return Random(f"{self.serial} {self.owner}")

    def action(self, reference: str) -> str:
        """Return what the key's button sends.

        It holds only letters, digits, dashes and spaces, as a Telegram link demands.
        """
        short = self.words
        for word, capital in self.game.printing.shorthand.items():
            short = short.replace(word, capital)
        code = self.serial + self._signature
        return f"key {self.game.name} {self.count} {code} {reference} {short}".strip()

    @property
    def _signature(self) -> str:
        return digest(f"{self.serial} {self.owner} {self.game.name} {self.count} {self.words}")
