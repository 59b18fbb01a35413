"""Random clues that are true of an arrangement."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from random import Random

from solvers.potions import clues
from solvers.potions.clues import AboutBottles, Clue
from solvers.potions.riddle import Riddle
from solvers.potions.shelf import CONTENTS, POTIONS, Arrangement, Bottles, Content

_DRINKS: tuple[Content, ...] = ("poison", "wine")
_TRIES_OF_A_KIND = 4  # Some kinds are seldom true, and would otherwise seldom appear.
_BY_SIZE = 0.7  # How often a clue that could name a bottle by its size does.


def true_clues(rng: Random, riddle: Riddle, arrangement: Arrangement) -> Iterator[Clue]:
    """An endless supply, in rounds that try each kind once."""
    kinds = _kinds(rng, riddle.stock.shelf)
    while True:
        rng.shuffle(kinds)
        for invent in kinds:
            tries = (invent() for _ in range(_TRIES_OF_A_KIND))
            if clue := next((clue for clue in tries if clue.holds(arrangement)), None):
                yield _perhaps_by_size(rng, riddle, clue)


def _kinds(rng: Random, shelf: Bottles) -> list[Callable[[], Clue]]:
    def some(count: int) -> Bottles:
        return tuple(sorted(rng.sample(shelf, count)))

    def run(length: int) -> Bottles:
        start = rng.randint(0, len(shelf) - length)
        return shelf[start : start + length]

    def count(bottles: Bottles) -> Clue:
        return clues.Exactly(bottles, rng.choice(_DRINKS), rng.randrange(1, len(bottles)))

    def two() -> tuple[Content, Content]:
        first, second = rng.sample(CONTENTS, 2)
        return first, second

    def beside_a_drink() -> tuple[Content, Content]:
        drink = rng.choice(_DRINKS)
        return rng.choice([content for content in CONTENTS if content != drink]), drink

    def in_order(*contents: Content) -> tuple[Content, ...]:
        return tuple(sorted(contents, key=CONTENTS.index))

    return [
        lambda: clues.OneOf(some(1), (rng.choice(_DRINKS),)),
        lambda: clues.OneOf(some(1), in_order(*beside_a_drink())),
        lambda: clues.NoneOf(some(rng.randint(1, 3)), rng.choice(CONTENTS)),
        lambda: clues.Among(some(3), rng.choice(POTIONS)),
        lambda: count(some(2)),
        lambda: count(rng.choice((some, run))(rng.randint(3, max(3, len(shelf) // 2 - 1)))),
        lambda: clues.Twins(some(2)),
        lambda: clues.Different(some(2), rng.choice((None, None, None, *CONTENTS))),
        lambda: clues.Between(some(1)),
        lambda: clues.Neighbour(*beside_a_drink(), rng.choice(("left", "right"))),
        lambda: clues.Beside(*beside_a_drink()),
        lambda: clues.Flanked(rng.choice(POTIONS), rng.choice(_DRINKS)),
        lambda: clues.Apart(*in_order(rng.choice(CONTENTS), rng.choice(CONTENTS))),
        lambda: clues.Before(*two()),
        lambda: clues.Gap(rng.randrange(len(shelf) // 2)),
    ]


def _perhaps_by_size(rng: Random, riddle: Riddle, clue: Clue) -> Clue:
    """Sizes read well in a clue on one or two bottles, and badly in a list."""
    if not isinstance(clue, AboutBottles) or len(clue.bottles) > 2:
        return clue
    has_size = riddle.largest in clue.bottles or riddle.smallest in clue.bottles
    return replace(clue, by_size=True) if has_size and rng.random() < _BY_SIZE else clue
