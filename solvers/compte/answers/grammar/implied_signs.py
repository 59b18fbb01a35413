"""Parses steps whose sign is not said. They count only if the arithmetic confirms them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from solvers.compte.answers.costs import DOUBT, GUESS
from solvers.compte.answers.grammar.clauses import Clause, Productions, Role
from solvers.compte.answers.grammar.expression_parser import ExpressionParser
from solvers.compte.answers.grammar.expressions import IT, Expr, Numeral, equation, leaves
from solvers.compte.answers.grammar.verb_objects import equal_tiles_at, group_reference
from solvers.compte.answers.tokens.kinds import EQUALITIES, OPERATIONS, Kind
from solvers.compte.answers.tokens.lattice import Token
from solvers.compte.rules import OPS, Op

_SIGNS_OF: dict[Kind, tuple[Op, ...]] = {Kind.AND: ("+",), Kind.BY: ("*", "/")}


def _outcome(parser: ExpressionParser, number: Token) -> Iterator[Clause]:
    """Offer any number as the result of a step whose words were not understood."""
    yield Clause(Role.OUTCOME, number.start, number.end, number.cost, Numeral(number.value))


def _and_or_by(parser: ExpressionParser, link: Token) -> Iterator[Clause]:
    """Parse `and 5 make 30`, `by 8, 800`, and a bare `and the 5`."""
    lattice = parser.lattice
    start = link.end + lattice.has(link.end, Kind.THEN)
    for term in parser.factors(start):
        if term.expr.value is None:
            continue
        cost = link.cost + term.cost + 2 * DOUBT
        options = [parser.arithmetic.operation(IT, op, term.expr) for op in _SIGNS_OF[link.kind]]
        recited = lattice.at(term.end + lattice.has(term.end, Kind.COMMA), Kind.NUMBER)
        yield from _implied(link, options, recited, cost)
        for clause in _implied(link, options, _stated(parser, term.end), cost):
            # A false result is the player's mistake, unless it opens the next expression.
            goes_on = lattice.has(clause.end, OPERATIONS)
            yield clause if goes_on else replace(clause, role=Role.STEP)
        for option in options:
            yield Clause(Role.IMPLIED, link.start, term.end, cost + GUESS, option)


def _made_from(parser: ExpressionParser, result: Token) -> Iterator[Clause]:
    """Parse `11 from the 10 and the 1`."""
    for link in parser.lattice.at(result.end, Kind.FROM | Kind.BY | Kind.WITH):
        for exprs, end, cost in parser.object_lists(link.end, parser.factors):
            for option in _every_operation(parser, *exprs) if len(exprs) == 2 else ():
                if option.value == result.value:
                    whole = equation(option, Numeral(result.value))
                    yield Clause(Role.IMPLIED, result.start, end, cost + GUESS, whole)


def _paired(parser: ExpressionParser, number: Token) -> Iterator[Clause]:
    """Parse `100 and 1` as an addition, if a step with no subject comes next."""
    lattice = parser.lattice
    for link in lattice.at(number.end, Kind.AND):
        for other in parser.factors(link.end):
            after = other.end + lattice.has(other.end, Kind.COMMA)
            after += lattice.has(after, Kind.THEN)
            if after > other.end and other.expr.value and _carries_on(parser, after):
                cost = number.cost + other.cost + GUESS + DOUBT
                whole = parser.arithmetic.operation(Numeral(number.value), "+", other.expr)
                yield Clause(Role.STEP, number.start, other.end, cost, whole)


def _carries_on(parser: ExpressionParser, place: int) -> bool:
    """Return whether a step with no subject starts here."""
    return bool(parser.lattice.next(place, OPERATIONS | Kind.MOVER | Kind.SCALER)) or any(
        term.expr.size > 1 and IT in leaves(term.expr) for term in parser.exprs(place)
    )


def _taken_from(parser: ExpressionParser, number: Token) -> Iterator[Clause]:
    """Parse `4 from 100 is 96` and `4 into 100 goes 25`."""
    for link in parser.lattice.at(number.end, Kind.FROM | Kind.INTO):
        for term in parser.factors(link.end):
            op: Op = "-" if link.kind is Kind.FROM else "/"
            option = parser.arithmetic.operation(term.expr, op, Numeral(number.value))
            yield from _implied(number, [option], _stated(parser, term.end), term.cost + DOUBT)


def _together(parser: ExpressionParser, first: Token) -> Iterator[Clause]:
    """Parse `the 3s make 1` and `the two big ones give 125`."""
    for exprs, end, _ in equal_tiles_at(parser.lattice, first.start):
        yield from _implied(first, _every_operation(parser, *exprs), _stated(parser, end))
    if first.kind is Kind.LARGE:
        yield from _implied(
            first, [group_reference(first, op) for op in OPS], _stated(parser, first.end)
        )


def _stated(parser: ExpressionParser, place: int) -> Iterator[Token]:
    """Yield the numbers that are given here as a result."""
    lattice = parser.lattice
    for link in lattice.next(place, EQUALITIES):
        if link.cost < GUESS:
            yield from lattice.next(link.end, Kind.NUMBER)


def _every_operation(parser: ExpressionParser, one: Expr, other: Expr) -> list[Expr]:
    forwards: list[Expr] = [parser.arithmetic.operation(one, op, other) for op in OPS]
    return [
        *forwards,
        parser.arithmetic.operation(other, "-", one),
        parser.arithmetic.operation(other, "/", one),
    ]


def _implied(
    first: Token, options: Sequence[Expr], results: Iterable[Token], cost: int = GUESS
) -> Iterator[Clause]:
    """Yield a clause for each way to pair a possible operation with a stated result."""
    for result in results:
        for option in options:
            whole = equation(option, Numeral(result.value))
            price = first.cost + result.cost + cost
            yield Clause(Role.IMPLIED, first.start, result.end, price, whole)


PRODUCTIONS: Productions = (
    (_outcome, Kind.NUMBER),
    (_and_or_by, Kind.AND | Kind.BY),
    (_made_from, Kind.NUMBER),
    (_paired, Kind.NUMBER),
    (_taken_from, Kind.NUMBER),
    (_together, Kind.PLURAL | Kind.BOTH | Kind.LARGE),
)
