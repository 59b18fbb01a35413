"""Solving as a person does, always by the easiest step, and telling only what mattered."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from solvers.potions.clues import Twins
from solvers.potions.deduction import Deduction, Link, Step, leading_to
from solvers.potions.inferences import Inference, Rule, inferences, ready
from solvers.potions.knowledge import (
    Facts,
    completed,
    pack,
    places_both_potions,
    potions_in,
    unpack,
)
from solvers.potions.riddle import Riddle
from solvers.potions.shelf import Fact
from solvers.potions.trials import trial

_BOOKKEEPING = (Rule.USED_UP, Rule.LAST_CANDIDATE, Rule.PLACES_LEFT)
_LONGEST_LEAD = 3
_MOST_TRIALS = 12  # Past that, an explanation is a search in all but name.


def explain(riddle: Riddle) -> list[Deduction]:
    """The deductions that place the two potions, in order. They stop short if its clues do.

    The first gathers what the clues merely state, if they state anything.
    """
    steps = stated(riddle)
    opening = [Deduction(tuple(steps[:-1]), steps[-1])] if steps else []
    return [*opening, *remaining(riddle)]


def stated(riddle: Riddle) -> list[Step]:
    """What each clue says outright of particular bottles."""
    said: dict[object, Link] = {}
    for inference in inferences(riddle, Rule.STATED):
        if inference.rule is Rule.STATED and inference.then:
            link = said.get(inference.clue, Link(inference, 0, 0))
            said[inference.clue] = link._replace(findings=link.findings | inference.then)
    return [Step.of(riddle, link) for link in said.values()]


def remaining(
    riddle: Riddle, told: Iterable[Fact] = (), marked: Iterable[Fact] = ()
) -> list[Deduction]:
    """What is left to find, past what the clues state and these true facts.

    Hints keep to the explanation, unless the player's own marks open a shorter way.
    """
    start = _outright(riddle)
    heard = completed(start | pack(told))
    known = completed(heard | pack(marked))
    ways = [_pruned(_chain(riddle, start), known)]
    if known != heard:
        shortcut = _chain(riddle, known)
        if places_both_potions(known | sum(link.findings for link in shortcut)):
            ways.append(_pruned(shortcut, known))
    return min((list(_grouped(riddle, _steps(riddle, way))) for way in ways), key=len)


def answers(deductions: Iterable[Deduction]) -> bool:
    return places_both_potions(pack(fact for each in deductions for fact in each.facts))


def yields_to(riddle: Riddle, known: Facts, trials: int) -> bool:
    """Whether both potions are placed with no more trials than this, useful or not."""
    links = _links(riddle, known, trials)
    return places_both_potions(known | sum(link.findings for link in links))


def _outright(riddle: Riddle) -> Facts:
    return completed(pack(fact for step in stated(riddle) for fact in step.findings))


@lru_cache(maxsize=256)
def _chain(riddle: Riddle, known: Facts) -> tuple[Link, ...]:
    return tuple(_links(riddle, known, _MOST_TRIALS))


def _links(riddle: Riddle, known: Facts, trials: int) -> Iterator[Link]:
    """Every link drawn until both potions are placed, or nothing more can be learnt."""
    candidates = [each for each in inferences(riddle) if each.may_teach(known)]
    while not places_both_potions(known):
        if available := ready(candidates, known):
            easiest = min(each.rank for each in available)
            drawn = [Link.drawn(each, known) for each in available if each.rank is easiest]
        elif trials and (tried := trial(riddle, known)):
            drawn, trials = [tried], trials - 1
        else:
            break
        # Widest first, so that no premise is cited for what another link already proves.
        for link in sorted(drawn, key=lambda link: -link.findings.bit_count()):
            if new := link.findings & ~known:
                yield link._replace(findings=new)
                known = completed(known | new)


def _pruned(links: Sequence[Link], known: Facts) -> list[Link]:
    found = known | sum(link.findings for link in links)  # No two links share one.
    if places_both_potions(found):
        return leading_to(potions_in(found), links, known)
    # Short of the answer, the bottles that could be identified are still worth telling.
    return leading_to(pack(fact for fact in unpack(found) if fact.holds), links, known)


def _steps(riddle: Riddle, links: Sequence[Link]) -> list[Step]:
    """Uses of one rule on one clue and topic are told as one, where nothing comes between them."""
    merged: list[Link] = []
    for link in links:
        for index in reversed(range(len(merged))):
            earlier = merged[index]
            if completed(earlier.findings) & link.premises:
                merged.append(link)
                break
            if _are_alike(earlier, link):
                merged[index] = earlier._replace(
                    premises=earlier.premises | link.premises,
                    findings=earlier.findings | link.findings,
                )
                break
        else:
            merged.append(link)
    return [Step.of(riddle, link) for link in merged]


def _are_alike(first: Link, second: Link) -> bool:
    def gist(each: Inference) -> object:
        return each.rule, each.rank, each.clue, each.topic

    return gist(first.inference) == gist(second.inference) and first.inference.rule < Rule.RESERVED


def _grouped(riddle: Riddle, steps: list[Step]) -> Iterator[Deduction]:
    while steps:
        key = _key(steps)
        end = key + 1
        while end < len(steps) and _follows_at_once(riddle, steps[end]):
            end += 1
        yield Deduction(tuple(steps[:key]), steps[key], tuple(steps[key + 1 : end]))
        steps = steps[end:]


def _key(steps: list[Step]) -> int:
    """The next insight or, if that is far off, the use of a clue that identifies a bottle."""
    insight = next((n for n, step in enumerate(steps) if step.is_insight), None)
    found = next((n for n, step in enumerate(steps) if step.identifies), len(steps) - 1)
    if insight is not None and insight <= max(found, _LONGEST_LEAD):
        return insight
    return next((n for n in range(found, -1, -1) if steps[n].clues), found)


def _follows_at_once(riddle: Riddle, step: Step) -> bool:
    """Bookkeeping, or that a bottle's twin holds the same."""
    is_twin = step.rule is Rule.FORCED and isinstance(riddle.clues[step.clues[0] - 1], Twins)
    return is_twin or step.rule in _BOOKKEEPING
