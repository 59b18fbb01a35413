"""A draw's public views: its preview before it is played, and the recap of how others did."""

from collections.abc import Hashable, Sequence

from bot.domain.game import Entry
from bot.games.compte.points import method_key
from bot.games.compte.puzzle import Puzzle, method_from_json, method_to_json
from bot.games.compte.text.lines import draw_lines, expression_line
from bot.text.styles import Line, shortened
from bot.text.translator import Translator
from solvers.compte import Solution
from solvers.compte.expression import signature
from solvers.compte.rules import SIGNS, Draw

_METHODS_SHOWN = 4


def preview(say: Translator, puzzle: Puzzle) -> list[Line]:
    return [
        *draw_lines(say, puzzle.draw, puzzle.rules),
        say("compte-preview", level=puzzle.level or "own"),
    ]


def entry(say: Translator, puzzle: Puzzle, rival: Entry) -> list[Line]:
    assert rival.method
    method, name = method_from_json(rival.method), rival.name
    distance = abs(method.value - puzzle.draw.target)
    line = say(
        "compte-entry", name=name, value=method.value, distance=distance, points=rival.points
    )
    return [line, expression_line(puzzle.draw, method)]


def is_the_best(puzzle: Puzzle, method: str) -> bool:
    return method_key(puzzle, method) == method_key(puzzle, method_to_json(puzzle.best))


def is_proven_best(puzzle: Puzzle, method: str) -> bool:
    return puzzle.best.proven and is_the_best(puzzle, method)


def recap(say: Translator, puzzle: Puzzle, entries: Sequence[Entry]) -> list[Line]:
    # No line holds the bare draw, which could be taken for today's.
    draw, best, *_ = puzzle
    lines = [say("compte-recap", target=draw.target, steps=len(best.steps))]
    if puzzle.preset != "tv":
        lines = [say("compte-recap-other", preset=puzzle.preset, target=draw.target)]
    lines.append(expression_line(draw, best))
    groups = _exact_methods(draw, entries)
    rarest = min(groups[1:], key=lambda group: len(group[1]), default=None)
    others = [group for group in groups if group is not rarest]
    shown = [*others[: _METHODS_SHOWN - bool(rarest)], *filter(None, [rarest])]
    # Whoever found the method above is named under it, so that it is not written twice.
    shown.sort(key=lambda group: not is_the_best(puzzle, method_to_json(group[0])))
    for group in shown:
        method, names = group
        count, name = len(names), shortened(names[0], 24)
        if is_the_best(puzzle, method_to_json(method)):
            lines.append(say("compte-recap-same", count=count, name=name))
            continue
        if group is rarest:
            lines.append(say("compte-recap-rarest", count=count, others=count - 1, name=name))
        else:
            left, op, right, _ = method.steps[-1]
            through = f"{max(left, right)} {SIGNS[op]} {min(left, right)}"
            lines.append(say("compte-recap-method", count=count, name=name, through=through))
        lines.append(expression_line(draw, method))
    if len(groups) > _METHODS_SHOWN:
        lines.append(say("compte-recap-more", count=len(groups) - _METHODS_SHOWN))
    return lines


def _exact_methods(draw: Draw, entries: Sequence[Entry]) -> list[tuple[Solution, list[str]]]:
    """Return each distinct method with who found it, the most popular first."""
    groups: dict[Hashable, tuple[Solution, list[str]]] = {}
    for entry in entries:
        method = method_from_json(entry.method) if entry.method else None
        if method and method.value == draw.target and method.steps:
            form = signature(method.steps, draw.tiles)
            groups.setdefault(form, (method, []))[1].append(entry.name)
    return sorted(groups.values(), key=lambda group: -len(group[1]))
