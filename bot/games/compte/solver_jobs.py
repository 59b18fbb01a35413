"""The jobs that `solving` gives to workers.

A worker imports the module of each job. Here, that does not bring in the domain and its database.
"""

from typing import NamedTuple

from solvers.compte import Rules, Solution, solutions, solve
from solvers.compte.contestants import television_chance
from solvers.compte.rules import Draw
from solvers.compte.search import solve_without_kernels


class Page(NamedTuple):
    number: int
    shown: tuple[Solution, ...]
    total: int
    complete: bool


def best_with_chance(draw: Draw, rules: Rules, time_limit: float) -> tuple[Solution, float | None]:
    return solve(*draw, time_limit, rules=rules), television_chance(draw, rules)


def best_with_chance_in_python(draw: Draw, rules: Rules) -> tuple[Solution, float | None]:
    return solve_without_kernels(*draw, rules), television_chance(draw, rules, with_kernels=False)


def page(draw: Draw, rules: Rules, number: int, size: int, time_limit: float) -> Page:
    """Return one page of the solutions, since ten tiles can have thousands."""
    found = solutions(*draw, time_limit=time_limit, rules=rules)
    number = min(number, max(len(found) - 1, 0) // size)
    return Page(
        number, tuple(found[number * size : (number + 1) * size]), len(found), found.complete
    )
