"""Extends a reading with a step or a result, and prices doing so."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from solvers.compte.answers.costs import DOUBT, GUESS, UNREAD_OPERATION
from solvers.compte.answers.grammar.clauses import Clause, Role, Wording
from solvers.compte.answers.grammar.cues import Cues
from solvers.compte.answers.grammar.expressions import (
    MAX_SIZE,
    DecimalNumeral,
    Equation,
    Expr,
    Numeral,
    Operation,
    Reference,
    StepResult,
    Value,
    difference,
    equation,
    fullest_side,
    leaves,
    operands,
)
from solvers.compte.answers.grammar.markers import Retraction
from solvers.compte.answers.grammar.parsed_text import ParsedText
from solvers.compte.answers.grammar.skippable import Separation
from solvers.compte.answers.scoring.loose_numbers import LooseNumberScorer
from solvers.compte.answers.scoring.number_pool import NumberPool
from solvers.compte.answers.scoring.reading import Reading
from solvers.compte.answers.scoring.references import ReferenceResolver
from solvers.compte.answers.scoring.written_step import Explicitness, WrittenStep, written_step
from solvers.compte.rules import Draw

_LONGEST_DESCRIPTION = 12


class ClauseScorer:
    def __init__(self, draw: Draw, text: ParsedText) -> None:
        self._draw = draw
        self._text = text
        self._arithmetic = text.arithmetic
        self._references = ReferenceResolver(text.arithmetic)
        self._loose_numbers = LooseNumberScorer(draw, text)

    def successors(self, reading: Reading, clause: Clause) -> Iterator[Reading]:
        """Yield each reading that results from reading this clause next."""
        return _RULES.get(clause.role, ClauseScorer._talk)(self, reading, clause)

    def retracted(self, reading: Reading, words: Retraction) -> Iterator[Reading]:
        """Take back a step, as in `add 3, no, add 4`, or its result: `= 110, sorry, 100`."""
        step = reading.open_step
        if not (step and reading.before):
            return
        if words.precedes_an_operation:
            yield replace(reading, pool=reading.before, before=None, gap=Separation.STOP)
        elif isinstance(step.expr, Equation) and step.mistake_cost:
            unstated = written_step(fullest_side(step.expr), step.start, step.end)
            if unstated.value in words.numbers:
                yield reading.with_step(reading.before, unstated, GUESS, reading.verb)

    def _number(self, reading: Reading, clause: Clause) -> Iterator[Reading]:
        return self._loose_numbers.number(reading, clause)

    def _talk(self, reading: Reading, clause: Clause) -> Iterator[Reading]:
        return self._loose_numbers.talk(reading, clause)

    def _step(self, reading: Reading, clause: Clause) -> Iterator[Reading]:
        pool = reading.pool
        subject = self._subject(reading)
        if clause.end == clause.start + 1 and clause.role is Role.STEP:
            clause = replace(clause, role=self._role(reading, clause))
        for written, cost in self._references.meanings(pool, clause.expr):
            self._text.budget.spend(1 + written.size // 3)
            if clause.role is not Role.STEP and not self._is_confirmed(written, pool, clause):
                continue
            step = written_step(written, clause.start, clause.end, _explicitness(clause, written))
            if subject and written is not clause.expr and subject not in step.operands:
                cost += UNREAD_OPERATION
            yield reading.with_step(pool, step, clause.cost + cost, clause.connective)

    def _role(self, reading: Reading, clause: Clause) -> Role:
        """Return how sure a one-word step is. The `twice` of `checked it twice` is doubtful."""
        cues = self._cues(clause)
        touches = reading.awaits_a_result and reading.gap is Separation.NONE
        if touches and cues.opens_with_a_scaler:
            return Role.IMPLIED
        is_in_talk = reading.gap is Separation.TALK and not cues.opens_with_a_verb
        return Role.GUESSED if is_in_talk else Role.STEP

    def _is_confirmed(self, written: Expr, pool: NumberPool, clause: Clause) -> bool:
        """Return whether a doubtful step makes its stated result, or else a useful one."""
        if isinstance(written, Equation):
            return written.sides[0].value == written.value
        value, target, numbers = written.value, self._draw.target, operands(written)
        if not (value and {*numbers} <= {*pool.available}):
            return False
        rivals = [*numbers, *pool.results]
        # `zap them together` adds them only if no other sign would do better.
        if isinstance(clause.expr, Reference) and self._cues(clause).opens_with_a_noun:
            rivals += [
                way.value
                for way in self._references.combinations(pool)
                if way.value and way.value != value
            ]
        is_nearer = all(difference(value, target) < difference(number, target) for number in rivals)
        return value in (target, *pool.claims) or (clause.role is Role.GUESSED and is_nearer)

    def _outcome(self, reading: Reading, clause: Clause) -> Iterator[Reading]:
        """Infer a step from its result, when the words that describe it are not understood."""
        pool, number = reading.pool, clause.expr.value
        if len(pool.recent) < 2 or (cues := self._cues(clause)).follows_an_aside_marker:
            return
        named = [loose for loose in reading.loose_numbers if loose.steps_before == len(pool.steps)]
        start = pool.steps[-1].end if pool.steps else named[0].start if named else 0
        if number in pool.known and not cues.follows_a_result_word:
            return
        # A total that is only claimed, with no word of how, lacks its step.
        before = self._text.passage(max(start, clause.start - _LONGEST_DESCRIPTION), clause.start)
        if not (before.has_words if named else before.may_describe_a_step):
            return
        self._text.budget.spend(len(pool.recent))
        for written in self._references.combinations(pool):
            if written.value == number:
                step = written_step(
                    equation(written, clause.expr), clause.start, clause.end, Explicitness.GUESSED
                )
                yield reading.with_step(pool, step, clause.cost + GUESS + DOUBT, None)

    def _subject(self, reading: Reading) -> Value | None:
        """Return the tile named just before this step, if any: the 25 of `take 25, add 5`."""
        if not reading.loose_numbers or reading.gap > Separation.PAUSE or reading.open_step:
            return None
        last = reading.loose_numbers[-1]
        is_recent = last.steps_before == len(reading.steps)
        return last.number if is_recent and last.number in self._draw.tiles else None

    def _result(self, reading: Reading, clause: Clause) -> Iterator[Reading]:
        """Read an `=` as a result, a simpler form (`(25+5)x4 = 30x4`) or a running total."""
        step, said, end, cost = reading.open_step, clause.expr, clause.end, clause.cost
        if not step or any(isinstance(leaf, Reference) for leaf in leaves(said)):
            return
        if isinstance(step.expr, Equation) and len(step.expr.sides) > MAX_SIZE:
            return
        if _is_last_term(said, step.expr) and self._cues(clause).precedes_equals:
            yield replace(reading, gap=Separation.NONE, doubts=reading.doubts + cost)
        elif _is_a_grand_total(step, said) and reading.gap >= Separation.STOP:
            yield from self._totals(reading, clause)
        elif said.size == 1 or said.value == step.value:
            yield reading.restated(said, end, cost)
        elif isinstance(leaves(said)[0], DecimalNumeral):
            yield reading.restated(said, end, cost + GUESS)
        elif step.value in operands(said):
            yield self._run_on(reading, clause)
        elif _is_a_false_restatement(step, said):
            yield reading.restated(said, end, cost)
        else:
            yield self._run_on(reading.restated(Numeral(operands(said)[0]), end, 0), clause)

    def _totals(self, reading: Reading, clause: Clause) -> Iterator[Reading]:
        """Read a last line such as `= 352` as the step that joins the results above it."""
        for written in self._references.combinations(reading.pool):
            if written.value == clause.expr.value:
                stated = equation(written, clause.expr)
                step = written_step(stated, clause.start, clause.end, Explicitness.GUESSED)
                yield reading.with_step(reading.pool, step, clause.cost + GUESS, None)

    def _repeat(self, reading: Reading, clause: Clause) -> Iterator[Reading]:
        """Apply the last verb to one more object: the `and the 3` of `add the 4 and the 3`."""
        step, verb, joint = reading.open_step, reading.verb, clause.connective
        if not (step and verb and joint) or verb.wording not in (Wording.VERB, Wording.INFIX_WORD):
            return
        if joint.wording is Wording.PARTICLE:
            suits = joint.op == verb.op
        else:
            suits = (joint.wording is Wording.BY) == (verb.op in "*/")
            suits &= verb.wording is Wording.VERB or not step.is_stated
        suits = suits and not self._cues(clause).opens_a_sentence
        if suits and set(operands(clause.expr)) <= {*reading.pool.available}:
            written = self._arithmetic.operation(
                StepResult(step.expr, step.value), verb.op, clause.expr
            )
            more = written_step(written, clause.start, clause.end, Explicitness.REFERRED)
            yield reading.with_step(reading.pool, more, clause.cost, verb)

    def _run_on(self, reading: Reading, clause: Clause) -> Reading:
        """Read `25+5 = 30x4` as a new step that uses the result of the last."""
        step = reading.steps[-1]
        written = self._arithmetic.substituted(clause.expr, StepResult(step.expr, step.value))
        following = written_step(written, clause.start + 1, clause.end)
        return reading.with_step(reading.pool, following, clause.cost, clause.connective)

    def _cues(self, clause: Clause) -> Cues:
        return self._text.cues(clause.start, clause.end)


_RULES: dict[Role, Callable[[ClauseScorer, Reading, Clause], Iterator[Reading]]] = {
    **dict.fromkeys((Role.STEP, Role.IMPLIED, Role.GUESSED), ClauseScorer._step),
    **dict.fromkeys((Role.NUMBER, Role.HEADING), ClauseScorer._number),
    Role.OUTCOME: ClauseScorer._outcome,
    Role.RESULT: ClauseScorer._result,
    Role.REPEAT: ClauseScorer._repeat,
}


def _explicitness(clause: Clause, written: Expr) -> Explicitness:
    if clause.role is not Role.STEP or (clause.cost >= GUESS and written is not clause.expr):
        return Explicitness.GUESSED
    return Explicitness.WRITTEN if written is clause.expr else Explicitness.REFERRED


def _is_a_grand_total(step: WrittenStep, said: Expr) -> bool:
    """Return whether a number would be a second result for a step that has its right one."""
    is_settled = isinstance(step.expr, Equation) and not step.mistake_cost
    return is_settled and isinstance(said, Numeral) and said.value != step.value


def _is_last_term(said: Expr, so_far: Expr) -> bool:
    """Return whether a result is only that of the last term: the 12 of `800+6*2=12=812`."""
    return (
        isinstance(said, Numeral)
        and isinstance(so_far, Operation)
        and isinstance(so_far.right, Operation)
        and so_far.right.value == said.value != so_far.value
    )


def _is_a_false_restatement(step: WrittenStep, said: Expr) -> bool:
    """Return whether a wrong `= a x b` is nearer the step's value as a whole than `a` is."""
    numbers = operands(said)
    if not (numbers and step.value and said.value):
        return not numbers
    return difference(said.value, step.value) < difference(numbers[0], step.value)
