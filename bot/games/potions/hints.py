"""Hints that start from what the player knows: first where to look, then what follows and why."""

from dataclasses import replace

from bot.domain.game import Hint
from bot.games.potions.progress import Progress, RiddleHint, State
from solvers.potions import Deduction, Riddle
from solvers.potions.explanation import (
    explain,
    finds_both_potions,
    remaining_deductions,
    stated_steps,
)


def hint(state: State, _findings: None) -> Hint[Progress]:
    progress, riddle = state.progress, state.puzzle.riddle
    # For points, being told which marks are wrong would be a way to fish for the answer.
    marks = () if state.terms.scored else progress.marks
    if wrong := next((mark for mark in marks if not mark.true_of(state.puzzle.solution)), None):
        kept = progress.with_marks(tuple(mark for mark in marks if mark != wrong))
        return Hint(RiddleHint("wrong-mark", marks=(wrong,)), kept)
    told = progress.told
    if not (ahead := remaining_deductions(riddle, told, marks)):
        known = (*told, *marks, *(fact for step in stated_steps(riddle) for fact in step.findings))
        placed = {fact.content for fact in known if fact.holds} >= {"forward", "back"}
        is_solved = placed or finds_both_potions(explain(riddle))
        return Hint(RiddleHint("all-known" if is_solved else "stuck", marks=known))
    deduction = ahead[0]
    clues, progress = _with_the_stated(riddle, progress)
    # Where the player has been sent to look once, sending them again would teach nothing.
    if _places(deduction).isdisjoint(progress.nudges):
        nudges = (*progress.nudges, _place(deduction, deduction.bottle))
        return Hint(RiddleHint("nudge", told, marks, clues), replace(progress, nudges=nudges))
    taught = replace(progress.marking(*deduction.facts), told=(*progress.told, *deduction.facts))
    return Hint(RiddleHint("deduction", told, marks, clues), taught)


def deduction_of(riddle: Riddle, given: RiddleHint) -> Deduction:
    """Return the deduction that a nudge points to, or that a hint explains."""
    return remaining_deductions(riddle, given.told, given.marks)[0]


def _with_the_stated(riddle: Riddle, progress: Progress) -> tuple[tuple[int, ...], Progress]:
    """Mark what the clues merely state, for nothing. Return those clues too, if any adds a mark."""
    untold = [step for step in stated_steps(riddle) if not set(step.findings) <= set(progress.told)]
    facts = [fact for step in untold for fact in step.findings]
    after = replace(progress.marking(*facts), told=(*progress.told, *facts))
    clues = tuple(number for step in untold for number in step.clues)
    return () if after.marks == progress.marks else clues, after


def _places(deduction: Deduction) -> set[str]:
    bottles = {deduction.bottle, *(fact.bottle for fact in deduction.step.findings)}
    return {_place(deduction, bottle) for bottle in bottles}


def _place(deduction: Deduction, bottle: int) -> str:
    """Return a bottle and the clues that a nudge names, as they are stored."""
    return f"{bottle}:{','.join(map(str, deduction.clues))}"
