"""Parses talk that holds numbers: times, counts, distances, lists of tiles and plans."""

from collections.abc import Iterator
from itertools import takewhile

from solvers.compte.answers.costs import DOUBT, GUESS, PLANNED
from solvers.compte.answers.grammar.clauses import Clause, Productions, Role
from solvers.compte.answers.grammar.expression_parser import ExpressionParser, Term
from solvers.compte.answers.grammar.expressions import Numeral, Value
from solvers.compte.answers.grammar.verb_objects import equal_tiles_at
from solvers.compte.answers.tokens.kinds import CLAUSE_ENDS, EQUALITIES, Kind
from solvers.compte.answers.tokens.lattice import Token
from solvers.compte.rules import MAX_TILES, TILES_IN_A_DRAW

_LONGEST_LEAD = 6
_LARGEST_LABEL = 99
_LARGEST_DATE = 31
_NUMBERS = Kind.NUMBER | Kind.DECIMAL
_OPERATION_WORDS = Kind.OPERATOR | Kind.VERB | Kind.SCALER | Kind.MOVER
_BETWEEN_NUMBERS = Kind.COMMA | Kind.AND | Kind.ARTICLE | Kind.WORD | Kind.ASIDE | Kind.OF | Kind.TO
# A marker such as `without` governs no number beyond one of these.
_OUT_OF_REACH = CLAUSE_ENDS | Kind.CLOSE | Kind.THEN | Kind.AND | Kind.SIGN | Kind.BY


def _clock(parser: ExpressionParser, token: Token) -> Iterator[Clause]:
    yield Clause(Role.QUANTITY, token.start, token.end, token.cost)


def _bare_numbers(parser: ExpressionParser, place: int) -> list[tuple[Value, Term]]:
    """Return the numbers that start here and open no longer expression."""
    if not parser.lattice.has(place, Kind.NUMBER):
        return []
    return [(t.expr.value, t) for t in parser.exprs(place) if isinstance(t.expr, Numeral)]


def _quantities(parser: ExpressionParser, number: Token) -> Iterator[Clause]:
    """Parse a number with its unit, `30 seconds`, an ordinal, `2nd`, or a time, `8h30`."""
    lattice, start = parser.lattice, number.start
    is_counted = lattice.has(start - 1, Kind.ARTICLE | Kind.BOTH | Kind.NUMBER)
    if lattice.has(start, Kind.PLURAL) and is_counted and lattice.is_word(start - 1):
        return  # `the 3s` and `four 7s` are not seconds.
    ends = [number.end]
    for link in lattice.at(number.end, Kind.SIGN | Kind.TO):
        if link.kind is Kind.TO or link.op == "-":  # `5-8 minutes`
            ends += [last.end for last in lattice.at(link.end, Kind.NUMBER)]
    for ordinal in lattice.at(number.end, Kind.ORDINAL):
        if lattice.is_tight(ordinal.start) and not lattice.text(ordinal.end).isdecimal():
            ends.append(ordinal.end)
            yield Clause(Role.LABEL, start, ordinal.end)
    for unit in (unit for end in ends for unit in lattice.at(end, Kind.UNIT)):
        yield Clause(Role.QUANTITY, start, unit.end, number.cost + unit.cost)
    for hour in lattice.at(number.end, Kind.HOUR):
        for minutes in lattice.at(hour.end, Kind.NUMBER):  # `8h30`
            if minutes.value < 60 and not lattice.has(minutes.end, Kind.SIGN | Kind.OPERATOR):
                yield Clause(Role.QUANTITY, start, minutes.end, number.cost + DOUBT)


def _counts(parser: ExpressionParser, number: Token) -> Iterator[Clause]:
    """Parse `I tried 3 times` and `2 away`."""
    lattice, start = parser.lattice, number.start
    for word in lattice.at(number.end, Kind.OPERATOR):
        is_told = lattice.has(start - 1, Kind.WORD | Kind.PLAN) and word.op == "*"
        if is_told and not parser.operands(word):
            yield Clause(Role.QUANTITY, start, word.end, number.cost + DOUBT)
    for away in lattice.next(number.end, Kind.AWAY):
        if any(term.end == number.end for _, term in _bare_numbers(parser, start)):
            # `6 more makes 156` is likelier a step.
            links = lattice.at(away.end, Kind.GIVES)
            goes_on = any(lattice.has(link.end, Kind.NUMBER) for link in links)
            cost = number.cost + away.cost + PLANNED * goes_on
            yield Clause(Role.DISTANCE, start, away.end, cost, numbers=(number.value,))


def _labels(parser: ExpressionParser, label: Token) -> Iterator[Clause]:
    """Parse `step 2` and `Q4`."""
    is_a_code = parser.lattice.is_tight(label.end) and parser.lattice.opens_a_line(label.start)
    if label.kind is Kind.WORD and not is_a_code:
        return
    for value, term in _bare_numbers(parser, label.end):
        if value <= _LARGEST_LABEL:
            cost = label.cost + term.cost + DOUBT
            yield Clause(Role.LABEL, label.start, term.end, cost)


def _distances(parser: ExpressionParser, marker: Token) -> Iterator[Clause]:
    """Parse `off by 2`."""
    links = parser.lattice.at(marker.end, Kind.COLON | EQUALITIES)
    for start in (marker.end, *(link.end for link in links)):
        for value, term in _bare_numbers(parser, start + parser.lattice.has(start, Kind.SIGN)):
            cost = marker.cost + term.cost
            yield Clause(Role.DISTANCE, marker.start, term.end, cost, numbers=(value,))


def _bracketed(parser: ExpressionParser, bracket: Token) -> Iterator[Clause]:
    """Parse `(+1)` as a distance, and `(2)` at the head of a line as a label."""
    lattice = parser.lattice
    is_signed = any(sign.op in "+-" for sign in lattice.at(bracket.end, Kind.SIGN))
    for number in lattice.at(bracket.end + is_signed, Kind.NUMBER):
        if not lattice.has(number.end, Kind.CLOSE):
            continue
        span = bracket.start, number.end + 1
        if is_signed:
            yield Clause(Role.DISTANCE, *span, numbers=(number.value,))
        elif lattice.opens_a_line(bracket.start) and lattice.has(span[1], Kind.OPEN):
            yield Clause(Role.LABEL, *span, 2 * DOUBT)


def _lists(parser: ExpressionParser, first: Token) -> Iterator[Clause]:
    """Parse numbers in a row, with any word after them that calls them unused."""
    lattice, start = parser.lattice, first.start
    if first.end > start + 1 and not lattice.is_word(start):
        return
    is_bracketed = lattice.has(start - 1, Kind.OPEN)
    # Only the first of a row opens a list, or a long row would be read again from each.
    previous = start - 1 - lattice.has(start - 1, Kind.COMMA)
    is_inside = lattice.has(previous, Kind.NUMBER) and lattice.has(previous - 1, Kind.NUMBER)
    for numbers, end in _rows(parser, start, 1 if is_inside else MAX_TILES + 1):
        for marker in _unused(parser, end):
            yield Clause(Role.ASIDE, start, marker.end, marker.cost, numbers=numbers)
        if is_bracketed and len(numbers) > 1 and lattice.has(end, Kind.CLOSE):
            yield Clause(Role.ASIDE, start, end, numbers=numbers)
        elif len(numbers) > 1:
            yield Clause(Role.LIST, start, end, numbers=numbers)


def _unused_equal_tiles(parser: ExpressionParser, first: Token) -> Iterator[Clause]:
    for twins in equal_tiles_at(parser.lattice, first.start):
        for marker in _unused(parser, twins.end):
            yield Clause(Role.ASIDE, first.start, marker.end, marker.cost)


def _separated_numbers(parser: ExpressionParser, first: Token) -> Iterator[Clause]:
    """Parse numbers with signs between as a date or mark, `7/10`, or a draw, `75-9-7-4-3-1`."""
    lattice, start = parser.lattice, first.start
    sign = lattice.text(start + 1)
    if sign not in ("-", "/") or lattice.has(start - 1, Kind.SIGN | Kind.EQUALS):
        return
    places = takewhile(
        lambda place: (
            lattice.text(place).isdecimal() and (place == start or lattice.text(place - 1) == sign)
        ),
        range(start, start + 2 * (MAX_TILES + 1), 2),
    )
    numbers = tuple(int(lattice.text(place)) for place in places)
    end = start + 2 * len(numbers) - 1
    if len(numbers) >= TILES_IN_A_DRAW:
        yield Clause(Role.LIST, start, end, DOUBT, numbers=numbers)
    elif len(numbers) == 2 and sign == "/" and lattice.is_tight(start + 1):
        goes_on = lattice.has(end, Kind.SIGN | Kind.OPERATOR | Kind.EQUALS)
        goes_on |= lattice.has(end, Kind.GIVES) and lattice.has(end + 1, Kind.NUMBER)
        if max(numbers) <= _LARGEST_DATE and not goes_on:
            yield Clause(Role.MARK, start, end, GUESS, numbers=numbers)


def _unused(parser: ExpressionParser, place: int) -> list[Token]:
    """Return the words here that call a number unused."""
    verbs = parser.lattice.next(place, Kind.GIVES)
    starts = (place, *(verb.end for verb in verbs))
    return [marker for start in starts for marker in parser.lattice.next(start, Kind.UNUSED)]


def _rows(
    parser: ExpressionParser, place: int, longest: int
) -> list[tuple[tuple[Value, ...], int]]:
    """Return the row of numbers here, with and without its last, which may open a step."""
    lattice = parser.lattice
    numbers: tuple[Value, ...] = ()
    rows = []
    while len(numbers) < longest and (bare := _bare_numbers(parser, place)):
        parser.budget.spend()
        pick = max if lattice.is_word(place) else min
        value, term = pick(bare, key=lambda number: number[1].end)
        numbers += (value,)
        rows.append((numbers, term.end))
        place = term.end
        for _ in range(3):
            if lattice.has(place, Kind.NUMBER) or not lattice.has(place, _BETWEEN_NUMBERS):
                break
            if lattice.has(place, Kind.WORD) and len(lattice.text(place)) > 3:
                break
            place += 1
    return rows[-2:]


def _asides(parser: ExpressionParser, marker: Token) -> Iterator[Clause]:
    """Parse the numbers or the verb that a marker sets aside: `without the 3`."""
    lattice = parser.lattice
    if lattice.has(marker.start, Kind.FILLER) and lattice.has(marker.start - 1, Kind.ARTICLE):
        return  # `the remaining 4` is about to be used.
    cost = marker.cost
    for count, place in enumerate(_places_after(parser, marker)):
        for operation in lattice.at(place, _OPERATION_WORDS):
            cost = marker.cost + DOUBT
            yield Clause(Role.ASIDE, marker.start, operation.end, cost)
            # Only a verb close to the marker is governed by it: `couldn't add the 3`.
            if count > 1:
                return
        for twins in equal_tiles_at(lattice, place):
            yield Clause(Role.ASIDE, marker.start, twins.end, cost)
        for numbers, end in _rows(parser, place, MAX_TILES + 1):
            yield Clause(Role.ASIDE, marker.start, end, cost, numbers=numbers)


def _plans(parser: ExpressionParser, marker: Token) -> Iterator[Clause]:
    """Parse what the player only meant to do: `I wanted 12x10`."""
    lattice = parser.lattice
    for place in _places_after(parser, marker):
        for term in parser.exprs(place) if lattice.has(place, Kind.NUMBER) else ():
            if isinstance(term.expr, Numeral):
                numbers = (term.expr.value,)
                yield Clause(Role.PLAN, marker.start, term.end, term.cost, numbers=numbers)
            elif term.expr.value:
                results = [
                    result.end
                    for link in lattice.next(term.end, EQUALITIES)
                    for result in lattice.next(link.end, Kind.NUMBER)
                    if result.value == term.expr.value
                ]
                end = max(results, default=term.end)
                yield Clause(Role.PLAN, marker.start, end, PLANNED + term.cost, term.expr)


def _places_after(parser: ExpressionParser, marker: Token) -> Iterator[int]:
    """Yield the places from a marker up to the first number of its clause."""
    lattice = parser.lattice
    for place in range(marker.end, min(marker.end + _LONGEST_LEAD, lattice.end)):
        if lattice.has(place, _OUT_OF_REACH) and not lattice.has(place, Kind.COLON):
            return
        parser.budget.spend()
        yield place
        is_an_article = lattice.has(place, Kind.ARTICLE | Kind.WORD)
        if lattice.has(place, Kind.NUMBER) and not is_an_article:
            return


PRODUCTIONS: Productions = (
    (_clock, Kind.CLOCK),
    (_quantities, _NUMBERS),
    (_counts, _NUMBERS),
    (_lists, Kind.NUMBER),
    (_unused_equal_tiles, Kind.PLURAL | Kind.BOTH),
    (_separated_numbers, Kind.NUMBER),
    (_labels, Kind.LABEL | Kind.WORD),
    (_distances, Kind.AWAY_BY),
    (_bracketed, Kind.OPEN),
    (_asides, Kind.ASIDE),
    (_plans, Kind.PLAN),
)
