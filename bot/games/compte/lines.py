"""Draws and methods as lines of a reply."""

from bot.chat.text import Line, code, plain
from bot.chat.translator import Translator
from solvers.compte import Solution
from solvers.compte.expression import as_expression
from solvers.compte.rules import Draw


def draw_line(draw: Draw) -> Line:
    """Alone on its line and in code, so that a tap copies it."""
    return code(str(draw))


def expression_line(draw: Draw, method: Solution) -> Line:
    """Alone on its line too: after any words, a phone would wrap it."""
    return code(as_expression(method, draw.tiles))


def step_lines(say: Translator, method: Solution) -> list[Line]:
    if not method.steps:
        return [say("compte-bare-tile", value=method.value)]
    return [plain(str(step)) for step in method.steps]


def solution_lines(say: Translator, draw: Draw, found: Solution) -> list[Line]:
    """The steps, the same as one expression, and how good the result is known to be."""
    distance = abs(found.value - draw.target)
    lines = step_lines(say, found)
    if len(found.steps) > 1:
        lines.append(expression_line(draw, found))
    if distance == 0:
        key = "compte-exact" if found.proven else "compte-exact-in-time"
    else:
        key = "compte-closest" if found.proven else "compte-closest-in-time"
    return [*lines, say(key, value=found.value, distance=distance, steps=len(found.steps))]
