"""New riddles: hide an arrangement, say true things until it is the only one, and unsay the rest.

That alone gives one solution and no spare clue. Whether a person can reach the solution, and how
easily, is then judged by the rules that give the hints, and a riddle that fails is thrown away.
"""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from solvers.levels import LEVELS, Level
from solvers.potions.clues import Clue
from solvers.potions.grading import learnable, suits
from solvers.potions.inventing import true_clues
from solvers.potions.riddle import Riddle
from solvers.potions.rules import HARDEST_RULE, from_clue, ready
from solvers.potions.search import allowed_by, fitting
from solvers.potions.shelf import CONTENTS, MAX_BOTTLES, MIN_BOTTLES, POTIONS, Arrangement, Stock

# Some answers are easier to write a riddle for. Holding on to one keeps them equally likely.
_TRIES_OF_AN_ANSWER = 200


def generate(bottles: int = 7, level: Level = "medium", seed: int | str | None = None) -> Riddle:
    """A riddle of this level with one solution and no spare clue. A seed always gives the same."""
    if not isinstance(bottles, int) or not MIN_BOTTLES <= bottles <= MAX_BOTTLES:
        raise ValueError(f"a riddle has {MIN_BOTTLES} to {MAX_BOTTLES} bottles, not {bottles!r}")
    if level not in LEVELS:
        raise ValueError(f"the level is one of {', '.join(LEVELS)}, not {level!r}")
    return next(draft for draft in _drafts(Random(seed), bottles, level) if suits(draft, level))


def _drafts(rng: Random, bottles: int, level: Level) -> Iterator[Riddle]:
    while True:
        answer = rng.sample(range(bottles), len(POTIONS))
        for _ in range(_TRIES_OF_AN_ANSWER):
            stock = _stock(rng, bottles)
            largest, smallest = rng.sample(stock.shelf, 2)
            blank = Riddle(stock, largest, smallest, clues=())
            supply = true_clues(rng, blank, _arrangement(rng, stock, answer))
            yield _pruned(_filled(blank, supply, level))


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


def _filled(riddle: Riddle, supply: Iterator[Clue], level: Level) -> Riddle:
    """With clues that each rule something out, until one arrangement is left."""
    left = fitting(riddle.stock, riddle.clues)
    while left.bit_count() > 1:
        clue = next(supply)
        fewer = left & allowed_by(riddle.stock, clue)
        if fewer != left and (level != "easy" or _is_of_use_at_once(riddle, clue)):
            riddle, left = replace(riddle, clues=(*riddle.clues, clue)), fewer
    return riddle


def _is_of_use_at_once(riddle: Riddle, clue: Clue) -> bool:
    """Few riddles are easy by chance, so an easy one is built in the order that it is solved."""
    drawn = ready(from_clue(riddle.stock, clue), learnable(riddle, "easy"))
    return any(inference.rule <= HARDEST_RULE["easy"] for inference in drawn)


def _pruned(riddle: Riddle) -> Riddle:
    """One pass is enough: a clue that is needed is still needed once others have gone."""
    kept = riddle.clues
    for clue in riddle.clues:
        others = tuple(other for other in kept if other != clue)
        if fitting(riddle.stock, others).bit_count() == 1:
            kept = others
    return replace(riddle, clues=kept)
