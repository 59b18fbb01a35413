"""The judge of typed answers.

    text -> tokens      `lexer` makes a `lattice`, with `layout`, `numerals` and each `lexicon`
         -> clauses     `grammar`, with `terms` for sums, `ellipses` for steps that lack their
                        sign, and `remarks` for talk
         -> a reading   `beam` finds the cheapest. `sequels`, `mentions` and `omissions` price each
                        turn from `costs`, and a `ledger` follows the numbers
         -> a verdict   `judge` picks the answer, `sources` rebuilds it from the tiles, and
                        `objections` and `faults` say why it cannot stand

The first three only decide what the player meant. A value is accepted only when it has been rebuilt
from the tiles, so no misreading can let an illegal method through. `gist` stops at the clauses.
"""

from solvers.compte.answers.classify import Classification, classify_message
from solvers.compte.answers.judge import judge, judge_after
from solvers.compte.answers.verdict import MAX_DEPTH, MAX_LENGTH, Cause, Fault, Verdict

__all__ = [
    "MAX_DEPTH",
    "MAX_LENGTH",
    "Cause",
    "Classification",
    "Fault",
    "Verdict",
    "classify_message",
    "judge",
    "judge_after",
]
