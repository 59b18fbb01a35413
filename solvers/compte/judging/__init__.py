"""The judge of typed answers.

A message passes through these modules in order:

    cleaning     one spelling of each character; no markup or smileys
    wording      `plus`, `fois` and `makes` become signs
    chatter      remarks and list markers go, with the numbers in them
    notation     punctuation becomes clauses, with every doubt marked
    readings     the doubts are settled by the arithmetic (`parsing`, `sums`, `statements`)
    ruling       the unspent result nearest the target is the answer
    spending     its numbers are traced to the tiles; if that fails, `faults` says why

The first five only decide what the player meant. A value is accepted only when `spending` has
rebuilt it from the tiles, so no misreading can let an illegal method through.
"""

from solvers.compte.judging.ruling import judge
from solvers.compte.judging.verdict import MAX_DEPTH, MAX_LENGTH, Cause, Fault, Verdict

__all__ = ["MAX_DEPTH", "MAX_LENGTH", "Cause", "Fault", "Verdict", "judge"]
