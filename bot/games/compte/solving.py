"""The solver's three answers to a draw: the best method, every method, and the map of targets."""

import asyncio
from collections import Counter
from functools import partial
from itertools import groupby

from bot.chat.buttons import page_buttons
from bot.chat.messages import Attachment, Button, Reply
from bot.chat.text import BLANK, Line, code
from bot.chat.translation import Translator
from bot.core.context import Context
from bot.games.compte import lock, pictures
from bot.games.compte.puzzle import page_of_solutions
from bot.games.compte.reading import read_draw, read_tiles
from bot.games.compte.wording import draw_line, solution_lines, step_lines
from solvers import compte
from solvers.compte.expression import as_expression
from solvers.compte.reach import Reach
from solvers.compte.rules import TARGETS, TILES_IN_A_DRAW, Draw

PAGE = 4
_RANGES_LISTED = 30


def may_take_long(tiles: tuple[int, ...]) -> bool:
    return len(tiles) > TILES_IN_A_DRAW + 1


async def solve(context: Context, draw: Draw) -> None:
    say = context.say
    privacy = await lock.clearance(context, draw.tiles, draw.target)
    job = partial(compte.solve, *draw, time_limit=context.services.workers.time_cap)
    found = await context.compute(job, privacy, long=may_take_long(draw.tiles), saves_nothing=True)
    privacy = await lock.clearance(context, draw.tiles, draw.target, [found])
    buttons = [Button(say.text("button-map"), f"map {_words(draw.tiles)}")]
    if found.value == draw.target:
        buttons.insert(0, Button(say.text("button-all"), f"all {draw.target} {_words(draw.tiles)}"))
    lines = [draw_line(draw), *solution_lines(say, draw, found)]
    await context.send(Reply(lines, [buttons], privacy=privacy))


async def list_all(context: Context, text: str) -> None:
    await _list(context, read_draw(text), page=0, replaces=False)


async def turn_page(context: Context, page: int, text: str) -> None:
    await _list(context, read_draw(f"target {text}"), page, replaces=True)


async def list_from_button(context: Context, text: str) -> None:
    await list_all(context, f"target {text}")


async def _list(context: Context, draw: Draw, page: int, *, replaces: bool) -> None:
    say = context.say
    privacy = await lock.clearance(context, draw.tiles, draw.target)
    job = partial(page_of_solutions, draw, page, PAGE, context.services.workers.time_cap)
    found = await context.compute(
        job, privacy, long=len(draw.tiles) > TILES_IN_A_DRAW, saves_nothing=True
    )
    privacy = await lock.clearance(context, draw.tiles, draw.target, found.shown)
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


async def solve_from_button(context: Context, text: str) -> None:
    await solve(context, read_draw(f"target {text}"))


async def map_targets(context: Context, text: str) -> None:
    await _map(context, read_tiles(text))


async def map_from_button(context: Context, text: str) -> None:
    # The leading target stops a first or last tile above 100 from being taken for one.
    await _map(context, read_draw(f"target 1 {text}").tiles)


async def _map(context: Context, tiles: tuple[int, ...]) -> None:
    say = context.say
    privacy = await lock.clearance(context, tiles, target=None)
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
