"""What a clause does to a reading, and what it costs there."""

from collections.abc import Iterator

from solvers.compte.answers.clauses import Clause, Role
from solvers.compte.answers.costs import (
    BROKEN,
    DOUBT,
    FALSE,
    GUESS,
    PLANNED,
    STRAY,
    UNREAD_NUMBER,
    UNREAD_OPERATION,
)
from solvers.compte.answers.grammar import Grammar
from solvers.compte.answers.lattice import Kind, Token
from solvers.compte.answers.ledger import Debt, Ledger
from solvers.compte.answers.readings import Gap, Mention, Reading, Unread
from solvers.compte.answers.statements import Statement, statement
from solvers.compte.answers.sums import (
    IT,
    Decimal,
    Equation,
    Number,
    Operation,
    Result,
    Sum,
    equation,
    fullest,
    grafted,
    leaves,
    operands,
    operation,
)
from solvers.compte.answers.terms import MAX_SIZE, OPERATIONS
from solvers.compte.rules import LARGE_TILES, Draw

_DESCRIBING = (Kind.WORD, Kind.THEM, Kind.TOTAL, Kind.NOUN)
_LONGEST_DESCRIPTION = 12
_PUNCTUATION = (Kind.COMMA, Kind.STOP, Kind.RETRACTION)


class Sequels:
    def __init__(self, draw: Draw, grammar: Grammar) -> None:
        self._draw = draw
        self._grammar = grammar
        self._lattice = grammar.lattice

    def of(self, reading: Reading, clause: Clause) -> Iterator[Reading]:
        match clause.role:
            case Role.STEP | Role.IMPLIED | Role.GUESSED:
                yield from self._step(reading, clause)
            case Role.OUTCOME:
                yield from self._outcome(reading, clause)
            case Role.RESULT:
                yield from self._result(reading, clause)
            case Role.REPEAT:
                yield from self._repeat(reading, clause)
            case Role.NUMBER | Role.HEADING:
                yield from self._number(reading, clause)
            case _:
                if (price := self._remark(reading, clause)) is not None:
                    yield reading.passing(Gap.TALK, clause.cost + price)

    def retracted(self, reading: Reading, word: Token) -> Iterator[Reading]:
        """`add 3, no, add 4` takes back a step, and `= 110, sorry, 100` its result."""
        lattice, step, place = self._lattice, reading.open_step, word.end
        while tokens := lattice.at(place, *_PUNCTUATION):
            place = max(token.end for token in tokens)
        if not (step and reading.before):
            return
        if lattice.next(place, *OPERATIONS, Kind.MOVER):
            yield reading._replace(ledger=reading.before, before=None, gap=Gap.STOP)
        elif isinstance(step.sum, Equation) and step.flaws:
            unstated = statement(fullest(step.sum), step.start, step.end)
            if any(number.value == unstated.value for number in lattice.next(place, Kind.NUMBER)):
                yield reading.with_step(reading.before, unstated, GUESS, reading.verb)

    def _step(self, reading: Reading, clause: Clause) -> Iterator[Reading]:
        ledger = reading.ledger
        subject = self._subject(reading)
        # `add the 4 twice` does not double the whole.
        is_unclear = reading.awaits_a_result and reading.gap is Gap.NONE
        if is_unclear and clause.end == clause.start + 1 and clause.role is Role.STEP:
            clause = clause._replace(role=Role.IMPLIED)
        for written, cost in ledger.meanings(clause.sum):
            self._grammar.terms.budget.spend()
            if clause.role is not Role.STEP and not self._is_borne_out(written, ledger, clause):
                continue
            step = statement(written, clause.start, clause.end)
            if subject and written is not clause.sum and subject not in step.operands:
                cost += UNREAD_OPERATION
            yield reading.with_step(ledger, step, clause.cost + cost, clause.word)

    def _is_borne_out(self, written: Sum, ledger: Ledger, clause: Clause) -> bool:
        """Whether a doubtful step makes its stated result, or else one that is wanted."""
        if isinstance(written, Equation):
            return written.sides[0].value == written.value
        value, target, numbers = written.value, self._draw.target, operands(written)
        if not (value and {*numbers} <= {*ledger.hand}):
            return False
        rivals = [*numbers, *ledger.results]
        is_nearer = all(abs(value - target) < abs(number - target) for number in rivals)
        return value in (target, *ledger.claims) or (clause.role is Role.GUESSED and is_nearer)

    def _outcome(self, reading: Reading, clause: Clause) -> Iterator[Reading]:
        """Whatever the words, a number that the latest ones make in one go tells their sign."""
        ledger, lattice, number = reading.ledger, self._lattice, clause.sum.value
        if len(ledger.focus) < 2 or lattice.has(clause.start - 1, Kind.ASIDE):
            return
        named = [m for m in reading.mentions if m.steps_before == len(ledger.steps)]
        start = ledger.steps[-1].end if ledger.steps else named[0].start if named else 0
        between = range(max(start, clause.start - _LONGEST_DESCRIPTION), clause.start)
        # A total that is only claimed, with no word of how, lacks its step.
        if number in ledger.known or not any(
            lattice.is_word(place) if named else lattice.has(place, *_DESCRIBING)
            for place in between
        ):
            return
        for written in ledger.combinations():
            if written.value == number:
                step = statement(equation(written, clause.sum), clause.start, clause.end)
                yield reading.with_step(ledger, step, clause.cost + GUESS + DOUBT, None)

    def _subject(self, reading: Reading) -> int | None:
        """A tile named just before a step that lacks a subject: `take 25, add 5`."""
        if not reading.mentions or reading.gap > Gap.PAUSE or reading.open_step:
            return None
        number, _, _, steps_before, _, _ = reading.mentions[-1]
        return number if steps_before == len(reading.steps) and number in self._draw.tiles else None

    def _result(self, reading: Reading, clause: Clause) -> Iterator[Reading]:
        """`=` gives a result, simplifies (`(25+5)x4 = 30x4`), or runs on (`25+5 = 30x4`)."""
        step, before, said = reading.open_step, reading.before, clause.sum
        if not (step and before) or IT in leaves(said):
            return
        if isinstance(step.sum, Equation) and len(step.sum.sides) > MAX_SIZE:
            return
        if _is_last_term(said, step.sum) and self._lattice.has(clause.end, Kind.EQUALS):
            yield reading._replace(gap=Gap.NONE, doubts=reading.doubts + clause.cost)
        elif said.size == 1 or said.value == step.value:
            yield _restated(reading, before, said, clause)
        elif said.value is None and isinstance(leaves(said)[0], Decimal):
            yield _restated(reading, before, said, clause._replace(cost=clause.cost + GUESS))
        elif step.value in operands(said):
            yield _run_on(reading, clause)
        elif _is_a_false_restatement(step, said):
            yield _restated(reading, before, said, clause)
        else:
            claim = Number(operands(said)[0])
            yield _run_on(_restated(reading, before, claim, clause._replace(cost=0)), clause)

    def _repeat(self, reading: Reading, clause: Clause) -> Iterator[Reading]:
        step, verb, joint = reading.open_step, reading.verb, clause.word
        if not (step and verb and joint) or verb.kind not in (Kind.VERB, Kind.OPERATOR):
            return
        if joint.kind is Kind.PARTICLE:
            suits = joint.op == verb.op
        else:
            suits = (joint.kind is Kind.BY) == (verb.op in "*/")
            suits &= verb.kind is Kind.VERB or not step.is_stated
        ends_a_sentence = self._lattice.has(clause.start - 1, Kind.STOP, Kind.NEWLINE)
        if suits and not ends_a_sentence and set(operands(clause.sum)) <= {*reading.ledger.hand}:
            written = operation(Result(step.sum, step.value), verb.op, clause.sum)
            more = statement(written, clause.start, clause.end)
            yield reading.with_step(reading.ledger, more, clause.cost, verb)

    def _number(self, reading: Reading, clause: Clause) -> Iterator[Reading]:
        number, step = clause.sum.value, reading.open_step
        if number is None:
            decimal = Token(Kind.DECIMAL, clause.start, clause.end)
            yield reading.passing(Gap.TALK, BROKEN, Unread(decimal, len(reading.steps), False))
            return
        opens_a_sum = reading.gap >= Gap.STOP and self._announces(clause)
        if step and reading.before and clause.role is Role.NUMBER and not opens_a_sum:
            if number == step.value:
                yield _restated(reading, reading.before, clause.sum, clause)
                return
            if self._stands_as_a_result(reading, clause):
                yield _restated(reading, reading.before, clause.sum, clause)
        yield self._mention(reading, clause, number)

    def _stands_as_a_result(self, reading: Reading, clause: Clause) -> bool:
        """The 90 of `8 x 10, 90`, which is a slip if nothing else explains it."""
        leans = self._lattice.has(clause.end, Kind.WORD, Kind.GIVES, Kind.UNIT, Kind.AWAY)
        is_a_result = reading.awaits_a_result and (reading.gap is Gap.NONE or not leans)
        return is_a_result and clause.sum.value not in self._draw.tiles

    def _mention(self, reading: Reading, clause: Clause, number: int) -> Reading:
        lattice, ledger, target = self._lattice, reading.ledger, self._draw.target
        is_heading = clause.role is Role.HEADING
        is_loose = self._is_loose(reading, clause)
        concludes = is_heading and lattice.has(clause.end - 1, Kind.EQUALS)
        concludes |= self._is_an_outcome(reading, clause)
        doubts = reading.doubts + clause.cost
        if self._stands_as_a_result(reading, clause):
            price = STRAY if is_loose else FALSE + 2 * GUESS
        elif self._announces(clause):
            price, doubts = 0, doubts + STRAY  # No later step can make up for this.
        elif number in ledger.results:
            price, is_loose = 0, False
        elif number == target:
            price, is_loose = UNREAD_NUMBER * concludes, False
        elif is_loose or (is_heading and not lattice.is_word(clause.end - 1)):
            price = STRAY
        elif number in ledger.known:
            price = UNREAD_NUMBER * (number in ledger.hand)
        else:
            price = PLANNED if number in self._distances(ledger) else UNREAD_NUMBER
        mention = Mention(number, clause.start, clause.end, len(ledger.steps), is_loose, concludes)
        return Reading(
            ledger.with_mention(Debt(number, price, may_be_used=price < STRAY)),
            doubts,
            Gap.STOP if is_heading else Gap.NONE,
            mentions=(*reading.mentions, mention),
            unread=reading.unread,
        )

    def _is_loose(self, reading: Reading, clause: Clause) -> bool:
        """Whether a number touches a sum, or is a piece of another number."""
        lattice, start, end = self._lattice, clause.start, clause.end
        if clause.role is Role.HEADING:
            return False
        numbers = lattice.at(start, Kind.NUMBER, Kind.DECIMAL)
        is_cut_short = not lattice.is_word(start) and any(token.end > end for token in numbers)
        if is_cut_short or any(token.is_piece for token in numbers):
            return True
        if reading.open_step and reading.gap is Gap.NONE:
            return True
        colons = lattice.at(end, Kind.COLON)
        if colons and not colons[0].cost:
            return False
        return self._grammar.opens_a_step(end + len(colons)) or self._announces(clause)

    def _announces(self, clause: Clause) -> bool:
        """Whether a sum is said to make the number. In talk, the target may be what it is for."""
        links = self._grammar.announced(clause.end) if clause.role is Role.NUMBER else []
        in_talk = self._lattice.is_word(clause.start - 1) and clause.sum.value == self._draw.target
        return any(
            link.kind is Kind.EQUALS or not (in_talk or link.cost >= GUESS) for link, _ in links
        )

    def _is_an_outcome(self, reading: Reading, clause: Clause) -> bool:
        lattice, before = self._lattice, clause.start - 1
        if lattice.has(before, Kind.CLAIM, Kind.TOTAL):
            return True
        is_led = lattice.has(before, Kind.GIVES, Kind.EQUALS)
        return reading.open_step is not None and (is_led or not lattice.is_word(clause.end))

    def _distances(self, ledger: Ledger) -> list[int]:
        return [abs(result - self._draw.target) for result in ledger.results]

    def _remark(self, reading: Reading, clause: Clause) -> int | None:
        """The price of taking a clause for talk, or None if its numbers say that it is not."""
        ledger, numbers = reading.ledger, {*clause.numbers}
        strangers = numbers - ledger.known - {self._draw.target}
        match clause.role:
            case Role.DISTANCE:
                # A distance that comes first is checked only against a sum that touches it.
                after = clause.end + self._lattice.has(clause.end, Kind.THAN)
                sums = [term.sum for term in self._grammar.terms.sums(after) if term.sum.size > 1]
                ahead = [abs((written.value or 0) - self._draw.target) for written in sums]
                if not (ledger.steps or sums) or numbers <= {*self._distances(ledger), *ahead}:
                    return 0
                if not ledger.steps:
                    return PLANNED if self._lattice.has(clause.end - 1, Kind.PARTICLE) else 0
                is_small = max(numbers) < max(LARGE_TILES)
                return GUESS if is_small and numbers.isdisjoint(ledger.hand) else None
            case Role.LIST:
                listed = sorted(n for n in clause.numbers if n != self._draw.target)
                is_whole = listed in (sorted(self._draw.tiles), sorted(ledger.hand))
                return 0 if not strangers and (is_whole or not ledger.steps) else None
            case Role.ASIDE:
                # `leaving 96` is a result, right or wrong, and `leaving 3 and 2` is not.
                gives = self._lattice.has(clause.start, Kind.GIVES) and len(clause.numbers) == 1
                if reading.awaits_a_result and reading.gap <= Gap.PAUSE and (gives or strangers):
                    return None
                return DOUBT * bool(strangers) if max(strangers, default=0) <= 100 else None
            case Role.MARK:
                return 0 if strangers else None
            case Role.PLAN:
                return None if numbers & {*ledger.hand} else DOUBT * bool(strangers)
        return 0


def _restated(reading: Reading, before: Ledger, said: Sum, clause: Clause) -> Reading:
    step = reading.steps[-1]
    restated = statement(equation(step.sum, said), step.start, clause.end)
    return reading.with_step(before, restated, clause.cost, reading.verb)


def _run_on(reading: Reading, clause: Clause) -> Reading:
    step = reading.steps[-1]
    written = grafted(clause.sum, Result(step.sum, step.value))
    following = statement(written, clause.start + 1, clause.end)
    return reading.with_step(reading.ledger, following, clause.cost, clause.word)


def _is_last_term(said: Sum, so_far: Sum) -> bool:
    """In `800+6*2=12=812`, the 12 is worked out on the way and says nothing of the whole."""
    return (
        isinstance(said, Number)
        and isinstance(so_far, Operation)
        and isinstance(so_far.right, Operation)
        and so_far.right.value == said.value != so_far.value
    )


def _is_a_false_restatement(step: Statement, said: Sum) -> bool:
    """It is wrong either way. The smaller slip is the likelier: in the whole, or in its start."""
    numbers = operands(said)
    if not (numbers and step.value and said.value):
        return not numbers
    return abs(said.value - step.value) < abs(numbers[0] - step.value)
