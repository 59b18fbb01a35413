"""Draws, rules and methods as lines of a reply."""

from collections.abc import Sequence

from bot.text.styles import Line, code, plain
from bot.text.translator import Translator
from solvers.compte import Rules, Solution
from solvers.compte.expression import as_expression
from solvers.compte.presets import Options
from solvers.compte.rules import OPS, SIGNS, Draw, Method, Number

# Fluent selects on words.
OP_NAMES = {"+": "add", "-": "subtract", "*": "multiply", "/": "divide"}


def draw_lines(say: Translator, draw: Draw, rules: Rules) -> list[Line]:
    """Return the draw and any unusual rules.

    The draw is alone on its line and in code, so that a tap copies it.
    """
    return [code(str(draw)), *rules_lines(say, rules)]


def rules_lines(say: Translator, rules: Rules) -> list[Line]:
    told = " · ".join(rule_changes(say, rules))
    return [say("rules-line", rules=told)] if told else []


def rule_changes(say: Translator, rules: Rules) -> list[str]:
    """Return a phrase for each way in which these rules differ from the television's."""
    differences = [
        rules.scored and say.text("rules-scored"),
        len(rules.operators) < len(OPS) and say.text("rules-only", signs=signs_of(rules)),
        rules.every_tile and say.text("rules-every-tile"),
        rules.fractions and say.text("rules-fractions"),
    ]
    return [each for each in differences if each]


def signs_of(rules: Rules) -> str:
    return " ".join(SIGNS[op] for op in OPS if op in rules.operators)


def tiles_needed(rules: Rules) -> str:
    """Return `every` or `some`: the word on which the catalogs select for the tiles to use."""
    return "every" if rules.every_tile else "some"


def describe_options(say: Translator, options: Options) -> str:
    counts = {"tiles": options.tiles, "max_target": options.max_target, "large": options.large}
    parts = [
        say.text("preset", preset=options.preset),
        options.level and say.text("level", level=options.level),
        options.random and say.text("picker-random"),
        *(
            say.text("picker-count", field=field, count=n)
            for field, n in counts.items()
            if n is not None
        ),
        *(say.text("options-with", need=need) for need in needs_of(say, options)),
    ]
    return " · ".join(part for part in parts if part)


def needs_of(say: Translator, options: Options) -> list[str]:
    """Return a phrase for each operation or table that the draws must need."""
    needs = [say.text("need-operation", op=OP_NAMES[op]) for op in OPS if op in options.needs]
    return [*needs, say.text("need-table", table=options.table)] if options.table else needs


def expression_line(draw: Draw, method: Solution) -> Line:
    """Return a method as one expression, on a line of its own.

    After any words, a phone would wrap it.
    """
    return code(as_expression(method, draw.tiles))


def equation(draw: Draw, method: Solution) -> str:
    """Return a method as one expression with its result, or the tile alone if it has no step."""
    expression = as_expression(method, draw.tiles)
    return f"{expression} = {method.value}" if method.steps else expression


def step_lines(say: Translator, method: Solution) -> list[Line]:
    if not method.steps:
        return [say("compte-bare-tile", value=method.value)]
    return [plain(str(step)) for step in method.steps]


def points_lines(say: Translator, draw: Draw, rules: Rules, method: Method) -> list[Line]:
    """Return what each step earns, or nothing if the rules do not score or the target is missed."""
    if not rules.scored or method.value != draw.target:
        return []
    points = rules.points(method, draw.target)
    parts = [
        f"{earned} ({SIGNS[step.op]})"
        for step, earned in zip(method.steps, points.steps, strict=True)
    ]
    parts.append(say.text("compte-points-target", count=points.target))
    parts += [say.text("compte-points-bonus", count=points.bonus)] if points.bonus else []
    return [say("compte-points", parts=" + ".join(parts), points=points.total)]


def unused_line(say: Translator, numbers: Sequence[Number]) -> Line:
    return say("rules-unused", count=len(numbers), numbers=say.listing(map(str, numbers)))


def chance_lines(say: Translator, chance: float | None) -> list[Line]:
    """Return how often a pair of contestants finds such a draw, to the nearest five in 100."""
    if chance is None:
        return []
    percent = 5 * round(20 * chance)
    bound = "under" if percent == 0 else "over" if percent == 100 else "about"
    return [say("compte-chance", bound=bound, percent=min(max(percent, 5), 95))]


def solution_lines(say: Translator, draw: Draw, rules: Rules, found: Solution) -> list[Line]:
    """Return the steps, the same as one expression, and how good the result is known to be."""
    distance = abs(found.value - draw.target)
    lines = step_lines(say, found)
    if len(found.steps) > 1:
        lines.append(expression_line(draw, found))
    if distance:
        key = "compte-closest" if found.proven else "compte-closest-in-time"
        verdict = say(key, value=found.value, distance=distance)
    else:
        verdict = say(_exact_key(rules, found), steps=len(found.steps))
    return [*lines, *points_lines(say, draw, rules, found), verdict]


def _exact_key(rules: Rules, found: Solution) -> str:
    if rules.counts_useless_steps:
        return "compte-exact-highest" if rules.scored else "compte-exact-every-tile"
    return "compte-exact" if found.proven else "compte-exact-in-time"
