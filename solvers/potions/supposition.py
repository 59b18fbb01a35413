"""The last resort: suppose that a bottle holds something, and find that it cannot.

The easy rules run from the supposition in waves, each wave using only what the earlier ones
found, so the first contradiction is a near one. Walking back from it keeps just the steps that it
needs. More knowledge can only bring a contradiction sooner, so a supposition that works when the
riddle is generated works for every player.
"""

from typing import NamedTuple

from solvers.potions.deduction import Step
from solvers.potions.knowledge import Facts, completed, each, opposite, pack, unpack
from solvers.potions.riddle import Riddle
from solvers.potions.rules import HARDEST_RULE, Inference, Rule, inferences, ready
from solvers.potions.shelf import CONTENTS, Fact

MAX_STEPS = 3


class _Link(NamedTuple):
    inference: Inference
    premises: Facts
    findings: Facts


class _Refutation(NamedTuple):
    supposed: Facts
    links: list[_Link]
    premises: Facts


def supposition(riddle: Riddle, known: Facts) -> Step | None:
    """The supposition that fails in the fewest steps."""
    # An inference that needs a fact known to be false, or finds nothing new, is only in the way.
    possible = ~opposite(known)
    easy = [
        inference
        for inference in inferences(riddle, HARDEST_RULE["easy"])
        if (inference.given & possible).bit_count() >= inference.enough and inference.then & ~known
    ]
    tries = (_refute(supposed, known, easy) for supposed in _open_choices(riddle, known))
    best = min(filter(None, tries), key=lambda found: len(found.links), default=None)
    if best is None:
        return None
    steps = tuple(Step.of(riddle, *link) for link in best.links)
    findings = unpack(opposite(best.supposed))
    return Step(Rule.SUPPOSITION, None, None, unpack(best.premises), findings, steps)


def _open_choices(riddle: Riddle, known: Facts) -> list[Facts]:
    """What could be supposed. As a person would, start where few choices are left."""
    undecided = ~(known | opposite(known))
    choices = [
        pack(Fact(bottle, content, True) for content in CONTENTS) & undecided
        for bottle in riddle.stock.shelf
    ]
    return [
        choice for of_bottle in sorted(choices, key=int.bit_count) for choice in each(of_bottle)
    ]


def _refute(supposed: Facts, known: Facts, easy: list[Inference]) -> _Refutation | None:
    believed = completed(known | supposed)
    links: list[_Link] = []
    for _ in range(MAX_STEPS):
        earlier = believed
        for inference in ready(easy, earlier):
            findings = inference.findings(earlier) & ~believed
            if absurd := findings & opposite(believed):
                last = _Link(inference, inference.premises(earlier), next(each(absurd)))
                return _walk_back(supposed, known, links, last)
            links.append(_Link(inference, inference.premises(earlier), findings))
            believed = completed(believed | findings)
    return None


def _walk_back(supposed: Facts, known: Facts, links: list[_Link], last: _Link) -> _Refutation:
    cited = last.premises | opposite(last.findings)
    granted = completed(known | supposed)
    wanted = cited & ~granted
    kept = [last]
    for link in reversed(links):
        if used := sum(fact for fact in each(link.findings) if completed(fact) & wanted):
            kept.insert(0, link._replace(findings=used))
            cited |= link.premises
            wanted = (wanted & ~completed(used) | link.premises) & ~granted
    return _Refutation(supposed, kept, cited & known)
