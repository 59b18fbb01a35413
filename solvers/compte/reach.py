"""Which targets a set of tiles can make, and with how few of them."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import compress

from solvers.compte.rules import TARGETS, check_tiles, check_time_limit
from solvers.compte.search import engine


class Reach(Mapping[int, int]):
    """The fewest tiles that make each reachable target, in order of target.

    When `complete` is false, time ran out: what is here is right, but more may be reachable.
    """

    def __init__(self, fewest: bytes, complete: bool) -> None:
        self._fewest = fewest[TARGETS.start :]
        self.complete = complete

    def __getitem__(self, target: int) -> int:
        if target in TARGETS and (tiles := self._fewest[TARGETS.index(target)]):
            return tiles
        raise KeyError(target)

    def __iter__(self) -> Iterator[int]:
        return compress(TARGETS, self._fewest)

    def __len__(self) -> int:
        return len(self._fewest) - self._fewest.count(0)

    def __repr__(self) -> str:
        return f"Reach({dict(self)}, complete={self.complete})"


def reachable(tiles: Iterable[int], time_limit: float | None = None) -> Reach:
    """The targets from 101 to 999 that the tiles make. The time limit is as for `solve`."""
    tiles, seconds = check_tiles(tiles), check_time_limit(time_limit)
    return Reach(*engine().fewest_tiles(tiles, seconds))
