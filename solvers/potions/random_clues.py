"""Random clues that are true of an arrangement."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from random import Random

from solvers.potions import clues, size_clues
from solvers.potions.clues import AboutBottles, Clue
from solvers.potions.riddle import Riddle
from solvers.potions.shelf import CONTENTS, DRINKS, POTIONS, Arrangement, Bottles, Content, Size

_TRIES_OF_A_KIND = 6  # Some kinds are seldom true, and would otherwise seldom appear.
_SHARE_BY_SIZE = 0.7  # How often a clue that could name a bottle by its size does.
_SIZES: tuple[Size, ...] = ("large", "small")

ClueMaker = Callable[[], Clue]


def true_clues(rng: Random, riddle: Riddle, arrangement: Arrangement) -> Iterator[Clue]:
    """Yield up to two random true clues of each kind."""
    kinds = _of_places(rng, riddle.stock.shelf) + (_of_sizes(rng, riddle) if riddle.heights else [])
    for invent in kinds * 2:
        tries = (invent() for _ in range(_TRIES_OF_A_KIND))
        if clue := next((clue for clue in tries if clue.holds(arrangement)), None):
            yield _perhaps_by_size(rng, riddle, clue)


def overlapping_counts(rng: Random, riddle: Riddle, arrangement: Arrangement) -> list[Clue]:
    """Return two true counts that say more together than apart, or [] if none turns up."""
    shelf, drink = riddle.stock.shelf, rng.choice(DRINKS)
    for _ in range(_TRIES_OF_A_KIND):
        order, size = rng.sample(shelf, len(shelf)), rng.randint(2, 3)
        start = rng.choice((0, size))  # The second takes in the first, or lies beside it.
        groups = sorted(order[:size]), sorted(order[start : size + 2])
        totals = [sum(arrangement[bottle - 1] == drink for bottle in group) for group in groups]
        counts = [clues.Exactly(tuple(g), drink, n) for g, n in zip(groups, totals, strict=True)]
        if all(0 < each.total < len(each.bottles) <= len(shelf) - 3 for each in counts):
            return [*counts]
    return []


def _two(rng: Random) -> tuple[Content, Content]:
    first, second = rng.sample(CONTENTS, 2)
    return first, second


def _and_a_drink(rng: Random) -> tuple[Content, Content]:
    drink = rng.choice(DRINKS)
    return rng.choice([content for content in CONTENTS if content != drink]), drink


def _of_sizes(rng: Random, riddle: Riddle) -> list[ClueMaker]:
    heights = riddle.heights

    def ranked() -> Clue:
        count, size, drink = rng.randint(3, 4), rng.choice(_SIZES), rng.choice(DRINKS)
        return size_clues.Ranked.of(heights, count, size, drink, rng.randrange(1, count))

    return [
        ranked,
        lambda: size_clues.Smaller(*_two(rng), heights),
        lambda: size_clues.BesideSize(*_and_a_drink(rng), rng.choice(_SIZES), heights),
        lambda: size_clues.Peak.of(heights, rng.choice(CONTENTS), rng.choice(_SIZES)),
    ]


def _of_places(rng: Random, shelf: Bottles) -> list[ClueMaker]:
    def some(count: int) -> Bottles:
        return tuple(sorted(rng.sample(shelf, count)))

    def run(length: int) -> Bottles:
        start = rng.randint(0, len(shelf) - length)
        return shelf[start : start + length]

    def count(bottles: Bottles) -> Clue:
        return clues.Exactly(bottles, rng.choice(DRINKS), rng.randrange(1, len(bottles)))

    def in_order(*contents: Content) -> tuple[Content, ...]:
        return tuple(sorted(contents, key=CONTENTS.index))

    return [
        lambda: clues.OneOf(some(1), (rng.choice(DRINKS),)),
        lambda: clues.OneOf(some(1), in_order(*_and_a_drink(rng))),
        lambda: clues.NoneOf(some(rng.randint(1, 3)), rng.choice(CONTENTS)),
        lambda: clues.Among(some(3), rng.choice(POTIONS)),
        lambda: count(some(2)),
        lambda: count(rng.choice((some, run))(rng.randint(3, max(3, len(shelf) // 2 - 1)))),
        lambda: clues.Twins(some(2)),
        lambda: clues.Different(some(2), rng.choice((None, None, None, *CONTENTS))),
        lambda: clues.Between(some(1)),
        lambda: clues.Neighbour(*_and_a_drink(rng), rng.choice(("left", "right"))),
        lambda: clues.Beside(*_and_a_drink(rng)),
        lambda: clues.Flanked(rng.choice(POTIONS), rng.choice(DRINKS)),
        lambda: clues.Apart(*in_order(rng.choice(CONTENTS), rng.choice(CONTENTS))),
        lambda: clues.Before(*_two(rng)),
        lambda: clues.Gap(rng.randrange(len(shelf) // 2)),
    ]


def _perhaps_by_size(rng: Random, riddle: Riddle, clue: Clue) -> Clue:
    """Return the clue, sometimes naming its one or two bottles as the largest or smallest."""
    if not isinstance(clue, AboutBottles) or isinstance(clue, size_clues.COMPARISONS):
        return clue
    has_size = len(clue.bottles) <= 2 and {riddle.largest, riddle.smallest} & set(clue.bottles)
    if not has_size or rng.random() > _SHARE_BY_SIZE:
        return clue
    is_both = clue.bottles == (riddle.smallest, riddle.largest)
    return replace(clue, bottles=clue.bottles[::-1] if is_both else clue.bottles, by_size=True)
