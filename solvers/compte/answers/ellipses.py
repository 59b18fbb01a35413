"""The grammar of steps whose sign is not said. They count only if the arithmetic bears them out."""

from collections.abc import Iterable, Iterator, Sequence

from solvers.compte.answers.clauses import Clause, Productions, Role
from solvers.compte.answers.costs import DOUBT, GUESS
from solvers.compte.answers.lattice import Kind, Token
from solvers.compte.answers.objects import group, twins_at
from solvers.compte.answers.sums import IT, Number, Sum, equation, leaves, operation
from solvers.compte.answers.terms import OPERATIONS, Terms
from solvers.compte.rules import OPS, Op

_SIGNS_OF: dict[Kind, tuple[Op, ...]] = {Kind.AND: ("+",), Kind.BY: ("*", "/")}


class Ellipses:
    def __init__(self, terms: Terms) -> None:
        self._terms = terms
        self._lattice = terms.lattice
        self.productions: Productions = (
            (self._outcome, [Kind.NUMBER]),
            (self._recited, [*_SIGNS_OF]),
            (self._made_from, [Kind.NUMBER]),
            (self._paired, [Kind.NUMBER]),
            (self._taken_from, [Kind.NUMBER]),
            (self._together, [Kind.PLURAL, Kind.BOTH, Kind.LARGE]),
        )

    def _outcome(self, number: Token) -> Iterator[Clause]:
        yield Clause(Role.OUTCOME, number.start, number.end, number.cost, Number(number.value))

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
                # If it is false, it is a slip; unless what follows is a sum of its own.
                goes_on = lattice.has(clause.end, *OPERATIONS)
                yield clause if goes_on else clause._replace(role=Role.STEP)
            for way in ways:
                yield Clause(Role.IMPLIED, link.start, term.end, cost + GUESS, way)

    def _made_from(self, result: Token) -> Iterator[Clause]:
        """`11 from the 10 and the 1`"""
        terms = self._terms
        for link in self._lattice.at(result.end, Kind.FROM, Kind.BY, Kind.WITH):
            for sums, end, cost in terms.rows(link.end, terms.factors):
                for way in _every_way(*sums) if len(sums) == 2 else ():
                    if way.value == result.value:
                        whole = equation(way, Number(result.value))
                        yield Clause(Role.IMPLIED, result.start, end, cost + GUESS, whole)

    def _paired(self, number: Token) -> Iterator[Clause]:
        """`100 and 1, take away 6`: a sum, where a step with no subject comes next."""
        lattice = self._lattice
        for link in lattice.at(number.end, Kind.AND):
            for other in self._terms.factors(link.end):
                after = other.end + lattice.has(other.end, Kind.COMMA)
                after += lattice.has(after, Kind.THEN)
                if after > other.end and other.sum.value and self._carries_on(after):
                    cost = number.cost + other.cost + GUESS + DOUBT
                    whole = operation(Number(number.value), "+", other.sum)
                    yield Clause(Role.STEP, number.start, other.end, cost, whole)

    def _carries_on(self, place: int) -> bool:
        return bool(self._lattice.next(place, *OPERATIONS, Kind.MOVER, Kind.SCALER)) or any(
            term.sum.size > 1 and IT in leaves(term.sum) for term in self._terms.sums(place)
        )

    def _taken_from(self, number: Token) -> Iterator[Clause]:
        """`4 from 100 is 96`, `4 into 100 goes 25`"""
        for link in self._lattice.at(number.end, Kind.FROM, Kind.INTO):
            for term in self._terms.factors(link.end):
                op: Op = "-" if link.kind is Kind.FROM else "/"
                way = operation(term.sum, op, Number(number.value))
                yield from _implied(number, [way], self._stated(term.end), term.cost + DOUBT)

    def _together(self, first: Token) -> Iterator[Clause]:
        """`the 3s make 1`, `the two big ones give 125`"""
        for sums, end, _ in twins_at(self._lattice, first.start):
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
