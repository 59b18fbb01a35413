"""The potions riddle: solve one, explain it as a person would, or generate a new one."""

from solvers.potions.clues import Clue
from solvers.potions.deduction import Deduction
from solvers.potions.explanation import explain
from solvers.potions.generation import generate
from solvers.potions.riddle import CLASSIC, Riddle
from solvers.potions.search import solve

__all__ = ["CLASSIC", "Clue", "Deduction", "Riddle", "explain", "generate", "solve"]
