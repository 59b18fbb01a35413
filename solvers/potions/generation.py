"""Generates riddles: pick an arrangement, add true clues until only it fits, drop spare ones.

A draft is kept if each clue is needed to place the potions. Whether a person can place them, and
how easily, is then judged by its easiest steps. The key of a printed sheet is made by dealing it
again, so a change to which riddle a seed makes loses the keys of the sheets already sent.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain
from random import Random

from solvers.levels import LEVELS, Level
from solvers.potions.clues import Between, Clue, Gap
from solvers.potions.difficulty import fits_level, key_rule
from solvers.potions.easiest_steps import easiest_deductions
from solvers.potions.inference_rules import (
    HARDEST_RULE,
    Rule,
    consequences,
    from_clue,
    inferences,
    ready,
)
from solvers.potions.random_clues import overlapping_counts, true_clues
from solvers.potions.riddle import Riddle
from solvers.potions.search import Arrangements, agreeing, allowed_by, certain, fitting
from solvers.potions.shelf import (
    DRINKS,
    MAX_BOTTLES,
    MIN_BOTTLES,
    POTIONS,
    Arrangement,
    Fact,
    Stock,
    heights_of,
)

# Some places for the potions are easier to write clues for. Retrying keeps all equally likely.
_TRIES_OF_AN_ANSWER = 50
_TRIES_OF_A_POOL = 12
_SHARE_WITH_SIZES = 0.7
_SHORT_SHELF = 7
_SHARE_WITH_OVERLAP = 0.3
# Riddles with these key rules would dominate their level, so only this share of them is kept.
_SHARE_KEPT: dict[Rule, float] = {
    Rule.NO_PARTNER: 0.25,
    Rule.NO_ROOM: 0.45,
    Rule.CASES: 0.6,
    Rule.SUPPOSITION: 0.9,
}


def generate(bottles: int = 7, level: Level = "medium", seed: int | str | None = None) -> Riddle:
    """Return a riddle of this level with one solution and no spare clue. A seed fixes which."""
    require_options(bottles, level, LEVELS)
    return next(_riddles(Random(seed), bottles, level))


def require_options(bottles: int, level: str, levels: Sequence[str]) -> None:
    if not isinstance(bottles, int) or not MIN_BOTTLES <= bottles <= MAX_BOTTLES:
        raise ValueError(f"a riddle has {MIN_BOTTLES} to {MAX_BOTTLES} bottles, not {bottles!r}")
    if level not in levels:
        raise ValueError(f"the level is one of {', '.join(levels)}, not {level!r}")


def blank_riddle(rng: Random, bottles: int, with_sizes: bool) -> Riddle:
    """Return a random stock, and perhaps the bottles' heights, with no clue yet."""
    drinks = bottles - len(POTIONS)
    wine = rng.randint((drinks + 2) // 3, (drinks + 1) // 2)
    stock = Stock(poison=drinks - wine, wine=wine)
    if not with_sizes:
        return Riddle(stock, None, None, ())
    return Riddle.measured(stock, heights_of(tuple(rng.sample(stock.shelf, bottles))))


def _riddles(rng: Random, bottles: int, level: Level) -> Iterator[Riddle]:
    while True:
        answer = rng.sample(range(bottles), len(POTIONS))
        # Chosen before the retries, or whichever sort is quicker to find would be too common.
        with_sizes = rng.random() < _SHARE_WITH_SIZES
        for draft in _drafts(rng, bottles, level, answer, with_sizes):
            if fits_level(draft, level) and rng.random() < _share_kept(draft):
                yield draft.without_idle_sizes()
                break


def _share_kept(riddle: Riddle) -> float:
    return _SHARE_KEPT.get(key_rule(easiest_deductions(riddle)), 1)


def _drafts(
    rng: Random, bottles: int, level: Level, answer: list[int], with_sizes: bool
) -> Iterator[Riddle]:
    """Yield riddles with one solution and no spare clue, whose potions are at `answer`, from 0."""
    placed = [Fact(index + 1, potion, True) for index, potion in zip(answer, POTIONS, strict=True)]
    for _ in range(_TRIES_OF_AN_ANSWER):
        blank = blank_riddle(rng, bottles, with_sizes)
        stock = blank.stock
        arrangement, wrong_answers = _arrangement(rng, stock, answer), ~agreeing(stock, placed)
        true = true_clues(rng, blank, arrangement)
        pool = [clue for clue in true if level == "easy" or not gives_a_bottle_away(stock, clue)]
        # Inventing clues costs far more than choosing among them.
        for _ in range(_TRIES_OF_A_POOL):
            supply = _shuffled(rng, stock, pool)
            if level == "easy":
                supply = _in_order_of_use(blank, supply)
            elif level == "hard" and rng.random() < _SHARE_WITH_OVERLAP:
                supply = chain(overlapping_counts(rng, blank, arrangement), supply)
            clues = _necessary_clues(
                stock, _sufficient_clues(stock, supply, wrong_answers), wrong_answers
            )
            if fitting(stock, clues).bit_count() == 1:
                yield replace(blank, clues=tuple(rng.sample(clues, len(clues))))


def gives_a_bottle_away(stock: Stock, clue: Clue) -> bool:
    """Return whether a clue settles on its own what some bottle holds."""
    return any(fact.holds for fact in certain(stock, allowed_by(stock, clue)))


def _shuffled(rng: Random, stock: Stock, pool: list[Clue]) -> Iterator[Clue]:
    """Return the clues in random order. On a long shelf, those on the potions tend to come last.

    They would otherwise place the potions long before the drinks, and make the rest spare.
    """
    delay = max(stock.bottles - _SHORT_SHELF, 0) / 6
    return iter(sorted(pool, key=lambda clue: rng.random() + delay * _is_about_potions(clue)))


def _is_about_potions(clue: Clue) -> bool:
    named = getattr(clue, "content", None), getattr(clue, "other", None)
    return isinstance(clue, Gap | Between) or not set(POTIONS).isdisjoint(named)


def _arrangement(rng: Random, stock: Stock, answer: list[int]) -> Arrangement:
    row = [drink for drink in DRINKS for _ in range(stock.of(drink))]
    rng.shuffle(row)
    for index, potion in sorted(zip(answer, POTIONS, strict=True)):
        row.insert(index, potion)
    return tuple(row)


def _in_order_of_use(blank: Riddle, supply: Iterator[Clue]) -> Iterator[Clue]:
    """Yield only the clues from which an easy rule learns something as soon as they are read."""
    hardest = HARDEST_RULE["easy"]
    candidates, known = list(inferences(blank, hardest)), 0
    for clue in supply:
        easy = [each for each in from_clue(blank.stock, clue) if each.rank <= hardest]
        if ready(easy, known):
            yield clue
            candidates = [each for each in candidates if each.may_teach(known)] + easy
            known = consequences(candidates, known)


def _sufficient_clues(
    stock: Stock, supply: Iterator[Clue], wrong_answers: Arrangements
) -> list[Clue]:
    """Return clues that leave one arrangement, where only the last places the potions; or []."""
    left = fitting(stock, ())
    clues: list[Clue] = []
    for clue in supply:
        fewer = left & allowed_by(stock, clue)
        if fewer.bit_count() == 1:
            return [*clues, clue]
        if fewer != left and fewer & wrong_answers:
            left = fewer
            clues.append(clue)
    return []


def _necessary_clues(
    stock: Stock, clues: list[Clue], wrong_answers: Arrangements
) -> tuple[Clue, ...]:
    """Drop each clue that is not needed to place the potions. One pass is enough."""
    kept = tuple(clues)
    for clue in clues:
        others = tuple(other for other in kept if other is not clue)
        if not fitting(stock, others) & wrong_answers:
            kept = others
    return kept
