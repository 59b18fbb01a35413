"""Solves a riddle by always taking the easiest step, which is how its level is judged.

That way is sure and quick to find, but roundabout. `explanation` looks for a shorter one to tell.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from solvers.potions.deduction import AppliedInference, Deduction, known_after, leading_to
from solvers.potions.fact_sets import (
    Facts,
    contents_in,
    pack,
    places_both_potions,
    potions_in,
    with_implied,
)
from solvers.potions.grouping import as_deductions, stated_facts
from solvers.potions.inference_rules import inferences, ready
from solvers.potions.riddle import Riddle
from solvers.potions.shelf import Fact
from solvers.potions.trial_and_error import trial

MOST_TRIALS = 12  # With more, an explanation is no better than brute force.


def easiest_deductions(
    riddle: Riddle, told: Iterable[Fact] = (), marked: Iterable[Fact] = ()
) -> list[Deduction]:
    """Return the deductions still needed, given what the clues state and these true facts.

    `told` came from hints and `marked` from the player. The deductions keep to the first way found,
    unless the marks open a shorter way.
    """
    start = stated_facts(riddle)
    heard = with_implied(start | pack(told))
    known = with_implied(heard | pack(marked))
    ways = [pruned(easiest_chain(riddle, start), known)]
    if known != heard:
        shortcut = easiest_chain(riddle, known)
        if places_both_potions(known_after(shortcut, known)):
            ways.append(pruned(shortcut, known))
    return min((as_deductions(riddle, way) for way in ways), key=len)


def is_solved_within(riddle: Riddle, known: Facts, trials: int) -> bool:
    """Return whether both potions are placed with at most so many trials, useful or not."""
    return places_both_potions(known_after(_applied_in_turn(riddle, known, trials), known))


@lru_cache(maxsize=256)
def easiest_chain(riddle: Riddle, known: Facts) -> tuple[AppliedInference, ...]:
    return tuple(_applied_in_turn(riddle, known, MOST_TRIALS))


def _applied_in_turn(riddle: Riddle, known: Facts, trials: int) -> Iterator[AppliedInference]:
    """Yield each inference applied until both potions are placed, or nothing more follows."""
    candidates = [each for each in inferences(riddle) if each.may_teach(known)]
    while not places_both_potions(known):
        if available := ready(candidates, known):
            easiest = min(each.rank for each in available)
            drawn = [
                AppliedInference.drawn(each, known) for each in available if each.rank is easiest
            ]
        elif trials and (tried := trial(riddle, known)):
            drawn, trials = [tried], trials - 1
        else:
            break
        # Widest first, so that no premise is cited for what another inference already proves.
        for applied in sorted(drawn, key=lambda applied: -applied.findings.bit_count()):
            if new := applied.findings & ~known:
                yield applied._replace(findings=new)
                known = with_implied(known | new)


def pruned(chain: Sequence[AppliedInference], known: Facts) -> list[AppliedInference]:
    """Return only the inferences that place the potions, and are not yet known."""
    found = known_after(chain, known)
    if places_both_potions(found):
        return leading_to(potions_in(found), chain, known)
    # Short of the answer, the bottles that could be identified are still worth telling.
    return leading_to(contents_in(found), chain, known)
