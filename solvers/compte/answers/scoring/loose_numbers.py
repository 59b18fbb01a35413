"""The price of a number that is part of no step. It is low only where something explains it."""

from collections import Counter
from collections.abc import Iterator

from solvers.compte.answers.costs import (
    DOUBT,
    FALSE_EQUATION,
    GUESS,
    ILLEGAL_STEP,
    PLANNED,
    STRAY,
    UNREAD_NUMBER,
)
from solvers.compte.answers.grammar.clause_parser import Grammar
from solvers.compte.answers.grammar.clauses import Clause, Role
from solvers.compte.answers.grammar.expressions import Value, operands
from solvers.compte.answers.scoring.number_pool import NumberPool, Unexplained
from solvers.compte.answers.scoring.reading import LooseNumber, Reading, Separation, Unread
from solvers.compte.answers.tokens.lattice import Kind, Token
from solvers.compte.rules import LARGE_TILES, Draw

# Above this, a number from nowhere is likelier a claimed result than a tile wished for.
_LARGEST_IN_TALK = max(LARGE_TILES)
_BEFORE_A_CONCLUSION = (Kind.COMMA, Kind.STOP, Kind.COLON, Kind.NEWLINE, Kind.THEN, Kind.EQUALS)


class LooseNumberScorer:
    def __init__(self, draw: Draw, grammar: Grammar) -> None:
        self._draw = draw
        self._grammar = grammar
        self._lattice = grammar.lattice

    def number(self, reading: Reading, clause: Clause) -> Iterator[Reading]:
        """A number alone is the result of the step before it, or else it is only named."""
        number, step = clause.expr.value, reading.open_step
        if number is None:
            decimal = Token(Kind.DECIMAL, clause.start, clause.end)
            yield reading.passing(
                Separation.TALK, ILLEGAL_STEP, Unread(decimal, len(reading.steps), False)
            )
            return
        opens_a_sum = reading.gap >= Separation.STOP and self._announces(clause)
        if step and clause.role is Role.NUMBER and not opens_a_sum:
            if number == step.value or self._stands_as_a_result(reading, clause):
                yield reading.restated(clause.expr, clause.end, clause.cost)
            if number == step.value:
                return
        yield self._named(reading, clause, number)

    def remark(self, reading: Reading, clause: Clause) -> Iterator[Reading]:
        """Takes a clause for talk, unless its numbers say that it is not."""
        pool, numbers = reading.pool, {*clause.numbers}
        unknown = numbers - pool.known - {self._draw.target}
        price: int | None = 0
        match clause.role:
            case Role.DISTANCE:
                price = self._distance(pool, clause)
            case Role.ASIDE:
                price = self._aside(reading, clause, unknown)
            case Role.LIST:
                price = None if unknown else self._list(pool, clause)
            case Role.MARK:
                price = 0 if unknown else None
            case Role.PLAN:
                # A sum that could have been carried out was.
                is_possible = {*(numbers or operands(clause.expr))} <= {*pool.available}
                price = None if is_possible else DOUBT * bool(unknown)
        if price is not None:
            yield reading.passing(Separation.TALK, clause.cost + price)

    def _distance(self, pool: NumberPool, clause: Clause) -> int | None:
        """`4 off` is talk if it is true, and may be a step if a 4 is there to take off."""
        (number,) = clause.numbers
        if number in pool.available and self._closes_the_gap(pool, clause):
            return None
        after = clause.end + self._lattice.has(clause.end, Kind.THAN)
        ahead = [
            t.expr.value or 0 for t in self._grammar.parser.expressions(after) if t.expr.size > 1
        ]
        if self._is_a_distance(number, [*pool.results, *ahead]):
            return 0
        if number >= _LARGEST_IN_TALK:
            return None
        if not pool.steps:
            return PLANNED * (bool(ahead) and self._lattice.has(clause.end - 1, Kind.PARTICLE))
        return None if number in pool.available else GUESS

    def _closes_the_gap(self, pool: NumberPool, clause: Clause) -> bool:
        """`300 and 10 more` is a step to 310, though 10 is also how far 300 falls short."""
        if not (pool.steps and (result := pool.steps[-1].value)):
            return False
        lattice, lead = self._lattice, range(pool.steps[-1].end, clause.start)
        return any(lattice.has(place, Kind.AND) for place in lead) and any(
            self._grammar.arithmetic.calculate(result, particle.op, *clause.numbers)
            == self._draw.target
            for place in range(clause.start, clause.end)
            for particle in lattice.at(place, Kind.PARTICLE)
        )

    def _list(self, pool: NumberPool, clause: Clause) -> int | None:
        """Before the method, tiles may be listed. In it, only a whole list is sure to be talk."""
        listed = sorted(number for number in clause.numbers if number != self._draw.target)
        wholes = [sorted(self._draw.tiles), sorted(pool.available)]
        if not pool.steps:
            return 0 if len(clause.numbers) > 2 else None
        if not self._lattice.is_word(clause.start - 1):
            wholes.append(sorted((Counter(pool.available) - Counter(pool.results)).elements()))
        return 0 if listed in wholes else None

    def _aside(self, reading: Reading, clause: Clause, unknown: set[Value]) -> int | None:
        # `leaving 96` is a result, right or wrong, and `leaving 3 and 2` is not.
        gives = self._lattice.has(clause.start, Kind.GIVES) and len(clause.numbers) == 1
        if reading.awaits_a_result and reading.gap <= Separation.PAUSE and (gives or unknown):
            return None
        may_be_a_claim = reading.steps and max(unknown, default=0) > _LARGEST_IN_TALK
        return None if may_be_a_claim else DOUBT * bool(unknown)

    def _named(self, reading: Reading, clause: Clause, number: Value) -> Reading:
        pool, is_heading = reading.pool, clause.role is Role.HEADING
        touches_a_step, concludes = (
            self._is_loose(reading, clause),
            self._concludes(reading, clause),
        )
        doubts = reading.doubts + clause.cost
        if self._stands_as_a_result(reading, clause):
            price = STRAY if touches_a_step else FALSE_EQUATION + 2 * GUESS
        elif self._announces(clause):
            price, doubts = 0, doubts + STRAY  # No later step can make up for this.
        elif number in pool.results and not self._is_divided(clause):
            price, touches_a_step = 0, False
        elif number == self._draw.target:
            price, touches_a_step = UNREAD_NUMBER * concludes, False
        elif touches_a_step or (is_heading and not self._lattice.is_word(clause.start - 1)):
            price = STRAY
        elif number in pool.known:
            price = UNREAD_NUMBER * (number in pool.available)
        else:
            price = PLANNED if self._is_a_distance(number, pool.results) else UNREAD_NUMBER
        loose = LooseNumber(
            number, clause.start, clause.end, len(pool.steps), touches_a_step, concludes
        )
        return Reading(
            pool.with_loose_number(Unexplained(number, price, may_be_used=price < STRAY)),
            doubts,
            Separation.STOP if is_heading else Separation.NONE,
            loose_numbers=(*reading.loose_numbers, loose),
            unread=reading.unread,
        )

    def _stands_as_a_result(self, reading: Reading, clause: Clause) -> bool:
        """The 90 of `8 x 10, 90`, which is a slip if nothing else explains it."""
        leans = self._lattice.has(clause.end, Kind.WORD, Kind.GIVES, Kind.UNIT, Kind.AWAY)
        is_a_result = reading.awaits_a_result and (reading.gap is Separation.NONE or not leans)
        return is_a_result and clause.expr.value not in self._draw.tiles

    def _is_loose(self, reading: Reading, clause: Clause) -> bool:
        """Whether a number touches a sum, or is a piece of another number."""
        lattice, start, end = self._lattice, clause.start, clause.end
        if clause.role is Role.HEADING:
            return False
        numbers = lattice.at(start, Kind.NUMBER, Kind.DECIMAL)
        is_cut_short = not lattice.is_word(start) and any(token.end > end for token in numbers)
        if is_cut_short or any(token.is_piece for token in numbers):
            return True
        if reading.open_step and reading.gap is Separation.NONE:
            return True
        if colons := lattice.at(end, Kind.COLON):
            return colons[0].cost > 0  # It is likelier to divide.
        return self._grammar.opens_a_step(end) or self._announces(clause)

    def _is_divided(self, clause: Clause) -> bool:
        """`78:2` is a division, whatever the 78 repeats."""
        return self._lattice.has(clause.end, Kind.SIGN) and self._lattice.is_tight(clause.end + 1)

    def _announces(self, clause: Clause) -> bool:
        """Whether a sum is said to make the number. In talk, the target may be what it is for."""
        links = self._grammar.announced(clause.end) if clause.role is Role.NUMBER else []
        in_talk = self._lattice.is_word(clause.start - 1) and clause.expr.value == self._draw.target
        return any(
            link.kind is Kind.EQUALS or not (in_talk or link.cost >= GUESS) for link, _ in links
        )

    def _concludes(self, reading: Reading, clause: Clause) -> bool:
        lattice, before = self._lattice, clause.start - 1
        if clause.role is Role.HEADING:
            return lattice.has(clause.end - 1, Kind.EQUALS)
        if lattice.has(before, Kind.CLAIM, Kind.TOTAL):
            return True
        is_last = clause.end == lattice.end
        if reading.steps and is_last and lattice.has(before, *_BEFORE_A_CONCLUSION):
            return True
        is_led = lattice.has(before, Kind.GIVES, Kind.EQUALS)
        return reading.open_step is not None and (is_led or not lattice.is_word(clause.end))

    def _is_a_distance(self, number: Value, results: list[Value]) -> bool:
        return any(abs(result - self._draw.target) == number for result in results)
