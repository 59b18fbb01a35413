"""Why a legal result may not be the answer that was meant.

The target itself needs no defence. Any other result may be a fragment of a method that went wrong,
that belongs to another draw, or whose last step was not understood. So the rest of the text has to
be in order, and nothing that could be a step may be left unread.
"""

from collections.abc import Iterable, Iterator, Sequence

from solvers.compte.answers.faults import first_fault, not_made, stray_fault
from solvers.compte.answers.lattice import Kind, Lattice
from solvers.compte.answers.methods import Method
from solvers.compte.answers.readings import Mention, Reading, Unread
from solvers.compte.answers.statements import Statement, statement
from solvers.compte.answers.sums import Number, equation, own_steps, worked_out
from solvers.compte.answers.terms import OPERATIONS
from solvers.compte.answers.verdict import Cause, Fault
from solvers.compte.rules import OPS, Draw, Step

_CLAUSE_ENDS = (Kind.COMMA, Kind.STOP, Kind.NEWLINE, Kind.COLON, Kind.OPEN, Kind.CLOSE)
_LONGEST_QUOTE = 6
_LONGEST_VERB = 4


class Objections:
    def __init__(self, draw: Draw, lattice: Lattice, reading: Reading, method: Method) -> None:
        self._draw = draw
        self._lattice = lattice
        self._reading = reading
        self._method = method
        self._steps = method.steps

    def to(self, answer: Statement, made: Sequence[Step]) -> Iterator[Fault]:
        """The objections to an answer that these steps make, the most telling first."""
        yield from self._slips(answer)
        yield from self.foreign()
        if fault := stray_fault(self._lattice, self._reading):
            yield fault
        value = answer.value or 0
        left = _left_over(self._draw.tiles, made)
        spare = [step.value for step in self._method.unspent if step.value and step is not answer]
        yield from self.unread_operations()
        yield from self._missing_brackets(answer)
        for mention in reversed(self._reading.mentions):
            if mention.number != value:
                yield from self._unread_number(mention, value, left, spare)
        yield from self._unread_words(value, spare)

    def unread_operations(self) -> Iterator[Fault]:
        for unread in self._reading.unread:
            if not self._is_a_preamble(unread):
                yield self.unread(unread.token.start, unread.token.end)

    def missing_sign(self, mention: Mention) -> Fault:
        """Names what stands between a number and its neighbour."""
        spans = [(part.start, part.end) for part in (*self._steps, *self._reading.mentions)]
        neighbours = [(end, mention.start, start) for start, end in spans if end <= mention.start]
        neighbours += [(mention.end, start, end) for start, end in spans if start >= mention.end]
        if not neighbours:
            return self.unread(mention.start, mention.end)
        start, end, far = min(neighbours, key=lambda gap: gap[1] - gap[0])
        step = self._lattice.as_typed(min(far, mention.start), max(far, mention.end))
        words = [place for place in range(start, end) if self._lattice.is_word(place)]
        if not words and end - start <= 1:
            return Fault(Cause.MISSING_SIGN, step)
        if end - start == 1:
            return Fault(Cause.UNKNOWN_WORD, step, self._lattice.as_typed(start, end))
        return self.unread(mention.start, mention.end)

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
        sound = [step for step in self._steps if not step.flaws]
        understood = dict.fromkeys(done for step in sound for done in own_steps(step.sum))
        return Fault(Cause.UNREAD, culprit=lattice.as_typed(start, end), understood=(*understood,))

    def foreign(self) -> Iterator[Fault]:
        """A number from nowhere is let pass only in a remark on a result that was fairly made."""
        foreign = {id(step): step for step, _ in self._method.foreign}
        sound = {step.value for step in self._steps if not step.flaws and id(step) not in foreign}
        for step in foreign.values():
            if step.value not in sound:
                yield first_fault(step, self._method)

    def _slips(self, answer: Statement) -> Iterator[Fault]:
        """Only a slip from which the player visibly moved on is let pass."""
        for step in self._steps:
            is_left_behind = step.end <= answer.start and answer.value not in step.operands
            is_left_behind &= not any(self._is_nearer(n, answer.value or 0) for n in step.values)
            if step.flaws and not is_left_behind:
                yield first_fault(step, self._method)

    def _is_a_preamble(self, unread: Unread) -> bool:
        """A verb may only announce what is then written out: `now multiply: 30 x 4`."""
        token, count = unread.token, unread.steps_before
        if token.kind is Kind.DECIMAL:
            return bool(self._steps)
        if count == len(self._steps) or self._steps[count].sources:
            return False
        return count == 0 or any(done.op == token.op for done in own_steps(self._steps[count].sum))

    def _missing_brackets(self, answer: Statement) -> Iterator[Fault]:
        """`I got 120: 25+5*4` only lacks its brackets."""
        target = self._draw.target
        if not answer.is_stated and any(m.number == target for m in self._reading.mentions):
            claim = statement(equation(answer.sum, Number(target)))
            if (fault := first_fault(claim, self._method)).suggestion:
                yield fault

    def _unread_number(
        self, mention: Mention, value: int, left: Sequence[int], spare: Sequence[int]
    ) -> Iterator[Fault]:
        number, target = mention.number, self._draw.target
        later = self._steps[mention.steps_before :]
        if number in self._method.values:
            return
        if number == target:
            # Naming the target is talk, unless as the outcome, or one step from the answer.
            named = [other.number for other in self._reading.mentions if other.number != target]
            in_reach = spare if later else [*spare, *left, *named]
            if mention.concludes or mention.is_loose or target in _results(value, in_reach):
                yield not_made(str(number), number, self._draw.tiles)
        elif number not in self._draw.tiles and self._is_nearer(number, value):
            yield not_made(str(number), number, self._draw.tiles)
        elif mention.is_loose or self._could_be_an_operand(mention, value, left):
            yield self.missing_sign(mention)

    def _could_be_an_operand(self, mention: Mention, value: int, left: Sequence[int]) -> bool:
        """A number close after a step is more suspect than one that is wrapped in talk."""
        number, done = mention.number, self._steps[: mention.steps_before]
        if any(number in step.operands for step in self._steps[mention.steps_before :]):
            return False
        leans = self._lattice.has(mention.end, Kind.WORD, Kind.GIVES, Kind.FILLER)
        is_close = bool(done) and not leans and mention.start <= done[-1].end + _LONGEST_VERB
        if number in left:
            is_midway = 0 < len(done) < len(self._steps) and not leans
            return is_close or is_midway or self._helps(value, [number])
        distances = {abs(other - self._draw.target) for other in (value, *self._method.values)}
        is_explained = number in distances and number not in self._draw.tiles
        is_explained |= bool(done) and number in done[-1].operands
        return is_close and not is_explained and self._helps(value, [number])

    def _unread_words(self, value: int, spare: Sequence[int]) -> Iterator[Fault]:
        """Where two results are left that would go together, any word may be the missing step."""
        lattice = self._lattice
        if self._steps and self._helps(value, spare):
            last = self._steps[-1]
            # A step whose own sign had to be guessed is a hint at what to do, and not all of it.
            is_written = any(lattice.has(p, *OPERATIONS) for p in range(last.start, last.end))
            if last.value in spare and not is_written:
                yield self.unread(last.start, last.end)
            for place in range(last.end, lattice.end):
                if lattice.has(place, Kind.THEM, Kind.IT, Kind.NOUN, Kind.WORD, Kind.OPERATOR):
                    yield self.unread(place, place + 1)

    def _helps(self, value: int, numbers: Iterable[int]) -> bool:
        return any(self._is_nearer(other, value) for other in _results(value, numbers))

    def _is_nearer(self, number: int, than: int) -> bool:
        return abs(number - self._draw.target) < abs(than - self._draw.target)


def _results(value: int, numbers: Iterable[int]) -> set[int]:
    """What one more step could make."""
    made = (worked_out(max(value, n), op, min(value, n)) for n in numbers for op in OPS)
    return {result for result in made if result}


def _left_over(tiles: Sequence[int], made: Sequence[Step]) -> list[int]:
    left = list(tiles)
    for step in made:
        left.remove(step.left)
        left.remove(step.right)
        left.append(step.result)
    return left
