"""Choosing, among the ways to read a text, the one whose arithmetic holds.

In `4-3=1 500+1=501` the space parts two steps; in `500*3=1 500+1=1 501` it groups thousands.
Reading a doubt wrongly leaves marks beside it: a false equation, a number that nothing makes, a
number that nothing uses. Since the marks are local, doubts can be settled one at a time, by
keeping each change that leaves fewer marks. A tie keeps the likelier reading, so that a wrong
answer is refused for what its author meant.
"""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from solvers.compte.judging.statements import Statement, legible, statement
from solvers.compte.judging.verdict import Cause, Fault
from solvers.compte.rules import Draw

_DOUBT = re.compile(r"\{(.*?)\|(.*?)\}")
_CLAUSE = re.compile(r"(?<![^a-z;_ ])([^a-z;_ \d]*\d[^a-z;_ ]*)")
# Words that tie a number to the talk around a sum, and so are not a mistyped sign.
_CONNECTIVES = {
    *("in", "for", "with", "using", "from", "of", "and", "or", "but", "not", "so", "then", "only"),
    *("en", "pour", "avec", "sans", "de", "a", "et", "ou", "mais", "pas", "donc", "puis"),
}
# Characters parsed and clauses weighed, over all the readings of one text.
_BUDGET = 3_000


@dataclass(frozen=True, slots=True)
class Reading:
    steps: list[Statement]
    mentions: list[int]  # Numbers that are part of no step.
    alone: list[Statement]  # Those of them that no word touches.
    loose_ends: list[Fault]  # Those that look like part of a step, with no sign to join them.

    def unspent(self, tiles: Sequence[int]) -> list[Statement]:
        """The steps whose result no other needs. A step said twice counts once."""
        distinct = {step.clause: step for step in self.steps}.values()
        spare = Counter([*tiles, *(step.value for step in distinct)])
        spare.subtract([number for step in distinct for number in step.operands])
        needed = {n for step in distinct for n in step.operands if n != step.value}
        return [step for step in self.steps if spare[step.value] > 0 or step.value not in needed]

    def foreign(self, tiles: Sequence[int]) -> list[tuple[Statement, int]]:
        """Each use of a number that is neither drawn nor made."""
        known = {*tiles, *(step.value for step in self.steps)}
        return [(step, n) for step in self.steps for n in step.operands if n not in known]


def best_reading(draw: Draw, notation: str) -> Reading:
    reader = _Reader(draw, notation)
    changed: frozenset[int] = frozenset()
    best, fewest = reader.read(changed)
    # One habit often explains every doubt, such as commas with no space after them.
    changes = [frozenset(reader.doubts), *(frozenset([doubt]) for doubt in reader.doubts)]
    improved = bool(reader.doubts)
    while improved:
        improved = False
        for change in changes:
            if fewest == 0 or reader.work > _BUDGET:
                return best
            reading, marks = reader.read(changed ^ change)
            if marks < fewest:
                best, fewest, changed, improved = reading, marks, changed ^ change, True
    return best


class _Reader:
    def __init__(self, draw: Draw, notation: str) -> None:
        pieces = _DOUBT.split(notation)
        self._draw = draw
        self._certain = pieces[::3]
        self._choices = list(zip(pieces[1::3], pieces[2::3], strict=True))
        self._statements: dict[str, Statement] = {}
        self.doubts = range(len(self._choices))
        self.work = 0

    def read(self, changed: frozenset[int]) -> tuple[Reading, int]:
        """The reading that takes the less likely side of these doubts, and its marks."""
        chosen = [choice[doubt in changed] for doubt, choice in enumerate(self._choices)]
        text = "".join(a + b for a, b in zip(self._certain, [*chosen, ""], strict=True))
        pieces = _CLAUSE.split(text)
        self.work += len(pieces)
        reading = _assemble(self._draw, [self._statement(c) for c in pieces[1::2]], pieces[::2])
        return reading, _marks(self._draw, reading)

    def _statement(self, clause: str) -> Statement:
        if clause not in self._statements:
            self.work += len(clause)
            self._statements[clause] = statement(clause)
        return self._statements[clause]


def _assemble(draw: Draw, clauses: list[Statement], around: list[str]) -> Reading:
    """`around` holds what stands before, between and after the clauses."""
    steps = [clause for clause in clauses if not clause.is_bare]
    bare = [place for place, clause in enumerate(clauses) if clause.is_bare]
    explained = {draw.target}.union(*(step.parts for step in steps))
    loose_ends = [
        fault
        for (left, right), between in zip(pairwise(clauses), around[1:], strict=False)
        if (left.is_bare and left.value not in explained)
        or (right.is_bare and right.value not in explained)
        if (fault := _loose_end(left, between, right))
    ]
    alone = [clauses[p] for p in bare if not (around[p][-1:] + around[p + 1][:1]).strip(";")]
    return Reading(steps, [clauses[p].operands[0] for p in bare], alone, loose_ends)


def _loose_end(left: Statement, between: str, right: Statement) -> Fault | None:
    if between == "_":
        return Fault(Cause.MISSING_SIGN, f"{legible(left.clause)} {legible(right.clause)}")
    if between.isalpha() and between not in _CONNECTIVES:
        step = f"{legible(left.clause)} {between} {legible(right.clause)}"
        return Fault(Cause.UNKNOWN_WORD, step, between)
    return None


def _marks(draw: Draw, reading: Reading) -> int:
    results = {step.value for step in reading.unspent(draw.tiles)}
    abandoned = 0 if draw.target in results else max(0, len(results) - 1)
    flaws = sum(step.flaws for step in reading.steps)
    return flaws + len(reading.foreign(draw.tiles)) + len(reading.loose_ends) + abandoned
