"""Sums that read as steps and are only talk about the target."""

from collections.abc import Sequence

from solvers.compte.answers.lattice import Kind, Lattice
from solvers.compte.answers.methods import Method
from solvers.compte.answers.readings import Reading
from solvers.compte.answers.statements import Statement
from solvers.compte.answers.sums import Equation, Operation, fullest
from solvers.compte.rules import Draw


def without_digressions(
    draw: Draw, lattice: Lattice, reading: Reading, earlier: Sequence[Statement]
) -> Reading:
    steps = reading.steps
    foreign = Method(draw.tiles, steps, earlier).foreign
    results = {step.value for step in (*earlier, *steps)}
    gaps = {
        id(step)
        for step, number in foreign
        if number == draw.target and _is_a_gap(step) and not results.isdisjoint(step.operands)
    }
    talk = {place for place, step in enumerate(steps) if id(step) in gaps}
    if foreign and foreign[0][0] is steps[0] and _is_a_dream(draw, lattice, steps):
        talk.add(0)
    return reading.without_steps(talk) if 0 < len(talk) < len(steps) else reading


def _is_a_gap(step: Statement) -> bool:
    """`437 - 431 = 6` and `431/437` compare a result with the target."""
    written = fullest(step.sum) if isinstance(step.sum, Equation) else step.sum
    is_a_pair = written.size == 2 and not step.sources
    return is_a_pair and isinstance(written, Operation) and written.op in "-/"


def _is_a_dream(draw: Draw, lattice: Lattice, steps: Sequence[Statement]) -> bool:
    """`713 is 23 x 31, no good`: a first step to the target that is talked over and then left."""
    if len(steps) < 2 or steps[0].value != draw.target:
        return False
    if any(step.value in steps[0].operands for step in Method(draw.tiles, steps[1:], ()).unspent):
        return False  # The later steps only explain it.
    return any(lattice.has(p, Kind.WORD, Kind.ASIDE) for p in range(steps[0].end, steps[1].start))
