"""What the grammar hands to scoring and verification. No token gets past it."""

from collections.abc import Callable, Iterator
from functools import cache, partial

from solvers.compte.answers.costs import Budget
from solvers.compte.answers.grammar import markers
from solvers.compte.answers.grammar.arithmetic import Arithmetic
from solvers.compte.answers.grammar.clause_parser import Grammar
from solvers.compte.answers.grammar.cues import Cues
from solvers.compte.answers.grammar.passage import Passage
from solvers.compte.answers.grammar.skippable import Skip, SkipFinder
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
        grammar = Grammar(lattice, arithmetic, budget)
        self.clauses = grammar.clauses
        self.skips: Callable[[int], list[Skip]] = cache(SkipFinder(grammar).at)
        # Each of these two takes a start and an end.
        self.cues: Callable[[int, int], Cues] = partial(Cues, grammar)
        self.passage: Callable[[int, int], Passage] = partial(Passage, lattice)
        self.retractions: Callable[[int], list[markers.Retraction]] = cache(
            partial(markers.retractions_at, lattice)
        )

    def answer_markers(self) -> Iterator[markers.AnswerMarker]:
        return markers.answer_markers(self._lattice)

    def repeat_requests(self) -> Iterator[markers.RepeatRequest]:
        return markers.repeat_requests(self._lattice)

    def only_offers_a_number(self) -> bool:
        return markers.only_offers_a_number(self._lattice)
