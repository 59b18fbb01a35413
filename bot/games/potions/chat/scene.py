"""The type of what this game's views are given."""

from bot.chat import game
from bot.games.potions.progress import Progress
from bot.games.potions.puzzle import Puzzle

Scene = game.Scene[Puzzle, Progress]
