"""Hints that start from what the player knows: first where to look, then what follows and why."""

from dataclasses import replace

from bot.chat.translator import Translator
from bot.games.potions import lines
from bot.games.potions.progress import Progress, State
from bot.play.moves import Hint
from solvers.potions.reasoning import next_deduction


def hint(say: Translator, state: State, _study: None) -> Hint[Progress]:
    progress, riddle = state.progress, state.puzzle.riddle
    # For points, being told which marks are wrong would be a way to fish for the answer.
    marks = () if state.terms.scored else progress.marks
    if wrong := next((mark for mark in marks if not mark.true_of(state.puzzle.solution)), None):
        kept = tuple(mark for mark in marks if mark != wrong)
        return Hint(
            [say("potions-wrong-mark", mark=lines.fact(say, wrong))], replace(progress, marks=kept)
        )
    deduction = next_deduction(riddle, [*progress.told, *marks])
    if deduction is None:
        return Hint([say("potions-all-known"), *lines.marks(say, [*progress.told, *marks])])
    # Where the player has been sent to look once, sending them again would teach nothing.
    place = f"{deduction.bottle}:{','.join(map(str, deduction.clues))}"
    if place not in progress.nudges:
        return Hint(
            [lines.nudge(say, riddle, deduction)],
            replace(progress, nudges=(*progress.nudges, place)),
        )
    taught = replace(progress.marking(*deduction.facts), told=(*progress.told, *deduction.facts))
    return Hint([lines.conclusion(say, riddle, deduction)], taught)
