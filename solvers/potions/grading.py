"""Whether a riddle is as hard as it claims to be, and worth playing."""

from solvers.levels import LEVELS, Level
from solvers.potions.knowledge import Facts, are, identified
from solvers.potions.reasoning import deductions
from solvers.potions.riddle import Riddle
from solvers.potions.rules import HARDEST_RULE, consequences, inferences
from solvers.potions.shelf import POTIONS, Content
from solvers.potions.supposition import MAX_STEPS

MAX_SUPPOSITIONS = 3

# The share of the explanation that must go by before a potion is found.
_SUSPENSE: dict[Content, float] = {"forward": 1 / 2, "back": 1 / 3}


def suits(riddle: Riddle, level: Level) -> bool:
    """The level's rules solve it, and the easier level's do not even reach the answer."""
    if level != "easy" and _answers(riddle, learnable(riddle, LEVELS[LEVELS.index(level) - 1])):
        return False
    if level != "hard" and identified(learnable(riddle, level)) < riddle.bottles:
        return False
    return _plays_well(riddle)


def learnable(riddle: Riddle, level: Level) -> Facts:
    """All that the level's rules find, short of supposing."""
    return consequences(inferences(riddle, HARDEST_RULE[level]))


def _answers(riddle: Riddle, known: Facts) -> bool:
    return all(known & are(potion, *riddle.stock.shelf) for potion in POTIONS)


def _plays_well(riddle: Riddle) -> bool:
    """It is solved with a few short suppositions at most, and does not give its answer early."""
    found: list[tuple[int, Content]] = []
    steps, suppositions = 0, 0
    for steps, deduction in enumerate(deductions(riddle), 1):
        suppositions += bool(deduction.step.refutation)
        if suppositions > MAX_SUPPOSITIONS or len(deduction.step.refutation) > MAX_STEPS:
            return False
        found += [(steps, fact.content) for fact in deduction.facts if fact.holds]
    patient = all(step > steps * _SUSPENSE.get(content, 0) for step, content in found)
    return len(found) == riddle.bottles and patient
