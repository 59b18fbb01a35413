"""Parses a factor: what stands between the signs of an expression.

factor = number | "(" expr { "=" expr } ")" | it | "seven 75s" | "half of" factor
       | "the sum of" factor "and" factor | "\\frac" factor factor
"""

import unicodedata
from collections.abc import Iterator
from fractions import Fraction

from solvers.compte.answers.costs import DOUBT, GUESS
from solvers.compte.answers.grammar.expression_parser import ExpressionParser, FactorRules, Term
from solvers.compte.answers.grammar.expressions import (
    IT,
    DecimalNumeral,
    Numeral,
    Reference,
    equation,
)
from solvers.compte.answers.grammar.verb_objects import (
    ObjectList,
    equal_tiles_at,
    group_reference,
    groups_at,
)
from solvers.compte.answers.tokens.kinds import EQUALITIES, Kind
from solvers.compte.answers.tokens.lattice import Token
from solvers.compte.rules import MAX_TILES

_FURTHEST_TWIN = 3


def _it(parser: ExpressionParser, word: Token) -> Iterator[Term]:
    yield Term(IT, word.end, word.cost)


def _decimal(parser: ExpressionParser, digits: Token) -> Iterator[Term]:
    typed = parser.lattice.as_typed(digits.start, digits.end)
    value = _decimal_value(typed) if parser.arithmetic.fractions else None
    yield Term(Numeral(value) if value else DecimalNumeral(typed), digits.end)


def _one_of(parser: ExpressionParser, words: Token) -> Iterator[Term]:
    """Parse `one of the 4s` and `one 4`."""
    is_a_number = parser.lattice.has(words.start, Kind.NUMBER) and words.end == words.start + 1
    for twin in parser.lattice.next(words.end, Kind.PLURAL | Kind.NUMBER):
        if not (is_a_number and parser.lattice.is_word(words.end)):
            yield Term(Numeral(twin.value), twin.end, words.cost + twin.cost)


def _other(parser: ExpressionParser, words: Token) -> Iterator[Term]:
    """Parse `the other` in `one 4 by the other` as a second 4."""
    for place in range(max(0, words.start - _FURTHEST_TWIN), words.start):
        for twin in parser.lattice.at(place, Kind.NUMBER):
            if parser.lattice.has(place - 1, Kind.ONE_OF | Kind.ARTICLE):
                yield Term(Numeral(twin.value), words.end, words.cost + DOUBT)


def _grouped(parser: ExpressionParser, words: Token) -> Iterator[Term]:
    """Parse words that act as brackets: `the result of 6 plus 3`."""
    for term in parser.exprs(words.end):
        if term.expr.size > 1:
            yield Term(term.expr, term.end, words.cost + term.cost)


def _latex_fraction(parser: ExpressionParser, command: Token) -> Iterator[Term]:
    for top in parser.factors(command.end):
        for bottom in parser.factors(top.end):
            yield Term(
                parser.arithmetic.operation(top.expr, "/", bottom.expr),
                bottom.end,
                top.cost + bottom.cost,
            )


def _slashed_fraction(parser: ExpressionParser, top: Token) -> Iterator[Term]:
    """Parse `1/3` as one number, which an earlier step may have made: `8 ÷ 1/3`."""
    lattice, bar = parser.lattice, top.end
    if lattice.text(bar) == "/" and lattice.is_tight(bar) and lattice.is_tight(bar + 1):
        for bottom in lattice.at(bar + 1, Kind.NUMBER):
            if bottom.value and top.value % bottom.value:
                yield Term(Numeral(Fraction(top.value, bottom.value)), bottom.end, DOUBT)


def _numbers(parser: ExpressionParser, token: Token) -> Iterator[Term]:
    """Parse a number, and the factors that open with one: `seven 75s`, `four of those`."""
    lattice = parser.lattice
    number, end, cost = Numeral(token.value), token.end, token.cost
    if lattice.is_tight(end) and lattice.has(token.start, Kind.PLURAL):
        return  # `the 3s` are more than one 3.
    yield Term(number, end, cost)
    yield from _slashed_fraction(parser, token) if parser.arithmetic.fractions else ()
    if not lattice.has(end, Kind.PLURAL | Kind.OF | Kind.OPEN):
        return
    for plural in lattice.at(end, Kind.PLURAL):
        product = parser.arithmetic.operation(number, "*", Numeral(plural.value))
        yield Term(product, plural.end, cost + plural.cost)
    for of in lattice.at(end, Kind.OF):
        for those in lattice.at(of.end, Kind.THEM):
            yield Term(
                parser.arithmetic.operation(number, "*", IT), those.end, cost + those.cost + DOUBT
            )
    # A bracket may show how the number was made: `30 (25+5) x 4`.
    for gloss in parser.factors(end) if lattice.has(end, Kind.OPEN) else ():
        is_apart = not lattice.is_tight(end) or lattice.has(gloss.end, Kind.SIGN)
        if gloss.expr.value == token.value and gloss.expr.size > 1 and is_apart:
            yield Term(equation(gloss.expr, number), gloss.end, cost + gloss.cost + DOUBT)


def _brackets(parser: ExpressionParser, bracket: Token) -> Iterator[Term]:
    """Parse an expression in brackets, which may state its result: `(25+5=30)`."""
    for sign in parser.lattice.at(bracket.end, Kind.SIGN):
        if not parser.lattice.is_tight(sign.end):
            yield from _call(parser, sign)
    inside = list(parser.exprs(bracket.end))
    for term in inside:
        parser.budget.spend()
        for close in parser.lattice.at(term.end, Kind.CLOSE):
            yield Term(term.expr, close.end, term.cost)
        for link in parser.lattice.at(term.end, EQUALITIES):
            inside += [
                Term(equation(term.expr, side.expr), side.end, term.cost + side.cost)
                for side in parser.exprs(link.end)
            ]


def _call(parser: ExpressionParser, sign: Token) -> Iterator[Term]:
    """Parse an operation as programs write it: `mul(6, 4)`, `(* 6 4)`."""
    is_named = sign.kind is Kind.VERB
    if is_named and not parser.lattice.has(sign.end, Kind.OPEN):
        return
    begun = [ObjectList((), sign.end + is_named, sign.cost)]
    for exprs, end, cost in begun:
        parser.budget.spend()
        if len(exprs) > 1 and parser.lattice.has(end, Kind.CLOSE):
            yield Term(parser.arithmetic.joined(exprs[0], sign.op, exprs[1:]), end + 1, cost)
        elif len(exprs) < MAX_TILES:
            items = parser.factors(end + parser.lattice.has(end, Kind.COMMA))
            begun += [ObjectList((*exprs, item.expr), item.end, cost + item.cost) for item in items]


def _scaled(parser: ExpressionParser, word: Token) -> Iterator[Term]:
    """Parse `half of 50` and `twice 25`."""
    for start in [word.end, *(of.end for of in parser.lattice.at(word.end, Kind.OF))]:
        for term in parser.factors(start):
            scaled = parser.arithmetic.operation(term.expr, word.op, Numeral(word.value))
            yield Term(scaled, term.end, word.cost + term.cost)


def _named(parser: ExpressionParser, noun: Token) -> Iterator[Term]:
    """Parse an operation named by a noun: `the sum of 25 and 5`, `their product`."""
    lattice = parser.lattice
    starts = [of.end for of in lattice.at(noun.end, Kind.OF)]
    for start in [noun.end, *starts]:
        for them in groups_at(lattice, start):
            yield Term(group_reference(them, noun.op), them.end, noun.cost + them.cost)
    if lattice.ends_a_clause(noun.end):
        yield Term(Reference(noun.op), noun.end, noun.cost + GUESS)
    for start in starts:
        for exprs, end, cost in [
            *parser.object_lists(start, parser.factors),
            *equal_tiles_at(lattice, noun.end),
        ]:
            for link in lattice.at(end, Kind.BY | Kind.WITH) if len(exprs) == 1 else ():
                for other in parser.factors(link.end):
                    whole = parser.arithmetic.operation(exprs[0], noun.op, other.expr)
                    yield Term(whole, other.end, noun.cost + cost + other.cost)
            if len(exprs) > 1:
                yield Term(
                    parser.arithmetic.joined(exprs[0], noun.op, exprs[1:]), end, noun.cost + cost
                )
            if len(exprs) == 2 and noun.op == "-":
                yield Term(
                    parser.arithmetic.operation(exprs[1], "-", exprs[0]), end, noun.cost + cost
                )


def _decimal_value(typed: str) -> Fraction | None:
    """Return the value of `4.8`, `0,2` or `½`, or None if it cannot be a step's result."""
    try:
        value = Fraction(unicodedata.normalize("NFKC", typed).replace(",", ".").replace("⁄", "/"))
    except ValueError:
        return None
    return value if value.denominator > 1 else None


FACTOR_RULES: FactorRules = {
    Kind.NUMBER: _numbers,
    Kind.IT: _it,
    Kind.DECIMAL: _decimal,
    Kind.ONE_OF: _one_of,
    Kind.OTHER: _other,
    Kind.OPEN: _brackets,
    Kind.VERB: _call,
    Kind.SCALER: _scaled,
    Kind.NOUN: _named,
    Kind.GROUPED: _grouped,
    Kind.FRACTION: _latex_fraction,
}
