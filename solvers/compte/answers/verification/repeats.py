"""Words that may ask for a step to be done again: `minus 4, and again`, `deux fois de suite`.

They are never read as a step, for they do not say how much of the method to repeat.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from solvers.compte.answers.costs import DOUBT
from solvers.compte.answers.grammar.expressions import own_steps
from solvers.compte.answers.scoring.written_step import WrittenStep
from solvers.compte.answers.tokens.lattice import Kind, Lattice, Token
from solvers.compte.rules import Step

_JOINTS = (Kind.COMMA, Kind.STOP, Kind.NEWLINE, Kind.OPEN, Kind.SIGN, Kind.AND, Kind.THEN)
_LEADS = (Kind.ARTICLE, Kind.FILLER, Kind.IT, Kind.AGAIN)


class Repeat(NamedTuple):
    words: Token
    step: Step  # The one just before the words.
    is_plain: bool  # Whether the words can be nothing else, unlike those of `close again`.


def repeats(lattice: Lattice, steps: Sequence[WrittenStep]) -> Iterator[Repeat]:
    for place in range(lattice.end):
        for words in lattice.at(place, Kind.AGAIN, Kind.REPEATEDLY):
            earlier = [step for step in steps if step.start < place and step.end < words.end]
            if words.cost > DOUBT or not (earlier and (done := [*own_steps(earlier[-1].expr)])):
                continue
            # A step that holds the words may have misread them: `twice` need not double.
            is_read = any(step.start <= place and words.end <= step.end for step in steps)
            is_plain = not is_read and _stands_alone(lattice, words, earlier[-1])
            yield Repeat(words, done[-1], is_plain)


def _stands_alone(lattice: Lattice, words: Token, last: WrittenStep) -> bool:
    """`minus 4 again` may be the repeat itself, but `minus 4 twice` asks for one."""
    is_a_count = words.kind is Kind.REPEATEDLY
    leads = (*_LEADS, Kind.NUMBER) if is_a_count else _LEADS
    place = words.start
    while place > last.end and lattice.has(place - 1, *leads):
        place -= 1
    is_first = lattice.has(place - 1, *_JOINTS) or (is_a_count and place <= last.end)
    return is_first and lattice.ends_a_clause(words.end)
