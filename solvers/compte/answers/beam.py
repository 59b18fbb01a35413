"""The search for the cheapest reading of a text.

It goes from left to right, and keeps the few best readings that reach each place. A wrong turn
soon shows in the arithmetic, so a few are enough. As the budget of work runs low it keeps fewer.
"""

from collections.abc import Hashable

from solvers.compte.answers.costs import (
    ABANDONED,
    CLOSE_CALL,
    DOUBT,
    GUESS,
    NO_ACCIDENT,
    STRAY,
    Budget,
)
from solvers.compte.answers.grammar import Grammar
from solvers.compte.answers.lattice import Kind, Lattice
from solvers.compte.answers.ledger import Ledger
from solvers.compte.answers.omissions import Omissions
from solvers.compte.answers.readings import Reading
from solvers.compte.answers.sequels import Sequels
from solvers.compte.answers.sums import Value, apart
from solvers.compte.rules import Draw

# Terms parsed and readings tried for one text. A long dictated answer needs about a thousand.
_BUDGET = 1_300
_WIDEST = 8
_WORK_PER_ATOM = 8  # What is kept back, so that the best reading can reach the end.
_WORK_PER_RIVAL = 60
# How far a reading may fall behind the best: for good, and with what later steps may repay.
_MARGIN = ABANDONED + GUESS
_MARGIN_WITH_DEBTS = STRAY + ABANDONED


def best_reading(draw: Draw, lattice: Lattice, start: Ledger) -> Reading:
    """Raises LimitError for a text that takes too much work."""
    budget = Budget(_BUDGET)
    search = _Search(draw, Grammar(lattice, budget))
    reached: dict[int, dict[Hashable, Reading]] = {0: {None: Reading(start)}}
    while (place := min(reached)) < lattice.end:
        least = min(reading.cost for rivals in reached.values() for reading in rivals.values())
        affordable = (budget.left - _WORK_PER_ATOM * (lattice.end - place)) // _WORK_PER_RIVAL
        hopeful = [reading for reading in reached.pop(place).values() if _may_win(reading, least)]
        hopeful.sort(key=lambda reading: reading.cost)
        if affordable < _WIDEST:
            close = [reading for reading in hopeful if reading.cost <= least + GUESS]
            hopeful = hopeful[:affordable] if affordable > 1 else close[:2]
        for reading in hopeful[:_WIDEST]:
            for end, sequel in search.sequels(reading, place):
                budget.spend(_work(reading, sequel))
                rivals = reached.setdefault(end, {})
                if sequel.cost < rivals.setdefault(outlook := _outlook(sequel), sequel).cost:
                    rivals[outlook] = sequel
    return _winner(draw.target, list(reached[place].values()))


class _Search:
    def __init__(self, draw: Draw, grammar: Grammar) -> None:
        self._grammar = grammar
        self._sequels = Sequels(draw, grammar)
        self._omissions = Omissions(grammar)

    def sequels(self, reading: Reading, place: int) -> list[tuple[int, Reading]]:
        """Each way to go on from a place, with the place that it leads to."""
        found = [
            (clause.end, sequel)
            for clause in self._grammar.clauses(place)
            for sequel in self._sequels.of(reading, clause)
        ]
        for word in self._grammar.lattice.at(place, Kind.RETRACTION):
            if retracted := list(self._sequels.retracted(reading, word)):
                found += [(word.end, sequel) for sequel in retracted]
                reading = reading.passing(reading.gap, GUESS + DOUBT)
        return found + self._omissions.passing(reading, place, may_stray=not found)


def _work(reading: Reading, sequel: Reading) -> int:
    """A step is more work than a number named, which is more than a word passed over."""
    return 1 + (sequel.ledger is not reading.ledger) + (sequel.steps is not reading.steps)


def _may_win(reading: Reading, least: int) -> bool:
    behind = reading.cost - least
    if behind <= _MARGIN:
        return True
    repayable = sum(debt.price for debt in reading.ledger.debts)
    return behind <= min(_MARGIN + repayable, _MARGIN_WITH_DEBTS)


def _outlook(reading: Reading) -> Hashable:
    """Of two readings that are alike in this, the dearer can never catch up."""
    ledger = reading.ledger
    focus = tuple([item.value for item in ledger.focus])
    verb = reading.verb and reading.verb.op
    is_open = reading.before and ledger.steps[-1].is_stated
    return ledger.hand, focus, ledger.debts, reading.gap, is_open, verb


def _winner(target: int, readings: list[Reading]) -> Reading:
    """The cheapest; or, of those that differ from it only by a small doubt, the best answer."""

    def mistakes(reading: Reading) -> int:
        results = {*reading.ledger.results}
        return reading.ledger.cost + ABANDONED * (target not in results) * max(0, len(results) - 1)

    def distance(reading: Reading) -> Value:
        return min((apart(result, target) for result in reading.ledger.results), default=target)

    best = min(readings, key=lambda reading: mistakes(reading) + reading.doubts)
    finalists = [
        reading
        for reading in readings
        if (reading.ledger.cost, mistakes(reading)) == (best.ledger.cost, mistakes(best))
        and reading.doubts <= best.doubts + (CLOSE_CALL if distance(reading) else NO_ACCIDENT)
    ]
    return min(finalists, key=lambda reading: (distance(reading), reading.doubts))
