"""Parses an arithmetic expression, in signs or in words.

    expr = factor { sign factor }, with the usual precedence

Each rule gives every way to read the tokens from a place, and leaves the choice to the search.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

from solvers.compte.answers.costs import DOUBT, GUESS, Budget, LimitError
from solvers.compte.answers.grammar.arithmetic import Arithmetic
from solvers.compte.answers.grammar.expressions import (
    IT,
    MAX_SIZE,
    Equation,
    Expr,
    Numeral,
    Operation,
    Reference,
    leaves,
)
from solvers.compte.answers.grammar.verb_objects import (
    GROUP_WORDS,
    PREPOSITIONS,
    ObjectList,
    equal_tiles_at,
    reverses,
)
from solvers.compte.answers.tokens.kinds import EQUALITIES, OPERATIONS, Kind
from solvers.compte.answers.tokens.lattice import Lattice, Token
from solvers.compte.answers.verdict import MAX_DEPTH, Cause
from solvers.compte.rules import MAX_TILES, PRECEDENCE, Op

FACTORS = (
    Kind.NUMBER
    | Kind.DECIMAL
    | Kind.IT
    | Kind.ONE_OF
    | Kind.OPEN
    | Kind.SCALER
    | Kind.NOUN
    | Kind.FRACTION
    | Kind.VERB
)
_AFTER_AN_OBJECT = PREPOSITIONS | Kind.AND | Kind.COMMA
_MOST_ADJECTIVES = 2


@dataclass(slots=True)
class Term:
    """An expression as parsed from some place up to `end`."""

    expr: Expr
    end: int
    cost: int = 0
    last: Token | None = None  # Its last sign, or the word for it.

    def dearer_by(self, cost: int) -> "Term":
        return Term(self.expr, self.end, self.cost + cost, self.last)


FactorRules = Mapping[Kind, Callable[["ExpressionParser", Token], Iterator[Term]]]


class ExpressionParser:
    """Parses each place once, however often it is asked, and so spends the budget once."""

    def __init__(
        self, lattice: Lattice, arithmetic: Arithmetic, budget: Budget, factor_rules: FactorRules
    ) -> None:
        self.arithmetic = arithmetic
        self.lattice = lattice
        self.budget = budget
        self._factor_rules = factor_rules
        self._depth = 0
        self._factors: dict[int, list[Term]] = {}
        self._exprs: dict[int, list[Term]] = {}
        self._announced: dict[int, list[tuple[Token, Term]]] = {}

    def factors(self, place: int) -> list[Term]:
        """Return the factors that start here, or after a few fillers."""
        if (found := self._factors.get(place)) is None:
            self._descend()
            found = []
            for token in self.lattice.ahead(place):
                if token.kind in self._factor_rules:
                    found += self._factor_rules[token.kind](self, token)
            self._depth -= 1
            self.budget.spend(len(found))
            self._factors[place] = found
        return found

    def exprs(self, place: int) -> list[Term]:
        """Return the expressions that start here, or after a few fillers."""
        if (found := self._exprs.get(place)) is None:
            self._descend()
            found = []
            for first in self.factors(place):
                found += self.chains(first)
            self._depth -= 1
            self._exprs[place] = found
        return found

    def opens_a_step(self, place: int) -> bool:
        """Return whether a step that needs no subject starts here."""
        return self.lattice.has(place, FACTORS) and any(
            term.expr.size > 1 or self.announced(term.end) for term in self.exprs(place)
        )

    def announced(self, place: int) -> list[tuple[Token, Term]]:
        """Return each pair of an `=` here and a calculation after it, as in `120 = 30x4`."""
        if (found := self._announced.get(place)) is None:
            found = []
            for link in self.lattice.next(place, EQUALITIES):
                found += [(link, term) for term in self.results(link) if term.expr.size > 1]
            self._announced[place] = found
        return found

    def results(self, link: Token) -> list[Term]:
        """Return the terms that may follow an `=`, or a word for it."""
        lattice, place = self.lattice, link.end
        while lattice.has(place, Kind.NEWLINE | Kind.COLON) and not lattice.has(place, Kind.SIGN):
            place += 1
        found = [term for term in self.exprs(place) if not isinstance(term.expr, Reference)]
        # A sign that stands apart may only separate this result from the next step.
        for number in lattice.next(place, Kind.NUMBER):
            signs = lattice.at(number.end, Kind.SIGN)
            if any(lattice.is_spaced(sign) and self.opens_a_step(sign.end) for sign in signs):
                found.append(Term(Numeral(number.value), number.end, number.cost))
        return found

    def operands(self, sign: Token) -> list[Term]:
        """Return the factors after a sign, passing over a line break or an unknown word or two."""
        place = sign.end
        while not self.lattice.is_word(sign.start) and self.lattice.has(place, Kind.NEWLINE):
            place += 1
        found = self.factors(place)
        has_an_article = sign.kind is Kind.OPERATOR and self.lattice.has(place, Kind.ARTICLE)
        for _ in range(_MOST_ADJECTIVES if sign.kind is Kind.VERB else has_an_article):
            if found or not (words := self.lattice.next(place, Kind.WORD)):
                break
            place = words[0].end
            found = [term.dearer_by(GUESS) for term in self.factors(place)]
        return found

    def wholes(self, place: int) -> list[Term]:
        """Return the expressions that start here and, at a cost, a first factor before words."""
        exprs = self.exprs(place)
        ends = {term.end for term in exprs}
        return exprs + [
            term.dearer_by(DOUBT)
            for term in self.factors(place)
            if term.end not in ends and self.lattice.is_word(term.end)
        ]

    def multipliers(self, place: int) -> list[Term]:
        """Return what may follow `multiply by`. Speech has no brackets, so `4 plus 5` may."""
        lattice, factors = self.lattice, self.factors(place)
        pairs = [
            Term(
                self.arithmetic.operation(first.expr, word.op, second.expr),
                second.end,
                first.cost + second.cost,
            )
            for first in factors
            for word in lattice.at(first.end, Kind.OPERATOR)
            for second in self.factors(word.end)
            if word.op in "+-" and not word.cost
        ]
        pairs += [
            Term(self.arithmetic.joined(exprs[0], "+", exprs[1:]), word.end, cost)
            for exprs, end, cost in self.object_lists(place, self.factors)
            for word in lattice.at(end, Kind.VERB | Kind.NOUN)
            if len(exprs) > 1 and word.op == "+" and lattice.ends_a_clause(word.end)
        ]
        return factors + [pair.dearer_by(DOUBT) for pair in pairs]

    def object_lists(self, place: int, items: Callable[[int], list[Term]]) -> list[ObjectList]:
        """Return the lists here: one item, `the 3s`, or several items with a final `and`."""
        lattice = self.lattice
        lists = equal_tiles_at(lattice, place)
        if not (firsts := items(place)):
            return lists
        begun = [ObjectList((item.expr,), item.end, item.cost) for item in firsts]
        lists += begun
        for exprs, end, cost in begun:
            after_comma = end + lattice.has(end, Kind.COMMA)
            separators = lattice.at(after_comma, Kind.AND)
            start = max(separator.end for separator in separators) if separators else after_comma
            start += bool(separators) and lattice.has(start, Kind.OF)  # `de 5 et de 3`
            for item in items(start) if start > end and len(exprs) < MAX_TILES else ():
                self.budget.spend()
                # In `add 4 and double it`, the 4 is added first.
                is_a_step = lattice.has(start, Kind.SCALER) and IT in leaves(item.expr)
                longer = ObjectList(
                    (*exprs, item.expr), item.end, cost + item.cost + 2 * GUESS * is_a_step
                )
                begun.append(longer)
                if separators:
                    lists.append(longer)
        return lists

    def chains(self, first: Term) -> list[Term]:
        """Return every expression that opens with this factor and ends where one may."""
        found = []
        begun = [(first, False)]
        for term, is_open in begun:
            self.budget.spend()
            if term.expr.size > MAX_SIZE:
                raise LimitError(Cause.TOO_MANY_NUMBERS)
            price: int | None = 0
            for sign, operand, is_reversed in self._continuations(term):
                longer = (
                    self.arithmetic.operation(operand.expr, sign.op, term.expr)
                    if is_reversed
                    else self._extended(term.expr, is_open, sign.op, operand.expr)
                )
                cost = term.cost + sign.cost + operand.cost
                begun.append((Term(longer, operand.end, cost, sign), not is_reversed))
                stop = self._cost_of_stopping(term, is_open, sign, operand)
                price = None if price is None or stop is None else max(price, stop)
            if price is not None:
                found.append(term.dearer_by(price) if price else term)
        return found

    def _continuations(self, term: Term) -> Iterator[tuple[Token, Term, bool]]:
        """Yield each sign and factor that can come next, and whether the factor goes first."""
        lattice, place = self.lattice, term.end
        for sign in lattice.at(place, OPERATIONS):
            for operand in self.operands(sign):
                yield sign, operand, False
            for link in lattice.next(sign.end, PREPOSITIONS):
                if (is_reversed := reverses(sign.op, link.kind)) is not None:
                    # In `4 taken from 100x7`, the product comes first.
                    after = self.multipliers if sign.op in "*/" else self.factors
                    for operand in (self.wholes if is_reversed else after)(link.end):
                        yield sign.with_cost(sign.cost + link.cost), operand, is_reversed
        if term.expr is not IT:
            yield from ((sign, operand, False) for sign, operand in self._unsigned(place))

    def _unsigned(self, place: int) -> Iterator[tuple[Token, Term]]:
        """Yield the operations that lack their sign: `100 take 4` and `4(25+5)`."""
        lattice = self.lattice
        for take in lattice.at(place, Kind.MOVER):
            for operand in self.factors(take.end) if take.op == "-" else ():
                yield take.with_cost(take.cost + GUESS), operand
        is_bracketed = lattice.has(place - 1, Kind.CLOSE) and lattice.text(place).isdecimal()
        if is_bracketed or lattice.has(place, Kind.OPEN):
            for operand in self.factors(place):
                if lattice.is_tight(place) or not isinstance(operand.expr, Equation):
                    yield Token(Kind.OPEN, place, place, op="*"), operand

    def _cost_of_stopping(self, term: Term, is_open: bool, sign: Token, then: Term) -> int | None:
        """Return the cost of ending an expression that could go on, or None if it must go on."""
        lattice = self.lattice
        if sign.cost or lattice.has(sign.start, Kind.COLON):
            return 0
        if sign.kind is not Kind.SIGN and lattice.next(sign.end, Kind.IT | GROUP_WORDS):
            return 0
        if sign.kind is Kind.OPEN:
            return None if lattice.is_tight(sign.start) else DOUBT
        if sign.kind is Kind.VERB and lattice.next(then.end, _AFTER_AN_OBJECT):
            return DOUBT
        if sign.kind is Kind.SIGN:
            is_talk = lattice.has(then.end, Kind.UNIT | Kind.AWAY) or lattice.is_word(sign.end)
            is_talk |= lattice.has(sign.end, Kind.CLOCK)
            return 0 if sign.op == "-" and lattice.is_spaced(sign) and is_talk else None
        # Speech has no brackets: `ten plus two times six` may be meant as it comes.
        is_spoken = lattice.is_word(term.end - 1) or lattice.is_word(then.end - 1)
        is_spoken |= Kind.VERB in (sign.kind, term.last and term.last.kind)
        binds = is_open and term.last and PRECEDENCE[sign.op] > _precedence(term.expr)
        return DOUBT if is_spoken and binds else None

    def _descend(self) -> None:
        """Go one level deeper, or raise LimitError. Each bracket takes two levels."""
        self._depth += 1
        if self._depth > 2 * (MAX_DEPTH + 2):
            raise LimitError(Cause.TOO_DEEP)

    def _extended(self, written: Expr, is_open: bool, op: Op, operand: Expr) -> Expr:
        """Append a factor. If no brackets close the expression, × and ÷ take its last term."""
        if is_open and isinstance(written, Operation) and PRECEDENCE[op] > PRECEDENCE[written.op]:
            return self.arithmetic.operation(
                written.left, written.op, self.arithmetic.operation(written.right, op, operand)
            )
        return self.arithmetic.operation(written, op, operand)


def _precedence(written: Expr) -> int:
    return PRECEDENCE[written.op] if isinstance(written, Operation) else max(PRECEDENCE.values())
