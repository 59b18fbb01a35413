"""Tells whether a message is arithmetic or talk, without knowing the draw."""

from collections.abc import Iterator
from dataclasses import dataclass

from solvers.compte.answers.costs import GUESS, Budget, LimitError
from solvers.compte.answers.grammar.arithmetic import Arithmetic
from solvers.compte.answers.grammar.clause_parser import ClauseParser
from solvers.compte.answers.grammar.clauses import Clause, Role, Wording
from solvers.compte.answers.grammar.expressions import Equation, Expr, Numeral, Reference, leaves
from solvers.compte.answers.scoring.number_pool import NumberPool
from solvers.compte.answers.scoring.references import ReferenceResolver
from solvers.compte.answers.tokens import respelling
from solvers.compte.answers.tokens.kinds import EQUALITIES, Kind
from solvers.compte.answers.tokens.lattice import Lattice, Token
from solvers.compte.answers.tokens.lexer import tokenise
from solvers.compte.answers.verdict import MAX_LENGTH

_BUDGET = 500
_WHOLE_NUMBERS = Arithmetic(fractions=False)
# These signs separate two numbers as often as they join them.
_SEPARATORS = ("-", "/", ":", "·")


@dataclass(frozen=True, slots=True)
class Classification:
    """The numbers of a message, without those of talk, and whether it is arithmetic.

    `is_sum` says that it holds an operation that can be nothing else. `may_be_sum` is true as well
    when its only signs could equally separate two numbers, as in `7-3`.
    """

    numbers: tuple[int, ...]
    is_sum: bool
    may_be_sum: bool


def classify_message(text: str) -> Classification:
    """Return the numbers in a message, and whether it is arithmetic. Never raises."""
    lattice = tokenise(respelling.with_card_values(text[:MAX_LENGTH]))
    try:
        clauses = list(_longest_clauses(ClauseParser(lattice, _WHOLE_NUMBERS, Budget(_BUDGET))))
    except LimitError:
        is_sum = any(_is_sure(lattice, token) for token in _tokens(lattice, 0, lattice.end))
        return Classification(tuple(_numbers(lattice, [], is_sum)), is_sum, is_sum)
    steps = [clause for clause in clauses if clause.role is not Role.QUANTITY]
    is_sum = any(_is_a_sum(lattice, step) for step in steps) or _breaks_a_rule(lattice)
    talk = [clause for clause in clauses if clause.role is Role.QUANTITY]
    may_be_sum = is_sum or bool(steps) or respelling.is_a_sum_with_letters(text[:MAX_LENGTH])
    return Classification(tuple(_numbers(lattice, talk, is_sum)), is_sum, may_be_sum)


def _longest_clauses(parser: ClauseParser) -> Iterator[Clause]:
    """Yield the steps and quantities of a text, taking the longest clause at each place."""
    lattice, place = parser.lattice, 0
    while place < lattice.end:
        clauses = [
            clause for clause in parser.clauses(place) if _is_step_or_quantity(lattice, clause)
        ]
        if clauses:
            clause = max(clauses, key=lambda c: (c.end, c.role is Role.QUANTITY, -c.cost))
            yield clause
            place = clause.end
        else:
            place = _next_place(lattice.starting[place], place)


def _is_step_or_quantity(lattice: Lattice, clause: Clause) -> bool:
    if clause.role is Role.QUANTITY:
        return True
    if clause.role not in (Role.STEP, Role.IMPLIED):
        return False
    if lattice.has(clause.start, Kind.AND | Kind.BY) or clause.role is Role.IMPLIED:
        return lattice.has(clause.start, Kind.AND | Kind.BY) and _comes_true(lattice, clause)
    numbers = sum(not isinstance(leaf, Reference) for leaf in leaves(clause.expr))
    if numbers == clause.expr.size > 1:
        return True
    # A step with no subject is easily seen in talk: `over 3 days`, `plus that`, `nice - 3`.
    if clause.cost >= GUESS or lattice.has(clause.end, Kind.UNIT):
        return False
    if lattice.text(clause.start) in _SEPARATORS:
        return clause.start == 0
    return numbers > 0 or lattice.has(clause.start, Kind.VERB | Kind.MOVER)


def _comes_true(lattice: Lattice, clause: Clause) -> bool:
    """Return whether a step with no sign makes its stated result, as `25 and 5 make 30` does."""
    subjects = lattice.at(clause.start - 1, Kind.NUMBER) if clause.start else []
    pool = NumberPool((), frozenset(), tuple(Numeral(token.value) for token in subjects[:1]))
    meanings = ReferenceResolver(_WHOLE_NUMBERS).meanings(pool, clause.expr)
    return any(_is_true(written) for written, _ in meanings)


def _is_a_sum(lattice: Lattice, step: Clause) -> bool:
    """Return whether a step can only be arithmetic, unlike `7-3` or `24/7`."""
    tokens = list(_tokens(lattice, step.start, step.end))
    if not any(token.kind is Kind.SIGN for token in tokens):
        # `963 (25)` is a product only to someone who expects one.
        return step.connective is None or step.connective.wording is not Wording.BRACKET
    if any(token.kind is Kind.OPEN or _is_sure(lattice, token) for token in tokens):
        return True
    # Its signs may be mere separators, unless they come last or a result confirms them.
    results = [
        number.value
        for link in lattice.at(step.end, EQUALITIES)
        for number in lattice.next(link.end, Kind.NUMBER)
    ]
    is_a_pair = step.expr.size == 2 and lattice.has(step.end, Kind.EQUALS) and bool(results)
    is_polish = lattice.has(step.end - 1, Kind.SIGN)
    return is_a_pair or is_polish or step.expr.value in results or _is_true(step.expr)


def _is_true(written: Expr) -> bool:
    return isinstance(written, Equation) and written.sides[0].value == written.value


def _is_sure(lattice: Lattice, token: Token) -> bool:
    """Return whether a token can only be an operation."""
    if token.kind is Kind.SIGN:
        return lattice.text(token.start) not in _SEPARATORS
    return token.kind in (Kind.OPERATOR, Kind.VERB) and not token.cost


def _breaks_a_rule(lattice: Lattice) -> bool:
    """Return whether the text uses a forbidden operation, as in `5^3` or `sqrt 25`."""
    for place in range(lattice.end):
        for token in lattice.at(place, Kind.POWER | Kind.FORBIDDEN):
            follows = lattice.has(place - 1, Kind.NUMBER | Kind.CLOSE)
            is_sure = not (token.cost or lattice.has(place, Kind.UNIT))
            if is_sure and (follows or lattice.has(token.end, Kind.NUMBER | Kind.OPEN)):
                return True
    return False


def _numbers(lattice: Lattice, talk: list[Clause], is_sum: bool) -> Iterator[int]:
    """Yield the likeliest value of each number that is outside these clauses of talk."""
    ends = {clause.start: clause.end for clause in talk}
    place = 0
    while place < lattice.end:
        tokens = lattice.starting[place]
        numbers = [t for t in tokens if t.kind & (Kind.NUMBER | Kind.PLURAL) and t.cost < GUESS]
        if place in ends:
            place = ends[place]
        elif numbers and not lattice.has(place, Kind.WORD) and not _opens_an_idiom(lattice, place):
            # Outside arithmetic, `3 100` and `3,100` are two numbers of a list.
            in_a_list = not is_sum and not lattice.is_word(place)
            number = min(numbers, key=lambda t: (t.end,) if in_a_list else (t.cost, -t.end))
            yield number.value
            place = number.end
        else:
            place = _next_place(tokens, place)


def _opens_an_idiom(lattice: Lattice, place: int) -> bool:
    """Return whether a number word here is only the start of an idiom, as in `un peu`."""
    return any(token.end > place + 1 for token in lattice.at(place, Kind.WORD))


def _next_place(tokens: list[Token], place: int) -> int:
    """Return the end of the idiom that starts here, or else the next place."""
    idioms = [token.end for token in tokens if token.kind is Kind.WORD and not token.cost]
    return max(idioms, default=place + 1)


def _tokens(lattice: Lattice, start: int, end: int) -> Iterator[Token]:
    return (token for place in range(start, end) for token in lattice.starting[place])
