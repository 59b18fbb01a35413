"""New riddles: hide an arrangement, say true things until it is the only one, and unsay the rest.

That alone gives one solution and no spare clue. Whether a person can reach the solution, and how
easily, is then judged by the rules that give the hints, and a riddle that fails is thrown away.
"""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from solvers.levels import LEVELS, Level
from solvers.potions.clues import Clue
from solvers.potions.inventing import true_clues
from solvers.potions.knowledge import identified
from solvers.potions.reasoning import deductions
from solvers.potions.riddle import Riddle
from solvers.potions.rules import HARDEST_RULE, consequences, inferences
from solvers.potions.search import allowed_by, fitting
from solvers.potions.shelf import CONTENTS, MAX_BOTTLES, MIN_BOTTLES, POTIONS, Arrangement, Stock
from solvers.potions.supposition import MAX_STEPS

MAX_SUPPOSITIONS = 3

# Some answers are easier to write a riddle for. Holding on to one keeps them equally likely.
_TRIES_OF_AN_ANSWER = 200


def generate(bottles: int = 7, level: Level = "medium", seed: int | str | None = None) -> Riddle:
    """A riddle of this level with one solution and no spare clue. A seed always gives the same."""
    if not isinstance(bottles, int) or not MIN_BOTTLES <= bottles <= MAX_BOTTLES:
        raise ValueError(f"a riddle has {MIN_BOTTLES} to {MAX_BOTTLES} bottles, not {bottles!r}")
    if level not in LEVELS:
        raise ValueError(f"the level is one of {', '.join(LEVELS)}, not {level!r}")
    drafts = _drafts(Random(seed), bottles)
    return next(draft for draft in drafts if _level(draft) == level and _plays_well(draft))


def _drafts(rng: Random, bottles: int) -> Iterator[Riddle]:
    while True:
        answer = rng.sample(range(bottles), len(POTIONS))
        for _ in range(_TRIES_OF_AN_ANSWER):
            stock = _stock(rng, bottles)
            largest, smallest = rng.sample(stock.shelf, 2)
            blank = Riddle(stock, largest, smallest, clues=())
            clues = _enough(stock, true_clues(rng, blank, _arrangement(rng, stock, answer)))
            yield replace(blank, clues=_pruned(stock, clues))


def _stock(rng: Random, bottles: int) -> Stock:
    drinks = bottles - len(POTIONS)
    wine = rng.randint((drinks + 2) // 3, (drinks + 1) // 2)
    return Stock(poison=drinks - wine, wine=wine)


def _arrangement(rng: Random, stock: Stock, answer: list[int]) -> Arrangement:
    row = [c for c in CONTENTS if c not in POTIONS for _ in range(stock.of(c))]
    rng.shuffle(row)
    for index, potion in sorted(zip(answer, POTIONS, strict=True)):
        row.insert(index, potion)
    return tuple(row)


def _enough(stock: Stock, supply: Iterator[Clue]) -> list[Clue]:
    """Clues that each rule something out, until one arrangement is left."""
    clues = []
    left = fitting(stock, ())
    while left.bit_count() > 1:
        clue = next(supply)
        if (fewer := left & allowed_by(stock, clue)) != left:
            clues.append(clue)
            left = fewer
    return clues


def _pruned(stock: Stock, clues: list[Clue]) -> tuple[Clue, ...]:
    """One pass is enough: a clue that is needed is still needed once others have gone."""
    kept = clues
    for clue in clues:
        others = [other for other in kept if other is not clue]
        if fitting(stock, others).bit_count() == 1:
            kept = others
    return tuple(kept)


def _level(riddle: Riddle) -> Level:
    known = 0
    for level in LEVELS[:-1]:
        known = consequences(inferences(riddle, HARDEST_RULE[level]), known)
        if identified(known) == riddle.bottles:
            return level
    return LEVELS[-1]


def _plays_well(riddle: Riddle) -> bool:
    """It yields to a few short suppositions at most, and keeps its answer for the second half."""
    found, suppositions = [], 0
    for deduction in deductions(riddle):
        suppositions += bool(deduction.step.refutation)
        if suppositions > MAX_SUPPOSITIONS or len(deduction.step.refutation) > MAX_STEPS:
            return False
        found.append([fact.content for fact in deduction.facts if fact.holds])
    first_half = found[: (len(found) + 1) // 2]
    return sum(map(len, found)) == riddle.bottles and not any("forward" in f for f in first_half)
