"""The solver's replies to a draw: the best method, and every method."""

from bot.chat.buttons import page_buttons
from bot.chat.context import Context
from bot.chat.messages import Button, Privacy, Reply
from bot.games.compte import solving
from bot.games.compte.chat.queries import AboutADraw, Query, is_a_hand_of_24, why_button
from bot.games.compte.text.lines import draw_lines, solution_lines
from bot.text.styles import BLANK
from solvers.compte import GAME_24
from solvers.compte.expression import as_expression
from solvers.compte.rules import TELEVISION

PAGE = 20  # Ten tiles make a line of about 80 characters, and Discord takes 2,000.


def privacy(is_private: bool) -> Privacy:
    return Privacy.PRIVATE if is_private else Privacy.AS_ASKED


async def solve(context: Context, query: AboutADraw) -> None:
    say, draw, rules = context.say, query.draw, query.rules
    context.expect(Privacy.AS_ASKED, saves_nothing=True)
    seconds = context.services.domain.workers.time_cap
    found, is_private = await solving.best(context.actor, draw, rules, seconds)
    buttons = []
    if found.value == draw.target:
        buttons.append(Button(say.text("button-all"), f"all {query}"))
    buttons.append(Button(say.text("button-map"), f"map {query._replace(numbers=draw.tiles)}"))
    if rules == TELEVISION and is_a_hand_of_24(draw):
        as_24 = query._replace(rules=GAME_24)
        buttons.append(Button(say.text("button-game24"), f"solve {as_24}"))
    lines = [*draw_lines(say, draw, rules), *solution_lines(say, draw, rules, found)]
    rows = [[each for each in buttons if each.fits], why_button(say, draw, rules)]
    await context.send(Reply(lines, [row for row in rows if row], privacy=privacy(is_private)))


async def list_all(context: Context, query: AboutADraw) -> None:
    await _list(context, query, page=0, replaces=False)


async def turn_page(context: Context, page: int, query: AboutADraw) -> None:
    await _list(context, query, page, replaces=True)


async def _list(context: Context, query: Query, page: int, *, replaces: bool) -> None:
    say, draw, rules = context.say, query.draw, query.rules
    context.expect(Privacy.AS_ASKED, saves_nothing=True)
    found, is_private = await solving.page(context.actor, draw, rules, page, PAGE)
    order = "points" if rules.scored else "steps"
    heading = "compte-all-count" if found.complete else "compte-all-partial"
    lines = [*draw_lines(say, draw, rules), say(heading, count=found.total, order=order)]
    for number, method in enumerate(found.shown, start=found.number * PAGE + 1):
        expression = as_expression(method, draw.tiles)
        points = rules.points(method, draw.target).total if rules.scored else 0
        lines.append(say("compte-all-item", number=number, expression=expression, points=points))
    last_page = max(found.total - 1, 0) // PAGE
    if last_page:
        lines += [BLANK, say("page-number", page=found.number + 1, pages=last_page + 1)]
    buttons = page_buttons(say, found.number, last_page, lambda other: f"page {other} {query}")
    if not found.total:
        buttons = [[Button(say.text("button-closest"), f"solve {query}")]]
    elif not buttons and (why := why_button(say, draw, rules)):  # It tells a reply the draw.
        buttons = [why]
    await context.send(Reply(lines, buttons, privacy=privacy(is_private), replaces=replaces))
