"""/compte why: how a person would find a draw."""

from bot.chat.arguments.parameters import flag
from bot.chat.arguments.scanner import Scanner
from bot.chat.buttons import in_rows
from bot.chat.context import Context
from bot.chat.errors import UserError
from bot.chat.messages import Button, Reply
from bot.domain import plays
from bot.games.compte import solving
from bot.games.compte.chat.draws_in_talk import query_asked
from bot.games.compte.chat.queries import AboutADraw, Query
from bot.games.compte.chat.solver import privacy
from bot.games.compte.game import COMPTE
from bot.games.compte.progress import State, best_answer
from bot.games.compte.puzzle import NAME
from bot.games.compte.text.explanation import explanation_lines, near_miss_lines
from bot.games.compte.text.lines import draw_lines
from bot.text.vocabulary import Vocabulary
from solvers.compte import Rules, Solution
from solvers.compte.rules import Draw

_ANOTHER = flag("another", Vocabulary("compte-patterns").pattern("another-way"))


async def typed(context: Context, text: str) -> None:
    scanner = Scanner(text)
    scanner.take(_ANOTHER)
    wants_another = bool(scanner.values)
    if scanner.rest:
        await about_draw(context, query_asked(scanner.rest), wants_another=wants_another)
    else:
        await _about_latest_play(context, wants_another)


async def pressed(context: Context, query: AboutADraw) -> None:
    await about_draw(context, query)


async def pressed_another(context: Context, query: AboutADraw) -> None:
    await about_draw(context, query, wants_another=True)


async def about_draw(context: Context, query: Query, *, wants_another: bool = False) -> None:
    own = await _own_answer(context, query.draw, query.rules)
    await _explain(context, query, own, is_private=False, wants_another=wants_another)


async def _about_latest_play(context: Context, wants_another: bool) -> None:
    recent = await plays.recent(context.actor, COMPTE)
    if not recent:
        raise UserError("why-none").offering("button-practise", f"/{NAME} play")
    play = recent[0]
    state: State = play.state
    if await plays.is_open(context.actor, play):
        if state.terms.sealed:
            raise UserError("play-no-hints")
        refusal = UserError("why-not-yet").offering("button-hint", f"/{NAME} hint")
        raise refusal.offering("button-solution", f"{NAME}-solution {play.record.id}")
    query = Query.of(state.puzzle.draw, state.puzzle.rules)
    own, is_private = best_answer(state), play.mode.is_private
    await _explain(context, query, own, is_private=is_private, wants_another=wants_another)


async def _own_answer(context: Context, draw: Draw, rules: Rules) -> Solution | None:
    """Return what the asker handed in for this draw, if that attempt is over."""
    for play in await plays.recent(context.actor, COMPTE):
        state: State = play.state
        if state.puzzle.is_same_as(draw.tiles, draw.target, rules):
            return None if await plays.is_open(context.actor, play) else best_answer(state)
    return None


async def _explain(
    context: Context, query: Query, own: Solution | None, *, is_private: bool, wants_another: bool
) -> None:
    context.expect(privacy(is_private), saves_nothing=True)
    say, draw, rules = context.say, query.draw, query.rules
    found, is_secret = await solving.explanation(context.actor, draw, rules)
    lines = draw_lines(say, draw, rules)
    buttons = [Button(say.text("button-all"), f"all {query}")]  # It tells a reply the draw, too.
    if wants_another and found.other:
        found, own = found._replace(plan=found.other), None
    elif wants_another:
        lines.append(say("why-no-other"))
    elif found.other:
        buttons.append(Button(say.text("button-another-way"), f"why2 {query}"))
    lines += explanation_lines(say, draw, rules, found)
    lines += near_miss_lines(say, draw, rules, own) if own else []
    rows = in_rows([button for button in buttons if button.fits])
    await context.send(Reply(lines, rows, privacy=privacy(is_private or is_secret)))
