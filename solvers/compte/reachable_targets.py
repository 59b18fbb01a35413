"""Finds which targets a set of tiles can make, and with how few of them."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import compress

from solvers.compte.python_search import PythonSearch
from solvers.compte.rules import (
    MAX_TARGET,
    TARGETS,
    TELEVISION,
    Rules,
    check_rules,
    check_tiles,
    check_time_limit,
)
from solvers.compte.search import engine


class Reach(Mapping[int, int]):
    """The fewest tiles that make each reachable one of the `targets`, in order of target.

    When `complete` is false, time ran out: what is here is right, but more may be reachable.
    """

    def __init__(self, fewest: bytes, complete: bool, targets: range = TARGETS) -> None:
        self._fewest = fewest[targets.start :]
        self.complete, self.targets = complete, targets

    def __getitem__(self, target: int) -> int:
        if target in self.targets and (tiles := self._fewest[self.targets.index(target)]):
            return tiles
        raise KeyError(target)

    def __iter__(self) -> Iterator[int]:
        return compress(self.targets, self._fewest)

    def __len__(self) -> int:
        return len(self._fewest) - self._fewest.count(0)

    def pairs(self) -> Iterator[tuple[int, int]]:
        """Return the same as `items`, without a look-up for each target."""
        return zip(self, filter(None, self._fewest), strict=True)

    def counts(self) -> dict[int, int]:
        """Return how many targets need each number of tiles, the fewest first."""
        return {tiles: self._fewest.count(tiles) for tiles in sorted({*self._fewest} - {0})}

    def __repr__(self) -> str:
        return f"Reach({dict(self)}, complete={self.complete})"


def reachable(
    tiles: Iterable[int], time_limit: float | None = None, *, rules: Rules = TELEVISION
) -> Reach:
    """Return the targets from 101 to 999 that the tiles make. The time limit is as for `solve`."""
    return reachable_among(TARGETS, tiles, time_limit, rules=rules)


def reachable_among(
    targets: range,
    tiles: Iterable[int],
    time_limit: float | None = None,
    *,
    rules: Rules = TELEVISION,
) -> Reach:
    """Return the targets of any range that the tiles make."""
    tiles, seconds = check_tiles(tiles), check_time_limit(time_limit)
    check_rules(rules, len(tiles))
    if not (1 <= targets.start < targets.stop <= MAX_TARGET + 1 and targets.step == 1):
        raise ValueError(f"the targets must be a run of numbers from 1 to {MAX_TARGET:,}")
    if not rules.fractions:
        return Reach(*engine().fewest_tiles(tiles, targets, seconds, rules), targets)
    fewest = PythonSearch(tiles, rules).fewest_tiles()
    return Reach(bytes(fewest.get(value, 0) for value in range(targets.stop)), True, targets)
