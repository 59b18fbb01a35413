"""Finds a short proof: the reasoning that takes the fewest words to reach a goal.

Facts are proved in order of cost, as in Dijkstra's algorithm. The cost of a fact is a set of bits,
a few for each sentence that it rests on, so what two premises share is counted once.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import reduce
from heapq import heappop, heappush
from operator import or_
from typing import NamedTuple

from solvers.levels import LEVELS
from solvers.potions.clues import Twins
from solvers.potions.deduction import AppliedInference, leading_to
from solvers.potions.fact_sets import (
    Facts,
    are,
    contents_in,
    opposite,
    places_both_potions,
    potions_in,
    single_facts,
    with_implied,
)
from solvers.potions.inference_rules import (
    HARDEST_RULE,
    Inference,
    Rule,
    consequences,
    inferences,
    ready,
)
from solvers.potions.riddle import Riddle
from solvers.potions.shelf import CONTENTS, POTIONS, Bottles
from solvers.potions.trial_and_error import MAX_STEPS, trials_worth_telling

Proof = list[AppliedInference]

_LONGEST_TRIAL = 5  # One trial of five steps is told sooner than two of three.
_TRIALS_COMPARED = 3  # for each fact of the goal
_TOLD_WHOLE = (Rule.PAIR, Rule.PLACES_LEFT)


class Goal(NamedTuple):
    """To know so many of some facts, whichever they are."""

    facts: Facts
    needed: int

    @classmethod
    def a_bottle(cls, among: Bottles) -> "Goal":
        return cls(sum(are(content, *among) for content in CONTENTS), 1)

    @classmethod
    def both_potions(cls, shelf: Bottles) -> "Goal":
        return cls(sum(are(potion, *shelf) for potion in POTIONS), len(POTIONS))

    def is_met(self, known: Facts) -> bool:
        return (known & self.facts).bit_count() >= self.needed


def short_proof(riddle: Riddle, known: Facts, goal: Goal, most_trials: int) -> Proof | None:
    """Return a short proof that uses no harder a level's rules than it must, or None."""
    for level in LEVELS:
        candidates = [e for e in inferences(riddle, HARDEST_RULE[level]) if e.may_teach(known)]
        if goal.is_met(reached := consequences(candidates, known)):
            return _proof(candidates, known, goal)
    return _with_trials(riddle, candidates, known, reached, goal, most_trials)


def tidied(riddle: Riddle, proof: Proof, known: Facts) -> Proof:
    """Return a proof in which each step makes use of all that the earlier ones have told."""
    plain = [each for each in inferences(riddle, HARDEST_RULE["easy"]) if each.may_teach(known)]
    told, before = [], known
    for step in proof:
        if new := step.findings & ~before:
            others = (AppliedInference.drawn(each, before) for each in ready(plain, before))
            as_good = (each for each in others if not new & ~each.findings)
            best = min((step, *as_good), key=lambda each: length([each]))
            told.append(_whole(best._replace(findings=new), before))
            before = with_implied(before | told[-1].findings)
    kept = leading_to(
        potions_in(before) if places_both_potions(before) else contents_in(before), told, known
    )
    whole = {each.inference: each for each in told if each.inference.rule in _TOLD_WHOLE}
    return [whole.get(each.inference, each) for each in kept]


def _whole(step: AppliedInference, known: Facts) -> AppliedInference:
    """Return a step with all that it finds, where nobody would name only some of the bottles."""
    if step.inference.rule not in _TOLD_WHOLE:
        return step
    return step._replace(findings=step.inference.then & ~opposite(step.premises) & ~known)


def length(proof: Sequence[AppliedInference]) -> int:
    """Return roughly how long a proof is to tell, in units of three words."""
    sentences = {each.inference.sentence: _weight(each) for each in proof if not each.branches}
    return sum(sentences.values()) + sum(
        _weight(each) if each.branches else _extra_weight(each) for each in proof
    )


def _weight(applied: AppliedInference) -> int:
    rule, clue = applied.inference.rank, applied.inference.clue
    if applied.branches:
        return 6 + 3 * sum(len(branch.steps) for branch in applied.branches)
    if rule > HARDEST_RULE["easy"]:
        return 6 if rule > HARDEST_RULE["medium"] else 4
    needs_a_reason = applied.inference.rule in (Rule.PAIR, Rule.NO_ROOM)
    is_twin = rule is Rule.FORCED and isinstance(clue, Twins)
    return 1 if is_twin or rule in (Rule.LAST_CANDIDATE, Rule.STATED) else 2 + needs_a_reason


def _extra_weight(applied: AppliedInference) -> int:
    """Return what an inference adds to a sentence that it shares with others like it."""
    return 1 + (applied.inference.clue is not None and applied.premises.bit_count() > 1)


def _with_trials(
    riddle: Riddle,
    candidates: list[Inference],
    known: Facts,
    reached: Facts,
    goal: Goal,
    most_trials: int,
) -> Proof | None:
    """Return the shortest proof by one more trial. While none is enough, go furthest first."""
    taken: Proof = []
    for _ in range(most_trials):
        left = [each for each in candidates if each.may_teach(reached)]
        outcomes: dict[AppliedInference, Facts] = {}
        for most_steps in (MAX_STEPS, _LONGEST_TRIAL):
            untried = (
                e for e in trials_worth_telling(riddle, reached, most_steps) if e not in outcomes
            )
            enough = []
            for tried in untried:
                outcomes[tried] = consequences(left, with_implied(reached | tried.findings))
                if goal.is_met(outcomes[tried]):
                    enough.append(tried)
                if len(enough) == _TRIALS_COMPARED * goal.needed:
                    break
            if enough:
                return min(
                    (_proof(candidates, known, goal, [*taken, e]) for e in enough), key=length
                )
        if not outcomes:
            break
        taken.append(max(outcomes, key=lambda tried: outcomes[tried].bit_count()))
        reached = outcomes[taken[-1]]
    return None


def _proof(
    candidates: list[Inference], known: Facts, goal: Goal, trials: Sequence[AppliedInference] = ()
) -> Proof:
    """Prove the goal's nearest fact, then the next from what has been told by then, and so on."""
    offered = {_as_inference(tried): tried for tried in trials}
    proof: Proof = []
    while not goal.is_met(known):
        chain = []
        for applied in _cheapest_first([*candidates, *offered], offered, known):
            chain.append(applied)
            if found := applied.findings & goal.facts:
                break
        wanted = found if goal.needed > 1 else next(single_facts(found))
        for applied in leading_to(wanted, chain, known):
            proof.append(applied)
            known = with_implied(known | applied.findings)
    return proof


def _as_inference(tried: AppliedInference) -> Inference:
    return tried.inference._replace(given=tried.premises, enough=tried.premises.bit_count())


class _Queue:
    """The inferences that are ready, by the cost of all that each rests on."""

    def __init__(self, trials: dict[Inference, AppliedInference]) -> None:
        self._trials = trials
        self._heap: list[tuple[int, int, int, AppliedInference]] = []
        self._of_facts: defaultdict[Facts, int] = defaultdict(int)  # nothing for those granted
        self._of_sentences: dict[object, int] = {}
        self._bits_used = 0

    def add(self, inference: Inference, known: Facts) -> None:
        usable = sorted(single_facts(known & inference.given), key=self._price)[: inference.enough]
        premises = sum(usable)
        findings = inference.then & ~opposite(premises) & ~known
        applied = self._trials.get(inference) or AppliedInference(inference, premises, findings)
        sentence = inference if applied.branches else inference.sentence
        if sentence not in self._of_sentences:
            self._of_sentences[sentence] = self._new_bits(_weight(applied))
        own = self._of_sentences[sentence] | self._new_bits(_extra_weight(applied))
        cost = reduce(or_, (self._of_facts[fact] for fact in usable), own)
        heappush(self._heap, (cost.bit_count(), self._bits_used, cost, applied))

    def take(self, known: Facts) -> AppliedInference | None:
        """Return the cheapest that gives something new."""
        while self._heap:
            _, _, cost, applied = heappop(self._heap)
            if new := applied.findings & ~known:
                self._of_facts |= dict.fromkeys(single_facts(with_implied(new) & ~known), cost)
                return applied._replace(findings=new)
        return None

    def _price(self, fact: Facts) -> int:
        return self._of_facts[fact].bit_count()

    def _new_bits(self, count: int) -> int:
        self._bits_used += count
        return (1 << count) - 1 << self._bits_used - count


def _cheapest_first(
    candidates: list[Inference], trials: dict[Inference, AppliedInference], known: Facts
) -> Iterator[AppliedInference]:
    queue = _Queue(trials)
    while True:
        waiting = []
        for each in candidates:
            if (known & each.given).bit_count() < each.enough:
                waiting.append(each)
            elif each.then & ~known:
                queue.add(each, known)
        if not (applied := queue.take(known)):
            return
        yield applied
        candidates, known = waiting, with_implied(known | applied.findings)
