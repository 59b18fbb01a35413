"""The technique that leads to a method."""

from solvers.compte.rules import TELEVISION, Draw, Rules
from solvers.compte.search import solve
from solvers.compte.techniques.plans import Technique


def technique_of(draw: Draw, rules: Rules = TELEVISION) -> Technique:
    """The technique that `why` names. It searches, so it belongs in a worker."""
    ops = [step.op for step in solve(*draw, rules=rules).steps]
    if set(ops) <= {"+", "-"}:
        return Technique.SUM
    if ops[-1] in "+-":
        return Technique.NEAR if "*" in ops else Technique.SEARCH
    return Technique.FACTOR if ops[-1] == "*" else Technique.OVERSHOOT
