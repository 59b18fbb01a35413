"""Picks which result of a reading is the answer, and decides whether it stands."""

from collections.abc import Iterable, Sequence
from itertools import islice

from solvers.compte.answers.grammar.expressions import Numeral, Value, difference, own_steps
from solvers.compte.answers.grammar.parsed_text import ParsedText
from solvers.compte.answers.scoring.reading import Reading
from solvers.compte.answers.scoring.written_step import WrittenStep, written_step
from solvers.compte.answers.verdict import Cause, Fault, Verdict
from solvers.compte.answers.verification.checks import Checks
from solvers.compte.answers.verification.faults import first_fault, not_made, stray_fault
from solvers.compte.answers.verification.rebuild import Rebuilder
from solvers.compte.answers.verification.side_calculations import without_side_calculations
from solvers.compte.answers.verification.variant_rules import preference, rule_fault
from solvers.compte.answers.verification.written_method import WrittenMethod
from solvers.compte.rules import Draw, Rules, Step


class Verifier:
    def __init__(
        self,
        draw: Draw,
        rules: Rules,
        text: ParsedText,
        reading: Reading,
        earlier: Sequence[WrittenStep],
    ) -> None:
        self._draw = draw
        self._rules = rules
        self._text = text
        self._reading = reading = without_side_calculations(draw, text, reading, earlier)
        self._method = method = WrittenMethod(draw.tiles, reading.steps, earlier)
        self._checks = Checks(draw, text, reading, method)
        faulty = {id(step) for step, _ in method.unknown_numbers} | self._touched_by_strays()
        self._sound = [
            step for step in method.steps if not step.mistake_cost and id(step) not in faulty
        ]
        self._rebuilder = Rebuilder(draw.tiles, [*self._sound, *reversed(earlier)])

    def verdict(self) -> Verdict:
        ruling = self._from_steps() if self._reading.steps else self._from_loose_numbers()
        return (
            Verdict(None, fault=ruling, fits=self._fits()) if isinstance(ruling, Fault) else ruling
        )

    def _from_loose_numbers(self) -> Verdict | Fault:
        """Judge a text with no step, whose answer can only be one available number."""
        target, tiles = self._draw
        loose_numbers = self._reading.loose_numbers
        numbers = {loose.number for loose in loose_numbers} - {target} or {
            loose.number for loose in loose_numbers
        }
        if fault := stray_fault(self._text, self._reading):
            return fault
        if numbers and (fault := next(self._checks.unread_operations(), None)):
            return fault
        if len(numbers) > 1 and loose_numbers[1].start - loose_numbers[0].end <= 1:
            cues = self._text.cues(loose_numbers[0].start, loose_numbers[0].end)
            if cues.precedes_a_list_separator:
                return Fault(Cause.NO_METHOD)
            return self._checks.missing_sign(loose_numbers[1])
        if len(numbers) != 1 or not self._text.only_offers_a_number():
            return Fault(Cause.NO_METHOD)
        (number,) = numbers
        if (steps := self._rebuilder.steps_of(Numeral(number))) is not None:
            return self._rule_fault(number, steps) or Verdict(int(number), steps)
        return Fault(Cause.NO_METHOD) if number == target else not_made(str(number), number, tiles)

    def _from_steps(self) -> Verdict | Fault:
        """Judge the target if it is made, else a stated answer, else the nearest unspent result."""
        target, tiles = self._draw
        made = self._best_rebuilt(step for step in self._sound if step.value == target)
        # The rules may oblige a method to go on past the target, to use every tile.
        if made and (made[0] in self._method.unspent or not self._rule_fault(target, made[1])):
            return self._accepted(*made)
        stated = self._stated_answer()
        answers = [step for step in self._method.steps if step.value == stated]
        if stated is None:
            answers = self._nearest([*self._method.unspent, *self._tiles_alone()])
        elif not answers:
            answers = [step for step in self._method.earlier if step.value == stated]
            if not answers:
                return not_made(str(stated), stated, tiles)
        if made := self._best_rebuilt(answers):
            doubts = (
                self._checks.faults_of(*made) if stated is None else self._checks.unknown_numbers()
            )
            return next(doubts, None) or self._accepted(*made)
        if self._rebuilder.gave_up:
            return Fault(Cause.TOO_TANGLED)
        stray = stray_fault(self._text, self._reading)
        return stray or first_fault(self._text.arithmetic, answers[-1], self._method)

    def _fits(self) -> bool:
        """Return whether the text is an attempt at these tiles, right or wrong."""
        method, loose_numbers = self._method, self._reading.loose_numbers
        at_hand = {*method.tiles, *(step.value for step in method.earlier)}
        if not method.steps:
            return bool(loose_numbers) and all(loose.number in at_hand for loose in loose_numbers)
        # A number that a faulty step should have made does not count as unknown.
        miscalculated = {
            value for step in method.steps if step.mistake_cost for value in step.values
        }
        numbers = {number for step in method.steps for number in step.operands}
        unknown = {number for _, number in method.unknown_numbers}
        unknown |= (
            {loose.number for loose in loose_numbers if loose.touches_a_step}
            - at_hand
            - method.values
        )
        return unknown <= miscalculated and not numbers.isdisjoint(at_hand)

    def _touched_by_strays(self) -> set[int]:
        """Return the identities of the steps that have a stray sign or bracket next to them."""
        strays = [unread.item for unread in self._reading.unread if unread.is_stray]
        starts, ends = {item.start for item in strays}, {item.end for item in strays}
        return {id(s) for s in self._reading.steps if s.start in ends or s.end in starts}

    def _best_rebuilt(
        self, answers: Iterable[WrittenStep]
    ) -> tuple[WrittenStep, tuple[Step, ...]] | None:
        """Return the best of these answers that can be rebuilt from the tiles, with its steps."""
        # Where a step such as × 1 counts, the first way found may not be the one that was meant.
        tries = None if self._rules.counts_useless_steps else 1
        made = [
            (answer, steps)
            for answer in answers
            for steps in islice(self._rebuilder.ways_to(answer.expr), tries)
        ]
        return min(made, key=lambda way: preference(self._draw, self._rules, way[1]), default=None)

    def _rule_fault(self, value: Value, steps: tuple[Step, ...]) -> Fault | None:
        return rule_fault(self._draw.tiles, self._rules, value, steps)

    def _accepted(self, answer: WrittenStep, steps: tuple[Step, ...]) -> Verdict | Fault:
        """Return the verdict for a rebuilt answer, or the fault if it breaks a rule of the game."""
        value = answer.value or 0
        if fault := self._rule_fault(value, steps):
            # Tiles that only a faulty step uses are not unused: that step is the cause.
            faulty = (
                s for s in self._method.steps if s.mistake_cost and fault.cause is Cause.UNUSED
            )
            return next(
                (first_fault(self._text.arithmetic, s, self._method) for s in faulty), fault
            )
        needed = {step.unordered for step in steps}
        spare: dict[object, Step] = {}
        for other in self._sound:
            unneeded = [step for step in own_steps(other.expr) if step.unordered not in needed]
            if unneeded and self._rebuilder.steps_of(other.expr) is not None:
                spare |= {step.unordered: step for step in unneeded}
        return Verdict(int(value), steps, spare=tuple(spare.values()))

    def _nearest(self, results: list[WrittenStep]) -> list[WrittenStep]:
        target = self._draw.target
        distances = [(difference(step.value, target), step) for step in results if step.value]
        least = min((distance for distance, _ in distances), default=0)
        nearest = [step for distance, step in distances if distance == least]
        return nearest or results or list(self._method.steps)

    def _tiles_alone(self) -> list[WrittenStep]:
        """Return, as possible answers, the tiles that stand alone and that no later step uses."""
        steps = self._method.steps
        return [
            written_step(Numeral(number), start, end)
            for number, start, end, steps_before, touches_a_step, _ in self._reading.loose_numbers
            if number in self._draw.tiles
            and not (touches_a_step or self._touches_a_word(start, end))
            and not any(number in step.operands for step in steps[steps_before:])
        ]

    def _touches_a_word(self, start: int, end: int) -> bool:
        cues = self._text.cues(start, end)
        return cues.follows_a_word or cues.precedes_a_word

    def _stated_answer(self) -> Value | None:
        """Return the number after the last `answer:`, or the last result if steps follow it."""
        steps = self._method.steps
        for start, place in self._text.answer_markers():
            if any(step.start <= start < step.end <= place for step in steps):
                continue
            if any(step.start == place for step in steps[1:]):
                return steps[-1].value
            named = [loose.number for loose in self._reading.loose_numbers if loose.start == place]
            is_outside = place < steps[0].start or place >= steps[-1].end
            if named and is_outside and named[0] not in self._draw.tiles:
                return named[0]
        return None
