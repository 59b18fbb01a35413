"""Parses the steps and results that can start at a place.

    step   = expr | sign expr | number "=" expr | verb exprs [preposition expr]
           | "take" exprs "off" [expr] | "double" | reverse Polish
    result = "=" expr

It knows nothing of the draw. A step with no subject, such as `times 4`, gets the reference `it`.
"""

from collections.abc import Iterator

from solvers.compte.answers.costs import DOUBT, GUESS
from solvers.compte.answers.grammar.clauses import (
    Clause,
    Connective,
    Productions,
    Role,
    Wording,
)
from solvers.compte.answers.grammar.expression_parser import FACTORS, ExpressionParser, Term
from solvers.compte.answers.grammar.expressions import (
    IT,
    MAX_SIZE,
    DecimalNumeral,
    Expr,
    Numeral,
    Reference,
    equation,
)
from solvers.compte.answers.grammar.verb_objects import (
    PREPOSITIONS,
    ObjectList,
    group_reference,
    groups_at,
    reverses,
)
from solvers.compte.answers.tokens.kinds import EQUALITIES, KINDS, OPERATIONS, Kind
from solvers.compte.answers.tokens.lattice import Token
from solvers.compte.rules import OPS, Op

_SEPARATORS = Kind.AND | Kind.THEN | Kind.COMMA
_WORDINGS = {
    Kind.VERB: Wording.VERB,
    Kind.OPERATOR: Wording.INFIX_WORD,
    Kind.PARTICLE: Wording.PARTICLE,
    Kind.BY: Wording.BY,
    Kind.OPEN: Wording.BRACKET,
}
_CONNECTIVES = {
    (kind, op): Connective(_WORDINGS.get(kind, Wording.OTHER), op)
    for kind in KINDS.values()
    for op in OPS
}


def written_out(parser: ExpressionParser, place: int) -> list[Clause]:
    """Return the clauses that are one expression: `25`, `25+5`, `times 4`."""
    found = []
    for term in parser.exprs(place) if parser.lattice.has(place, FACTORS) else ():
        if isinstance(term.expr, (Numeral, DecimalNumeral)):
            found.append(Clause(Role.NUMBER, place, term.end, term.cost, term.expr))
        elif term.expr is not IT:
            found.append(_step(place, term))
    if parser.lattice.has(place, OPERATIONS):
        found += [_step(place, term) for term in parser.chains(Term(IT, place)) if term.end > place]
    return found


def _results(parser: ExpressionParser, link: Token) -> Iterator[Clause]:
    for said in parser.results(link):
        cost = link.cost + said.cost
        yield Clause(Role.RESULT, link.start, said.end, cost, said.expr, _connective(said.last))


def _headings(parser: ExpressionParser, number: Token) -> Iterator[Clause]:
    """Parse a result that is written before its step or chain of steps: `120 = 30x4`."""
    lattice, start, said = parser.lattice, number.start, Numeral(number.value)
    announced = [*parser.announced(number.end)]
    for dash in lattice.at(number.end, Kind.SIGN):
        if dash.op == "-" and lattice.is_spaced(dash):
            announced += [(dash, t) for t in parser.exprs(dash.end) if t.expr.size > 1]
    for link, term in announced:
        cost = number.cost + link.cost
        if link.kind is not Kind.SIGN or term.expr.value == number.value:
            whole = equation(term.expr, said)
            yield Clause(Role.STEP, start, term.end, cost + term.cost, whole)
        if lattice.next(
            term.end, EQUALITIES | Kind.COMMA if link.kind is Kind.SIGN else EQUALITIES
        ):
            yield Clause(Role.HEADING, start, link.end, cost + 2 * DOUBT, said)


def _commands(parser: ExpressionParser, verb: Token) -> Iterator[Clause]:
    """Parse a verb and its objects: `add 4 to 700`, `multiply 25 and 4`, `add them`."""
    lattice, op = parser.lattice, verb.op
    connective = _connective(verb)
    lists = parser.object_lists(verb.end, parser.exprs)
    for them in groups_at(lattice, verb.end):
        whole: Expr = group_reference(them, op)
        yield Clause(Role.STEP, verb.start, them.end, verb.cost + them.cost, whole)
        if op in "+-":
            lists.append(ObjectList((group_reference(them, "+"),), them.end, them.cost + DOUBT))
    for exprs, end, cost in lists:
        cost += verb.cost
        if len(exprs) > 1:
            whole = parser.arithmetic.joined(exprs[0], op, exprs[1:])
            yield Clause(Role.STEP, verb.start, end, cost, whole, connective)
        if len(exprs) > 1 or isinstance(exprs[0], Reference):
            whole = parser.arithmetic.joined(IT, op, exprs)
            yield Clause(Role.STEP, verb.start, end, cost + DOUBT, whole, connective)
        for link in lattice.next(end, PREPOSITIONS):
            # `increase 5 by 3` has one object. After a list, `by` opens a step of its own.
            is_a_new_step = link.kind is Kind.BY and op in "+-" and len(exprs) > 1
            if not is_a_new_step and (is_reversed := reverses(op, link.kind)) is not None:
                yield from _linked(parser, verb, ObjectList(exprs, link.end, cost), is_reversed)
            # `augmente le résultat de 8`
            if link.kind is Kind.FROM and exprs == (IT,):
                yield from _linked(parser, verb, ObjectList(exprs, link.end, cost + GUESS), False)


def _linked(
    parser: ExpressionParser, verb: Token, objects: ObjectList, is_reversed: bool
) -> Iterator[Clause]:
    """Finish a command with the term after its preposition: the 700 of `add 4 to 700`."""
    is_scaled = verb.op in "*/" and not is_reversed
    factors = parser.multipliers(objects.end) if is_scaled else parser.factors(objects.end)
    longer = [t.dearer_by(DOUBT) for t in parser.exprs(objects.end) if t.last]
    for other in factors + longer:
        first, *rest = (other.expr, *objects.exprs) if is_reversed else (*objects.exprs, other.expr)
        whole = parser.arithmetic.joined(first, verb.op, rest)
        yield Clause(
            Role.STEP,
            verb.start,
            other.end,
            objects.cost + other.cost,
            whole,
            _connective(verb),
        )


def _with_particle(parser: ExpressionParser, first: Token) -> Iterator[Clause]:
    """Parse a phrasal verb: `take 4 off`, `put the 3 on`, `put it with the 25`."""
    place, cost = first.end, first.cost
    lists = parser.object_lists(place, parser.exprs)
    lists += [
        ObjectList((group_reference(t, "+"),), t.end, t.cost)
        for t in groups_at(parser.lattice, place)
    ]
    for exprs, end, price in lists:
        for word in parser.lattice.at(end, Kind.PARTICLE | Kind.FROM | Kind.TO | Kind.WITH):
            op: Op = "-" if word.kind is Kind.FROM else word.op
            if word.kind is not Kind.PARTICLE and op != first.op:
                continue
            verb = first._replace(kind=Kind.VERB, op=op)
            if word.kind is Kind.PARTICLE:
                whole = parser.arithmetic.joined(IT, op, exprs)
                total = cost + price + word.cost
                yield Clause(Role.STEP, first.start, word.end, total, whole, _connective(verb))
            yield from _linked(parser, verb, ObjectList(exprs, word.end, cost + price), True)


def _comparisons(parser: ExpressionParser, number: Token) -> Iterator[Clause]:
    """Parse a step that opens with its operand: `4 less than 700`, `4 off 700`, `6 fois`."""
    lattice, operand = parser.lattice, Numeral(number.value)
    for word in lattice.at(number.end, Kind.PARTICLE):
        links = lattice.at(word.end, Kind.THAN) or lattice.at(number.end, Kind.FROM)
        for link in links:
            verb = word._replace(start=number.start, kind=Kind.VERB)
            yield from _linked(parser, verb, ObjectList((operand,), link.end, number.cost), True)
    for word in lattice.at(number.end, Kind.OPERATOR):
        if word.op == "*" and lattice.ends_a_clause(word.end):
            whole = parser.arithmetic.operation(IT, "*", operand)
            yield Clause(Role.IMPLIED, number.start, word.end, number.cost + GUESS, whole)


def _particle_alone(parser: ExpressionParser, lead: Token) -> Iterator[Clause]:
    """Parse a particle with no verb: `the 2 on top`, `and 7 more`, `et encore 4`."""
    for objects in parser.object_lists(lead.end, parser.factors):
        for particle in (
            parser.lattice.at(objects.end, Kind.PARTICLE) if objects.exprs[0].value else ()
        ):
            whole = parser.arithmetic.joined(IT, particle.op, objects.exprs)
            role = Role.GUESSED if lead.kind is Kind.COMMA else _role_before(parser, particle.end)
            # `300, 10 off` is likelier a distance, even if a 10 is left.
            may_be_talk = lead.kind is Kind.COMMA and parser.lattice.has(objects.end, Kind.AWAY)
            cost = objects.cost + GUESS + 2 * DOUBT * may_be_talk
            yield Clause(role, lead.start, particle.end, cost, whole)
    for particle in parser.lattice.at(lead.end, Kind.PARTICLE):
        for term in parser.factors(particle.end) if particle.cost == 0 else ():
            whole = parser.arithmetic.operation(IT, particle.op, term.expr)
            if lead.kind & (Kind.AND | Kind.THEN) and parser.lattice.ends_a_clause(term.end):
                yield Clause(Role.STEP, lead.start, term.end, term.cost + 2 * GUESS, whole)


def _alone(parser: ExpressionParser, word: Token) -> Iterator[Clause]:
    """Parse an operation that names no number: `doubled`, `j'additionne`, `the difference`."""
    links = parser.lattice.at(word.end, PREPOSITIONS)
    if word.kind is Kind.VERB and any(parser.lattice.has(t.end, Kind.NUMBER) for t in links):
        return
    whole: Expr = Reference(word.op)
    if word.kind is Kind.SCALER:
        whole = parser.arithmetic.operation(IT, word.op, Numeral(word.value))
    cost = word.cost + (DOUBT if word.kind is Kind.SCALER else GUESS)
    cost += GUESS * any(term.cost < GUESS for term in parser.factors(word.end))
    yield Clause(_role_before(parser, word.end), word.start, word.end, cost, whole)


def _role_before(parser: ExpressionParser, place: int) -> Role:
    """Return STEP if the clause ends here, or GUESSED if more words may change its sense."""
    is_clear = parser.lattice.ends_a_clause(place) or parser.lattice.has(place, Kind.NUMBER)
    return Role.STEP if is_clear else Role.GUESSED


def _repeats(parser: ExpressionParser, separator: Token) -> Iterator[Clause]:
    """Parse one more object for the verb before: `and the 3`, `puis par 9`, `, 3 off`."""
    lattice = parser.lattice
    links = lattice.next(separator.end, Kind.BY)
    for link, place in [(None, separator.end), *((link, link.end) for link in links)]:
        for term in parser.multipliers(place) if link else parser.factors(place):
            particles = lattice.at(term.end, Kind.PARTICLE)
            end = particles[0].end if particles else term.end
            is_a_list = lattice.has(end, Kind.COMMA | Kind.AND) and lattice.next(
                end + 1, Kind.NUMBER | Kind.AND | Kind.THEN
            )
            is_marked = link or particles or is_a_list or lattice.has(place, Kind.ARTICLE)
            if term.expr is IT or lattice.has(end, Kind.SIGN | Kind.UNIT):
                continue
            if is_marked or separator.kind is not Kind.COMMA:
                cost = separator.cost + term.cost + DOUBT * (not particles)
                word = link or (particles[0] if particles else separator)
                yield Clause(Role.REPEAT, separator.start, end, cost, term.expr, _connective(word))


def _reverse_polish(parser: ExpressionParser, first: Token) -> Iterator[Clause]:
    lattice = parser.lattice
    second = first.end + lattice.has(first.end, Kind.FILLER | Kind.COMMA)
    opens_a_row = not lattice.has(first.start - 1, Kind.NUMBER | Kind.COMMA)
    if first.end > first.start + 1 or not (opens_a_row and lattice.text(second).isdecimal()):
        return
    stack: list[Expr] = []
    place = end = first.start
    whole: Expr = IT
    while place < first.start + 2 * MAX_SIZE:
        parser.budget.spend()
        if lattice.text(place).isdecimal():
            stack.append(Numeral(int(lattice.text(place))))
        elif len(stack) > 1 and (signs := lattice.at(place, Kind.SIGN)):
            right = stack.pop()
            stack.append(parser.arithmetic.operation(stack.pop(), signs[0].op, right))
        elif not lattice.has(place, Kind.FILLER | Kind.COMMA):
            break
        place += 1
        if len(stack) == 1 and lattice.has(place - 1, Kind.SIGN):
            end, whole = place, stack[0]
    if end > first.start and not lattice.has(end, Kind.NUMBER | Kind.OPEN):
        yield Clause(Role.STEP, first.start, end, 0, whole, _CONNECTIVES[Kind.SIGN, "+"])


def _connective(word: Token | None) -> Connective | None:
    return _CONNECTIVES[word.kind, word.op] if word else None


def _step(start: int, term: Term) -> Clause:
    return Clause(Role.STEP, start, term.end, term.cost, term.expr, _connective(term.last))


PRODUCTIONS: Productions = (
    (_results, EQUALITIES | Kind.TOTAL),
    (_headings, Kind.NUMBER),
    (_commands, Kind.VERB | Kind.OPERATOR),
    (_with_particle, Kind.MOVER),
    (_comparisons, Kind.NUMBER),
    (_particle_alone, Kind.ARTICLE | Kind.WITH | _SEPARATORS),
    (_alone, Kind.SCALER | Kind.VERB | Kind.NOUN),
    (_repeats, _SEPARATORS),
    (_reverse_polish, Kind.NUMBER),
)
