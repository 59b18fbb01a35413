"""The judge's entry points, which run its four stages in order."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from solvers.compte.answers.costs import Budget, LimitError
from solvers.compte.answers.grammar.arithmetic import Arithmetic
from solvers.compte.answers.grammar.expressions import Numeral, StepResult, Value
from solvers.compte.answers.grammar.parsed_text import ParsedText
from solvers.compte.answers.scoring.beam import best_reading
from solvers.compte.answers.scoring.number_pool import NumberPool
from solvers.compte.answers.scoring.written_step import WrittenStep, written_step
from solvers.compte.answers.tokens import respelling
from solvers.compte.answers.tokens.lexer import MAX_ATOMS, tokenise
from solvers.compte.answers.verdict import MAX_DEPTH, MAX_LENGTH, Cause, Fault, Verdict
from solvers.compte.answers.verification.verifier import Verifier
from solvers.compte.answers.verification.written_method import WrittenMethod
from solvers.compte.rules import TELEVISION, Draw, Rules, Step, check_rules, checked_draw

# Terms parsed and readings tried for one text. A long dictated answer needs about a thousand.
_BUDGET = 1_300
_TARGET_WITH_CARDS = 24


def judge(target: int, tiles: Iterable[int], text: str, *, rules: Rules = TELEVISION) -> Verdict:
    """Judge a typed answer. Raise ValueError for a draw outside the limits, never for a text."""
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
    """Judge a text that may use earlier steps. A leading sign, or `it`, refers to `latest`.

    The earlier steps may overlap in tiles. They are never the answer, nor a cause of refusal.
    """
    # A correction such as `*1600 not 15` may make the text longer.
    if len(text) > MAX_LENGTH or len(text := respelling.with_slips_undone(text)) > MAX_LENGTH:
        return Verdict(None, fault=Fault(Cause.TOO_LONG), fits=False)
    arithmetic = Arithmetic(fractions=rules.fractions)
    done = [
        written_step(arithmetic.operation(Numeral(a), op, Numeral(b))) for a, op, b, _ in earlier
    ]
    if draw.target == _TARGET_WITH_CARDS and rules.every_tile:
        text = respelling.with_card_values(text)
    try:
        lattice = tokenise(text)
        if lattice.bracket_depth() > MAX_DEPTH:
            raise LimitError(Cause.TOO_DEEP)
        if lattice.end == MAX_ATOMS:
            raise LimitError(Cause.TOO_TANGLED)
        parsed = ParsedText(lattice, arithmetic, Budget(_BUDGET))
        reading = best_reading(draw, parsed, _starting_pool(draw, done, latest))
    except LimitError as error:
        return Verdict(None, fault=Fault(error.cause), fits=False)
    verdict = Verifier(draw, rules, parsed, reading, done).verdict()
    is_unread = verdict.fault and verdict.fault.cause in (Cause.NO_METHOD, Cause.MISSING_NUMBER)
    if is_unread and (letters := respelling.letters_for_numbers(text)):
        return replace(verdict, fault=Fault(Cause.LETTERS, culprit=", ".join(letters)))
    return verdict


def _starting_pool(draw: Draw, earlier: Sequence[WrittenStep], latest: Value | None) -> NumberPool:
    """Return the tiles and the earlier results. No tile is spent: the text may start afresh."""
    available = (*draw.tiles, *(step.value for step in earlier if step.value))
    recent: list[Numeral | StepResult] = []
    if latest is not None:
        unspent = WrittenMethod(draw.tiles, earlier, ()).unspent
        recent += [StepResult(step.expr, step.value) for step in unspent if step.value != latest]
        makers = [StepResult(step.expr, latest) for step in earlier if step.value == latest]
        recent.append(makers[-1] if makers else Numeral(latest))
    return NumberPool(available, frozenset(available), tuple(recent))
