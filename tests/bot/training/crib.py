"""What the tests of training look up behind the player's back."""

from bot.games.compte.puzzle import Puzzle as Numbers
from bot.games.potions.puzzle import Puzzle as Potions
from tests.support.world import written


class Crib:
    """The answers, and the rating, of a world's only player."""

    def __init__(self, world):
        self.world = world

    def puzzle(self):
        """The one that was touched last."""
        ((game, stored),) = self.world.sql(
            "SELECT game, puzzle FROM plays ORDER BY turn DESC LIMIT 1"
        )
        return (Numbers if game == "compte" else Potions).from_json(stored)

    def right(self):
        puzzle = self.puzzle()
        if isinstance(puzzle, Numbers):
            return f"/answer {written(puzzle.best)}"
        return "/answer {} {}".format(*puzzle.answer)

    def wrong_bottles(self):
        return "/answer {1} {0}".format(*self.puzzle().answer)

    def ratings(self):
        return [value for (value,) in self.world.sql("SELECT value FROM ratings ORDER BY puzzles")]
