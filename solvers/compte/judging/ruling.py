"""Which result is the answer, and whether it stands."""

from collections.abc import Iterable
from itertools import accumulate

from solvers.compte.judging.cleaning import clean, plain_characters
from solvers.compte.judging.faults import first_fault, not_made, own_fault
from solvers.compte.judging.notation import in_plain_notation
from solvers.compte.judging.readings import Reading, best_reading
from solvers.compte.judging.spending import Spender, TangledError
from solvers.compte.judging.statements import Statement, statement
from solvers.compte.judging.verdict import MAX_DEPTH, MAX_LENGTH, Cause, Fault, Verdict
from solvers.compte.judging.wording import in_signs
from solvers.compte.rules import Draw, check_target, check_tiles


def judge(target: int, tiles: Iterable[int], text: str) -> Verdict:
    """Judges a typed answer. Raises ValueError for a draw outside the limits, never for a text."""
    draw = Draw(check_target(target), tuple(check_tiles(tiles)))
    if len(text) > MAX_LENGTH:
        return Verdict(None, fault=Fault(Cause.TOO_LONG), fits=False)
    text = plain_characters(text)
    notation = in_plain_notation(in_signs(clean(_without_the_draw(draw, text))))
    if max(_depth(text), _depth(notation)) > MAX_DEPTH:
        return Verdict(None, fault=Fault(Cause.TOO_DEEP), fits=False)
    reading = best_reading(draw, notation)
    ruling = _rule_on_steps(draw, reading) if reading.steps else _rule_on_mentions(draw, reading)
    if isinstance(ruling, Fault):
        return Verdict(None, fault=ruling, fits=_fits(draw, reading))
    return ruling


def _without_the_draw(draw: Draw, text: str) -> str:
    """The line that shows the draw is often pasted above the answer."""
    return text.replace(plain_characters(str(draw)), ";")


def _depth(text: str) -> int:
    changes = (1 if char == "(" else -1 for char in text if char in "()")
    return max(accumulate(changes, lambda depth, change: max(0, depth + change), initial=0))


def _rule_on_mentions(draw: Draw, reading: Reading) -> Verdict | Fault:
    """With no step, the answer can only be one tile."""
    numbers = set(reading.mentions) - {draw.target} or set(reading.mentions)
    if reading.loose_ends:
        return reading.loose_ends[0]
    if len(numbers) != 1:
        return Fault(Cause.NO_METHOD)
    (number,) = numbers
    if number in draw.tiles:
        return Verdict(number)
    if number == draw.target:
        return Fault(Cause.NO_METHOD)
    return not_made(statement(str(number)), number, draw.tiles)


def _rule_on_steps(draw: Draw, reading: Reading) -> Verdict | Fault:
    foreign = {step for step, _ in reading.foreign(draw.tiles)}
    sound = [step for step in reading.steps if not step.flaws and step not in foreign]
    tiles_alone = [bare for bare in reading.alone if bare.value in draw.tiles]
    spender = Spender(draw.tiles, sound + tiles_alone)
    answers = _nearest(draw.target, reading.unspent(draw.tiles) + tiles_alone) or reading.steps
    for answer in answers:
        try:
            steps = spender.steps_of(answer)
        except TangledError:
            return Fault(Cause.TOO_TANGLED)
        if steps is not None:
            return _objection(draw, reading, answer) or Verdict(answer.value, steps)
    return first_fault(answers[-1], reading.steps, draw.tiles)


def _nearest(target: int, results: list[Statement]) -> list[Statement]:
    distances = {step: abs(step.value - target) for step in results if step.value is not None}
    least = min(distances.values(), default=0)
    return [step for step, distance in distances.items() if distance == least] or results


def _objection(draw: Draw, reading: Reading, answer: Statement) -> Fault | None:
    """Why a legal result may not be the answer that was meant.

    The target itself needs no defence. Any other result may be a fragment of a method that went
    wrong, or that belongs to another draw, so the rest of the text has to be in order. Only a
    slip from which the player visibly moved on is let pass.
    """
    if answer.value == draw.target:
        return None
    place = reading.steps.index(answer) if answer in reading.steps else 0
    unreadable = [step for step in reading.steps[:place] if isinstance(step.sum, Fault)]
    for step in unreadable + reading.steps[place:]:
        if step.flaws:
            return own_fault(step)
    for step, _ in reading.foreign(draw.tiles):
        return first_fault(step, reading.steps, draw.tiles)
    return next(iter(reading.loose_ends), None)


def _fits(draw: Draw, reading: Reading) -> bool:
    if not reading.steps:
        return bool(reading.mentions) and set(reading.mentions) <= set(draw.tiles)
    # A number that a faulty step should have made is not one that the text starts from.
    miscopied = {part for step in reading.steps if step.flaws for part in step.parts}
    numbers = {number for step in reading.steps for number in step.operands}
    foreign = {number for _, number in reading.foreign(draw.tiles)}
    return foreign <= miscopied and not numbers.isdisjoint(draw.tiles)
