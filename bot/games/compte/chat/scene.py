"""The type of what this game's views are given."""

from bot.chat import game
from bot.games.compte.progress import Progress
from bot.games.compte.puzzle import Puzzle

Scene = game.Scene[Puzzle, Progress]
