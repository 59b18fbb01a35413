"""The solver's answers to a draw: the best method, and every method."""

from collections.abc import Sequence
from functools import partial

from bot.chat.buttons import page_buttons
from bot.chat.messages import Button, Privacy, Reply
from bot.core.context import Context
from bot.games.compte.lines import draw_lines, points_lines, solution_lines, step_lines
from bot.games.compte.puzzle import NAME, may_take_long, page_of_solutions
from bot.games.compte.queries import AboutADraw, Query, is_a_hand_of_24, why_button
from bot.play.referee import Referee
from bot.text.styles import BLANK
from solvers import compte
from solvers.compte import GAME_24, Rules, Solution
from solvers.compte.expression import as_expression
from solvers.compte.rules import TELEVISION, TILES_IN_A_DRAW

PAGE = 4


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


async def solve(referee: Referee, context: Context, query: AboutADraw) -> None:
    say, draw, rules = context.say, query.draw, query.rules
    privacy = await clearance(referee, context, draw.tiles, draw.target, rules)
    job = partial(compte.solve, *draw, context.services.workers.time_cap, rules=rules)
    found = await context.compute(
        job, privacy, long=may_take_long(len(draw.tiles)), saves_nothing=True
    )
    privacy = await clearance(referee, context, draw.tiles, draw.target, rules, [found])
    buttons = []
    if found.value == draw.target:
        buttons.append(Button(say.text("button-all"), f"all {query}"))
    buttons.append(Button(say.text("button-map"), f"map {query._replace(numbers=draw.tiles)}"))
    if rules == TELEVISION and is_a_hand_of_24(draw):
        as_24 = query._replace(rules=GAME_24)
        buttons.append(Button(say.text("button-game24"), f"solve {as_24}"))
    lines = [*draw_lines(say, draw, rules), *solution_lines(say, draw, rules, found)]
    rows = [[each for each in buttons if each.fits], why_button(say, draw, rules)]
    await context.send(Reply(lines, [row for row in rows if row], privacy=privacy))


async def list_all(referee: Referee, context: Context, query: AboutADraw) -> None:
    await _list(referee, context, query, page=0, replaces=False)


async def turn_page(referee: Referee, context: Context, page: int, query: AboutADraw) -> None:
    await _list(referee, context, query, page, replaces=True)


async def _list(
    referee: Referee, context: Context, query: Query, page: int, *, replaces: bool
) -> None:
    say, draw, rules = context.say, query.draw, query.rules
    privacy = await clearance(referee, context, draw.tiles, draw.target, rules)
    job = partial(page_of_solutions, draw, rules, page, PAGE, context.services.workers.time_cap)
    found = await context.compute(
        job, privacy, long=len(draw.tiles) > TILES_IN_A_DRAW, saves_nothing=True
    )
    privacy = await clearance(referee, context, draw.tiles, draw.target, rules, found.shown)
    order = "points" if rules.scored else "steps"
    heading = "compte-all-count" if found.complete else "compte-all-partial"
    lines = [*draw_lines(say, draw, rules), say(heading, count=found.total, order=order)]
    for number, method in enumerate(found.shown, start=found.number * PAGE + 1):
        expression = as_expression(method, draw.tiles)
        lines += [BLANK, say("compte-all-item", number=number, expression=expression)]
        lines += [*step_lines(say, method), *points_lines(say, draw, rules, method)]
    last_page = max(found.total - 1, 0) // PAGE
    if last_page:
        lines += [BLANK, say("page-number", page=found.number + 1, pages=last_page + 1)]
    buttons = page_buttons(say, found.number, last_page, lambda other: f"page {other} {query}")
    if not found.total:
        buttons = [[Button(say.text("button-closest"), f"solve {query}")]]
    await context.send(Reply(lines, buttons, privacy=privacy, replaces=replaces))
