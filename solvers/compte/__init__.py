"""Le compte est bon: make a target from tiles with + − × ÷."""

from solvers.compte.answers import Verdict, judge
from solvers.compte.distinct import Solutions, solutions
from solvers.compte.reach import reachable
from solvers.compte.rules import Solution, Step
from solvers.compte.search import solve

__all__ = ["Solution", "Solutions", "Step", "Verdict", "judge", "reachable", "solutions", "solve"]
