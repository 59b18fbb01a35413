"""Hints that start from what the player knows: first where to look, then what follows and why."""

from dataclasses import replace
from typing import NamedTuple

from bot.domain.game import Hint
from bot.games.potions.progress import Progress, RiddleHint, State, uncovered
from bot.games.potions.puzzle import Puzzle
from solvers.potions import Deduction, Riddle
from solvers.potions.easiest_steps import easiest_deductions
from solvers.potions.explanation import (
    explain,
    finds_both_potions,
    remaining_deductions,
)
from solvers.potions.grouping import stated_steps
from solvers.potions.labels import next_deduction
from solvers.potions.shelf import Bottles, Fact, without


class HintOnShelf(NamedTuple):
    """The bottles, clues and marks that a hint is about. A nudge gives no more than it says."""

    bottle: int  # the one that it settles or points to; 0 if there is none
    bottles: Bottles = ()  # the others that its reasoning uses
    clues: tuple[int, ...] = ()  # by their numbers
    marks: tuple[Fact, ...] = ()  # those that it added


def hint(state: State, _findings: None) -> Hint[Progress]:
    content, after = (_for_labels if state.puzzle.unfolds else _for_a_riddle)(state)
    assert isinstance(content, RiddleHint)
    added = tuple(m for m in after.marks if m not in state.progress.marks) if after else ()
    return Hint(replace(content, added=added), after)


def on_the_shelf(puzzle: Puzzle, given: RiddleHint) -> HintOnShelf:
    if given.kind not in ("nudge", "deduction"):
        return HintOnShelf(given.marks[0].bottle if given.kind == "wrong-mark" else 0)
    deduction = deduction_of(puzzle, given)
    used = () if given.kind == "nudge" else without(deduction.bottles, deduction.bottle)
    return HintOnShelf(deduction.bottle, used, deduction.clues, given.added)


def _for_labels(state: State) -> Hint[Progress]:
    """Point to a bottle that can be proved, then prove it. The player still has to name it."""
    progress, seen = state.progress, uncovered(state)
    if not (deduction := next_deduction(seen)):
        return Hint(RiddleHint("stuck", marks=seen.known))
    earlier = progress.hinted.count(deduction.bottle)
    paid = replace(progress, hinted=(*progress.hinted, deduction.bottle))
    if not earlier:
        return Hint(RiddleHint("nudge", turned=progress.turned), paid)
    taught = replace(paid.marking(*deduction.facts), told=(*progress.told, deduction.facts[-1]))
    return Hint(RiddleHint("deduction", turned=progress.turned), taught if earlier == 1 else None)


def _for_a_riddle(state: State) -> Hint[Progress]:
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
    given = _nudged_before(progress) or RiddleHint("nudge", told, marks, is_shortest=True)
    deduction = ahead[0] if given.is_shortest else deduction_of(state.puzzle, given)
    clues, progress = _with_the_stated(riddle, progress)
    # Where the player has been sent to look once, sending them again would teach nothing.
    if given.is_shortest and _places(deduction).isdisjoint(progress.nudges):
        nudges = (*progress.nudges, _place(deduction, deduction.bottle))
        return Hint(replace(given, stated_clues=clues), replace(progress, nudges=nudges))
    taught = replace(progress.marking(*deduction.facts), told=(*progress.told, *deduction.facts))
    return Hint(replace(given, kind="deduction", stated_clues=clues), taught)


def _nudged_before(progress: Progress) -> RiddleHint | None:
    """Return a nudge of an earlier format, if the deduction that it promised is still owed."""
    latest = progress.latest_hint
    return latest if latest and latest.kind == "nudge" and not latest.is_shortest else None


def deduction_of(puzzle: Puzzle, given: RiddleHint) -> Deduction:
    """Return the deduction that a nudge points to, or that a hint explains."""
    if puzzle.unfolds:
        deduction = next_deduction(puzzle.shelf.uncovered(given.turned))
        assert deduction
        return deduction
    deductions = remaining_deductions if given.is_shortest else easiest_deductions
    return deductions(puzzle.riddle, given.told, given.marks)[0]


def _with_the_stated(riddle: Riddle, progress: Progress) -> tuple[tuple[int, ...], Progress]:
    """Mark what the clues merely state, for nothing. Return those clues too, if any adds a mark."""
    untold = [step for step in stated_steps(riddle) if not set(step.findings) <= set(progress.told)]
    facts = [fact for step in untold for fact in step.findings]
    after = replace(progress.marking(*facts), told=(*progress.told, *facts))
    clues = tuple(number for step in untold for number in step.clues)
    return () if after.marks == progress.marks else clues, after


def _places(deduction: Deduction) -> set[str]:
    bottles = {deduction.bottle, *(fact.bottle for fact in deduction.facts)}
    return {_place(deduction, bottle) for bottle in bottles}


def _place(deduction: Deduction, bottle: int) -> str:
    """Return a bottle and the clues that a nudge names, as they are stored."""
    return f"{bottle}:{','.join(map(str, deduction.clues))}"
