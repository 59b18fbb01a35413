"""Finds the cheapest reading of a text by beam search.

It goes from left to right, and keeps the few best readings that reach each place. A wrong turn
soon shows in the arithmetic, so a few are enough. As the budget of work runs low it keeps fewer.
"""

from collections.abc import Hashable, Iterable
from operator import attrgetter

from solvers.compte.answers.costs import (
    ABANDONED,
    CLOSE_CALL,
    CLOSE_CALL_IF_EXACT,
    DOUBT,
    GUESS,
    STRAY,
)
from solvers.compte.answers.grammar.expressions import Value, difference
from solvers.compte.answers.grammar.parsed_text import ParsedText
from solvers.compte.answers.scoring.clauses import ClauseScorer
from solvers.compte.answers.scoring.number_pool import NumberPool
from solvers.compte.answers.scoring.reading import Reading
from solvers.compte.answers.scoring.skipped import SkipScorer
from solvers.compte.rules import Draw

_BEAM_WIDTH = 8  # At 3, about one garbled answer in forty gets another verdict.
_WORK_PER_ATOM = 8  # What is kept back, so that the best reading can reach the end.
_WORK_PER_RIVAL = 60
# How far a reading may fall behind the best: outright, and counting costs that may be refunded.
_MARGIN = ABANDONED + GUESS
_MARGIN_WITH_REFUNDS = STRAY + ABANDONED
_cost = attrgetter("cost")
_value = attrgetter("value")


def best_reading(draw: Draw, text: ParsedText, start: NumberPool) -> Reading:
    """Return the cheapest reading of the text. Raise LimitError if it takes too much work."""
    budget, search = text.budget, _Successors(draw, text)
    reached: dict[int, dict[Hashable, Reading]] = {0: {None: Reading(start)}}
    while (place := min(reached)) < text.end:
        if text.end in reached:
            first = next(iter(reached[text.end].values()))
            if not first.cost and draw.target in first.pool.results:
                return first  # Nothing can beat it.
        least = min([reading.cost for rivals in reached.values() for reading in rivals.values()])
        affordable = (budget.left - _WORK_PER_ATOM * (text.end - place)) // _WORK_PER_RIVAL
        for reading in _worth_extending(reached.pop(place).values(), least, affordable):
            for end, successor in search.of(reading, place):
                budget.spend(_work(reading, successor))
                rivals = reached.setdefault(end, {})
                key = _state_key(successor)
                rival = rivals.setdefault(key, successor)
                if rival is not successor and successor.cost < rival.cost:
                    rivals[key] = successor
    return _winner(draw.target, list(reached[place].values()))


class _Successors:
    def __init__(self, draw: Draw, text: ParsedText) -> None:
        self._text = text
        self._clauses = ClauseScorer(draw, text)
        self._skips = SkipScorer(text)

    def of(self, reading: Reading, place: int) -> list[tuple[int, Reading]]:
        """Return each way to extend a reading from a place, with the place that it reaches."""
        found = [
            (clause.end, successor)
            for clause in self._text.clauses(place)
            for successor in self._clauses.successors(reading, clause)
        ]
        for word in self._text.retractions(place):
            if retracted := list(self._clauses.retracted(reading, word)):
                found += [(word.end, successor) for successor in retracted]
                reading = reading.skipping(reading.gap, GUESS + DOUBT)
        return found + self._skips.successors(reading, place, may_stray=not found)


def _work(reading: Reading, successor: Reading) -> int:
    """Return the budget that a move spends: 1 for a skip, 2 for a loose number, 3 for a step."""
    before, after = reading.pool, successor.pool
    return 1 + (after is not before) + (after.steps is not before.steps)


def _worth_extending(rivals: Iterable[Reading], least: int, affordable: int) -> list[Reading]:
    """Return the cheapest of the readings that reach one place, as many as the budget affords."""
    ranked = sorted(rivals, key=_cost)
    if affordable > 1:
        return [each for each in ranked if _may_win(each, least)][: min(affordable, _BEAM_WIDTH)]
    return [each for each in ranked[:2] if each.cost <= least + GUESS]


def _may_win(reading: Reading, least: int) -> bool:
    """Return whether a reading is near enough to the cheapest to be worth extending."""
    behind = reading.cost - least
    if behind <= _MARGIN:
        return True
    refundable = sum(entry.price for entry in reading.pool.unexplained)
    return behind <= min(_MARGIN + refundable, _MARGIN_WITH_REFUNDS)


def _state_key(reading: Reading) -> Hashable:
    """Return what decides a reading's future. Of two with one key, the dearer is dropped."""
    pool = reading.pool
    recent = tuple(map(_value, pool.recent))
    verb = reading.verb and reading.verb.op
    is_open = reading.before and pool.steps[-1].is_stated
    return pool.available, recent, pool.unexplained, reading.gap, is_open, verb


def _winner(target: int, readings: list[Reading]) -> Reading:
    """Return the cheapest reading or, among those nearly as cheap, the nearest to the target."""
    if len(readings) == 1:
        return readings[0]

    def mistakes(reading: Reading) -> int:
        results = {*reading.pool.results}
        return reading.pool.cost + ABANDONED * (target not in results) * max(0, len(results) - 1)

    def distance(reading: Reading) -> Value:
        return min((difference(result, target) for result in reading.pool.results), default=target)

    best = min(readings, key=lambda reading: mistakes(reading) + reading.doubts)
    finalists = [
        reading
        for reading in readings
        if (reading.pool.cost, mistakes(reading)) == (best.pool.cost, mistakes(best))
        and reading.doubts
        <= best.doubts + (CLOSE_CALL if distance(reading) else CLOSE_CALL_IF_EXACT)
    ]
    return min(finalists, key=lambda reading: (distance(reading), reading.doubts))
