"""Drops calculations that read as steps but are only talk about the target."""

from collections.abc import Sequence

from solvers.compte.answers.grammar.expressions import Equation, Operation, fullest_side
from solvers.compte.answers.grammar.parsed_text import ParsedText
from solvers.compte.answers.scoring.reading import Reading
from solvers.compte.answers.scoring.written_step import WrittenStep
from solvers.compte.answers.verification.written_method import WrittenMethod
from solvers.compte.rules import Draw


def without_side_calculations(
    draw: Draw, text: ParsedText, reading: Reading, earlier: Sequence[WrittenStep]
) -> Reading:
    """Return the reading without its side calculations, unless it has no other step."""
    steps = reading.steps
    if len(steps) < 2:
        return reading
    unknown = WrittenMethod(draw.tiles, steps, earlier).unknown_numbers
    results = {step.value for step in (*earlier, *steps)}
    comparisons = {
        id(step)
        for step, number in unknown
        if number == draw.target
        and _is_a_comparison(step)
        and not results.isdisjoint(step.operands)
    }
    talk = {place for place, step in enumerate(steps) if id(step) in comparisons}
    if unknown and unknown[0][0] is steps[0] and _is_an_abandoned_idea(draw, text, steps):
        talk.add(0)
    return reading.without_steps(talk) if 0 < len(talk) < len(steps) else reading


def _is_a_comparison(step: WrittenStep) -> bool:
    """Return whether a step may only compare two numbers: `437 - 431 = 6`, `431/437`."""
    written = fullest_side(step.expr) if isinstance(step.expr, Equation) else step.expr
    is_a_pair = written.size == 2 and not step.sources
    return is_a_pair and isinstance(written, Operation) and written.op in "-/"


def _is_an_abandoned_idea(draw: Draw, text: ParsedText, steps: Sequence[WrittenStep]) -> bool:
    """Return whether the first step is an idea that is given up: `713 is 23 x 31, no good`."""
    if steps[0].value != draw.target:
        return False
    later = WrittenMethod(draw.tiles, steps[1:], ()).unspent
    if any(step.value in steps[0].operands for step in later):
        return False  # The later steps only explain it.
    return text.passage(steps[0].end, steps[1].start).has_talk
