"""A piece of reasoning as data, with all that is needed to word it and to check it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import reduce
from operator import or_
from typing import NamedTuple

from solvers.potions.fact_sets import Facts, single_facts, unpack, with_implied
from solvers.potions.inference_rules import HARDEST_RULE, Inference, Rule
from solvers.potions.riddle import Riddle
from solvers.potions.shelf import POTIONS, Bottles, Content, Fact


class AppliedInference(NamedTuple):
    """An inference with the facts that it used, and the new facts that it gave."""

    inference: Inference
    premises: Facts
    findings: Facts
    branches: tuple["Branch", ...] = ()  # of a trial

    @classmethod
    def drawn(cls, inference: Inference, known: Facts) -> "AppliedInference":
        return cls(inference, inference.premises(known), inference.findings(known))


def known_after(chain: Iterable[AppliedInference], known: Facts) -> Facts:
    """Return the known facts together with the findings of these inferences."""
    return reduce(or_, (applied.findings for applied in chain), known)


def leading_to(
    wanted: Facts, chain: Sequence[AppliedInference], granted: Facts
) -> list[AppliedInference]:
    """Return only the inferences, and the findings of each, on which the wanted facts rest."""
    wanted &= ~granted
    kept: list[AppliedInference] = []
    # A fact is credited to the first inference that gave it, even if a later one does too.
    before = [granted]
    for applied in chain:
        before.append(with_implied(before[-1] | applied.findings))
    for applied, known in zip(reversed(chain), reversed(before[:-1]), strict=True):
        if owed := wanted & ~known:
            used = sum(fact for fact in single_facts(applied.findings) if with_implied(fact) & owed)
            kept.insert(0, applied._replace(findings=used))
            wanted = (wanted & known | applied.premises) & ~granted
    return kept


@dataclass(frozen=True)
class ReasoningStep:
    """One use of one rule: the premises, the clues and the stock together prove the findings."""

    rule: Rule
    clues: tuple[int, ...]  # As displayed, from 1.
    topic: Content | None  # The content that the rule counts or looks for, if there is just one.
    premises: tuple[Fact, ...]
    findings: tuple[Fact, ...]
    branches: tuple["Branch", ...] = ()

    @classmethod
    def of(cls, riddle: Riddle, applied: AppliedInference) -> "ReasoningStep":
        inference, premises, findings, branches = applied
        cited = filter(None, (inference.clue, inference.second_clue))
        clues = tuple(riddle.clues.index(clue) + 1 for clue in cited)
        return cls(
            inference.rule, clues, inference.topic, unpack(premises), unpack(findings), branches
        )

    @property
    def identifies(self) -> bool:
        return any(fact.holds for fact in self.findings)

    @property
    def is_insight(self) -> bool:
        """More than applying a clue to what is known, or than reading it closely."""
        return self.rule > HARDEST_RULE["easy"] and (bool(self.premises) or self.is_hard)

    @property
    def is_hard(self) -> bool:
        return self.rule > HARDEST_RULE["medium"]


class Branch(NamedTuple):
    """The steps from a supposed fact to the trial's finding, or to a contradiction."""

    supposed: Fact
    steps: tuple[ReasoningStep, ...]


@dataclass(frozen=True)
class Deduction:
    """What one hint tells: a key step, the easy steps before it, and what follows at once."""

    lead: tuple[ReasoningStep, ...]
    step: ReasoningStep
    sequel: tuple[ReasoningStep, ...] = ()

    @classmethod
    def around_its_hardest(cls, steps: Sequence[ReasoningStep]) -> "Deduction":
        """Return these steps as one deduction, whose key is the last of the hardest."""
        weights = [(each.is_hard, each.is_insight, bool(each.clues)) for each in steps]
        key = max(range(len(steps)), key=lambda index: (weights[index], index))
        return cls(tuple(steps[:key]), steps[key], tuple(steps[key + 1 :]))

    @property
    def steps(self) -> tuple[ReasoningStep, ...]:
        return *self.lead, self.step, *self.sequel

    @property
    def rule(self) -> Rule:
        return self.step.rule

    @property
    def bottle(self) -> int:
        """The bottle that it settles, a potion's for choice, or else the last that it narrows."""
        held = [fact for fact in self.facts if fact.holds]
        potions = [fact for fact in held if fact.content in POTIONS]
        return (potions or held or self.steps[-1].findings)[0].bottle

    @property
    def bottles(self) -> Bottles:
        """All the bottles that it reasons about."""
        facts = (fact for step in self._every_step for fact in (*step.premises, *step.findings))
        return tuple(sorted({fact.bottle for fact in facts}))

    @property
    def clues(self) -> tuple[int, ...]:
        """The numbers of all the clues that it cites."""
        return tuple(sorted({number for step in self._every_step for number in step.clues}))

    @property
    def _every_step(self) -> list[ReasoningStep]:
        tried = [each for step in self.steps for branch in step.branches for each in branch.steps]
        return [*self.steps, *tried]

    @property
    def facts(self) -> tuple[Fact, ...]:
        """Everything that it concludes."""
        return tuple(fact for step in self.steps for fact in step.findings)
