"""Describes the words that a reading may leave out of every clause, for scoring to price."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, IntEnum, auto
from typing import NamedTuple

from solvers.compte.answers.costs import DOUBT, GUESS
from solvers.compte.answers.grammar.clause_parser import ClauseParser
from solvers.compte.answers.grammar.clauses import Role
from solvers.compte.answers.grammar.verb_objects import GROUP_WORDS, PREPOSITIONS
from solvers.compte.answers.tokens.kinds import KINDS, OPERATIONS, Kind
from solvers.compte.answers.tokens.lattice import Token
from solvers.compte.rules import Op


class Separation(IntEnum):
    """How far skipped words set apart what comes before them from what comes after."""

    NONE = auto()
    PAUSE = auto()  # A comma, `and`, a filler.
    STOP = auto()  # A full stop, a new line, `then`.
    TALK = auto()


class Symbol(Enum):
    """What a skipped item is, as far as a refusal needs to know."""

    POWER = auto()
    UNKNOWN_OPERATION = auto()
    NEGATIVE_SIGN = auto()
    OPENING_BRACKET = auto()
    CLOSING_BRACKET = auto()
    DECIMAL = auto()
    LEADING_MINUS = auto()
    INFIX_WORD = auto()  # `plus`
    SCALER = auto()  # `half`
    OTHER = auto()


class Use(IntEnum):
    """What a skipped item would have been used for, when no other fact about it matters."""

    TALK = auto()
    BRACKETED_NUMBER = auto()  # An opening bracket with a number inside.
    OPERATION = auto()  # Words that ask for a step.
    ARITHMETIC = auto()  # A number or symbol that can only belong to an expression.
    UNIT = auto()  # `seconds`, `away`
    ARITHMETIC_AFTER_A_NUMBER = auto()  # `squared`, or a final `plus`: talk anywhere else.
    OPERATOR_BEFORE_ONE_WORD = auto()  # `plus fiev`: the word may be a badly misspelt number.
    FINAL_PARTICLE = auto()  # `on top`, at the end of a clause.


@dataclass(slots=True)
class SignUse:
    """A sign, which may also be a dash, a bullet or a kiss."""

    has_an_operand: bool
    is_spaced: bool
    follows_a_colon: bool
    is_the_letter_x: bool


class ResultUse(NamedTuple):
    """An `=`, or a word for it, with a result after it."""

    is_a_symbol: bool
    result_is_one_number: bool


class NumberUse(NamedTuple):
    """`one` or `un`, which may be an article or a tile."""

    values: list[int]
    is_listed: bool  # `five and one,`
    is_added: bool  # `un de plus`


AnyUse = Use | SignUse | ResultUse | NumberUse


@dataclass(slots=True)
class Skippable:
    """One meaning of the words from `start` to `end`."""

    symbol: Symbol
    start: int
    end: int
    use: AnyUse = Use.TALK
    cost: int = 0  # How unlikely it is that the words mean this.
    op: Op = "+"
    factor: int = 0  # Of a scaler.


@dataclass(slots=True)
class Skip:
    """One way to move on from a place without reading a clause."""

    end: int
    separation: Separation
    meanings: list[Skippable]


_SEPARATIONS = dict.fromkeys(KINDS.values(), Separation.TALK) | {
    kind: separation
    for separation, kinds in (
        (Separation.NONE, (Kind.COLON, Kind.CLOSE)),
        (Separation.PAUSE, (Kind.COMMA, Kind.AND, Kind.ARTICLE, Kind.FILLER, Kind.IT)),
        (Separation.PAUSE, (Kind.OPEN, Kind.EQUALS, Kind.GIVES, Kind.TOTAL, Kind.PARTICLE)),
        (Separation.STOP, (Kind.STOP, Kind.NEWLINE, Kind.THEN, Kind.RETRACTION, Kind.SIGN)),
    )
    for kind in kinds
}
_SYMBOLS = dict.fromkeys(KINDS.values(), Symbol.OTHER) | {
    Kind.POWER: Symbol.POWER,
    Kind.FORBIDDEN: Symbol.UNKNOWN_OPERATION,
    Kind.NEGATIVE: Symbol.NEGATIVE_SIGN,
    Kind.OPEN: Symbol.OPENING_BRACKET,
    Kind.CLOSE: Symbol.CLOSING_BRACKET,
    Kind.DECIMAL: Symbol.DECIMAL,
    Kind.OPERATOR: Symbol.INFIX_WORD,
    Kind.SCALER: Symbol.SCALER,
}
_NUMBERS = Kind.NUMBER | Kind.DECIMAL | Kind.CLOCK
_FIXED_USES = {
    **dict.fromkeys(KINDS.values(), Use.TALK),
    **dict.fromkeys((Kind.NUMBER, Kind.DECIMAL, Kind.CLOCK), Use.ARITHMETIC),
    **dict.fromkeys((Kind.NEGATIVE, Kind.FRACTION), Use.ARITHMETIC),
    **dict.fromkeys((Kind.VERB, Kind.SCALER, Kind.PLURAL), Use.OPERATION),
    **dict.fromkeys((Kind.UNIT, Kind.AWAY), Use.UNIT),
}
_TALK = Kind.WORD | Kind.COLON
_OBJECTS = Kind.NUMBER | Kind.PLURAL | Kind.IT | Kind.OPEN | GROUP_WORDS
_SKIPPED_WHOLE = (
    Kind.VERB
    | Kind.OPERATOR
    | Kind.SCALER
    | Kind.GROUPED
    | Kind.POWER
    | Kind.FORBIDDEN
    | Kind.GIVES
)


class SkipFinder:
    def __init__(self, parser: ClauseParser) -> None:
        self._parser = parser
        self._lattice = parser.lattice
        self._unmatched = parser.lattice.unmatched_brackets()
        self._found: dict[int, list[Skip]] = {}

    def at(self, place: int) -> list[Skip]:
        """Return the skips that start here. Words that can be plain talk get only that meaning."""
        if place not in self._found:
            self._found[place] = self._find(place)
        return self._found[place]

    def _find(self, place: int) -> list[Skip]:
        tokens = self._lattice.starting[place]
        if len(tokens) > 1 and self._lattice.has(place, _NUMBERS):
            tokens = [token for token in tokens if not token.kind & _NUMBERS] or tokens[:1]
        if len(tokens) == 1 or len({token.end for token in tokens}) == 1:
            return [self._skip(tokens)]
        # `take away` cannot be skipped one word at a time.
        whole = [t.end for t in tokens if t.kind & _SKIPPED_WHOLE and t.cost <= DOUBT]
        nearest = max(whole, default=0)
        return [
            self._skip([token for token in tokens if token.end == end])
            for end in {token.end for token in tokens if token.end >= nearest}
        ]

    def _skip(self, tokens: list[Token]) -> Skip:
        """Return the skip for some tokens of one span: as talk, or else with the likeliest ones."""
        likeliest: list[Token] = []
        for token in tokens:
            if token.kind & _TALK:
                likeliest = [token]
                break
            if not likeliest or token.cost < likeliest[0].cost:
                likeliest = [token]
            elif token.cost == likeliest[0].cost:
                likeliest.append(token)
        if len(likeliest) == 1:
            (only,) = likeliest
            return Skip(only.end, _SEPARATIONS[only.kind], [self._described(only)])
        # Scoring takes the first of the meanings that cost the same.
        likeliest.sort(reverse=True)
        separation = min([_SEPARATIONS[token.kind] for token in likeliest])
        return Skip(likeliest[0].end, separation, list(map(self._described, likeliest)))

    def _described(self, token: Token) -> Skippable:
        kind, start, end, cost, op, value, _ = token
        is_a_leading_minus = start == 0 and op == "-" and kind is Kind.SIGN
        symbol = Symbol.LEADING_MINUS if is_a_leading_minus else _SYMBOLS[kind]
        rule = _RULES.get(kind)
        use = rule(self, token) if rule else _FIXED_USES[kind]
        return Skippable(symbol, start, end, use, cost, op, value)

    def _forbidden(self, token: Token) -> Use:
        is_one_word = token.end == token.start + 1 and self._lattice.is_word(token.start)
        if self._has_an_object(token) or not is_one_word:
            return Use.ARITHMETIC
        return self._postfix(token)

    def _postfix(self, word: Token) -> Use:
        follows_a_colon = self._lattice.has(word.start - 1, Kind.COLON)
        return Use.TALK if follows_a_colon else Use.ARITHMETIC_AFTER_A_NUMBER

    def _grouped(self, words: Token) -> Use:
        # `in brackets` is understood only where the expression goes on after it.
        place = words.end + self._lattice.has(words.end, Kind.COMMA)
        return Use.TALK if self._lattice.next(place, OPERATIONS) else Use.OPERATION

    def _mover(self, word: Token) -> Use:
        clauses = self._parser.clauses(word.start)
        return Use.OPERATION if any(clause.role is Role.STEP for clause in clauses) else Use.TALK

    def _particle(self, word: Token) -> Use:
        return Use.FINAL_PARTICLE if self._lattice.ends_a_clause(word.end) else Use.TALK

    def _determiner(self, word: Token) -> AnyUse:
        lattice = self._lattice
        values = [each.value for each in lattice.at(word.start, Kind.NUMBER) if not each.cost]
        if not values:
            return Use.TALK
        is_listed = lattice.has(word.start - 1, Kind.AND) and lattice.has(word.end, Kind.COMMA)
        is_added = any(lattice.ends_a_clause(t.end) for t in lattice.at(word.end, Kind.PARTICLE))
        return NumberUse(values, is_listed, is_added)

    def _sign(self, sign: Token) -> SignUse:
        lattice = self._lattice
        # Talk after a dash may open with anything, so there only a real number is an operand.
        is_a_dash = sign.op == "-" and lattice.is_word(sign.end)
        operands = self._parser.operands(sign)
        return SignUse(
            has_an_operand=any(term.expr.value or not is_a_dash for term in operands),
            is_spaced=lattice.is_spaced(sign),
            follows_a_colon=lattice.has(sign.start - 1, Kind.COLON),
            is_the_letter_x=lattice.text(sign.start) == "x",
        )

    def _equals(self, link: Token) -> AnyUse:
        lattice = self._lattice
        sizes = [
            term.expr.size
            for term in (self._parser.results(link) if link.cost < GUESS else ())
            if not lattice.has(term.end, Kind.UNIT | Kind.AWAY | Kind.ORDINAL)
            and lattice.has(term.end - 1, Kind.NUMBER | Kind.CLOSE)
            and not lattice.has(term.end - 1, Kind.ARTICLE | Kind.WORD)
        ]
        return ResultUse(link.kind is Kind.EQUALS, 1 in sizes) if sizes else Use.TALK

    def _bracket(self, bracket: Token) -> Use:
        lattice, opens = self._lattice, bracket.kind is Kind.OPEN
        if bracket.start not in self._unmatched:
            holds_a_number = opens and lattice.has(bracket.end, Kind.NUMBER)
            return Use.BRACKETED_NUMBER if holds_a_number else Use.TALK
        inside = lattice.text(bracket.end if opens else bracket.start - 1)
        return Use.ARITHMETIC if inside.isdecimal() or inside in "()" else Use.TALK

    def _operator(self, word: Token) -> Use:
        # `plus` and `over` are everyday words too, when nothing around them is a number.
        lattice = self._lattice
        leads = [word, *lattice.at(word.end, PREPOSITIONS)[:1]]
        if any(map(self._has_an_object, leads)) or lattice.has(word.end, Kind.ARTICLE):
            return Use.OPERATION
        if not lattice.is_word(word.end):
            return self._postfix(word)
        after = word.end + 1
        is_alone = lattice.has(after, OPERATIONS) or lattice.ends_a_clause(after)
        is_unknown = lattice.has(word.end, Kind.WORD)
        return Use.OPERATOR_BEFORE_ONE_WORD if is_alone and is_unknown else Use.TALK

    def _has_an_object(self, word: Token) -> bool:
        return any(not token.cost for token in self._lattice.next(word.end, _OBJECTS))


_RULES: dict[Kind, Callable[[SkipFinder, Token], AnyUse]] = {
    Kind.SIGN: SkipFinder._sign,
    Kind.OPERATOR: SkipFinder._operator,
    Kind.GROUPED: SkipFinder._grouped,
    Kind.MOVER: SkipFinder._mover,
    Kind.PARTICLE: SkipFinder._particle,
    **dict.fromkeys((Kind.ARTICLE, Kind.ONE_OF), SkipFinder._determiner),
    **dict.fromkeys((Kind.EQUALS, Kind.GIVES), SkipFinder._equals),
    **dict.fromkeys((Kind.OPEN, Kind.CLOSE), SkipFinder._bracket),
    **dict.fromkeys((Kind.POWER, Kind.FORBIDDEN), SkipFinder._forbidden),
}
