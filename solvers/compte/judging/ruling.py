"""Which result is the answer, and whether it stands."""

import re
from collections.abc import Iterable
from itertools import accumulate

from solvers.compte.judging.chatter import without_chatter
from solvers.compte.judging.cleaning import plain_characters, without_markup
from solvers.compte.judging.faults import first_fault, missing_sign, not_made
from solvers.compte.judging.notation import in_plain_notation
from solvers.compte.judging.readings import Reading, best_reading
from solvers.compte.judging.spending import Spender
from solvers.compte.judging.statements import Statement, statement
from solvers.compte.judging.verdict import MAX_DEPTH, MAX_LENGTH, Cause, Fault, Verdict
from solvers.compte.judging.wording import in_signs, unwritten_step
from solvers.compte.rules import OPS, Draw, calculate, checked_draw

# All that may be said around a tile offered as the answer. In other talk, a digit is an accident.
_OFFERING = re.compile(
    r"i|ive|ill|have|got|take|say|just|only|my|the|tile|answer|best|is|its|sorry|"
    r"je|j?ai|prends|dis|propose|juste|seulement|ma|le|la|plaque|reponse|c?est|desolee?"
)


def judge(target: int, tiles: Iterable[int], text: str) -> Verdict:
    """Judges a typed answer. Raises ValueError for a draw outside the limits, never for a text."""
    draw = checked_draw(target, tiles)
    if len(text) > MAX_LENGTH:
        return Verdict(None, fault=Fault(Cause.TOO_LONG), fits=False)
    text = plain_characters(text)
    notation = in_plain_notation(without_chatter(in_signs(without_markup(text)), draw))
    if max(_depth(text), _depth(notation)) > MAX_DEPTH:
        return Verdict(None, fault=Fault(Cause.TOO_DEEP), fits=False)
    reading = best_reading(draw, notation)
    ruling = _rule_on_steps(draw, reading) if reading.steps else _rule_on_mentions(draw, reading)
    if isinstance(ruling, Fault):
        return Verdict(None, fault=ruling, fits=_fits(draw, reading))
    return ruling


def _depth(text: str) -> int:
    changes = (1 if char == "(" else -1 for char in text if char in "()")
    return max(accumulate(changes, lambda depth, change: max(0, depth + change), initial=0))


def _rule_on_mentions(draw: Draw, reading: Reading) -> Verdict | Fault:
    """With no step, the answer can only be one tile."""
    mentioned = {mention.number for mention in reading.mentions}
    numbers = mentioned - {draw.target} or mentioned
    if "#" in reading.talk:
        return Fault(Cause.SPELLED_NUMBER)
    if reading.loose_ends:
        return missing_sign(reading.loose_ends[0])
    if numbers and (word := unwritten_step(reading.talk)):
        return Fault(Cause.UNWRITTEN_STEP, culprit=word)
    if len(numbers) != 1 or not all(map(_OFFERING.fullmatch, re.findall("[a-z]+", reading.talk))):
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
    alone = {mention.number for mention in reading.mentions if not mention.in_talk}
    tiles_alone = [statement(str(tile)) for tile in draw.tiles if tile in alone]
    spender = Spender(draw.tiles, sound + tiles_alone)
    answers = _nearest(draw.target, reading.unspent(draw.tiles) + tiles_alone) or reading.steps
    made = {answer: steps for answer in answers if (steps := spender.steps_of(answer)) is not None}
    if made:
        answer = min(made, key=lambda answer: len(made[answer]))
        return _objection(draw, reading, answer) or Verdict(answer.value, made[answer])
    if spender.gave_up:
        return Fault(Cause.TOO_TANGLED)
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
    left_behind = {
        step
        for step in reading.steps[:place]
        if not isinstance(step.sum, Fault) and answer.value not in step.operands
    }
    flawed = [step for step in reading.steps if step.flaws and step not in left_behind]
    foreign = [step for step, _ in reading.foreign(draw.tiles)]
    if suspects := flawed + foreign:
        return first_fault(suspects[0], reading.steps, draw.tiles)
    if reading.loose_ends:
        return missing_sign(reading.loose_ends[0])
    if fault := _better_claim(draw, reading, answer):
        return fault
    if "#" in reading.talk:
        return Fault(Cause.SPELLED_NUMBER)
    word = unwritten_step(reading.talk)
    return Fault(Cause.UNWRITTEN_STEP, culprit=word) if word else None


def _better_claim(draw: Draw, reading: Reading, answer: Statement) -> Fault | None:
    """Talk that shows that the player believes in a nearer result than the one they wrote."""
    mentioned = [mention.number for mention in reading.mentions]
    # `I got 120: 25+5*4` only lacks its brackets.
    if draw.target in mentioned and answer in reading.steps and "=" not in answer.clause:
        claim = statement(f"{answer.clause}={draw.target}")
        if (fault := first_fault(claim, [claim], draw.tiles)).suggestion:
            return fault
    # `25*4=100, 5*3=15, add them: 115` lacks its last step.
    distance = abs((answer.value or 0) - draw.target)
    explained = {*reading.worked_out, *draw.tiles}
    if _claims_the_target(draw, reading, answer):
        explained.remove(draw.target)
    for number in mentioned:
        if number not in explained and abs(number - draw.target) < distance:
            return not_made(statement(str(number)), number, draw.tiles)
    return None


def _claims_the_target(draw: Draw, reading: Reading, answer: Statement) -> bool:
    """Naming the target is talk, unless as the outcome, or with both its halves left unspent."""
    if any(mention.concludes for mention in reading.mentions if mention.number == draw.target):
        return True
    others = [step.value for step in reading.unspent(draw.tiles) if step is not answer]
    pairs = [(answer.value, other) for other in others if answer.value and other]
    return any(calculate(max(pair), op, min(pair)) == draw.target for pair in pairs for op in OPS)


def _fits(draw: Draw, reading: Reading) -> bool:
    if not reading.steps:
        return bool(reading.mentions) and all(m.number in draw.tiles for m in reading.mentions)
    # A number that a faulty step should have made is not one that the text starts from.
    miscopied = {part for step in reading.steps if step.flaws for part in step.parts}
    numbers = {number for step in reading.steps for number in step.operands}
    foreign = {number for _, number in reading.foreign(draw.tiles)}
    return foreign <= miscopied and not numbers.isdisjoint(draw.tiles)
