"""The grammar of steps whose sign is not said. They count only if the arithmetic bears them out."""

from collections.abc import Iterable, Iterator, Sequence

from solvers.compte.answers.clauses import Clause, Role
from solvers.compte.answers.costs import DOUBT, GUESS
from solvers.compte.answers.lattice import Kind, Token
from solvers.compte.answers.sums import IT, Number, Sum, equation, operation
from solvers.compte.answers.terms import Terms, group
from solvers.compte.rules import OPS, Op

_SIGNS_OF: dict[Kind, tuple[Op, ...]] = {Kind.AND: ("+",), Kind.BY: ("*", "/")}


class Ellipses:
    def __init__(self, terms: Terms) -> None:
        self._terms = terms
        self._lattice = terms.lattice

    def opened_by(self, token: Token) -> Iterator[Clause]:
        match token.kind:
            case Kind.AND | Kind.BY:
                yield from self._recited(token)
            case Kind.NUMBER:
                yield Clause(Role.OUTCOME, token.start, token.end, token.cost, Number(token.value))
                yield from self._made_from(token)
            case Kind.PLURAL | Kind.BOTH | Kind.LARGE:
                yield from self._together(token)

    def _recited(self, link: Token) -> Iterator[Clause]:
        """`and 5 make 30`, `by 8, 800`; or `and the 5`, where that makes what is wanted."""
        lattice = self._lattice
        start = link.end + lattice.has(link.end, Kind.THEN)
        for term in self._terms.factors(start):
            if term.sum.value is None:
                continue
            cost = link.cost + term.cost + 2 * DOUBT
            ways = [operation(IT, op, term.sum) for op in _SIGNS_OF[link.kind]]
            recited = lattice.at(term.end + lattice.has(term.end, Kind.COMMA), Kind.NUMBER)
            yield from _implied(link, ways, recited, cost)
            for clause in _implied(link, ways, self._stated(term.end), cost):
                yield clause._replace(role=Role.STEP)
            for way in ways:
                yield Clause(Role.IMPLIED, link.start, term.end, cost + GUESS, way)

    def _made_from(self, result: Token) -> Iterator[Clause]:
        """`11 from the 10 and the 1`"""
        terms = self._terms
        for link in self._lattice.at(result.end, Kind.FROM, Kind.BY):
            for sums, end, cost in terms.rows(link.end, terms.factors):
                for way in _every_way(*sums) if len(sums) == 2 else ():
                    if way.value == result.value:
                        whole = equation(way, Number(result.value))
                        yield Clause(Role.IMPLIED, result.start, end, cost + GUESS, whole)

    def _together(self, first: Token) -> Iterator[Clause]:
        """`the 3s make 1`, `the two big ones give 125`"""
        for sums, end, _ in self._terms.twins(first.start):
            yield from _implied(first, _every_way(*sums), self._stated(end))
        if first.kind is Kind.LARGE:
            yield from _implied(first, [group(first, op) for op in OPS], self._stated(first.end))

    def _stated(self, place: int) -> Iterator[Token]:
        lattice = self._lattice
        for link in lattice.next(place, Kind.EQUALS, Kind.GIVES):
            if link.cost < GUESS:
                yield from lattice.next(link.end, Kind.NUMBER)


def _implied(
    first: Token, ways: Sequence[Sum], results: Iterable[Token], cost: int = GUESS
) -> Iterator[Clause]:
    for result in results:
        for way in ways:
            whole = equation(way, Number(result.value))
            price = first.cost + result.cost + cost
            yield Clause(Role.IMPLIED, first.start, result.end, price, whole)


def _every_way(one: Sum, other: Sum) -> list[Sum]:
    forwards: list[Sum] = [operation(one, op, other) for op in OPS]
    return [*forwards, operation(other, "-", one), operation(other, "/", one)]
