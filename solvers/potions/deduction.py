"""A piece of reasoning as data, with all that is needed to word it and to check it."""

from dataclasses import dataclass

from solvers.potions.knowledge import Facts, completed, pack, unpack
from solvers.potions.riddle import Riddle
from solvers.potions.rules import Inference, Rule
from solvers.potions.shelf import Content, Fact


@dataclass(frozen=True)
class Step:
    """One use of one rule: the premises, the clue and the stock together prove the findings."""

    rule: Rule
    clue: int | None  # As displayed, from 1.
    topic: Content | None  # The content that the rule counts or looks for, if there is just one.
    premises: tuple[Fact, ...]
    findings: tuple[Fact, ...]
    # For a supposition, where it leads. The last of these steps finds something known to be false.
    refutation: tuple["Step", ...] = ()

    @classmethod
    def of(cls, riddle: Riddle, inference: Inference, premises: Facts, findings: Facts) -> "Step":
        clue = riddle.clues.index(inference.clue) + 1 if inference.clue else None
        return cls(inference.rule, clue, inference.topic, unpack(premises), unpack(findings))


@dataclass(frozen=True)
class Deduction:
    """A step, with the trivial ones that follow from it at once."""

    step: Step
    sequel: tuple[Step, ...]

    @property
    def rule(self) -> Rule:
        return self.step.rule

    @property
    def bottle(self) -> int:
        """The bottle to look at."""
        return self.step.findings[0].bottle

    @property
    def clues(self) -> tuple[int, ...]:
        """The numbers of the clues that it cites."""
        return tuple(sorted({s.clue for s in (self.step, *self.step.refutation) if s.clue}))

    @property
    def premises(self) -> tuple[Fact, ...]:
        """What had to be known before, if only as obvious: a bottle of wine is not poison."""
        cited, concluded = 0, 0
        for step in (self.step, *self.sequel):
            cited |= pack(step.premises) & ~concluded
            concluded |= completed(pack(step.findings))
        return unpack(cited)

    @property
    def facts(self) -> tuple[Fact, ...]:
        """Everything that it concludes."""
        return tuple(fact for step in (self.step, *self.sequel) for fact in step.findings)
