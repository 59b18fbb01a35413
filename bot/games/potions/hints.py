"""Hints that start from what the player knows: first where to look, then what follows and why."""

from dataclasses import replace

from bot.chat.text import Line
from bot.chat.translator import Translator
from bot.games.potions import lines
from bot.games.potions.progress import Progress, State
from bot.play.moves import Hint
from solvers.potions import Deduction, Riddle
from solvers.potions.explanation import (
    explain,
    finds_both_potions,
    remaining_deductions,
    stated_steps,
)


def hint(say: Translator, state: State, _study: None) -> Hint[Progress]:
    progress, riddle = state.progress, state.puzzle.riddle
    # For points, being told which marks are wrong would be a way to fish for the answer.
    marks = () if state.terms.scored else progress.marks
    if wrong := next((mark for mark in marks if not mark.true_of(state.puzzle.solution)), None):
        kept = progress.with_marks(tuple(mark for mark in marks if mark != wrong))
        return Hint([say("potions-wrong-mark", mark=lines.fact(say, wrong))], kept)
    ahead = remaining_deductions(riddle, progress.told, marks)
    if not ahead:
        known = [
            *progress.told,
            *marks,
            *(fact for s in stated_steps(riddle) for fact in s.findings),
        ]
        placed = {fact.content for fact in known if fact.holds} >= {"forward", "back"}
        key = (
            "potions-all-known"
            if placed or finds_both_potions(explain(riddle))
            else "potions-no-hint"
        )
        return Hint([say(key), *lines.marks(say, known)])
    deduction = ahead[0]
    gift, progress = _with_the_stated(say, riddle, progress)
    # Where the player has been sent to look once, sending them again would teach nothing.
    if _places(deduction).isdisjoint(progress.nudges):
        nudges = (*progress.nudges, _place(deduction, deduction.bottle))
        return Hint([lines.nudge(say, deduction), *gift], replace(progress, nudges=nudges))
    taught = replace(progress.marking(*deduction.facts), told=(*progress.told, *deduction.facts))
    return Hint([*lines.conclusion(say, riddle, deduction), *gift], taught)


def _with_the_stated(
    say: Translator, riddle: Riddle, progress: Progress
) -> tuple[list[Line], Progress]:
    """What the clues merely state is not worth a hint, so it comes with the first for nothing."""
    untold = [step for step in stated_steps(riddle) if not set(step.findings) <= set(progress.told)]
    facts = [fact for step in untold for fact in step.findings]
    after = replace(progress.marking(*facts), told=(*progress.told, *facts))
    if after.marks == progress.marks:
        return [], after
    clues = [number for step in untold for number in step.clues]
    return [say("potions-stated", count=len(clues), clues=say.listing(clues))], after


def _places(deduction: Deduction) -> set[str]:
    bottles = {deduction.bottle, *(fact.bottle for fact in deduction.step.findings)}
    return {_place(deduction, bottle) for bottle in bottles}


def _place(deduction: Deduction, bottle: int) -> str:
    """As it is stored."""
    return f"{bottle}:{','.join(map(str, deduction.clues))}"
