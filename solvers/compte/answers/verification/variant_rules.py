"""Applies the rules of a variant (operations, every tile, points) to a correct method."""

from collections.abc import Sequence

from solvers.compte.answers.verdict import Cause, Fault
from solvers.compte.board import BoardNumber
from solvers.compte.rules import SIGNS, Breach, Draw, Number, Rules, Step


def rule_fault(
    tiles: Sequence[int], rules: Rules, value: Number, steps: tuple[Step, ...]
) -> Fault | None:
    """Return the fault for the first rule that these steps break, if any."""
    for step in steps:
        if step.op not in rules.operators:
            return Fault(Cause.FORBIDDEN_OPERATION, str(step), SIGNS[step.op])
    if (objection := rules.objection(BoardNumber(value, steps), tiles)) is None:
        return None
    cause = Cause.UNUSED if objection.breach is Breach.UNUSED else Cause.ENDS_ON_FRACTION
    return Fault(cause, culprit=str(value), understood=steps, unused=objection.unused)


def preference(draw: Draw, rules: Rules, steps: Sequence[Step]) -> tuple[bool, int, int]:
    """Return a sort key for methods with equally close results. Less is better."""
    missing = len(draw.tiles) - 1 - len(steps) if rules.every_tile else 0
    is_forbidden = any(step.op not in rules.operators for step in steps)
    return is_forbidden, missing, rules.rank([step.op for step in steps])
