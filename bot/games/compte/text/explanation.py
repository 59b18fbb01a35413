"""Explanations in words: how to find a draw's method, and how to repair a near miss."""

from bot.games.compte.text.hints import technique_name
from bot.games.compte.text.lines import OP_NAMES, expression_line, points_lines, step_lines
from bot.games.compte.text.thoughts import expression, thought_lines, working
from bot.text.styles import BLANK, Line
from bot.text.translator import Translator
from solvers.compte.rules import Draw, Method, Rules
from solvers.compte.techniques.easiest_plan import Explanation
from solvers.compte.techniques.method_tree import Piece
from solvers.compte.techniques.near_miss_repair import Change, Repair, smallest_repair
from solvers.compte.techniques.plans import Technique


def explanation_lines(say: Translator, draw: Draw, rules: Rules, found: Explanation) -> list[Line]:
    """Return an explanation: a few lines of reasoning, then the steps."""
    best, plan, _ = found
    method = plan.method
    lines = [*reasoning_lines(say, draw, rules, found), BLANK] if method.steps else []
    lines += step_lines(say, method)
    lines += [expression_line(draw, method)] if len(method.steps) > 1 else []
    if not method.steps and best.value != draw.target:
        key = "compte-closest" if best.proven else "compte-closest-in-time"
        lines.append(say(key, value=best.value, distance=abs(best.value - draw.target)))
    if len(best.steps) < len(method.steps):
        lines += [say("why-shorter", steps=len(best.steps)), expression_line(draw, best)]
    return [*lines, *points_lines(say, draw, rules, method)]


def reasoning_lines(say: Translator, draw: Draw, rules: Rules, found: Explanation) -> list[Line]:
    """Return the name of the technique and the thoughts, without the steps."""
    best, plan, _ = found
    aim = "points" if rules.scored else "target"
    if best.value != draw.target:
        aim = "closest" if best.proven else "found"
    name = technique_name(say, plan.technique)
    lines = [say("why-heading", name=name, aim=aim, target=draw.target, value=best.value)]
    lines += [say("why-search")] if plan.technique is Technique.SEARCH else []
    return [*lines, *thought_lines(say, plan, draw.tiles)]


def near_miss_lines(say: Translator, draw: Draw, rules: Rules, method: Method) -> list[Line]:
    """Return the one change that takes a method to the target, or no lines if there is none.

    It gives a solution away.
    """
    if not (repair := smallest_repair(draw, rules, method)):
        return []
    had = repair.had
    return [
        BLANK,
        say("why-you-had", expression=expression(had), value=str(had.value), steps=len(had.steps)),
        _change(say, repair),
        say("why-repaired", expression=expression(repair.whole), target=draw.target),
    ]


def _change(say: Translator, repair: Repair) -> Line:
    change, old, new = repair.change, repair.old, repair.new
    if change in (Change.EXTRA_STEP, Change.MOVE):
        return say(
            "why-change-last-step" if repair.is_last else "why-change-early-step",
            change="move" if change is Change.MOVE else "extra",
            op=OP_NAMES[new.op],
            number=_bracketed(new.parts[1]),
            part=_bracketed(old),
        )
    if change is Change.DROP:
        (dropped,) = (part for part in old.parts if part != new)
        return say("why-change-drop", number=str(dropped.value))
    if change is Change.OPERATION:
        return say("why-change-operation", old=working(old.steps[-1]), new=working(new.steps[-1]))
    key = "why-change-exchange" if change is Change.EXCHANGE else "why-change-tile"
    return say(key, old=_bracketed(old), new=_bracketed(new))


def _bracketed(piece: Piece) -> str:
    return f"({expression(piece)})" if piece.parts else expression(piece)
