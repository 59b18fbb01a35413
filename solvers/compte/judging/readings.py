"""Choosing, among the ways to read a text, the one whose arithmetic holds.

In `4-3=1 500+1=501` the space parts two steps; in `500*3=1 500+1=1 501` it groups thousands.
Reading a doubt wrongly leaves marks beside it: a false equation, a number that nothing makes, a
number that nothing uses. Since the marks are local, doubts can be settled one at a time, by
keeping each change that leaves fewer marks. A tie keeps the likelier reading, so that a wrong
answer is refused for what its author meant. The search is greedy and has a budget: it may miss a
reading that holds, which costs a refusal.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from solvers.compte.judging.statements import Statement, statement
from solvers.compte.rules import Draw

_DOUBT = re.compile(r"\{(.*?)\|(.*?)\}")
_CLAUSE = re.compile(r"(?<![^a-z;_ ])([^a-z;_ \d]*\d[^a-z;_ ]*)")
_SUM_THEN_NUMBER = re.compile(r"(?<![^a-z;_])([\d(]+[-+*/][^a-z;_=]*)[;_]+(\d+);*$")
_GLOSS = re.compile(r"[*_]\(@((?:[^()]|\([^()]*\))*)\)")
# What comes before a number that is given as the outcome.
_CONCLUDES = re.compile(r"(?:total|result|resultat|altogether|en tout)(?: is| de| of)?;?$")
# Words that tie a number to the talk around a sum, and so are not a mistyped sign.
_CONNECTIVES = {
    *("in", "for", "with", "using", "from", "of", "or", "but", "not", "so", "then", "only"),
    *("en", "pour", "avec", "sans", "de", "a", "ou", "mais", "pas", "donc", "puis"),
    *("near", "nearly", "target", "leaves", "leaving", "left", "presque", "cible", "reste"),
}
# Work allowed over all the readings of one text, in characters parsed, and what a clause adds.
_BUDGET = 4_000
_CLAUSE_WORK = 4


class Mention(NamedTuple):
    """A number that is part of no step."""

    number: int
    in_talk: bool  # Whether a word touches it.
    concludes: bool  # Whether it is given as the outcome: `total 812`.


class LooseEnd(NamedTuple):
    """A number beside a clause, with only a gap or one word where a sign should be."""

    left: Statement
    word: str
    right: Statement


@dataclass(frozen=True, slots=True)
class Reading:
    steps: list[Statement]
    mentions: list[Mention]
    worked_out: set[int]  # The target, and every value that a step passes through.
    loose_ends: list[LooseEnd]
    talk: str  # All that is outside the clauses.

    def unspent(self, tiles: Sequence[int]) -> list[Statement]:
        """The steps whose result no other needs."""
        done = self._without_echoes(tiles)
        spare = Counter([*tiles, *(step.value for step in done)])
        spare.subtract([number for step in done for number in step.operands])
        needed = {n for step in done for n in step.operands if n != step.value}
        return [step for step in self.steps if spare[step.value] > 0 or step.value not in needed]

    def foreign(self, tiles: Sequence[int]) -> list[tuple[Statement, int]]:
        """Each use of a number that is neither drawn nor made by another step."""
        made = Counter(step.value for step in self.steps)
        return [
            (step, number)
            for step in self.steps
            for number in step.operands
            if number not in tiles and made.get(number, 0) <= (number == step.value)
        ]

    def _without_echoes(self, tiles: Sequence[int]) -> list[Statement]:
        """A step written twice was done twice only if there are numbers enough for both."""
        supply = Counter([*tiles, *(step.value for step in self.steps)])
        done = []
        for step, written in Counter(self.steps).items():
            possible = min(
                (supply[n] // step.operands.count(n) for n in {*step.operands}), default=1
            )
            done += [step] * max(1, min(written, possible))
        return done


def best_reading(draw: Draw, notation: str) -> Reading:
    reader = _Reader(draw, notation)
    changed: frozenset[int] = frozenset()
    best, fewest = reader.read(changed)
    changes = _changes(reader.choices)
    improved = True
    while improved:
        improved = False
        for change in changes:
            if fewest == 0 or reader.work > _BUDGET:
                return best
            reading, marks = reader.read(changed ^ change)
            if marks < fewest:
                best, fewest, changed, improved = reading, marks, changed ^ change, True
    return best


def _changes(choices: Sequence[tuple[str, str]]) -> list[frozenset[int]]:
    """Sets of doubts that are worth changing together."""
    doubts = range(len(choices))
    # One habit may explain all of a kind, such as commas with no space after them.
    kinds = sorted({*choices}, reverse=True)
    habits = [[doubt for doubt in doubts if choices[doubt] == kind] for kind in kinds]
    # Changing two neighbours moves a break along a row of digits.
    groups = (*habits, *([doubt] for doubt in doubts), *pairwise(doubts))
    return list(dict.fromkeys(map(frozenset, groups)))


class _Reader:
    def __init__(self, draw: Draw, notation: str) -> None:
        pieces = _DOUBT.split(notation)
        self._draw = draw
        self._certain = pieces[::3]
        self.choices = list(zip(pieces[1::3], pieces[2::3], strict=True))
        self._statements: dict[str, Statement] = {}
        self.work = 0

    def read(self, changed: frozenset[int]) -> tuple[Reading, int]:
        """The reading that takes the less likely side of these doubts, and its marks."""
        chosen = [choice[doubt in changed] for doubt, choice in enumerate(self.choices)]
        text = "".join(a + b for a, b in zip(self._certain, [*chosen, ""], strict=True))
        pieces = _CLAUSE.split(self._with_its_claim(_glosses_first(text)))
        self.work += _CLAUSE_WORK * (len(pieces) // 2)
        reading = _assemble(self._draw, [self._statement(c) for c in pieces[1::2]], pieces[::2])
        return reading, _marks(self._draw, reading)

    def _with_its_claim(self, text: str) -> str:
        """The target alone after a last sum is what that sum is said to make."""
        ending = _SUM_THEN_NUMBER.search(text)
        if ending and int(ending[2]) == self._draw.target:
            return f"{text[: ending.end(1)]}={ending[2]}"
        return text

    def _statement(self, clause: str) -> Statement:
        if clause not in self._statements:
            self.work += len(clause)
            self._statements[clause] = statement(clause)
        return self._statements[clause]


def _glosses_first(text: str) -> str:
    return ";".join([*_GLOSS.findall(text), _GLOSS.sub("", text)])


def _assemble(draw: Draw, clauses: list[Statement], around: list[str]) -> Reading:
    """`around` holds what stands before, between and after the clauses."""
    steps = [clause for clause in clauses if not clause.is_bare]
    worked_out = {draw.target}.union(*(step.parts for step in steps))
    mentions = [
        Mention(
            clause.operands[0],
            in_talk=before[-1:].isalpha() or after[:1].isalpha(),
            concludes=bool(_CONCLUDES.search(before)),
        )
        for clause, (before, after) in zip(clauses, pairwise(around), strict=True)
        if clause.is_bare
    ]
    loose_ends = [
        end
        for end in _loose_ends(clauses, around, worked_out)
        # Beside a method, a row of numbers is only talk: `unused: 3 3 1`.
        if not (steps and end.left.is_bare and end.right.is_bare)
    ]
    return Reading(steps, mentions, worked_out, loose_ends, ";".join(around))


def _loose_ends(
    clauses: list[Statement], around: list[str], worked_out: set[int]
) -> Iterator[LooseEnd]:
    """A number that leans on a word on its far side belongs to the talk, and is not loose."""
    for place, (left, right) in enumerate(pairwise(clauses)):
        if not (left.is_bare or right.is_bare):
            continue
        before, between, after = around[place : place + 3]
        # Except before a gap, which may be the `*` of `I did 30 (3+1)`.
        leans = before[-1:].isalpha() and between != "_"
        left_is_loose = left.is_bare and left.value not in worked_out and not leans
        right_is_loose = right.is_bare and right.value not in worked_out and not after[:1].isalpha()
        could_be_a_sign = between == "_" or (between.isalpha() and between not in _CONNECTIVES)
        if could_be_a_sign and (left_is_loose or right_is_loose):
            yield LooseEnd(left, between.strip("_"), right)


def _marks(draw: Draw, reading: Reading) -> int:
    results = {step.value for step in reading.unspent(draw.tiles)}
    abandoned = 0 if draw.target in results else max(0, len(results) - 1)
    flaws = sum(step.flaws for step in reading.steps)
    # A loose end counts double, or any awkward number could be cut off and called talk.
    return flaws + len(reading.foreign(draw.tiles)) + 2 * len(reading.loose_ends) + abandoned
