"""Generates riddles that unfold, by playing one: turn a bottle, write its label, and so on.

A label is a true clue that lets one or two more bottles be proved, by reasoning of the level's
kind, and if possible only together with an earlier clue. While a second bottle is waiting to be
turned, the label may prove nothing yet: a later one must then need it.
"""

from bisect import bisect
from collections.abc import Iterator
from dataclasses import replace
from functools import reduce
from itertools import combinations, islice
from operator import and_, or_
from random import Random
from typing import NamedTuple

from solvers.levels import LEVELS, Level
from solvers.potions.clues import Clue
from solvers.potions.deduction import Deduction
from solvers.potions.fact_sets import Facts, contents_in, pack, with_implied
from solvers.potions.generation import blank_riddle, require_options
from solvers.potions.inference_rules import (
    HARDEST_RULE,
    Inference,
    consequences,
    inferences,
    of_rank,
    ready,
)
from solvers.potions.labels import (
    LABELS_LEVELS,
    LabelledShelf,
    LabelsLevel,
    Uncovered,
    next_deduction,
    walkthrough,
)
from solvers.potions.random_clues import true_clues
from solvers.potions.riddle import Riddle
from solvers.potions.search import agreeing, allowed_by, fitting
from solvers.potions.shelf import CONTENTS, Fact


class _Recipe(NamedTuple):
    hardest: Level  # the rules that a bottle may need
    hard_bottles: tuple[int, ...]  # how many must need those rules, by the shelf's length
    usual: tuple[Level, ...]  # what the others need, so that a shelf has its easy moments too
    most_steps: int  # in the reasoning for one bottle, with those of a trial


_RECIPES: dict[LabelsLevel, _Recipe] = {
    "easy": _Recipe("easy", (0, 0, 0, 0), ("easy",), 3),
    "medium": _Recipe("medium", (2, 3, 3, 4), ("easy", "medium"), 4),
    "hard": _Recipe("hard", (1, 2, 2, 3), ("easy", "medium"), 8),
    "expert": _Recipe("hard", (2, 2, 3, 4), ("medium",), 10),
}
_SHARE_WITH_SIZES = 0.5
_OPENING_CLUES = 2
_LONGER_SHELVES = (7, 8, 9)  # the lengths from which the next of `hard_bottles` applies
_MOST_AT_ONCE = 2  # bottles that can be proved
_LAST_FEW = 3  # bottles, which one label may settle together

# How widely to search. Starting afresh is quicker than going through every label of a bad start.
_EAGERNESS = 3  # Hard reasoning is sought early, since it gets rarer as the shelf fills.
_HANDFULS_OF_CLUES, _CLUES_PAIRED = 4, 30
_LABELS_COMPARED, _LABELS_GRADED, _LABELS_TRIED, _DRAFTS_A_BOTTLE = 24, 4, 2, 4


def generate_labels(
    bottles: int = 7, level: LabelsLevel = "medium", seed: int | str | None = None
) -> LabelledShelf:
    """Return a shelf on which some bottle can always be proved. A seed fixes which."""
    require_options(bottles, level, LABELS_LEVELS)
    rng = Random(seed)
    # Chosen before the retries, or whichever sort is quicker to write would be too common.
    with_sizes = rng.random() < _SHARE_WITH_SIZES
    while not (shelf := _Search(rng, blank_riddle(rng, bottles, with_sizes), level).run()):
        pass
    return shelf


class _Label(NamedTuple):
    """A true clue that could be uncovered next, or two that could open the riddle."""

    clues: tuple[Clue, ...]
    needs: frozenset[Clue]  # for the bottles that it makes provable: itself, and earlier clues
    provable: int  # how many bottles then are


class _Draft(NamedTuple):
    """A riddle as far as it has been played. The bottle turned last has no label yet."""

    seen: Uncovered
    hard_owed: int  # how many more bottles must need the level's hardest rules
    returns_owed: int  # and how many a clue that has been needed before
    needed: frozenset[Clue] = frozenset()

    @property
    def clues(self) -> tuple[Clue, ...]:
        return self.seen.riddle.clues

    @property
    def left(self) -> int:
        return self.seen.riddle.bottles - len(self.seen.known)

    @property
    def early_left(self) -> int:
        """How many bottles are left before so much is known that reasoning is seldom hard."""
        return max(self.left - max(_LAST_FEW, self.seen.riddle.bottles // 3), 0)

    def can_pay_after(self, label: _Label) -> bool:
        """Return False if too few labels would follow this one to use old clues as is owed."""
        following = 0 if label.provable == self.left else max((self.left - 2) * 2 // 3, 1)
        returns = self.returns_owed - bool(self.needed & label.needs)
        idle = {*self.clues, *label.clues} - self.needed - label.needs
        return returns <= following and len(idle) <= (following > 1)

    def with_clues(self, *clues: Clue) -> Uncovered:
        return self.seen._replace(riddle=replace(self.seen.riddle, clues=clues))


class _Search:
    """A depth-first search for the labels of one arrangement, which soon gives up."""

    def __init__(self, rng: Random, blank: Riddle, level: LabelsLevel) -> None:
        stock, self._blank, self._rng, self._recipe = blank.stock, blank, rng, _RECIPES[level]
        row = [content for content in CONTENTS for _ in range(stock.of(content))]
        self._solution = solution = tuple(rng.sample(row, len(row)))
        self._drafts_left = _DRAFTS_A_BOTTLE * blank.bottles
        # For each bottle, the arrangements in which it holds something else.
        self._wrong = {b: agreeing(stock, [Fact(b, c, False)]) for b, c in enumerate(solution, 1)}
        by_meaning = {
            allowed_by(stock, clue): clue
            for _ in range(_HANDFULS_OF_CLUES)
            for clue in true_clues(rng, blank, solution)
        }
        self._pool = {
            clue: allowed
            for allowed, clue in by_meaning.items()
            if all(allowed & wrong for wrong in self._wrong.values())  # It gives no bottle away.
        }

    def run(self) -> LabelledShelf | None:
        bottles = self._blank.bottles
        hard = self._recipe.hard_bottles[bisect(_LONGER_SHELVES, bottles)]
        start = _Draft(Uncovered(self._blank), hard, returns_owed=(bottles - 1) // 3)
        while self._drafts_left > 0:
            if done := self._completed(start):
                shelf = self._shelf(done)
                if all(self._suits(last) for _, last in walkthrough(shelf, done.seen.turned)):
                    return shelf
        return None

    def _completed(self, draft: _Draft) -> _Draft | None:
        self._drafts_left -= 1
        if draft.hard_owed > draft.early_left or self._drafts_left < 0:
            return None
        if draft.seen.fits.bit_count() == 1:
            return draft
        following = islice(self._following(draft), _LABELS_TRIED)
        return next(filter(None, map(self._completed, following)), None)

    def _following(self, draft: _Draft) -> Iterator[_Draft]:
        """Yield the draft with one more label written, and one more bottle turned."""
        for label, level in self._graded(draft):
            seen = draft.with_clues(*draft.clues, *label.clues)
            if (deduction := next_deduction(seen, most_trials=1)) and self._suits(deduction):
                yield _Draft(
                    seen._replace(known=(*seen.known, deduction.facts[-1])),
                    draft.hard_owed - (level == self._recipe.hardest),
                    draft.returns_owed - bool(draft.needed & label.needs),
                    draft.needed | label.needs,
                )

    def _suits(self, deduction: Deduction) -> bool:
        tried = sum(len(branch.steps) for step in deduction.steps for branch in step.branches)
        hardest = max(step.is_insight + step.is_hard for step in deduction.steps)
        is_short = len(deduction.steps) + tried <= self._recipe.most_steps
        return is_short and hardest <= LEVELS.index(self._recipe.hardest)

    def _graded(self, draft: _Draft) -> Iterator[tuple[_Label, Level]]:
        """Yield labels with the level that each calls for, those of a chosen level first."""
        rng, hardest = self._rng, self._recipe.hardest
        wants_hard = rng.random() * draft.early_left < _EAGERNESS * draft.hard_owed
        wanted = hardest if wants_hard else rng.choice(self._recipe.usual)
        in_time = filter(draft.can_pay_after, self._labels(draft))
        labels = islice(in_time, _LABELS_COMPARED * (1 + 2 * wants_hard))
        best = sorted(labels, key=lambda label: -self._merit(draft, label))
        grader, others = _Grader(draft.seen), []
        for label in best if wants_hard else best[:_LABELS_GRADED]:
            if (level := grader.level_with(label)) == wanted:
                yield label, level
            elif LEVELS.index(level) <= LEVELS.index(hardest):
                others.append((label, level))
        if draft.hard_owed < max(draft.early_left, 1):
            yield from others

    def _merit(self, draft: _Draft, label: _Label) -> float:
        """Favour a label that needs an idle clue, or an old one again, or is of a new kind."""
        wakes = len(label.needs.intersection(draft.clues) - draft.needed)
        returns = bool(label.needs & draft.needed)
        alike = sum(type(old) is type(new) for old in draft.clues for new in label.clues)
        ends_early = label.provable > 1 and draft.left in (_LAST_FEW, _LAST_FEW + 1)
        return 3 * wakes + 2 * returns - alike - 2 * ends_early + 2 * self._rng.random()

    def _labels(self, draft: _Draft) -> Iterator[_Label]:
        stock, fits = self._blank.stock, draft.seen.fits
        but_for = {old: draft.with_clues(*set(draft.clues) - {old}).fits for old in draft.clues}
        in_doubt = [wrong for wrong in self._wrong.values() if fits & wrong]
        most = draft.left if draft.left <= _LAST_FEW else _MOST_AT_ONCE
        for clues in self._candidates(draft):
            allowed = reduce(and_, (self._pool[clue] for clue in clues))
            after = fits & allowed
            settled = [wrong for wrong in in_doubt if not after & wrong]
            provable = draft.left - len(in_doubt) + len(settled)
            if after != fits and 1 <= provable <= most:
                doubts = reduce(or_, settled, 0)
                needs = [old for old, loose in but_for.items() if loose & allowed & doubts]
                needs += [c for c in clues if fits & fitting(stock, set(clues) - {c}) & doubts]
                yield _Label(clues, frozenset(needs), provable)

    def _candidates(self, draft: _Draft) -> list[tuple[Clue, ...]]:
        """Return what could be uncovered next, in random order."""
        pool = self._rng.sample(list(self._pool), len(self._pool))
        if draft.clues:
            return [(clue,) for clue in pool]
        openings: list[tuple[Clue, ...]] = [*combinations(pool[:_CLUES_PAIRED], _OPENING_CLUES)]
        return self._rng.sample(openings, len(openings))

    def _shelf(self, done: _Draft) -> LabelledShelf:
        """Return the shelf, whose last few labels are spare clues about those last bottles."""
        blank, order = self._blank, (*done.seen.turned, *done.seen.unturned)
        known = done.seen.known
        in_doubt = agreeing(blank.stock, known), agreeing(blank.stock, known[:-1])
        spare = [clue for (clue,) in self._candidates(done) if clue not in done.clues]
        spare.sort(key=lambda clue: [not each & ~self._pool[clue] for each in in_doubt])
        clues = (*done.clues, *spare)[: _OPENING_CLUES + blank.bottles]
        labels = dict(zip(order, clues[_OPENING_CLUES:], strict=True))
        opening = replace(
            replace(blank, clues=clues).without_idle_sizes(), clues=clues[:_OPENING_CLUES]
        )
        return LabelledShelf(opening, tuple(labels[b] for b in blank.stock.shelf), self._solution)


class _Grader:
    """Tells which rules the easiest bottle needs, once a label is added to what is uncovered."""

    def __init__(self, seen: Uncovered) -> None:
        self._seen, known = seen, with_implied(pack(seen.known))
        self._so_far: list[tuple[Level, Facts, list[Inference]]] = []
        for level in LEVELS[:-1]:
            offered = inferences(seen.riddle, HARDEST_RULE[level])
            known = consequences(offered, known)
            self._so_far.append((level, known, [each for each in offered if each.may_teach(known)]))

    def level_with(self, label: _Label) -> Level:
        stock = self._seen.riddle.stock
        for level, known, useful in self._so_far:
            new = [e for clue in label.clues for e in of_rank(stock, clue, HARDEST_RULE[level])]
            reached = consequences(useful + new, known) if ready(new, known) else known
            if contents_in(reached).bit_count() > len(self._seen.known):
                return level
        return LEVELS[-1]
