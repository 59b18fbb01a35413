"""The judge: reads a typed answer, and accepts it or says what is wrong.

Vocabulary:

    atom          a run of digits, a word or a symbol. A *place* is a position counted in atoms
    token         one meaning of some atoms. The *lattice* holds every candidate at every place
    expression    written arithmetic as a tree. A *reference* in it is `it`, `them` or `the rest`
    clause        a span that does one thing: makes a step, gives a result, names a number, talks
    talk          text that is no part of the method, even if it holds numbers
    skip          a way to pass over words that no clause reads
    cue           a fact about the words around a clause, such as "follows `makes`"
    reading       one way to cut the text into clauses and skipped words
    pool          the numbers that a reading has left to spend, has made, or has yet to explain
    cost, price   how unlikely a token, a clause or a reading is; `costs` has the scale
    loose number  a number that is part of no step
    stray         a sign or bracket that belongs to an expression, but fits in none

Stages, each of which imports only those before it:

    1. tokens         text -> lattice
    2. grammar        lattice -> `ParsedText`: clauses, cues and skippable words, with no token
    3. scoring        parsed text and draw -> the cheapest reading
    4. verification   reading -> `Verdict`

The first three only decide what the player meant. A value is accepted only when it has been rebuilt
from the tiles, so no misreading can let an illegal method through. `judge` runs all four stages.
`classify` needs no draw, and only tells arithmetic from talk.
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
