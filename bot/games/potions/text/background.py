"""What the reader of a deduction has before them: the clues, their names, and what is known."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from string import ascii_uppercase
from typing import Self

from bot.games.potions.puzzle import Puzzle
from bot.games.potions.text import phrases
from bot.text.translator import Translator
from solvers.potions import Clue, Riddle
from solvers.potions.fact_sets import Facts, pack, unpack, with_implied
from solvers.potions.shelf import Bottles, Fact


@dataclass(frozen=True)
class Background:
    """The clues that a reader can see, and the facts that they know so far.

    A clue's `number` is its place in the riddle, from 1. Its name is what the reader sees.
    """

    riddle: Riddle
    clue_names: tuple[str, ...]
    known: Facts = 0

    @classmethod
    def of_riddle(cls, riddle: Riddle) -> Self:
        return cls(riddle, tuple(str(number) for number, _ in enumerate(riddle.clues, 1)))

    @classmethod
    def of(cls, puzzle: Puzzle, turned: Bottles = ()) -> Self:
        """Return the background of a puzzle once these bottles are turned.

        A label is named after its bottle, so its name is the same in any order of play.
        """
        if not puzzle.unfolds:
            return cls.of_riddle(puzzle.riddle)
        seen = puzzle.shelf.uncovered(turned)
        names = (*ascii_uppercase[: len(puzzle.riddle.clues)], *map(str, turned))
        return cls(seen.riddle, names).knowing(seen.known)

    def knowing(self, facts: Iterable[Fact]) -> Self:
        return replace(self, known=with_implied(self.known | pack(facts)))

    def clue(self, number: int) -> Clue:
        return self.riddle.clues[number - 1]

    def name(self, number: int) -> str:
        return self.clue_names[number - 1]

    def names(self, say: Translator, numbers: Iterable[int]) -> str:
        return say.listing([self.name(each) for each in numbers])

    def recalled(self, say: Translator, premises: Iterable[Fact], *, brief: bool = False) -> str:
        """Return premises in words, which name no place that is known to be ruled out."""
        shelf, known = self.riddle.stock.shelf, unpack(self.known)
        return phrases.facts(say, premises, shelf, known=known, brief=brief)
