"""Which result is the answer, and whether it stands."""

from collections.abc import Iterable, Sequence
from itertools import accumulate, islice

from solvers.compte.answers.costs import LimitError
from solvers.compte.answers.grammar.arithmetic import Arithmetic
from solvers.compte.answers.grammar.expressions import (
    Numeral,
    StepResult,
    Value,
    difference,
    own_steps,
)
from solvers.compte.answers.scoring.beam import best_reading
from solvers.compte.answers.scoring.number_pool import NumberPool
from solvers.compte.answers.scoring.reading import Reading
from solvers.compte.answers.scoring.written_step import WrittenStep, written_step
from solvers.compte.answers.tokens.lattice import Kind, Lattice
from solvers.compte.answers.tokens.lexer import MAX_ATOMS, tokenise
from solvers.compte.answers.verdict import MAX_DEPTH, MAX_LENGTH, Cause, Fault, Verdict
from solvers.compte.answers.verification.checks import Checks
from solvers.compte.answers.verification.faults import first_fault, not_made, stray_fault
from solvers.compte.answers.verification.rebuild import Rebuilder
from solvers.compte.answers.verification.side_calculations import without_side_calculations
from solvers.compte.answers.verification.variant_rules import preference, rule_fault
from solvers.compte.answers.verification.written_method import WrittenMethod
from solvers.compte.rules import TELEVISION, Draw, Rules, Step, check_rules, checked_draw

_BEFORE_AN_ANSWER = (Kind.COLON, Kind.EQUALS, Kind.GIVES, Kind.NEWLINE, Kind.FILLER, Kind.ANSWER)


def judge(target: int, tiles: Iterable[int], text: str, *, rules: Rules = TELEVISION) -> Verdict:
    """Judges a typed answer. Raises ValueError for a draw outside the limits, never for a text."""
    draw = checked_draw(target, tiles)
    check_rules(rules, len(draw.tiles))
    return judge_after(draw, text, (), None, rules=rules)


def judge_after(
    draw: Draw,
    text: str,
    earlier: Sequence[Step],
    latest: Value | None,
    *,
    rules: Rules = TELEVISION,
) -> Verdict:
    """Judges a text that may draw on earlier steps. A leading sign, or `it`, takes up `latest`.

    The earlier steps may overlap in tiles. They are never the answer, nor a cause of refusal.
    """
    if len(text) > MAX_LENGTH:
        return Verdict(None, fault=Fault(Cause.TOO_LONG), fits=False)
    arithmetic = Arithmetic(fractions=rules.fractions)
    done = [
        written_step(arithmetic.operation(Numeral(a), op, Numeral(b))) for a, op, b, _ in earlier
    ]
    try:
        lattice = tokenise(text)
        if _depth(lattice) > MAX_DEPTH:
            raise LimitError(Cause.TOO_DEEP)
        if lattice.end == MAX_ATOMS:
            raise LimitError(Cause.TOO_TANGLED)
        reading = best_reading(draw, lattice, arithmetic, _opening(draw, done, latest))
    except LimitError as error:
        return Verdict(None, fault=Fault(error.cause), fits=False)
    case = _Case(draw, rules, lattice, reading, done)
    ruling = case.on_steps() if reading.steps else case.on_loose_numbers()
    return Verdict(None, fault=ruling, fits=case.fits()) if isinstance(ruling, Fault) else ruling


def _depth(lattice: Lattice) -> int:
    changes = (1 if atom.text == "(" else -1 for atom in lattice.atoms if atom.text in "()")
    return max(accumulate(changes, lambda depth, change: max(0, depth + change), initial=0))


def _opening(draw: Draw, earlier: Sequence[WrittenStep], latest: Value | None) -> NumberPool:
    """The text may start afresh, so the earlier steps add their results and spend nothing."""
    available = (*draw.tiles, *(step.value for step in earlier if step.value))
    unspent = WrittenMethod(draw.tiles, earlier, ()).unspent
    recent: list[Numeral | StepResult] = []
    if latest is not None:
        recent += [StepResult(step.expr, step.value) for step in unspent if step.value != latest]
        makers = [StepResult(step.expr, latest) for step in earlier if step.value == latest]
        recent.append(makers[-1] if makers else Numeral(latest))
    return NumberPool(available, frozenset(available), tuple(recent))


class _Case:
    def __init__(
        self,
        draw: Draw,
        rules: Rules,
        lattice: Lattice,
        reading: Reading,
        earlier: Sequence[WrittenStep],
    ) -> None:
        self._draw = draw
        self._rules = rules
        self._lattice = lattice
        self._arithmetic = Arithmetic(fractions=rules.fractions)
        self._reading = reading = without_side_calculations(draw, lattice, reading, earlier)
        self._method = method = WrittenMethod(draw.tiles, reading.steps, earlier)
        self._checks = Checks(draw, lattice, self._arithmetic, reading, method)
        spoilt = {id(step) for step, _ in method.unknown_numbers} | self._touched_by_strays()
        self._sound = [
            step for step in method.steps if not step.mistake_cost and id(step) not in spoilt
        ]
        self._rebuilder = Rebuilder(draw.tiles, [*self._sound, *reversed(earlier)])

    def on_loose_numbers(self) -> Verdict | Fault:
        """With no step, the answer can only be one number that is there to take."""
        target, tiles = self._draw
        loose_numbers = self._reading.loose_numbers
        numbers = {m.number for m in loose_numbers} - {target} or {m.number for m in loose_numbers}
        if fault := stray_fault(self._lattice, self._reading):
            return fault
        if numbers and (fault := next(self._checks.unread_operations(), None)):
            return fault
        if len(numbers) > 1 and loose_numbers[1].start - loose_numbers[0].end <= 1:
            is_a_list = self._lattice.has(loose_numbers[0].end, Kind.COMMA, Kind.AND, Kind.STOP)
            if is_a_list:
                return Fault(Cause.NO_METHOD)
            return self._checks.missing_sign(loose_numbers[1])
        if len(numbers) != 1 or not self._is_an_offer():
            return Fault(Cause.NO_METHOD)
        (number,) = numbers
        if (steps := self._rebuilder.steps_of(Numeral(number))) is not None:
            return self._breach(number, steps) or Verdict(int(number), steps)
        return Fault(Cause.NO_METHOD) if number == target else not_made(str(number), number, tiles)

    def on_steps(self) -> Verdict | Fault:
        """The target; failing that a stated answer; failing that the nearest unspent result."""
        target, tiles = self._draw
        made = self._made(step for step in self._sound if step.value == target)
        # The rules may oblige a method to go on past the target, to use every tile.
        if made and (made[0] in self._method.unspent or not self._breach(target, made[1])):
            return self._accepted(*made)
        stated = self._stated_answer()
        answers = [step for step in self._method.steps if step.value == stated]
        if stated is None:
            answers = self._nearest([*self._method.unspent, *self._tiles_alone()])
        elif not answers:
            answers = [step for step in self._method.earlier if step.value == stated]
            if not answers:
                return not_made(str(stated), stated, tiles)
        if made := self._made(answers):
            doubts = self._checks.to(*made) if stated is None else self._checks.unknown_numbers()
            return next(doubts, None) or self._accepted(*made)
        if self._rebuilder.gave_up:
            return Fault(Cause.TOO_TANGLED)
        return stray_fault(self._lattice, self._reading) or first_fault(
            self._arithmetic, answers[-1], self._method
        )

    def fits(self) -> bool:
        method, loose_numbers = self._method, self._reading.loose_numbers
        at_hand = {*method.tiles, *(step.value for step in method.earlier)}
        if not method.steps:
            return bool(loose_numbers) and all(loose.number in at_hand for loose in loose_numbers)
        # A number that a faulty step should have made is not one that the text starts from.
        miscopied = {value for step in method.steps if step.mistake_cost for value in step.values}
        numbers = {number for step in method.steps for number in step.operands}
        unknown_numbers = {number for _, number in method.unknown_numbers}
        unknown_numbers |= (
            {m.number for m in loose_numbers if m.touches_a_step} - at_hand - method.values
        )
        return unknown_numbers <= miscopied and not numbers.isdisjoint(at_hand)

    def _touched_by_strays(self) -> set[int]:
        strays = [unread.token for unread in self._reading.unread if unread.is_stray]
        starts, ends = {token.start for token in strays}, {token.end for token in strays}
        return {id(s) for s in self._reading.steps if s.start in ends or s.end in starts}

    def _made(self, answers: Iterable[WrittenStep]) -> tuple[WrittenStep, tuple[Step, ...]] | None:
        """The best of these answers that can be rebuilt from the tiles."""
        # Where a step such as × 1 counts, the first way found may not be the one that was meant.
        tries = None if self._rules.counts_useless_steps else 1
        made = [
            (answer, steps)
            for answer in answers
            for steps in islice(self._rebuilder.ways_to(answer.expr), tries)
        ]
        return min(made, key=lambda way: preference(self._draw, self._rules, way[1]), default=None)

    def _breach(self, value: Value, steps: tuple[Step, ...]) -> Fault | None:
        return rule_fault(self._draw.tiles, self._rules, value, steps)

    def _accepted(self, answer: WrittenStep, steps: tuple[Step, ...]) -> Verdict | Fault:
        value = answer.value or 0
        if fault := self._breach(value, steps):
            return fault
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
        """A tile that no word touches, and no later step takes up, is a result too."""
        lattice, steps = self._lattice, self._method.steps
        return [
            written_step(Numeral(number), start, end)
            for number, start, end, steps_before, touches_a_step, _ in self._reading.loose_numbers
            if number in self._draw.tiles
            and not (touches_a_step or lattice.is_word(start - 1) or lattice.is_word(end))
            and not any(number in step.operands for step in steps[steps_before:])
        ]

    def _is_an_offer(self) -> bool:
        """In any other talk, a number is an accident."""
        lattice = self._lattice
        offered = {
            place
            for start in range(lattice.end)
            for token in lattice.at(start, Kind.OFFER, Kind.ANSWER, Kind.NUMBER)
            if not token.cost
            for place in range(start, token.end)
        }
        return all(place in offered for place in range(lattice.end) if lattice.is_word(place))

    def _stated_answer(self) -> Value | None:
        """The number after the last `answer:`, unless the method visibly goes on from there."""
        lattice, steps = self._lattice, self._method.steps
        for start in reversed(range(lattice.end)):
            for marker in lattice.at(start, Kind.ANSWER):
                place = marker.end
                while tokens := lattice.at(place, *_BEFORE_AN_ANSWER):
                    place = max(token.end for token in tokens)
                if marker.cost or any(step.start <= start < step.end <= place for step in steps):
                    continue
                if any(step.start == place for step in steps[1:]):
                    return steps[-1].value
                named = [m.number for m in self._reading.loose_numbers if m.start == place]
                is_outside = place < steps[0].start or place >= steps[-1].end
                if named and is_outside and named[0] not in self._draw.tiles:
                    return named[0]
        return None
