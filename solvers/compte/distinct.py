"""Every distinct solution of a draw.

The kernels say which last steps can make a value from a subset of the tiles. The methods for that
value are then the methods for the two operands, joined in every way, keeping the easiest of each
form. A part that is useless stays useless in whatever is built on it, so it is dropped at once.
"""

import time
from collections.abc import Iterable, Iterator
from itertools import product
from typing import NamedTuple, Self

from solvers.compte.effort import step_effort
from solvers.compte.expression import signature
from solvers.compte.forms import Form, has_useless_part, join
from solvers.compte.rules import (
    OPS,
    Draw,
    Solution,
    Step,
    check_time_limit,
    checked_draw,
)
from solvers.compte.search import engine

# Methods and dead ends. They take about 30 MB, which Python does not give back to the system.
MAX_REMEMBERED = 60_000
# The rest of the time limit goes on sorting what was found and freeing what was not needed.
SHARE_FOR_SEARCH = 0.9


class Solutions(tuple[Solution, ...]):
    """Distinct exact solutions, simplest first. `complete` is false if some may be missing."""

    complete: bool

    def __new__(cls, found: Iterable[Solution] = (), complete: bool = True) -> Self:
        self = super().__new__(cls, found)
        self.complete = complete
        return self

    def __eq__(self, other: object) -> bool:
        return super().__eq__(tuple(other) if isinstance(other, list) else other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = tuple.__hash__


def solutions(target: int, tiles: Iterable[int], time_limit: float | None = None) -> Solutions:
    """All distinct ways to make the target exactly: fewest steps first, then easiest.

    The time limit is as for `solve`. A solution is `proven` when none is shorter.
    """
    listing = Listing(checked_draw(target, tiles), check_time_limit(time_limit))
    found = list(listing)
    return Solutions(found, listing.complete)


class _Method(NamedTuple):
    """One way to write a form. Methods compare from best to worst."""

    misleading: bool  # Its steps may read as another form, as a number made is equal to a tile.
    effort: int
    steps: tuple[Step, ...]
    tiles: int  # Bit n is set if it uses a tile n.


_Methods = dict[Form, _Method]


class Listing:
    """Yields the solutions one length at a time, so that a caller may stop early."""

    def __init__(self, draw: Draw, seconds: float) -> None:
        target, tiles = draw
        kernels = engine()  # Before the clock starts, as it may have to compile.
        self.complete = True
        self._target, self._tiles = target, tiles
        self._deadline = time.monotonic() + seconds * SHARE_FOR_SEARCH
        self._ways = kernels.ways(target, tiles, self._deadline)
        self._remembered = 0
        # The subsets of one tile come first, in order.
        self._known: dict[tuple[int, int], _Methods] = {
            (subset, tile): {Form(tile): _Method(False, 0, (), 1 << tile)}
            for subset, tile in enumerate(sorted(set(tiles)), start=1)
        }

    def __iter__(self) -> Iterator[Solution]:
        shortest = None
        for size in range(1, len(self._tiles) + 1):
            for method in self._of_size(size):
                shortest = shortest or size
                yield Solution(self._target, method.steps, proven=size == shortest)
            if not self.complete:
                return

    def _of_size(self, size: int) -> list[_Method]:
        found: _Methods = {}
        for subset in self._ways.subsets(size):
            found |= self._methods(subset, self._target)
        # Where no order of steps tells two forms apart, a reader would see one solution twice.
        for form in [form for form, method in found.items() if method.misleading]:
            method = found.pop(form)
            if not self._must_stop():
                found.setdefault(signature(method.steps, self._tiles), method)
        return sorted(found.values(), key=lambda method: (method.effort, method.steps))

    def _methods(self, subset: int, value: int) -> _Methods:
        """The best method of each form that makes the value from all the tiles of a subset."""
        if (subset, value) in self._known:
            return self._known[subset, value]
        methods: _Methods = {}
        if self._must_stop():
            return methods
        for left_subset, left, op, right_subset, right in self._ways.last_steps(subset, value):
            step, effort = Step(left, OPS[op], right, value), step_effort(left, op, right, value)
            lefts, rights = self._methods(left_subset, left), self._methods(right_subset, right)
            for (left_form, first), (right_form, second) in product(lefts.items(), rights.items()):
                if self._must_stop():
                    return methods
                form = join(left_form, step.op, right_form, value)
                rival = methods.get(form)
                if rival is None and has_useless_part(form):
                    continue
                method = _chain(first, second, step, effort)
                methods[form] = method if rival is None else min(method, rival)
                self._remembered += rival is None
        self._known[subset, value] = methods
        self._remembered += 1
        return methods

    def _must_stop(self) -> bool:
        if self._remembered > MAX_REMEMBERED or time.monotonic() >= self._deadline:
            self.complete = False
        return not self.complete


def _chain(left: _Method, right: _Method, step: Step, effort: int) -> _Method:
    """Both operands, then the step: the longer first, unless that invites a misreading."""
    first, second = (left, right) if len(left.steps) >= len(right.steps) else (right, left)
    if _is_mistaken_for_tile(first, second):
        first, second = second, first
    return _Method(
        misleading=left.misleading or right.misleading or _is_mistaken_for_tile(first, second),
        effort=left.effort + right.effort + effort,
        steps=(*first.steps, *second.steps, step),
        tiles=left.tiles | right.tiles,
    )


def _is_mistaken_for_tile(first: _Method, second: _Method) -> bool:
    """Whether the second method uses a tile equal to the result that the first leaves waiting."""
    return bool(first.steps and second.steps and second.tiles >> first.steps[-1].result & 1)
