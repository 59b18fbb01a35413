"""Why a legal result may not be the answer that was meant.

The target itself needs no defence. Any other result may be a fragment of a method that went wrong,
that belongs to another draw, or whose last step was not understood. So the rest of the text has to
be in order, and nothing that could be a step may be left unread.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from solvers.compte.answers.grammar.arithmetic import Arithmetic
from solvers.compte.answers.grammar.expressions import (
    Numeral,
    Value,
    difference,
    equation,
    own_steps,
)
from solvers.compte.answers.scoring.reading import LooseNumber, Reading, Unread
from solvers.compte.answers.scoring.written_step import Explicitness, WrittenStep, written_step
from solvers.compte.answers.tokens.lattice import Kind, Lattice
from solvers.compte.answers.verdict import Cause, Fault
from solvers.compte.answers.verification.faults import first_fault, not_made, stray_fault
from solvers.compte.answers.verification.repeats import repeats
from solvers.compte.answers.verification.written_method import WrittenMethod
from solvers.compte.rules import OPS, Draw, Step

_CLAUSE_ENDS = (Kind.COMMA, Kind.STOP, Kind.NEWLINE, Kind.COLON, Kind.OPEN, Kind.CLOSE)
_MAY_JOIN = (Kind.THEM, Kind.IT, Kind.NOUN, Kind.WORD, Kind.OPERATOR)
_LONGEST_QUOTE = 6
_LONGEST_VERB = 4


class Checks:
    def __init__(
        self,
        draw: Draw,
        lattice: Lattice,
        arithmetic: Arithmetic,
        reading: Reading,
        method: WrittenMethod,
    ) -> None:
        self._draw = draw
        self._lattice = lattice
        self._arithmetic = arithmetic
        self._reading = reading
        self._method = method
        self._steps = method.steps

    def to(self, answer: WrittenStep, made: Sequence[Step]) -> Iterator[Fault]:
        """The objections to an answer that these steps make, the most telling first."""
        yield from self._mistakes(answer)
        yield from self.unknown_numbers()
        if fault := stray_fault(self._lattice, self._reading):
            yield fault
        value = answer.value or 0
        left = _left_over(self._draw.tiles, made)
        spare = [step.value for step in self._method.unspent if step.value and step is not answer]
        yield from self.unread_operations(value)
        yield from self._repeats(value, made, left)
        yield from self._missing_brackets(answer)
        for loose in reversed(self._reading.loose_numbers):
            if loose.number != value:
                yield from self._unread_number(loose, value, left, spare)
        yield from self._unread_words(value, left, spare)

    def unread_operations(self, value: Value | None = None) -> Iterator[Fault]:
        for unread in self._reading.unread:
            if not (self._is_a_preamble(unread) or self._is_no_help(unread, value)):
                yield self.unread(unread.token.start, unread.token.end)

    def missing_sign(self, loose: LooseNumber) -> Fault:
        """Names what stands between a number and its neighbour."""
        spans = [(step.start, step.end) for step in self._steps]
        spans += [(other.start, other.end) for other in self._reading.loose_numbers]
        neighbours = [(end, loose.start, start) for start, end in spans if end <= loose.start]
        neighbours += [(loose.end, start, end) for start, end in spans if start >= loose.end]
        if not neighbours:
            return self.unread(loose.start, loose.end)
        start, end, far = min(neighbours, key=lambda gap: gap[1] - gap[0])
        step = self._lattice.as_typed(min(far, loose.start), max(far, loose.end))
        words = [place for place in range(start, end) if self._lattice.is_word(place)]
        if not words and end - start <= 1:
            return Fault(Cause.MISSING_SIGN, step)
        if end - start == 1:
            return Fault(Cause.UNKNOWN_WORD, step, self._lattice.as_typed(start, end))
        return self.unread(loose.start, loose.end)

    def unread(self, start: int, end: int) -> Fault:
        """Quotes the clause around some atoms, with the steps that were understood."""
        lattice = self._lattice
        first = max([0, start - _LONGEST_QUOTE, *(s.end for s in self._steps if s.end <= start)])
        last = min(
            [lattice.end, end + _LONGEST_QUOTE, *(s.start for s in self._steps if s.start >= end)]
        )
        while start > first and not lattice.has(start - 1, *_CLAUSE_ENDS):
            start -= 1
        while end < last and not lattice.has(end, *_CLAUSE_ENDS):
            end += 1
        sound = [step for step in self._steps if not step.mistake_cost]
        understood = dict.fromkeys(done for step in sound for done in own_steps(step.expr))
        return Fault(Cause.UNREAD, culprit=lattice.as_typed(start, end), understood=(*understood,))

    def unknown_numbers(self) -> Iterator[Fault]:
        """A number from nowhere is let pass only in a remark on a result that was fairly made."""
        unknown_numbers = {id(step): step for step, _ in self._method.unknown_numbers}
        sound = {
            step.value
            for step in self._steps
            if not step.mistake_cost and id(step) not in unknown_numbers
        }
        for step in unknown_numbers.values():
            if step.value not in sound:
                yield first_fault(self._arithmetic, step, self._method)

    def _mistakes(self, answer: WrittenStep) -> Iterator[Fault]:
        """Only a slip from which the player visibly moved on is let pass."""
        for step in self._steps:
            is_left_behind = step.end <= answer.start and answer.value not in step.operands
            is_left_behind &= not any(self._is_nearer(n, answer.value or 0) for n in step.values)
            if step.mistake_cost and not is_left_behind:
                yield first_fault(self._arithmetic, step, self._method)

    def _is_a_preamble(self, unread: Unread) -> bool:
        """A verb may only announce what is then written out: `now multiply: 30 x 4`."""
        token, count = unread.token, unread.steps_before
        if token.kind is Kind.DECIMAL:
            return bool(self._steps)
        if count == len(self._steps) or self._steps[count].explicitness is not Explicitness.WRITTEN:
            return False
        if token.kind is Kind.OPERATOR and token.end == self._steps[count].start:
            return False
        return count == 0 or any(done.op == token.op for done in own_steps(self._steps[count].expr))

    def _is_no_help(self, unread: Unread, value: Value | None) -> bool:
        """`half my lunch` is talk after an answer that halving would only make worse."""
        token = unread.token
        if not value or token.kind is not Kind.SCALER or token.start <= self._steps[-1].end:
            return False
        scaled = self._arithmetic.calculate(value, token.op, token.value)
        return not self._is_nearer(scaled or 0, value)

    def _repeats(
        self, value: Value, made: Sequence[Step], left: Sequence[Value]
    ) -> Iterator[Fault]:
        """Words that may be only talk count where a tile is left to do the step again."""
        results = {step.result for step in made}
        for words, (first, op, second, result), is_plain in repeats(self._lattice, self._steps):
            again = [
                self._arithmetic.calculate(result, op, number)
                for number in (first, second)
                if number in left
            ]
            has_room = any(n and (result != value or self._is_nearer(n, value)) for n in again)
            if result in results and (is_plain or has_room):
                yield self.unread(words.start, words.end)

    def _missing_brackets(self, answer: WrittenStep) -> Iterator[Fault]:
        """`I got 120: 25+5*4` only lacks its brackets."""
        target = self._draw.target
        if not answer.is_stated and any(m.number == target for m in self._reading.loose_numbers):
            claim = written_step(equation(answer.expr, Numeral(target)))
            if (fault := first_fault(self._arithmetic, claim, self._method)).suggestion:
                yield fault

    def _unread_number(
        self, loose: LooseNumber, value: Value, left: Sequence[Value], spare: Sequence[Value]
    ) -> Iterator[Fault]:
        number, target = loose.number, self._draw.target
        later = self._steps[loose.steps_before :]
        is_a_subject = later and later[0].start == loose.end and number in later[0].operands
        is_taken_up = is_a_subject and later[0].explicitness is not Explicitness.WRITTEN
        if is_taken_up or number in self._method.values:
            return
        if number == target:
            # Naming the target is talk, unless as the outcome, or one step from the answer.
            named = [
                other.number for other in self._reading.loose_numbers if other.number != target
            ]
            in_reach = spare if later else [*spare, *left, *named]
            if loose.concludes or loose.touches_a_step or target in self._results(value, in_reach):
                yield not_made(str(number), number, self._draw.tiles)
        elif number not in self._draw.tiles and self._is_nearer(number, value):
            yield not_made(str(number), number, self._draw.tiles)
        elif loose.touches_a_step or self._could_be_an_operand(loose, value, left):
            yield self.missing_sign(loose)

    def _could_be_an_operand(self, loose: LooseNumber, value: Value, left: Sequence[Value]) -> bool:
        """A number close after a step is more suspect than one that is wrapped in talk."""
        number, lattice = loose.number, self._lattice
        done, later = self._steps[: loose.steps_before], self._steps[loose.steps_before :]
        if users := [step for step in later if number in step.operands]:
            # In `9 zap 100, take that off`, it is not the 100 that is meant.
            after = loose.end
            is_paired = lattice.has(after, Kind.WORD) and lattice.has(after + 1, Kind.NUMBER)
            # Nor is it in `4x7 zap the 100, minus 6`, which would leave the 28 behind.
            is_paired |= bool(done) and self._is_left_for(done[-1], loose)
            return is_paired and users[0].explicitness is not Explicitness.WRITTEN
        leans = lattice.has(loose.end, Kind.WORD, Kind.GIVES, Kind.FILLER)
        is_close = bool(done) and not leans and loose.start <= done[-1].end + _LONGEST_VERB
        if number in left:
            is_joined = bool(later) and lattice.has(loose.end, Kind.AND)
            is_joined = is_joined and later[0].start <= loose.end + _LONGEST_VERB
            is_midway = bool(done and later) and not leans
            return is_close or is_joined or is_midway or self._helps(value, [number])
        if not is_close or loose.end > loose.start + 1:
            return is_close  # Digits that run together may be a tile and then a result.
        distances = {
            difference(other, self._draw.target) for other in (value, *self._method.values)
        }
        if number in distances and number not in self._draw.tiles:
            return False
        # `halve it with the 2` names what was just spent; `and the other 6` spends it again.
        is_listed = any(lattice.has(place, Kind.AND) for place in range(done[-1].end, loose.start))
        return (is_listed or number not in done[-1].operands) and self._helps(value, [number])

    def _is_left_for(self, step: WrittenStep, loose: LooseNumber) -> bool:
        between = range(step.end, loose.start)
        is_one_clause = not any(self._lattice.has(place, *_CLAUSE_ENDS) for place in between)
        return is_one_clause and step in self._method.unspent

    def _unread_words(
        self, value: Value, left: Sequence[Value], spare: Sequence[Value]
    ) -> Iterator[Fault]:
        """A word that is not known may be a verb, wherever the arithmetic has room for one."""
        lattice, last = self._lattice, self._steps[-1]
        has_a_spare = self._helps(value, spare)
        # A last step that is loosely told, and then of no use, was probably not all understood.
        # Nor, after `then`, does it only explain an earlier number.
        looks_back = last.value != value and lattice.has(last.start - 1, Kind.THEN)
        if last.explicitness is not Explicitness.WRITTEN and (last.value in spare or looks_back):
            yield self.unread(last.start, last.end)
        for step, following in pairwise(self._steps):
            is_a_join = has_a_spare and not {step.value, following.value}.isdisjoint(spare)
            between = range(step.end, following.start)
            last_end = max((p for p in between if lattice.has(p, *_CLAUSE_ENDS)), default=-1)
            for place in between:
                leads_on = place > last_end
                is_midway = following.explicitness is not Explicitness.WRITTEN and self._acts_on_it(
                    place
                )
                if is_midway or (is_a_join and leads_on and lattice.has(place, Kind.WORD)):
                    yield self.unread(place, place + 1)
        scaled = [
            self._arithmetic.calculate(value, op, number)
            for op in ("*", "/")
            for number in left
            if number > 1
        ]
        may_be_scaled = any(self._is_nearer(result, value) for result in scaled if result)
        for place in range(last.end, lattice.end):
            could_join = has_a_spare and lattice.has(place, *_MAY_JOIN)
            if could_join or (may_be_scaled and self._acts_on_it(place)):
                yield self.unread(place, place + 1)

    def _acts_on_it(self, place: int) -> bool:
        return self._lattice.has(place, Kind.WORD) and self._lattice.has(place + 1, Kind.IT)

    def _helps(self, value: Value, numbers: Iterable[Value]) -> bool:
        return any(self._is_nearer(other, value) for other in self._results(value, numbers))

    def _is_nearer(self, number: Value, than: Value) -> bool:
        return difference(number, self._draw.target) < difference(than, self._draw.target)

    def _results(self, value: Value, numbers: Iterable[Value]) -> set[Value]:
        """What one more step could make."""
        made = (
            self._arithmetic.calculate(max(value, n), op, min(value, n))
            for n in numbers
            if n
            for op in OPS
        )
        return {result for result in made if result}


def _left_over(tiles: Sequence[int], made: Sequence[Step]) -> list[Value]:
    left = list[Value](tiles)
    for step in made:
        left.remove(step.left)
        left.remove(step.right)
        left.append(step.result)
    return left
