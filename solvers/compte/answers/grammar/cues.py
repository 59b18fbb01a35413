"""Facts about the words around a clause, which the later stages weigh instead of its tokens."""

from typing import Literal

from solvers.compte.answers.costs import GUESS
from solvers.compte.answers.grammar.clause_parser import ClauseParser
from solvers.compte.answers.grammar.expressions import Value
from solvers.compte.answers.tokens.kinds import CLAUSE_ENDS, EQUALITIES, Kind, Kinds
from solvers.compte.rules import Op

_Side = Literal["before", "first", "last", "after"]
_BEFORE_A_CONCLUSION = CLAUSE_ENDS | Kind.COLON | Kind.THEN | Kind.EQUALS


class _Cue:
    """A cue that holds when a token of one of these kinds stands at one side of the clause."""

    def __init__(self, side: _Side, kinds: Kinds) -> None:
        self._from_start = side in ("before", "first")
        self._offset = -1 if side in ("before", "last") else 0
        self._kinds = kinds

    def __get__(self, cues: "Cues", owner: type) -> bool:
        edge = cues._start if self._from_start else cues._end
        return cues._lattice.has(edge + self._offset, self._kinds)


class Cues:
    """The cues of one clause. Each is worked out when asked for, as some spend the work budget."""

    follows_an_aside_marker = _Cue("before", Kind.ASIDE)  # `without` 3
    follows_a_result_word = _Cue("before", Kind.GIVES)  # `makes` 30
    follows_an_equality = _Cue("before", EQUALITIES)
    follows_a_claim = _Cue("before", Kind.CLAIM | Kind.TOTAL)  # `got` 812, `total` 812
    follows_then = _Cue("before", Kind.THEN)
    follows_a_separator = _Cue("before", CLAUSE_ENDS | Kind.OPEN | Kind.SIGN | Kind.AND | Kind.THEN)
    opens_a_sentence = _Cue("before", Kind.STOP | Kind.NEWLINE)

    opens_with_a_scaler = _Cue("first", Kind.SCALER)  # `double`, `twice`
    opens_with_a_verb = _Cue("first", Kind.VERB)
    opens_with_a_noun = _Cue("first", Kind.NOUN)  # `the sum`, `together`
    opens_with_a_result_word = _Cue("first", Kind.GIVES)  # `leaving 96`
    ends_with_a_particle = _Cue("last", Kind.PARTICLE)  # `4 off`
    ends_with_equals = _Cue("last", Kind.EQUALS)

    precedes_equals = _Cue("after", Kind.EQUALS)
    precedes_and = _Cue("after", Kind.AND)
    precedes_a_colon = _Cue("after", Kind.COLON)
    precedes_a_list_separator = _Cue("after", Kind.COMMA | Kind.AND | Kind.STOP)
    precedes_talk_or_a_unit = _Cue("after", Kind.WORD | Kind.GIVES | Kind.UNIT | Kind.AWAY)
    precedes_talk_or_a_filler = _Cue("after", Kind.WORD | Kind.GIVES | Kind.FILLER)

    def __init__(self, parser: ClauseParser, start: int, end: int) -> None:
        self._parser = parser
        self._lattice = parser.lattice
        self._start = start
        self._end = end

    @property
    def follows_a_word(self) -> bool:
        return self._lattice.is_word(self._start - 1)

    @property
    def precedes_a_word(self) -> bool:
        return self._lattice.is_word(self._end)

    @property
    def precedes_a_step(self) -> bool:
        return self._parser.opens_a_step(self._end)

    @property
    def precedes_a_word_and_a_number(self) -> bool:
        """Whether an unknown word joins it to another number, as in `9 zap 100`."""
        lattice = self._lattice
        return lattice.has(self._end, Kind.WORD) and lattice.has(self._end + 1, Kind.NUMBER)

    @property
    def precedes_a_dividing_colon(self) -> bool:
        """Whether a colon follows that is likelier a division than punctuation."""
        return any(colon.cost for colon in self._lattice.at(self._end, Kind.COLON)[:1])

    @property
    def precedes_a_tight_sign(self) -> bool:
        """Whether a sign follows with no space after it, as in `78:2`."""
        return self._lattice.has(self._end, Kind.SIGN) and self._lattice.is_tight(self._end + 1)

    @property
    def is_alone_at_the_end(self) -> bool:
        """Whether it ends the text, set apart from what comes before."""
        lattice = self._lattice
        return self._end == lattice.end and lattice.has(self._start - 1, _BEFORE_A_CONCLUSION)

    @property
    def is_part_of_a_longer_number(self) -> bool:
        """Whether it is like the `1` or the `500` of `1 500`."""
        numbers = self._lattice.at(self._start, Kind.NUMBER | Kind.DECIMAL)
        in_digits = not self._lattice.is_word(self._start)
        return any(token.is_piece or (in_digits and token.end > self._end) for token in numbers)

    @property
    def is_equated_to_an_expression(self) -> bool:
        """Whether it is like the `120` of `120 = 30x4`."""
        return any(link.kind is Kind.EQUALS for link, _ in self._parser.announced(self._end))

    @property
    def is_said_to_be_an_expression(self) -> bool:
        """Whether it is like the `120` of `120 is 30x4`, with no misspelling to assume."""
        return any(link.cost < GUESS for link, _ in self._parser.announced(self._end))

    @property
    def particle_ops(self) -> list[Op]:
        """The operations that its particles suggest: `+` for `10 more`."""
        places = range(self._start, self._end)
        return [word.op for place in places for word in self._lattice.at(place, Kind.PARTICLE)]

    @property
    def values_ahead(self) -> list[Value]:
        """The values of the expressions that come next: 300 in `4 less than 100x3`."""
        place = self._end + self._lattice.has(self._end, Kind.THAN)
        terms = self._parser.exprs(place)
        return [term.expr.value or 0 for term in terms if term.expr.size > 1]
