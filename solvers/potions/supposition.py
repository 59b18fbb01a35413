"""The last resort: suppose that a bottle holds something, and find that it cannot.

The easy rules run from the supposition in waves, each wave using only what the earlier ones
found, so the first contradiction is a near one. Walking back from it keeps just the steps that it
needs. More knowledge can only bring a contradiction sooner, so a supposition that works when the
riddle is generated works for every player.
"""

from collections.abc import Iterator
from itertools import chain, zip_longest
from typing import NamedTuple

from solvers.potions.deduction import Step
from solvers.potions.knowledge import Facts, are, completed, each, opposite, unpack
from solvers.potions.riddle import Riddle
from solvers.potions.rules import HARDEST_RULE, Inference, Rule, inferences, ready
from solvers.potions.shelf import CONTENTS

MAX_STEPS = 3


class _Link(NamedTuple):
    inference: Inference
    premises: Facts
    findings: Facts


class _Refutation(NamedTuple):
    supposed: Facts
    links: list[_Link]
    premises: Facts

    def effort(self) -> tuple[int, int]:
        return len(self.links), self.premises.bit_count()


def supposition(riddle: Riddle, known: Facts) -> Step | None:
    """The supposition that fails in the fewest steps, and then on the fewest facts."""
    best = min(_refutations(riddle, known), key=_Refutation.effort, default=None)
    if best is None:
        return None
    steps = tuple(Step.of(riddle, *link) for link in best.links)
    findings = unpack(opposite(best.supposed))
    return Step(Rule.SUPPOSITION, None, None, unpack(best.premises), findings, steps)


def _refutations(riddle: Riddle, known: Facts) -> list[_Refutation]:
    """Follows every open choice a wave at a time, until further waves could only be longer."""
    easy = [i for i in inferences(riddle, HARDEST_RULE["easy"]) if i.may_teach(known)]
    choices = sum(are(content, *riddle.stock.shelf) for content in CONTENTS)
    open_choices = choices & ~known & ~opposite(known)
    searches = [_waves(supposed, known, easy) for supposed in each(open_choices)]
    found: list[_Refutation] = []
    for depth, waves in enumerate(zip_longest(*searches, fillvalue=()), 1):
        found += chain.from_iterable(waves)
        if any(len(refutation.links) <= depth for refutation in found):
            break
    return found


def _waves(supposed: Facts, known: Facts, easy: list[Inference]) -> Iterator[list[_Refutation]]:
    """The contradictions that each wave reaches, up to the first wave that reaches any."""
    believed = completed(known | supposed)
    links: list[_Link] = []
    for _ in range(MAX_STEPS):
        earlier, refutations = believed, []
        for inference in ready(easy, earlier):
            link = _Link(inference, inference.premises(earlier), inference.findings(earlier))
            if absurd := link.findings & opposite(believed):
                last = link._replace(findings=next(each(absurd)))
                refutations.append(_walk_back(supposed, known, links, last))
            elif new := link.findings & ~believed:
                links.append(_Link(inference, link.premises, new))
                believed = completed(believed | new)
        yield refutations
        if refutations or believed == earlier:
            return


def _walk_back(supposed: Facts, known: Facts, links: list[_Link], last: _Link) -> _Refutation:
    cited = last.premises | opposite(last.findings)
    granted = completed(known | supposed)
    wanted = cited & ~granted
    kept = [last]
    for link in reversed(links):
        if completed(link.findings) & wanted:
            used = sum(fact for fact in each(link.findings) if completed(fact) & wanted)
            kept.insert(0, link._replace(findings=used))
            cited |= link.premises
            wanted = (wanted & ~completed(used) | link.premises) & ~granted
    return _Refutation(supposed, kept, cited & known)
