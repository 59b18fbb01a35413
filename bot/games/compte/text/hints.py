"""A hint for a draw, in words."""

from bot.games.compte.progress import DrawHint
from bot.games.compte.puzzle import Puzzle
from bot.text.styles import Line, plain
from bot.text.translator import Translator


def hint_lines(say: Translator, puzzle: Puzzle, hint: DrawHint) -> list[Line]:
    goal, steps = hint.goal, [plain(str(step)) for step in hint.steps]
    lines = [] if goal == puzzle.draw.target else [say("compte-hint-best-is", value=goal)]
    if hint.steps_to_undo:
        lines.append(say("compte-hint-undo", value=goal, steps=hint.steps_to_undo))
    elif hint.has_begun:
        lines.append(say("compte-hint-on-track", value=goal))
    if hint.is_the_whole_method:
        return [*lines, *steps, say("compte-hint-no-more", value=goal)]
    if hint.technique:
        name = say("compte-hint-technique", name=technique_name(say, hint.technique))
        return [*lines, name, say("technique-tip", technique=hint.technique, goal=goal)]
    if hint.aim is not None:
        return [*lines, say("compte-hint-aim", value=str(hint.aim))]
    return [*lines, say("compte-hint-step", count=len(steps)), *steps]


def technique_name(say: Translator, technique: str) -> str:
    return say.text("technique-name", technique=technique)
