"""Gathers the clauses that can start at a place, from the productions of the whole grammar."""

from solvers.compte.answers.costs import Budget
from solvers.compte.answers.grammar import implied_signs, steps, talk
from solvers.compte.answers.grammar.arithmetic import Arithmetic
from solvers.compte.answers.grammar.clauses import Clause
from solvers.compte.answers.grammar.expression_parser import ExpressionParser
from solvers.compte.answers.grammar.factors import FACTOR_RULES
from solvers.compte.answers.tokens.kinds import KINDS
from solvers.compte.answers.tokens.lattice import Lattice

_PRODUCTIONS = (*steps.PRODUCTIONS, *talk.PRODUCTIONS, *implied_signs.PRODUCTIONS)
_OPENED_BY = {
    kind: [rule for rule, kinds in _PRODUCTIONS if kind & kinds] for kind in KINDS.values()
}


class ClauseParser(ExpressionParser):
    def __init__(self, lattice: Lattice, arithmetic: Arithmetic, budget: Budget) -> None:
        super().__init__(lattice, arithmetic, budget, FACTOR_RULES)
        self._clauses: dict[int, list[Clause]] = {}

    def clauses(self, place: int) -> list[Clause]:
        """Return every clause that can start here."""
        if (found := self._clauses.get(place)) is None:
            found = steps.written_out(self, place)
            for token in self.lattice.starting[place]:
                for rule in _OPENED_BY[token.kind]:
                    found += rule(self, token)
            self.budget.spend(1 + len(found))
            self._clauses[place] = found
        return found
