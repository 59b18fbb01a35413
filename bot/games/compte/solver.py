"""The solver's three answers to a draw: the best method, every method, and the map of targets."""

import asyncio
from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import groupby
from typing import Annotated

from pydantic import PlainValidator

from bot.chat.buttons import page_buttons
from bot.chat.messages import Attachment, Button, Privacy, Reply
from bot.chat.text import BLANK, Line, code
from bot.chat.translator import Translator
from bot.core.context import Context
from bot.games.compte import pictures
from bot.games.compte.lines import draw_line, solution_lines, step_lines
from bot.games.compte.puzzle import NAME, may_take_long, page_of_solutions
from bot.play.referee import Referee
from solvers import compte
from solvers.compte import Solution
from solvers.compte.expression import as_expression
from solvers.compte.likeness import gives_away
from solvers.compte.reach import Reach
from solvers.compte.rules import TARGETS, TILES_IN_A_DRAW, Draw, check_tiles, checked_draw

PAGE = 4
_RANGES_LISTED = 30


def _numbers(words: str) -> list[int]:
    return [int(word) for word in words.split()]


# As a button carries them: bare numbers, the target first.
SentTiles = Annotated[
    tuple[int, ...], PlainValidator(lambda words: tuple(check_tiles(_numbers(words))))
]
SentDraw = Annotated[
    Draw, PlainValidator(lambda words: checked_draw(_numbers(words)[0], _numbers(words)[1:]))
]


async def _clearance(
    referee: Referee,
    context: Context,
    tiles: tuple[int, ...],
    target: int | None,
    methods: Sequence[Solution] = (),
) -> Privacy:
    return await referee.clearance(
        context, referee.games[NAME], lambda secret: gives_away(tiles, target, secret.draw, methods)
    )


async def solve(referee: Referee, context: Context, draw: SentDraw) -> None:
    say = context.say
    privacy = await _clearance(referee, context, draw.tiles, draw.target)
    job = partial(compte.solve, *draw, time_limit=context.services.workers.time_cap)
    found = await context.compute(job, privacy, long=may_take_long(draw.tiles), saves_nothing=True)
    privacy = await _clearance(referee, context, draw.tiles, draw.target, [found])
    buttons = [Button(say.text("button-map"), f"map {_words(draw.tiles)}")]
    if found.value == draw.target:
        buttons.insert(0, Button(say.text("button-all"), f"all {draw.target} {_words(draw.tiles)}"))
    lines = [draw_line(draw), *solution_lines(say, draw, found)]
    await context.send(Reply(lines, [buttons], privacy=privacy))


async def list_all(referee: Referee, context: Context, draw: SentDraw) -> None:
    await _list(referee, context, draw, page=0, replaces=False)


async def turn_page(referee: Referee, context: Context, page: int, draw: SentDraw) -> None:
    await _list(referee, context, draw, page, replaces=True)


async def _list(
    referee: Referee, context: Context, draw: Draw, page: int, *, replaces: bool
) -> None:
    say = context.say
    privacy = await _clearance(referee, context, draw.tiles, draw.target)
    job = partial(page_of_solutions, draw, page, PAGE, context.services.workers.time_cap)
    found = await context.compute(
        job, privacy, long=len(draw.tiles) > TILES_IN_A_DRAW, saves_nothing=True
    )
    privacy = await _clearance(referee, context, draw.tiles, draw.target, found.shown)
    count = say("compte-all-count" if found.complete else "compte-all-partial", count=found.total)
    lines = [draw_line(draw), count]
    for number, method in enumerate(found.shown, start=found.number * PAGE + 1):
        expression = as_expression(method, draw.tiles)
        lines += [BLANK, say("compte-all-item", number=number, expression=expression)]
        lines += step_lines(say, method)
    last_page = max(found.total - 1, 0) // PAGE
    if last_page:
        lines += [BLANK, say("page-number", page=found.number + 1, pages=last_page + 1)]
    words = f"{draw.target} {_words(draw.tiles)}"
    buttons = page_buttons(say, found.number, last_page, lambda other: f"page {other} {words}")
    if not found.total:
        buttons = [[Button(say.text("button-closest"), f"solve {words}")]]
    await context.send(Reply(lines, buttons, privacy=privacy, replaces=replaces))


async def map_targets(referee: Referee, context: Context, tiles: SentTiles) -> None:
    say = context.say
    privacy = await _clearance(referee, context, tiles, target=None)
    job = partial(compte.reachable, tiles, time_limit=context.services.workers.time_cap)
    reach = await context.compute(job, privacy, long=may_take_long(tiles), saves_nothing=True)
    picture = await asyncio.to_thread(pictures.target_map, say, tiles, reach, reach.complete)
    lines = [code(_words(tiles)), *_summary(say, reach)]
    await context.send(Reply(lines, attachment=Attachment("map.png", picture), privacy=privacy))


def _summary(say: Translator, reach: Reach) -> list[Line]:
    key = "compte-map-count" if reach.complete else "compte-map-partial"
    lines = [say(key, count=len(reach), total=len(TARGETS))]
    for tiles, count in sorted(Counter(reach.values()).items()):
        lines.append(say("compte-map-needing", tiles=tiles, count=count))
    missed = [target for target in TARGETS if target not in reach]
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


def _words(tiles: tuple[int, ...]) -> str:
    return " ".join(map(str, tiles))
