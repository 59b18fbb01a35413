"""The price of leaving a token unread. It is high wherever the token could be part of a step."""

from collections.abc import Callable
from functools import cache

from solvers.compte.answers.costs import (
    DOUBT,
    GUESS,
    PLANNED,
    STRAY,
    UNREAD_NUMBER,
    UNREAD_OPERATION,
)
from solvers.compte.answers.grammar.clause_parser import Grammar
from solvers.compte.answers.grammar.clauses import Role
from solvers.compte.answers.grammar.expression_parser import OPERATIONS
from solvers.compte.answers.grammar.verb_objects import GROUPS, PREPOSITIONS
from solvers.compte.answers.scoring.reading import Reading, Separation, Unread
from solvers.compte.answers.tokens.lattice import Kind, Lattice, Token

_GAPS = {
    **dict.fromkeys((Kind.COLON, Kind.CLOSE), Separation.NONE),
    **dict.fromkeys((Kind.COMMA, Kind.AND, Kind.ARTICLE, Kind.FILLER, Kind.IT), Separation.PAUSE),
    **dict.fromkeys(
        (Kind.OPEN, Kind.EQUALS, Kind.GIVES, Kind.TOTAL, Kind.PARTICLE), Separation.PAUSE
    ),
    **dict.fromkeys(
        (Kind.STOP, Kind.NEWLINE, Kind.THEN, Kind.RETRACTION, Kind.SIGN), Separation.STOP
    ),
}
_NUMBERS = (Kind.NUMBER, Kind.DECIMAL, Kind.CLOCK)
_FLAT_PRICES = {
    **dict.fromkeys((*_NUMBERS, Kind.NEGATIVE, Kind.FRACTION), STRAY),
    **dict.fromkeys((Kind.VERB, Kind.SCALER, Kind.PLURAL), UNREAD_OPERATION),
}
_OBJECTS = (Kind.NUMBER, Kind.PLURAL, Kind.IT, Kind.OPEN, *GROUPS)
_WEIGHTY = (
    Kind.VERB,
    Kind.OPERATOR,
    Kind.SCALER,
    Kind.POWER,
    Kind.FORBIDDEN,
    Kind.GIVES,
    Kind.GROUPED,
)


class SkipScorer:
    def __init__(self, grammar: Grammar) -> None:
        self._grammar = grammar
        self._lattice = lattice = grammar.lattice
        self._choices = cache(self._choices_at)
        self._unmatched = _unmatched_brackets(lattice)
        self._prices: dict[Kind, Callable[[Reading, Token], int]] = {
            Kind.SIGN: self._sign,
            Kind.OPERATOR: self._operator,
            Kind.GROUPED: self._grouped,
            Kind.MOVER: self._mover,
            Kind.PARTICLE: self._particle,
            **dict.fromkeys((Kind.ARTICLE, Kind.ONE_OF), self._determiner),
            **dict.fromkeys((Kind.EQUALS, Kind.GIVES), self._equals),
            **dict.fromkeys((Kind.OPEN, Kind.CLOSE), self._bracket),
            **dict.fromkeys((Kind.POWER, Kind.FORBIDDEN), self._forbidden),
            **dict.fromkeys((Kind.UNIT, Kind.AWAY), self._unit),
        }

    def passing(self, reading: Reading, place: int, may_stray: bool) -> list[tuple[int, Reading]]:
        """The ways to pass over what starts here. A word is as dear as its dearest meaning."""
        ways = []
        for end, gap, meanings in self._choices(place):
            price, token = max([(self._price(reading, token), token) for token in meanings])
            if price < UNREAD_OPERATION:
                ways.append((end, reading.passing(gap, token.cost + price)))
            elif price < STRAY or may_stray:
                unread = Unread(token, len(reading.steps), price >= STRAY)
                # Before any step, a verb may well belong to a plan.
                price = price if unread.is_stray or reading.steps else PLANNED
                ways.append((end, reading.passing(Separation.TALK, token.cost + price, unread)))
        return ways

    def _choices_at(self, place: int) -> list[tuple[int, Separation, list[Token]]]:
        """The meanings of each stretch that starts here, or only the one that is plainly talk."""
        tokens = self._lattice.starting[place]
        if len(tokens) == 1:
            return [(tokens[0].end, _GAPS.get(tokens[0].kind, Separation.TALK), tokens)]
        tokens = [token for token in tokens if token.kind not in _NUMBERS] or tokens[:1]
        # `take away` cannot be slipped past one word at a time.
        weighty = [token.end for token in tokens if token.kind in _WEIGHTY and token.cost <= DOUBT]
        choices = []
        for end in {token.end for token in tokens if token.end >= max(weighty, default=0)}:
            meanings = [token for token in tokens if token.end == end]
            talk = [token for token in meanings if token.kind in (Kind.WORD, Kind.COLON)]
            least = min(token.cost for token in meanings)
            meanings = talk[:1] or [token for token in meanings if token.cost == least]
            gap = min(_GAPS.get(token.kind, Separation.TALK) for token in meanings)
            choices.append((end, gap, meanings))
        return choices

    def _price(self, reading: Reading, token: Token) -> int:
        rule = self._prices.get(token.kind)
        return rule(reading, token) if rule else _FLAT_PRICES.get(token.kind, 0)

    def _forbidden(self, reading: Reading, token: Token) -> int:
        touches = self._follows_a_number(reading, token) or self._has_an_object(token)
        is_one_word = token.end == token.start + 1 and self._lattice.is_word(token.start)
        return STRAY if touches or not is_one_word else 0

    def _grouped(self, _: Reading, words: Token) -> int:
        """`in brackets` is understood only where the sum goes on after it."""
        place = words.end + self._lattice.has(words.end, Kind.COMMA)
        return 0 if self._lattice.next(place, *OPERATIONS) else UNREAD_OPERATION

    def _mover(self, _: Reading, word: Token) -> int:
        clauses = self._grammar.clauses(word.start)
        return UNREAD_OPERATION * any(clause.role is Role.STEP for clause in clauses)

    def _particle(self, reading: Reading, word: Token) -> int:
        """In `times 9, and the 1 on top`, the 1 is no factor."""
        is_a_factor = reading.awaits_a_result and reading.verb and reading.verb.op in "*/"
        is_stranded = reading.gap is Separation.NONE and self._lattice.ends_a_clause(word.end)
        return UNREAD_OPERATION * bool(is_a_factor and is_stranded)

    def _determiner(self, reading: Reading, word: Token) -> int:
        """In `five and one,` and `un de plus` it introduces nothing, so it is a tile."""
        lattice = self._lattice
        numbers = lattice.at(word.start, Kind.NUMBER)
        if not any(each.value in reading.pool.available and not each.cost for each in numbers):
            return 0
        is_listed = lattice.has(word.start - 1, Kind.AND) and lattice.has(word.end, Kind.COMMA)
        is_put_on = any(lattice.ends_a_clause(t.end) for t in lattice.at(word.end, Kind.PARTICLE))
        return UNREAD_NUMBER * (is_listed or (is_put_on and bool(reading.steps)))

    def _unit(self, reading: Reading, _: Token) -> int:
        """It shows that the number before it was talk."""
        return GUESS * (reading.gap is Separation.NONE)

    def _sign(self, reading: Reading, sign: Token) -> int:
        """A sign is punctuation in talk, and may be where it stands apart between two steps."""
        lattice = self._lattice
        follows = self._follows_a_number(reading, sign)
        is_loose = lattice.is_spaced(sign)
        if not (self._has_an_operand(sign) or follows):
            return 0
        if not is_loose:
            is_a_dash = sign.op == "-" and not follows and lattice.is_word(sign.end)
            return GUESS + DOUBT if is_a_dash else STRAY
        if self._grammar.opens_a_step(sign.end):
            if follows and reading.awaits_a_result:
                return STRAY
            return PLANNED if sign.op == "+" and reading.steps else 2 * DOUBT
        if self._has_an_operand(sign):
            clauses = self._grammar.clauses(sign.end)
            is_talk = any(clause.role in (Role.QUANTITY, Role.DISTANCE) for clause in clauses)
            price = DOUBT if is_talk else GUESS + DOUBT
            return price if sign.op == "-" and (is_talk or reading.steps or sign.start) else STRAY
        is_finished = reading.open_step and not reading.awaits_a_result
        is_a_kiss = lattice.text(sign.start) == "x" and reading.open_step
        return 0 if sign.op == "-" or (sign.op != "+" and (is_finished or is_a_kiss)) else STRAY

    def _equals(self, reading: Reading, link: Token) -> int:
        """A result cannot be ignored where it stands right after its sum."""
        lattice = self._lattice
        if not reading.open_step or link.cost >= GUESS:
            return 0
        results = [
            term
            for term in self._grammar.results(link)
            if not lattice.has(term.end, Kind.UNIT, Kind.AWAY, Kind.ORDINAL)
            and lattice.has(term.end - 1, Kind.NUMBER, Kind.CLOSE)
            and not lattice.has(term.end - 1, Kind.ARTICLE, Kind.WORD)
        ]
        if link.kind is Kind.EQUALS:
            return STRAY if results else 0
        is_claimed = any(
            reading.gap <= (Separation.PAUSE if term.expr.size == 1 else Separation.NONE)
            for term in results
        )
        return STRAY if is_claimed and reading.awaits_a_result else 0

    def _bracket(self, _: Reading, bracket: Token) -> int:
        lattice = self._lattice
        if bracket.start not in self._unmatched:
            return DOUBT * lattice.has(bracket.end, Kind.NUMBER) * (bracket.kind is Kind.OPEN)
        inside = bracket.end if bracket.kind is Kind.OPEN else bracket.start - 1
        return STRAY if lattice.text(inside).isdecimal() or lattice.text(inside) in "()" else 0

    def _operator(self, reading: Reading, word: Token) -> int:
        """`plus` and `over` are everyday words too, when nothing around them is a number."""
        lattice = self._lattice
        if self._has_an_object(word) or lattice.has(word.end, Kind.ARTICLE):
            return UNREAD_OPERATION
        if lattice.has(word.end, *PREPOSITIONS) and self._has_an_object(
            lattice.at(word.end, *PREPOSITIONS)[0]
        ):
            return UNREAD_OPERATION
        if not lattice.is_word(word.end):
            return STRAY * self._follows_a_number(reading, word)
        # One word after it, and no more, may be a number spelt past knowing.
        after = word.end + 1
        is_alone = lattice.has(after, *OPERATIONS) or lattice.ends_a_clause(after)
        is_in_a_sum = reading.open_step is not None or reading.gap is Separation.NONE
        return UNREAD_OPERATION * (lattice.has(word.end, Kind.WORD) and is_alone and is_in_a_sum)

    def _follows_a_number(self, reading: Reading, token: Token) -> bool:
        before = token.start - 1
        return reading.gap is Separation.NONE and not self._lattice.has(before, Kind.COLON)

    def _has_an_operand(self, sign: Token) -> bool:
        """Whether a sum could go on after a sign. Talk after a dash may open with anything."""
        is_a_dash = sign.op == "-" and self._lattice.is_word(sign.end)
        terms = self._grammar.parser.operands(sign)
        return any(term.expr.value or not is_a_dash for term in terms)

    def _has_an_object(self, word: Token) -> bool:
        return any(not token.cost for token in self._lattice.next(word.end, *_OBJECTS))


def _unmatched_brackets(lattice: Lattice) -> set[int]:
    opened: list[int] = []
    unopened = []
    for place, atom in enumerate(lattice.atoms):
        if atom.text == "(":
            opened.append(place)
        elif atom.text == ")" and opened:
            opened.pop()
        elif atom.text == ")":
            unopened.append(place)
    return {*opened, *unopened}
