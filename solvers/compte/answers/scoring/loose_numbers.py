"""Prices a number that is part of no step. It is cheap only where something explains it."""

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
from solvers.compte.answers.grammar.clauses import Clause, Role
from solvers.compte.answers.grammar.cues import Cues
from solvers.compte.answers.grammar.expressions import Value, operands
from solvers.compte.answers.grammar.parsed_text import ParsedText
from solvers.compte.answers.grammar.skippable import Separation, Skippable, Symbol
from solvers.compte.answers.scoring.number_pool import NumberPool, Unexplained
from solvers.compte.answers.scoring.reading import LooseNumber, Reading, Unread
from solvers.compte.rules import LARGE_TILES, Draw

# Above this, an unknown number is likelier a claimed result than a tile that was not drawn.
_LARGEST_IN_TALK = max(LARGE_TILES)


class LooseNumberScorer:
    def __init__(self, draw: Draw, text: ParsedText) -> None:
        self._draw = draw
        self._text = text

    def number(self, reading: Reading, clause: Clause) -> Iterator[Reading]:
        """Yield the readings of a lone number: as the last step's result, or as a loose number."""
        number, step = clause.expr.value, reading.open_step
        if number is None:
            decimal = Skippable(Symbol.DECIMAL, clause.start, clause.end)
            yield reading.skipping(
                Separation.TALK, ILLEGAL_STEP, Unread(decimal, len(reading.steps), False)
            )
            return
        cues = self._text.cues(clause.start, clause.end)
        opens_a_step = reading.gap >= Separation.STOP and self._announces(clause, cues)
        if step and clause.role is Role.NUMBER and not opens_a_step:
            if number == step.value or self._stands_as_a_result(reading, clause, cues):
                yield reading.restated(clause.expr, clause.end, clause.cost)
            if number == step.value:
                return
        yield self._named(reading, clause, cues, number)

    def talk(self, reading: Reading, clause: Clause) -> Iterator[Reading]:
        """Yield the reading that takes a clause for talk, unless its numbers rule that out."""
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
                # If its numbers are available, it is a real step and not a plan.
                is_possible = {*(numbers or operands(clause.expr))} <= {*pool.available}
                price = None if is_possible else DOUBT * bool(unknown)
        if price is not None:
            yield reading.skipping(Separation.TALK, clause.cost + price)

    def _distance(self, pool: NumberPool, clause: Clause) -> int | None:
        """Price `4 off` as a distance from the target. Return None if it must be a step."""
        (number,), cues = clause.numbers, self._text.cues(clause.start, clause.end)
        if number in pool.available and self._is_a_last_step(pool, clause, cues):
            return None
        ahead = cues.values_ahead
        if self._is_a_distance(number, [*pool.results, *ahead]):
            return 0
        if number >= _LARGEST_IN_TALK:
            return None
        if not pool.steps:
            return PLANNED * (bool(ahead) and cues.ends_with_a_particle)
        return None if number in pool.available else GUESS

    def _is_a_last_step(self, pool: NumberPool, clause: Clause, cues: Cues) -> bool:
        """Return whether a distance is better read as a step to the target: `300 and 10 more`."""
        if not (pool.steps and (result := pool.steps[-1].value)):
            return False
        (number,), calculate = clause.numbers, self._text.arithmetic.calculate
        return self._text.passage(pool.steps[-1].end, clause.start).has_and and any(
            calculate(result, op, number) == self._draw.target for op in cues.particle_ops
        )

    def _list(self, pool: NumberPool, clause: Clause) -> int | None:
        """Price a list of tiles. Once the method has begun, only a full list can be talk."""
        listed = sorted(number for number in clause.numbers if number != self._draw.target)
        full_lists = [sorted(self._draw.tiles), sorted(pool.available)]
        if not pool.steps:
            return 0 if len(clause.numbers) > 2 else None
        if not self._text.cues(clause.start, clause.end).follows_a_word:
            full_lists.append(sorted(pool.unused_tiles))
        return 0 if listed in full_lists else None

    def _aside(self, reading: Reading, clause: Clause, unknown: set[Value]) -> int | None:
        """Price numbers said to be unused. Return None if they must be a result or a claim."""
        # `leaving 96` is a result, right or wrong, and `leaving 3 and 2` is not.
        cues = self._text.cues(clause.start, clause.end)
        gives = cues.opens_with_a_result_word and len(clause.numbers) == 1
        if reading.awaits_a_result and reading.gap <= Separation.PAUSE and (gives or unknown):
            return None
        may_be_a_claim = reading.steps and max(unknown, default=0) > _LARGEST_IN_TALK
        return None if may_be_a_claim else DOUBT * bool(unknown)

    def _named(self, reading: Reading, clause: Clause, cues: Cues, number: Value) -> Reading:
        """Return the reading with a loose number added, at the price that its context sets."""
        pool, is_heading = reading.pool, clause.role is Role.HEADING
        touches_a_step = self._touches_a_step(reading, clause, cues)
        concludes = _concludes(reading, clause, cues)
        doubts = reading.doubts + clause.cost
        if self._stands_as_a_result(reading, clause, cues):
            price = STRAY if touches_a_step else FALSE_EQUATION + 2 * GUESS
        elif self._announces(clause, cues):
            price, doubts = 0, doubts + STRAY  # No later step can make up for this.
        elif number in pool.results and not cues.precedes_a_tight_sign:
            price, touches_a_step = 0, False
        elif number == self._draw.target:
            price, touches_a_step = UNREAD_NUMBER * concludes, False
        elif touches_a_step or (is_heading and not cues.follows_a_word):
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

    def _stands_as_a_result(self, reading: Reading, clause: Clause, cues: Cues) -> bool:
        """Return whether a number stands where a result should, like the 90 of `8 x 10, 90`."""
        is_in_talk = cues.precedes_talk_or_a_unit
        is_a_result = reading.awaits_a_result and (reading.gap is Separation.NONE or not is_in_talk)
        return is_a_result and clause.expr.value not in self._draw.tiles

    def _touches_a_step(self, reading: Reading, clause: Clause, cues: Cues) -> bool:
        """Return whether a number stands against a step or another number, with no sign between."""
        if clause.role is Role.HEADING:
            return False
        if cues.is_part_of_a_longer_number or (
            reading.open_step and reading.gap is Separation.NONE
        ):
            return True
        if cues.precedes_a_colon:
            return cues.precedes_a_dividing_colon
        return cues.precedes_a_step or self._announces(clause, cues)

    def _announces(self, clause: Clause, cues: Cues) -> bool:
        """Return whether the expression after a number is said to make that number."""
        if clause.role is not Role.NUMBER:
            return False
        # In `the closest to 120 is 25x5`, it is not.
        is_the_aim = clause.expr.value == self._draw.target and cues.follows_a_word
        return cues.is_equated_to_an_expression or (
            not is_the_aim and cues.is_said_to_be_an_expression
        )

    def _is_a_distance(self, number: Value, results: list[Value]) -> bool:
        return any(abs(result - self._draw.target) == number for result in results)


def _concludes(reading: Reading, clause: Clause, cues: Cues) -> bool:
    """Return whether a number is given as the outcome of the method."""
    if clause.role is Role.HEADING:
        return cues.ends_with_equals
    if cues.follows_a_claim or (reading.steps and cues.is_alone_at_the_end):
        return True
    return reading.open_step is not None and (cues.follows_an_equality or not cues.precedes_a_word)
