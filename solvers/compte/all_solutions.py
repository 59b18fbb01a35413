"""Lists every distinct solution of a draw.

A `BackwardSearch` says which last steps can make a value from a subset of the tiles. The methods
for that value are then the methods for the two operands, joined in every way, keeping the easiest
of each canonical form. A part that is useless stays useless in whatever is built on it, so it is
dropped at once, unless the rules give it a use.
"""

import time
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from itertools import product
from typing import NamedTuple, Self

from solvers.compte.canonical_form import CanonicalForm, has_useless_part, join
from solvers.compte.expression import signature
from solvers.compte.mental_effort import any_step_effort
from solvers.compte.player_model.costs import cost
from solvers.compte.rules import (
    OPS,
    TELEVISION,
    Draw,
    Number,
    Op,
    Rules,
    RulesError,
    Solution,
    Step,
    check_rules,
    check_time_limit,
    checked_draw,
)
from solvers.compte.search import backward_search, engine, solve

# This many methods and dead ends take about 30 MB, which Python does not give back to the system.
MAX_REMEMBERED = 60_000
# Of one length, the player model orders this many. The rest go by arithmetic, which is quick.
MAX_RANKED = 300
# The rest of the time limit is spent sorting what was found and freeing what was not needed.
SHARE_FOR_SEARCH = 0.9


class Solutions(tuple[Solution, ...]):
    """Distinct exact solutions, best first. `complete` is false if some may be missing."""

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


def solutions(
    target: int, tiles: Iterable[int], time_limit: float | None = None, *, rules: Rules = TELEVISION
) -> Solutions:
    """Return every distinct exact solution: fewest steps or most points first, then likeliest.

    The time limit is as for `solve`. A solution is `proven` when none is better.
    """
    draw, seconds = checked_draw(target, tiles), check_time_limit(time_limit)
    check_rules(rules, len(draw.tiles))
    engine()  # Before the clock starts, as it may have to compile.
    deadline = time.monotonic() + seconds * SHARE_FOR_SEARCH
    best = _best_if_missable(draw, seconds * SHARE_FOR_SEARCH, rules)
    found = _SolutionLister(draw, deadline, rules).solutions()
    if best and not (found and len(found[0].steps) == len(best.steps)):
        return Solutions([best, *(replace(one, proven=False) for one in found)], found.complete)
    return found


def _best_if_missable(draw: Draw, seconds: float, rules: Rules) -> Solution | None:
    """Return the best solution if the rules are such that the listing might miss it.

    With every tile it may run out of room before its first. Without + or ×, the best way may look
    wasteful: a − (a − b − c) stands in for b + c, and a ÷ (1 ÷ b) for a × b.
    """
    if not rules.scored and (rules.every_tile or not {"+", "*"} <= set(rules.operators)):
        with suppress(RulesError):
            if (best := solve(*draw, seconds, rules=rules)).value == draw.target:
                return best
    return None


class _Candidate(NamedTuple):
    """One way to write a form. Methods compare from best to worst."""

    misleading: bool  # Its steps may read as another form, as a number made is equal to a tile.
    effort: int
    steps: tuple[Step, ...]
    tiles: int  # Bit n is set if it uses a tile n.


# Where operations earn points they are part of the key: a − (b − c) outscores a − b + c.
_Key = tuple[CanonicalForm, tuple[Op, ...]]
_Candidates = dict[_Key, _Candidate]


class _SolutionLister:
    def __init__(self, draw: Draw, deadline: float, rules: Rules) -> None:
        self._complete = True
        self._target, self._tiles = draw
        self._rules = rules
        self._deadline = deadline
        self._search = backward_search(*draw, self._deadline, rules)
        self._remembered = 0
        self._known: dict[tuple[int, Number], _Candidates] = {
            (subset, tile): {(CanonicalForm(tile), ()): _Candidate(False, 0, (), 1 << int(tile))}
            for subset, tile in self._search.singles.items()
        }

    def solutions(self) -> Solutions:
        found: list[tuple[int, _Candidate]] = []
        most = len(self._tiles)
        for size in range(most if self._rules.every_tile else 1, most + 1):
            if self._complete:
                found += self._of_size(size)
        found.sort(key=lambda entry: entry[0])
        # Cut short, a list still starts with the shortest, but perhaps not with the top score.
        is_sure = self._complete or not self._rules.scored
        listed = (
            Solution(self._target, method.steps, proven=is_sure and rank == found[0][0])
            for rank, method in found
        )
        return Solutions(listed, self._complete)

    def _of_size(self, size: int) -> list[tuple[int, _Candidate]]:
        """Return the solutions with so many tiles, each with its rank, best first."""
        found: dict[CanonicalForm, tuple[int, _Candidate]] = {}
        for subset in self._search.subsets(size):
            for (form, ops), method in self._methods(subset, self._target).items():
                entry = (self._rules.rank(ops) if ops else size - 1, method)
                found[form] = min(entry, found.get(form, entry))
        # Where no order of steps tells two forms apart, a reader would see one solution twice.
        for form in [form for form, (_, method) in found.items() if method.misleading]:
            entry = found.pop(form)
            if not self._must_stop():
                read_as = signature(entry[1].steps, self._tiles)
                found[read_as] = min(entry, found.get(read_as, entry))
        # Two forms with the same steps in another order are also listed once.
        by_steps: dict[tuple[Step, ...], tuple[int, _Candidate]] = {}
        listed = sorted(found.items(), key=lambda e: (e[1][0], e[1][1].effort, e[1][1].steps))
        listed[:MAX_RANKED] = sorted(listed[:MAX_RANKED], key=self._likeliest_first)
        for _, entry in listed:
            by_steps.setdefault(tuple(sorted(entry[1].steps)), entry)
        return list(by_steps.values())

    def _likeliest_first(
        self, item: tuple[CanonicalForm, tuple[int, _Candidate]]
    ) -> tuple[int, float, tuple[Step, ...]]:
        form, (rank, method) = item
        return rank, cost(form, self._tiles, self._rules), method.steps

    def _methods(self, subset: int, value: Number) -> _Candidates:
        """Return the best method of each form that makes the value from all of a subset."""
        if (subset, value) in self._known:
            return self._known[subset, value]
        methods: _Candidates = {}
        if self._must_stop():
            return methods
        scored, drops_useless = self._rules.scored, not self._rules.counts_useless_steps
        for left_subset, left, op, right_subset, right in self._search.last_steps(subset, value):
            if not self._complete:
                return methods
            step = Step(left, OPS[op], right, value)
            effort = any_step_effort(left, op, right, value)
            lefts, rights = self._methods(left_subset, left), self._methods(right_subset, right)
            for (left_key, first), (right_key, second) in product(lefts.items(), rights.items()):
                if self._must_stop():
                    return methods
                form = join(left_key[0], step.op, right_key[0], value)
                ops = tuple(sorted((*left_key[1], *right_key[1], step.op))) if scored else ()
                rival = methods.get((form, ops))
                if rival is None and drops_useless and has_useless_part(form):
                    continue
                method = _chain(first, second, step, effort)
                methods[form, ops] = method if rival is None else min(method, rival)
                self._remembered += rival is None
        self._known[subset, value] = methods
        self._remembered += 1
        return methods

    def _must_stop(self) -> bool:
        if self._remembered > MAX_REMEMBERED or time.monotonic() >= self._deadline:
            self._complete = False
        return not self._complete


def _chain(left: _Candidate, right: _Candidate, step: Step, effort: int) -> _Candidate:
    """Join two methods with a step. The longer goes first, unless that invites a misreading."""
    first, second = (left, right) if len(left.steps) >= len(right.steps) else (right, left)
    if _is_mistaken_for_tile(first, second):
        first, second = second, first
    return _Candidate(
        misleading=left.misleading or right.misleading or _is_mistaken_for_tile(first, second),
        effort=left.effort + right.effort + effort,
        steps=(*first.steps, *second.steps, step),
        tiles=left.tiles | right.tiles,
    )


def _is_mistaken_for_tile(first: _Candidate, second: _Candidate) -> bool:
    """Return whether the second method uses a tile equal to the first method's result."""
    if not (first.steps and second.steps):
        return False
    waiting = first.steps[-1].result
    return isinstance(waiting, int) and bool(second.tiles >> waiting & 1)
