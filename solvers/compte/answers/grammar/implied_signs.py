"""Parses steps whose sign is not said. They count only if the arithmetic confirms them."""

from collections.abc import Iterable, Iterator, Sequence

from solvers.compte.answers.costs import DOUBT, GUESS
from solvers.compte.answers.grammar.clauses import Clause, Productions, Role
from solvers.compte.answers.grammar.expression_parser import OPERATIONS, ExpressionParser
from solvers.compte.answers.grammar.expressions import IT, Expr, Numeral, equation, leaves
from solvers.compte.answers.grammar.verb_objects import equal_tiles_at, group_reference
from solvers.compte.answers.tokens.lattice import Kind, Token
from solvers.compte.rules import OPS, Op

_SIGNS_OF: dict[Kind, tuple[Op, ...]] = {Kind.AND: ("+",), Kind.BY: ("*", "/")}


class ImpliedSignRules:
    def __init__(self, parser: ExpressionParser) -> None:
        self._parser = parser
        self._lattice = parser.lattice
        self._arithmetic = parser.arithmetic
        self.productions: Productions = (
            (self._outcome, [Kind.NUMBER]),
            (self._and_or_by, [*_SIGNS_OF]),
            (self._made_from, [Kind.NUMBER]),
            (self._paired, [Kind.NUMBER]),
            (self._taken_from, [Kind.NUMBER]),
            (self._together, [Kind.PLURAL, Kind.BOTH, Kind.LARGE]),
        )

    def _outcome(self, number: Token) -> Iterator[Clause]:
        yield Clause(Role.OUTCOME, number.start, number.end, number.cost, Numeral(number.value))

    def _and_or_by(self, link: Token) -> Iterator[Clause]:
        """Parse `and 5 make 30`, `by 8, 800`, and a bare `and the 5`."""
        lattice = self._lattice
        start = link.end + lattice.has(link.end, Kind.THEN)
        for term in self._parser.factors(start):
            if term.expr.value is None:
                continue
            cost = link.cost + term.cost + 2 * DOUBT
            options = [self._arithmetic.operation(IT, op, term.expr) for op in _SIGNS_OF[link.kind]]
            recited = lattice.at(term.end + lattice.has(term.end, Kind.COMMA), Kind.NUMBER)
            yield from _implied(link, options, recited, cost)
            for clause in _implied(link, options, self._stated(term.end), cost):
                # A false result is the player's mistake, unless it opens the next expression.
                goes_on = lattice.has(clause.end, *OPERATIONS)
                yield clause if goes_on else clause._replace(role=Role.STEP)
            for option in options:
                yield Clause(Role.IMPLIED, link.start, term.end, cost + GUESS, option)

    def _made_from(self, result: Token) -> Iterator[Clause]:
        """Parse `11 from the 10 and the 1`."""
        parser = self._parser
        for link in self._lattice.at(result.end, Kind.FROM, Kind.BY, Kind.WITH):
            for exprs, end, cost in parser.object_lists(link.end, parser.factors):
                for option in self._every_operation(*exprs) if len(exprs) == 2 else ():
                    if option.value == result.value:
                        whole = equation(option, Numeral(result.value))
                        yield Clause(Role.IMPLIED, result.start, end, cost + GUESS, whole)

    def _paired(self, number: Token) -> Iterator[Clause]:
        """Parse `100 and 1` as an addition, if a step with no subject comes next."""
        lattice = self._lattice
        for link in lattice.at(number.end, Kind.AND):
            for other in self._parser.factors(link.end):
                after = other.end + lattice.has(other.end, Kind.COMMA)
                after += lattice.has(after, Kind.THEN)
                if after > other.end and other.expr.value and self._carries_on(after):
                    cost = number.cost + other.cost + GUESS + DOUBT
                    whole = self._arithmetic.operation(Numeral(number.value), "+", other.expr)
                    yield Clause(Role.STEP, number.start, other.end, cost, whole)

    def _carries_on(self, place: int) -> bool:
        return bool(self._lattice.next(place, *OPERATIONS, Kind.MOVER, Kind.SCALER)) or any(
            term.expr.size > 1 and IT in leaves(term.expr) for term in self._parser.exprs(place)
        )

    def _taken_from(self, number: Token) -> Iterator[Clause]:
        """Parse `4 from 100 is 96` and `4 into 100 goes 25`."""
        for link in self._lattice.at(number.end, Kind.FROM, Kind.INTO):
            for term in self._parser.factors(link.end):
                op: Op = "-" if link.kind is Kind.FROM else "/"
                option = self._arithmetic.operation(term.expr, op, Numeral(number.value))
                yield from _implied(number, [option], self._stated(term.end), term.cost + DOUBT)

    def _together(self, first: Token) -> Iterator[Clause]:
        """Parse `the 3s make 1` and `the two big ones give 125`."""
        for exprs, end, _ in equal_tiles_at(self._lattice, first.start):
            yield from _implied(first, self._every_operation(*exprs), self._stated(end))
        if first.kind is Kind.LARGE:
            yield from _implied(
                first, [group_reference(first, op) for op in OPS], self._stated(first.end)
            )

    def _stated(self, place: int) -> Iterator[Token]:
        lattice = self._lattice
        for link in lattice.next(place, Kind.EQUALS, Kind.GIVES):
            if link.cost < GUESS:
                yield from lattice.next(link.end, Kind.NUMBER)

    def _every_operation(self, one: Expr, other: Expr) -> list[Expr]:
        forwards: list[Expr] = [self._arithmetic.operation(one, op, other) for op in OPS]
        return [
            *forwards,
            self._arithmetic.operation(other, "-", one),
            self._arithmetic.operation(other, "/", one),
        ]


def _implied(
    first: Token, options: Sequence[Expr], results: Iterable[Token], cost: int = GUESS
) -> Iterator[Clause]:
    for result in results:
        for option in options:
            whole = equation(option, Numeral(result.value))
            price = first.cost + result.cost + cost
            yield Clause(Role.IMPLIED, first.start, result.end, price, whole)
