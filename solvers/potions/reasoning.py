"""Solving as a person does: always the easiest step that teaches something."""

from collections.abc import Iterable, Iterator

from solvers.potions.deduction import Deduction, Step
from solvers.potions.knowledge import Facts, completed, pack
from solvers.potions.riddle import Riddle
from solvers.potions.rules import Inference, Rule, inferences, ready
from solvers.potions.shelf import Fact
from solvers.potions.supposition import supposition

# Too slight for hints of their own, these follow a step at once. They do not go round again, or one
# hint could run on to the answer.
_SEQUEL = (Rule.USED_UP, Rule.LAST_CANDIDATE, Rule.USED_UP)


def explain(riddle: Riddle) -> list[Deduction]:
    """The deductions that solve the riddle, in order. They stop short if its clues do."""
    return list(deductions(riddle))


def deductions(riddle: Riddle) -> Iterator[Deduction]:
    known: list[Fact] = []
    while deduction := next_deduction(riddle, known):
        yield deduction
        known += deduction.facts


def next_deduction(riddle: Riddle, known: Iterable[Fact]) -> Deduction | None:
    """The easiest deduction from these true facts, or None when nothing more can be learnt."""
    facts = completed(pack(known))
    candidates = inferences(riddle)
    if available := ready(candidates, facts):
        easiest = min(inference.rule for inference in available)
        step = max(_steps(riddle, available, easiest, facts), key=lambda step: len(step.findings))
    elif supposed := supposition(riddle, facts):
        step = supposed
    else:
        return None
    trivial = [inference for inference in candidates if inference.rule in _SEQUEL]
    return Deduction(step, tuple(_sequel(riddle, trivial, _after(facts, step))))


def _sequel(riddle: Riddle, candidates: list[Inference], known: Facts) -> Iterator[Step]:
    for rule in _SEQUEL:
        for step in _steps(riddle, ready(candidates, known), rule, known):
            yield step
            known = _after(known, step)


def _steps(riddle: Riddle, available: list[Inference], rule: Rule, known: Facts) -> list[Step]:
    """The uses of one rule, with those that share a clue and a topic told as one."""
    alike: dict[object, list[Inference]] = {}
    for inference in available:
        if inference.rule is rule:
            alike.setdefault((inference.clue, inference.topic), []).append(inference)
    return [_merged(riddle, group, known) for group in alike.values()]


def _merged(riddle: Riddle, group: list[Inference], known: Facts) -> Step:
    premises, findings = 0, 0
    # Widest first, so that no premise is cited for what another already proves.
    for inference in sorted(group, key=lambda inference: -inference.findings(known).bit_count()):
        if inference.findings(known) & ~findings:
            premises |= inference.premises(known)
            findings |= inference.findings(known)
    return Step.of(riddle, group[0], premises, findings)


def _after(known: Facts, step: Step) -> Facts:
    return completed(known | pack(step.findings))
