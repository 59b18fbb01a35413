"""The solver's three answers to a draw: the best method, every method, and the map of targets."""

import asyncio
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby
from typing import Annotated, NamedTuple

from pydantic import PlainValidator

from bot.chat.buttons import page_buttons
from bot.chat.messages import Attachment, Button, Privacy, Reply
from bot.chat.text import BLANK, Line, code
from bot.chat.translator import Translator
from bot.core.context import Context
from bot.games.compte import pictures
from bot.games.compte.lines import draw_lines, points_lines, rules_lines, solution_lines, step_lines
from bot.games.compte.puzzle import NAME, may_take_long, page_of_solutions
from bot.play.referee import Referee
from solvers import compte
from solvers.compte import GAME_24, MATHADOR, Rules, Solution
from solvers.compte.expression import as_expression
from solvers.compte.presets import PRESETS
from solvers.compte.reach import Reach, reachable_among
from solvers.compte.rules import (
    OPS,
    TARGETS,
    TELEVISION,
    TILES_IN_A_DRAW,
    Draw,
    check_tiles,
    checked_draw,
)

PAGE = 4
SMALL_TARGETS = range(1, 101)
_RANGES_LISTED = 30


class Question(NamedTuple):
    """Some numbers under some rules. Of a draw, the first number is the target."""

    numbers: tuple[int, ...]
    rules: Rules = TELEVISION

    @property
    def draw(self) -> Draw:
        return Draw(self.numbers[0], self.numbers[1:])

    def __str__(self) -> str:
        """As a button carries it. Ten tiles leave only a few characters for the rules."""
        rules = self.rules
        code = "" if len(rules.operators) == len(OPS) else rules.operators
        code += "e" * rules.every_tile + "f" * rules.fractions + "m" * rules.scored
        return " ".join([code, *map(str, self.numbers)]).strip()


def _sent(words: str) -> Question:
    code, *numbers = words.split() if not words[0].isdigit() else ["", *words.split()]
    operators = code.strip("efm") or TELEVISION.operators
    rules = replace(
        MATHADOR if "m" in code else TELEVISION,
        operators=operators,
        every_tile="e" in code,
        fractions="f" in code,
    )
    return Question(tuple(map(int, numbers)), rules)


def _sent_draw(words: str) -> Question:
    question = _sent(words)
    checked_draw(next(iter(question.numbers), 0), question.numbers[1:])
    return question


def _sent_tiles(words: str) -> Question:
    question = _sent(words)
    check_tiles(question.numbers)
    return question


AboutADraw = Annotated[Question, PlainValidator(_sent_draw)]
AboutTiles = Annotated[Question, PlainValidator(_sent_tiles)]


def why_button(say: Translator, draw: Draw, rules: Rules) -> list[Button]:
    """It carries the draw, so it outlives any play. None if the draw is too long for a button."""
    button = Button(say.text("button-why"), f"why {Question((draw.target, *draw.tiles), rules)}")
    return [button] if button.fits else []


async def clearance(
    referee: Referee,
    context: Context,
    tiles: tuple[int, ...],
    target: int | None,
    rules: Rules,
    methods: Sequence[Solution] = (),
) -> Privacy:
    return await referee.clearance(
        context,
        referee.games[NAME],
        lambda secret: secret.is_given_away_by(tiles, target, rules, methods),
    )


async def solve(referee: Referee, context: Context, question: AboutADraw) -> None:
    say, draw, rules = context.say, question.draw, question.rules
    privacy = await clearance(referee, context, draw.tiles, draw.target, rules)
    job = partial(compte.solve, *draw, context.services.workers.time_cap, rules=rules)
    found = await context.compute(
        job, privacy, long=may_take_long(len(draw.tiles)), saves_nothing=True
    )
    privacy = await clearance(referee, context, draw.tiles, draw.target, rules, [found])
    buttons = (
        [Button(say.text("button-all"), f"all {question}")] if found.value == draw.target else []
    )
    buttons.append(Button(say.text("button-map"), f"map {question._replace(numbers=draw.tiles)}"))
    cards = PRESETS["game24"]
    if rules == TELEVISION and draw.target in cards.targets and len(draw.tiles) == cards.tiles:
        buttons.append(
            Button(say.text("button-game24"), f"solve {question._replace(rules=GAME_24)}")
        )
    lines = [*draw_lines(say, draw, rules), *solution_lines(say, draw, rules, found)]
    rows = [[each for each in buttons if each.fits], why_button(say, draw, rules)]
    await context.send(Reply(lines, [row for row in rows if row], privacy=privacy))


async def list_all(referee: Referee, context: Context, question: AboutADraw) -> None:
    await _list(referee, context, question, page=0, replaces=False)


async def turn_page(referee: Referee, context: Context, page: int, question: AboutADraw) -> None:
    await _list(referee, context, question, page, replaces=True)


async def _list(
    referee: Referee, context: Context, question: Question, page: int, *, replaces: bool
) -> None:
    say, draw, rules = context.say, question.draw, question.rules
    privacy = await clearance(referee, context, draw.tiles, draw.target, rules)
    job = partial(page_of_solutions, draw, rules, page, PAGE, context.services.workers.time_cap)
    found = await context.compute(
        job, privacy, long=len(draw.tiles) > TILES_IN_A_DRAW, saves_nothing=True
    )
    privacy = await clearance(referee, context, draw.tiles, draw.target, rules, found.shown)
    order = "points" if rules.scored else "steps"
    count = say(
        "compte-all-count" if found.complete else "compte-all-partial",
        count=found.total,
        order=order,
    )
    lines = [*draw_lines(say, draw, rules), count]
    for number, method in enumerate(found.shown, start=found.number * PAGE + 1):
        expression = as_expression(method, draw.tiles)
        lines += [BLANK, say("compte-all-item", number=number, expression=expression)]
        lines += [*step_lines(say, method), *points_lines(say, draw, rules, method)]
    last_page = max(found.total - 1, 0) // PAGE
    if last_page:
        lines += [BLANK, say("page-number", page=found.number + 1, pages=last_page + 1)]
    buttons = page_buttons(say, found.number, last_page, lambda other: f"page {other} {question}")
    if not found.total:
        buttons = [[Button(say.text("button-closest"), f"solve {question}")]]
    await context.send(Reply(lines, buttons, privacy=privacy, replaces=replaces))


async def map_targets(referee: Referee, context: Context, question: AboutTiles) -> None:
    await draw_map(
        referee,
        context,
        question,
        SMALL_TARGETS if question.rules.scored or question.rules == GAME_24 else TARGETS,
    )


async def draw_map(referee: Referee, context: Context, question: Question, targets: range) -> None:
    say, (tiles, rules) = context.say, question
    privacy = await clearance(referee, context, tiles, None, rules)
    job = partial(reachable_among, targets, tiles, context.services.workers.time_cap, rules=rules)
    reach = await context.compute(job, privacy, long=may_take_long(len(tiles)), saves_nothing=True)
    picture = await asyncio.to_thread(pictures.target_map, say, tiles, reach)
    lines = [code(str(Question(tiles))), *rules_lines(say, rules), *_summary(say, reach)]
    await context.send(Reply(lines, attachment=Attachment("map.png", picture), privacy=privacy))


def _summary(say: Translator, reach: Reach) -> list[Line]:
    key, targets = "compte-map-count" if reach.complete else "compte-map-partial", reach.targets
    lines = [say(key, count=len(reach), total=len(targets), first=targets[0], last=targets[-1])]
    for tiles, count in sorted(Counter(reach.values()).items()):
        lines.append(say("compte-map-needing", tiles=tiles, count=count))
    missed = [target for target in targets if target not in reach]
    if reach.complete and reach and missed:
        if len(missed) <= len(reach):
            lines.append(say("compte-map-missed", count=len(missed), targets=_ranges(missed)))
        else:
            lines.append(say("compte-map-reached", targets=_ranges(list(reach))))
    return lines


def _ranges(numbers: list[int]) -> str:
    """`101–104, 107`, cut short if there are many."""
    runs = [
        [number for _, number in run]
        for _, run in groupby(enumerate(numbers), key=lambda item: item[1] - item[0])
    ]
    shown = [f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs]
    return ", ".join(shown[:_RANGES_LISTED]) + ("…" if len(shown) > _RANGES_LISTED else "")
