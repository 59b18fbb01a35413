"""Explains a riddle as a person would: by a short way, telling only what matters."""

from collections.abc import Iterable
from functools import lru_cache

from solvers.potions.deduction import Deduction, ReasoningStep, known_after
from solvers.potions.easiest_steps import MOST_TRIALS, easiest_chain, pruned
from solvers.potions.fact_sets import Facts, pack, places_both_potions, with_implied
from solvers.potions.grouping import as_deductions, in_short_parts, stated_facts, stated_steps
from solvers.potions.proofs import Goal, Proof, length, short_proof, tidied
from solvers.potions.riddle import Riddle
from solvers.potions.shelf import Fact


def explain(riddle: Riddle) -> list[Deduction]:
    """Return the deductions that place the two potions, or as many as the clues allow.

    What a clue merely states comes in the first deduction that uses it.
    """
    unsaid, told, known = stated_steps(riddle), [], 0
    for deduction in remaining_deductions(riddle):
        steps: list[ReasoningStep] = []
        for step in deduction.steps:
            while owed := pack(step.premises) & ~known:
                source = max(unsaid, key=lambda each: (_gives(each) & owed).bit_count())
                unsaid.remove(source)
                steps.append(source)
                known |= _gives(source)
            steps.append(step)
            known |= _gives(step)
        key = steps.index(deduction.step)
        told.append(Deduction(tuple(steps[:key]), deduction.step, tuple(steps[key + 1 :])))
    outright = [step for step in unsaid if step.identifies]
    return [*([Deduction.around_its_hardest(outright)] if outright else []), *told]


def _gives(step: ReasoningStep) -> Facts:
    return with_implied(pack(step.findings))


def remaining_deductions(
    riddle: Riddle, told: Iterable[Fact] = (), marked: Iterable[Fact] = ()
) -> list[Deduction]:
    """Return the deductions still needed, given what the clues state and these true facts.

    `told` came from hints and `marked` from the player. The deductions keep to the explanation,
    unless what is known opens a shorter way.
    """
    return list(_remaining(riddle, pack(told) | pack(marked)))


@lru_cache(maxsize=256)  # A hint is worked out once to be given, and again to be shown.
def _remaining(riddle: Riddle, learnt: Facts) -> tuple[Deduction, ...]:
    start = stated_facts(riddle)
    known = with_implied(start | learnt)
    ways = [pruned(_shortest(riddle, start), known), _shortest(riddle, known)]
    complete = [way for way in ways if places_both_potions(known_after(way, known))]
    proof = tidied(riddle, min(complete or ways[:1], key=length), known)
    return tuple(part for each in as_deductions(riddle, proof) for part in in_short_parts(each))


def finds_both_potions(deductions: Iterable[Deduction]) -> bool:
    return places_both_potions(pack(fact for each in deductions for fact in each.facts))


@lru_cache(maxsize=256)
def _shortest(riddle: Riddle, known: Facts) -> Proof:
    """Return a short proof of both potions, or else whatever the easiest steps find."""
    proof = short_proof(riddle, known, Goal.both_potions(riddle.stock.shelf), MOST_TRIALS)
    return pruned(easiest_chain(riddle, known), known) if proof is None else proof
