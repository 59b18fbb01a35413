"""/compte why: how a person would find a draw."""

from bot.chat.buttons import in_rows
from bot.chat.context import Context
from bot.chat.errors import UserError
from bot.chat.messages import Button, Reply
from bot.domain import plays
from bot.games.compte import solving
from bot.games.compte.chat.queries import AboutADraw, Query
from bot.games.compte.chat.solver import privacy
from bot.games.compte.game import COMPTE
from bot.games.compte.progress import State, best_answer
from bot.games.compte.puzzle import NAME
from bot.games.compte.text.explanation import explanation_lines, near_miss_lines
from bot.games.compte.text.lines import draw_lines
from solvers.compte import Rules, Solution
from solvers.compte.rules import Draw


async def about_draw(context: Context, query: AboutADraw) -> None:
    draw, rules = query.draw, query.rules
    await _explain(context, draw, rules, await _own_answer(context, draw, rules), False)


async def about_latest_play(context: Context) -> None:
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
    puzzle = state.puzzle
    await _explain(context, puzzle.draw, puzzle.rules, best_answer(state), play.mode.is_private)


async def _own_answer(context: Context, draw: Draw, rules: Rules) -> Solution | None:
    """Return what the asker handed in for this draw, if that attempt is over."""
    for play in await plays.recent(context.actor, COMPTE):
        state: State = play.state
        if state.puzzle.is_same_as(draw.tiles, draw.target, rules):
            return None if await plays.is_open(context.actor, play) else best_answer(state)
    return None


async def _explain(
    context: Context, draw: Draw, rules: Rules, own: Solution | None, is_private: bool
) -> None:
    context.expect(privacy(is_private), saves_nothing=True)
    say, (found, is_secret) = context.say, await solving.explanation(context.actor, draw, rules)
    lines = [*draw_lines(say, draw, rules), *explanation_lines(say, draw, rules, found)]
    lines += near_miss_lines(say, draw, rules, own) if own else []
    every = Button(say.text("button-all"), f"all {Query((draw.target, *draw.tiles), rules)}")
    rows = in_rows([every] * every.fits)  # It also tells a reply which draw this is.
    await context.send(Reply(lines, rows, privacy=privacy(is_private or is_secret)))
