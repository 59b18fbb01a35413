"""What the grammar hands to scoring and verification. No token gets past it."""

from collections.abc import Iterator

from solvers.compte.answers.costs import Budget
from solvers.compte.answers.grammar import markers
from solvers.compte.answers.grammar.arithmetic import Arithmetic
from solvers.compte.answers.grammar.clause_parser import ClauseParser
from solvers.compte.answers.grammar.cues import Cues
from solvers.compte.answers.grammar.passage import Passage
from solvers.compte.answers.grammar.skippable import SkipFinder
from solvers.compte.answers.tokens.lattice import Lattice


class ParsedText:
    """A text, as the clauses, skips and retractions that can start at each place up to `end`.

    It parses on demand, so any question put to it may raise LimitError when the budget runs out.
    """

    def __init__(self, lattice: Lattice, arithmetic: Arithmetic, budget: Budget) -> None:
        self.end = lattice.end
        self.arithmetic = arithmetic
        self.budget = budget
        self._lattice = lattice
        self._parser = ClauseParser(lattice, arithmetic, budget)
        self.clauses = self._parser.clauses
        self.skips = SkipFinder(self._parser).at

    def cues(self, start: int, end: int) -> Cues:
        return Cues(self._parser, start, end)

    def passage(self, start: int, end: int) -> Passage:
        return Passage(self._lattice, start, end)

    def retractions(self, place: int) -> list[markers.Retraction]:
        return markers.retractions_at(self._lattice, place)

    def answer_markers(self) -> Iterator[markers.AnswerMarker]:
        return markers.answer_markers(self._lattice)

    def repeat_requests(self) -> Iterator[markers.RepeatRequest]:
        return markers.repeat_requests(self._lattice)

    def only_offers_a_number(self) -> bool:
        return markers.only_offers_a_number(self._lattice)
