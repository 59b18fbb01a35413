"""Checks that a legal result short of the target is the answer that was meant.

The target itself needs no check. Any other result may be a fragment of a method that went wrong,
that belongs to another draw, or whose last step was not understood. So the rest of the text has to
be in order, and nothing that could be a step may be left unread.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from solvers.compte.answers.grammar.expressions import (
    Numeral,
    Value,
    difference,
    equation,
    own_steps,
)
from solvers.compte.answers.grammar.parsed_text import ParsedText
from solvers.compte.answers.grammar.skippable import Symbol
from solvers.compte.answers.scoring.reading import LooseNumber, Reading, Unread
from solvers.compte.answers.scoring.written_step import Explicitness, WrittenStep, written_step
from solvers.compte.answers.verdict import Cause, Fault
from solvers.compte.answers.verification.faults import first_fault, not_made, stray_fault
from solvers.compte.answers.verification.repeats import repeats
from solvers.compte.answers.verification.written_method import WrittenMethod
from solvers.compte.rules import OPS, Draw, Step

_LONGEST_QUOTE = 6
_LONGEST_VERB = 4


class Checks:
    def __init__(
        self, draw: Draw, text: ParsedText, reading: Reading, method: WrittenMethod
    ) -> None:
        self._draw = draw
        self._text = text
        self._arithmetic = text.arithmetic
        self._reading = reading
        self._method = method
        self._steps = method.steps

    def faults_of(self, answer: WrittenStep, made: Sequence[Step]) -> Iterator[Fault]:
        """Yield the reasons to doubt an answer that these steps make, the most helpful first."""
        yield from self._mistakes(answer)
        yield from self.unknown_numbers()
        if fault := stray_fault(self._text, self._reading):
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
        """Yield a fault for each skipped operation that may have been a step."""
        for unread in self._reading.unread:
            if not (self._is_a_preamble(unread) or self._is_a_useless_scaler(unread, value)):
                yield self.unread(unread.item.start, unread.item.end)

    def missing_sign(self, loose: LooseNumber) -> Fault:
        """Return a fault that names what stands between a loose number and its neighbour."""
        spans = [(step.start, step.end) for step in self._steps]
        spans += [(other.start, other.end) for other in self._reading.loose_numbers]
        neighbours = [(end, loose.start, start) for start, end in spans if end <= loose.start]
        neighbours += [(loose.end, start, end) for start, end in spans if start >= loose.end]
        if not neighbours:
            return self.unread(loose.start, loose.end)
        start, end, far = min(neighbours, key=lambda gap: gap[1] - gap[0])
        step = self._text.passage(min(far, loose.start), max(far, loose.end)).quote()
        between = self._text.passage(start, end)
        if end - start <= 1 and not between.has_words:
            return Fault(Cause.MISSING_SIGN, step)
        if end - start == 1:
            return Fault(Cause.UNKNOWN_WORD, step, between.quote())
        return self.unread(loose.start, loose.end)

    def unread(self, start: int, end: int) -> Fault:
        """Return a fault that quotes the phrase around a span, and the steps understood."""
        first = max([start - _LONGEST_QUOTE, *(s.end for s in self._steps if s.end <= start)])
        last = min([end + _LONGEST_QUOTE, *(s.start for s in self._steps if s.start >= end)])
        quote = self._text.passage(start, end).quote_phrase(first, last)
        sound = [step for step in self._steps if not step.mistake_cost]
        understood = dict.fromkeys(done for step in sound for done in own_steps(step.expr))
        return Fault(Cause.UNREAD, culprit=quote, understood=(*understood,))

    def unknown_numbers(self) -> Iterator[Fault]:
        """Yield a fault for each step with an unknown number, unless a sound one has its value."""
        suspects = {id(step): step for step, _ in self._method.unknown_numbers}
        sound = {
            step.value for step in self._steps if not step.mistake_cost and id(step) not in suspects
        }
        for step in suspects.values():
            if step.value not in sound:
                yield first_fault(self._arithmetic, step, self._method)

    def _mistakes(self, answer: WrittenStep) -> Iterator[Fault]:
        """Yield a fault for each mistake, except those from which the player visibly moved on."""
        for step in self._steps:
            is_left_behind = step.end <= answer.start and answer.value not in step.operands
            is_left_behind &= not any(self._is_nearer(n, answer.value or 0) for n in step.values)
            if step.mistake_cost and not is_left_behind:
                yield first_fault(self._arithmetic, step, self._method)

    def _is_a_preamble(self, unread: Unread) -> bool:
        """Return whether a skipped verb only announces the next step: `now multiply: 30 x 4`."""
        item, count = unread.item, unread.steps_before
        if item.symbol is Symbol.DECIMAL:
            return bool(self._steps)
        if count == len(self._steps) or self._steps[count].explicitness is not Explicitness.WRITTEN:
            return False
        if item.symbol is Symbol.INFIX_WORD and item.end == self._steps[count].start:
            return False
        return count == 0 or any(done.op == item.op for done in own_steps(self._steps[count].expr))

    def _is_a_useless_scaler(self, unread: Unread, value: Value | None) -> bool:
        """Return whether a word such as `half` comes after an answer that it would make worse."""
        item = unread.item
        if not value or item.symbol is not Symbol.SCALER or item.start <= self._steps[-1].end:
            return False
        scaled = self._arithmetic.calculate(value, item.op, item.factor)
        return not self._is_nearer(scaled or 0, value)

    def _repeats(
        self, value: Value, made: Sequence[Step], left: Sequence[Value]
    ) -> Iterator[Fault]:
        """Yield a fault for each `again` that is certain, or for which a tile is left."""
        results = {step.result for step in made}
        for words, (first, op, second, result), is_certain in repeats(self._text, self._steps):
            again = [
                self._arithmetic.calculate(result, op, number)
                for number in (first, second)
                if number in left
            ]
            has_room = any(n and (result != value or self._is_nearer(n, value)) for n in again)
            if result in results and (is_certain or has_room):
                yield self.unread(words.start, words.end)

    def _missing_brackets(self, answer: WrittenStep) -> Iterator[Fault]:
        """Yield a fault if brackets would make the claimed target: `I got 120: 25+5*4`."""
        target = self._draw.target
        if not answer.is_stated and any(
            loose.number == target for loose in self._reading.loose_numbers
        ):
            claim = written_step(equation(answer.expr, Numeral(target)))
            if (fault := first_fault(self._arithmetic, claim, self._method)).suggestion:
                yield fault

    def _unread_number(
        self, loose: LooseNumber, value: Value, left: Sequence[Value], spare: Sequence[Value]
    ) -> Iterator[Fault]:
        """Yield a fault if a loose number suggests that the method goes further than was read."""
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
            if (
                loose.concludes
                or loose.touches_a_step
                or target in self._one_step_from(value, in_reach)
            ):
                yield not_made(str(number), number, self._draw.tiles)
        elif number not in self._draw.tiles and self._is_nearer(number, value):
            yield not_made(str(number), number, self._draw.tiles)
        elif loose.touches_a_step or self._could_be_an_operand(loose, value, left):
            yield self.missing_sign(loose)

    def _could_be_an_operand(self, loose: LooseNumber, value: Value, left: Sequence[Value]) -> bool:
        """Return whether a loose number may belong to a step that was not understood."""
        number, cues = loose.number, self._text.cues(loose.start, loose.end)
        done, later = self._steps[: loose.steps_before], self._steps[loose.steps_before :]
        if users := [step for step in later if number in step.operands]:
            # In `9 zap 100, take that off`, it is not the 100 that is meant.
            is_paired = cues.precedes_a_word_and_a_number
            # Nor is it in `4x7 zap the 100, minus 6`, which would leave the 28 behind.
            is_paired |= bool(done) and self._is_abandoned_for(done[-1], loose)
            return is_paired and users[0].explicitness is not Explicitness.WRITTEN
        is_in_talk = cues.precedes_talk_or_a_filler
        is_close = bool(done) and not is_in_talk and loose.start <= done[-1].end + _LONGEST_VERB
        if number in left:
            is_joined = bool(later) and cues.precedes_and
            is_joined = is_joined and later[0].start <= loose.end + _LONGEST_VERB
            is_midway = bool(done and later) and not is_in_talk
            return is_close or is_joined or is_midway or self._helps(value, [number])
        if not is_close or loose.end > loose.start + 1:
            return is_close  # Digits that run together may be a tile and then a result.
        distances = {
            difference(other, self._draw.target) for other in (value, *self._method.values)
        }
        if number in distances and number not in self._draw.tiles:
            return False
        # `halve it with the 2` names a tile just spent; `and the other 6` spends it again.
        is_listed = self._text.passage(done[-1].end, loose.start).has_and
        return (is_listed or number not in done[-1].operands) and self._helps(value, [number])

    def _is_abandoned_for(self, step: WrittenStep, loose: LooseNumber) -> bool:
        is_one_clause = not self._text.passage(step.end, loose.start).has_punctuation
        return is_one_clause and step in self._method.unspent

    def _unread_words(
        self, value: Value, left: Sequence[Value], spare: Sequence[Value]
    ) -> Iterator[Fault]:
        """Yield a fault for each word that may be a verb, where one more step would help."""
        text, last = self._text, self._steps[-1]
        has_a_spare = self._helps(value, spare)
        # A last step that is not fully written, and whose result is unused, was probably misread.
        # So was one that follows `then` and does not lead to the answer.
        looks_back = last.value != value and text.cues(last.start, last.end).follows_then
        if last.explicitness is not Explicitness.WRITTEN and (last.value in spare or looks_back):
            yield self.unread(last.start, last.end)
        for step, following in pairwise(self._steps):
            is_a_join = has_a_spare and not {step.value, following.value}.isdisjoint(spare)
            lacks_a_subject = following.explicitness is not Explicitness.WRITTEN
            for word in text.passage(step.end, following.start).possible_verbs():
                could_join = is_a_join and word.is_unknown and word.runs_on
                if could_join or (lacks_a_subject and word.acts_on_it):
                    yield self.unread(word.start, word.end)
        scaled = [
            self._arithmetic.calculate(value, op, number)
            for op in ("*", "/")
            for number in left
            if number > 1
        ]
        may_be_scaled = any(self._is_nearer(result, value) for result in scaled if result)
        for word in text.passage(last.end, text.end).possible_verbs():
            if has_a_spare or (may_be_scaled and word.acts_on_it):
                yield self.unread(word.start, word.end)

    def _helps(self, value: Value, numbers: Iterable[Value]) -> bool:
        """Return whether one more step, with one of these numbers, comes nearer the target."""
        return any(self._is_nearer(other, value) for other in self._one_step_from(value, numbers))

    def _is_nearer(self, number: Value, than: Value) -> bool:
        return difference(number, self._draw.target) < difference(than, self._draw.target)

    def _one_step_from(self, value: Value, numbers: Iterable[Value]) -> set[Value]:
        """Return what one step can make of the value and one of these numbers."""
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
