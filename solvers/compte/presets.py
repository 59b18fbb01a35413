"""The games that can be dealt, and the options that vary them."""

import random
from dataclasses import dataclass
from typing import NamedTuple

from solvers.compte.rules import (
    GAME_24,
    LARGE_TILES,
    MATHADOR,
    MAX_TILES,
    OPS,
    SMALL_TILES,
    TARGETS,
    TELEVISION,
    TILES_IN_A_DRAW,
    Conflict,
    Rules,
    RulesError,
)
from solvers.levels import LEVELS, Level

MIN_TILES = 2
# Generation works out every target of its range for each set of tiles that it tries.
MAX_DEALT_TARGET = 9_999
# Beyond this, the methods that use every tile are too many to rate while someone waits.
MAX_GRADED_WITH_EVERY_TILE = 6
TIMES_TABLES = range(2, 13)


class Bag(NamedTuple):
    """Tiles or cards, drawn without putting them back."""

    small: tuple[int, ...]
    large: tuple[int, ...] = ()

    def take(self, rng: random.Random, count: int, large: int | None) -> list[int]:
        if large is None:
            return rng.sample(self.large + self.small, count)
        return rng.sample(self.large, large) + rng.sample(self.small, count - large)


class Dice(NamedTuple):
    """Fewer tiles are thrown with the largest dice; for more, the dice go round again."""

    sides: tuple[int, ...]
    large: tuple[()] = ()

    def take(self, rng: random.Random, count: int, large: int | None) -> list[int]:
        return [rng.randint(1, self.sides[-1 - die % len(self.sides)]) for die in range(count)]


class Preset(NamedTuple):
    rules: Rules
    source: Bag | Dice
    tiles: int
    targets: range
    levels: tuple[float, float]  # The difficulties at which medium and hard begin.
    fewest_steps: int = 2  # One step is no puzzle, except for a child.
    ceiling: int | None = None  # On the numbers in the best method.


PRESETS = {
    "tv": Preset(TELEVISION, Bag(SMALL_TILES, LARGE_TILES), TILES_IN_A_DRAW, TARGETS, (8.8, 13.1)),
    "junior": Preset(
        TELEVISION, Bag(SMALL_TILES), 4, range(10, 101), (4.9, 8.2), fewest_steps=1, ceiling=100
    ),
    "game24": Preset(GAME_24, Bag(tuple(range(1, 14)) * 4), 4, range(24, 25), (6.8, 8.2)),
    "mathador": Preset(MATHADOR, Dice((4, 6, 8, 12, 20)), 5, range(10, 100), (7.2, 10.2)),
}


@dataclass(frozen=True, slots=True)
class Options:
    """What to deal. None leaves a choice to the preset, or to chance.

    Raises RulesError for what is wrong on its face. Only dealing shows that nothing fits.
    """

    preset: str = "tv"
    rules: Rules | None = None
    level: Level | None = None
    large: int | None = None
    tiles: int | None = None
    max_target: int | None = None
    random: bool = False  # The target may be impossible.
    needs: str = ""  # Operations, each of which every exact method uses.
    table: int | None = None  # A number that the methods multiply by.

    def __post_init__(self) -> None:
        if self.preset not in PRESETS:
            raise ValueError(f"the preset must be one of {', '.join(PRESETS)}, not {self.preset!r}")
        if self.level not in (None, *LEVELS):
            raise ValueError(f"the level must be one of {', '.join(LEVELS)}, not {self.level!r}")
        numbers = (self.large, self.tiles, self.max_target, self.table)
        if any(type(number) not in (int, type(None)) for number in numbers):
            raise ValueError("large, tiles, max_target and table must be whole numbers")
        if self.level and self.random:
            raise RulesError(Conflict.RANDOM_WITH_LEVEL, "a random draw has no level")
        self._check_tiles()
        self._check_max_target()
        self._check_needs()
        if self.level:
            self.check_gradable()

    @property
    def rules_in_force(self) -> Rules:
        return self.rules or PRESETS[self.preset].rules

    @property
    def has_needs(self) -> bool:
        return bool(self.needs) or self.table is not None

    @property
    def tile_count(self) -> int:
        return PRESETS[self.preset].tiles if self.tiles is None else self.tiles

    @property
    def targets(self) -> range:
        usual = PRESETS[self.preset].targets
        if len(usual) == 1:
            return usual
        highest = self.max_target or usual[-1]
        if not set("+*") & set(self.rules_in_force.operators):
            return range(1, highest + 1)  # Such rules make nothing larger than a tile.
        # `max 100` cannot start at 101, and `max 110` would leave little to choose from.
        lowest = usual.start if 2 * highest >= 3 * usual.start else max(highest // 5, 1)
        return range(lowest, highest + 1)

    def check_gradable(self) -> None:
        """Raise RulesError if draws with these options take too long to rate."""
        limit = MAX_GRADED_WITH_EVERY_TILE
        if self.rules_in_force.every_tile and self.tile_count > limit:
            message = f"to be graded with every tile, there must be at most {limit} tiles"
            raise RulesError(Conflict.TOO_MANY_TILES_TO_GRADE, message, limit)

    def _check_tiles(self) -> None:
        if not MIN_TILES <= self.tile_count <= MAX_TILES:
            message = f"there must be {MIN_TILES} to {MAX_TILES} tiles"
            passed = MIN_TILES if self.tile_count < MIN_TILES else MAX_TILES
            raise RulesError(Conflict.TILE_COUNT, message, passed)
        self.rules_in_force.check_tile_count(self.tile_count)
        most = min(len(PRESETS[self.preset].source.large), self.tile_count)
        if self.large and not most:
            raise RulesError(Conflict.NO_LARGE_TILES, f"{self.preset} has no large tiles")
        if not 0 <= (self.large or 0) <= most:
            message = f"there must be 0 to {most} large tiles, not {self.large}"
            raise RulesError(Conflict.LARGE_TILE_COUNT, message, most)

    def _check_needs(self) -> None:
        needed = self.needs if self.table is None else self.needs + "*"
        if not set(needed) <= set(self.rules_in_force.operators):
            raise RulesError(Conflict.NEEDS_WHAT_IS_FORBIDDEN, "a needed operation is not allowed")
        object.__setattr__(self, "needs", "".join(op for op in OPS if op in self.needs))
        if self.table not in (None, *TIMES_TABLES):
            message = f"the table must be from {TIMES_TABLES[0]} to {TIMES_TABLES[-1]}"
            raise RulesError(Conflict.NO_SUCH_TABLE, message, TIMES_TABLES[-1])
        if self.has_needs and self.random:
            raise RulesError(Conflict.RANDOM_WITH_NEED, "a random draw needs nothing in particular")
        # More tiles nearly always offer a way round.
        if self.has_needs and self.tile_count > TILES_IN_A_DRAW:
            message = f"to need an operation, there must be at most {TILES_IN_A_DRAW} tiles"
            raise RulesError(Conflict.TOO_MANY_TILES_FOR_NEED, message, TILES_IN_A_DRAW)

    def _check_max_target(self) -> None:
        if self.max_target is None:
            return
        usual = PRESETS[self.preset].targets
        if self.max_target < (least := usual.start if len(usual) == 1 else 1):
            message = f"the largest target must be at least {least}"
            raise RulesError(Conflict.TARGET_TOO_SMALL, message, least)
        if self.max_target > MAX_DEALT_TARGET:
            message = f"the largest target must be at most {MAX_DEALT_TARGET:,}"
            raise RulesError(Conflict.TARGET_TOO_LARGE, message, MAX_DEALT_TARGET)
