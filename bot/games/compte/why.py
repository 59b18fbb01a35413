"""/compte why: how a person would find a draw."""

from functools import partial

from bot.chat.errors import UserError
from bot.chat.messages import Privacy, Reply
from bot.core.context import Context
from bot.games.compte.lines import draw_lines
from bot.games.compte.progress import State, best_answer
from bot.games.compte.puzzle import NAME, may_take_long
from bot.games.compte.queries import AboutADraw
from bot.games.compte.solver import clearance
from bot.games.compte.thoughts import explanation_lines, near_miss_lines
from bot.play.referee import Referee
from solvers.compte import Rules, Solution
from solvers.compte.rules import Draw
from solvers.compte.techniques.easiest_plan import explain


async def about_draw(referee: Referee, context: Context, query: AboutADraw) -> None:
    draw, rules = query.draw, query.rules
    own = await _own_answer(referee, context, draw, rules)
    await _explain(referee, context, draw, rules, own, Privacy.AS_ASKED)


async def about_latest_play(referee: Referee, context: Context) -> None:
    recent = await referee.recent_if_named(context, referee.games[NAME])
    if not recent:
        raise UserError("why-none").offering("button-practise", f"/{NAME} play")
    play = recent[0]
    state: State = play.state
    if await referee.is_open(context, context.db, play):
        if state.terms.sealed:
            raise UserError("play-no-hints")
        refusal = UserError("why-not-yet").offering("button-hint", f"/{NAME} hint")
        raise refusal.offering("button-solution", f"{NAME}-solution {play.record.id}")
    draw, rules, privacy = state.puzzle.draw, state.puzzle.rules, play.mode.privacy
    await _explain(referee, context, draw, rules, best_answer(state), privacy)


async def _own_answer(
    referee: Referee, context: Context, draw: Draw, rules: Rules
) -> Solution | None:
    """What the asker handed in for this draw, if that attempt is over."""
    recent = await referee.recent_if_named(context, referee.games[NAME])
    for play in recent:
        state: State = play.state
        if state.puzzle.is_same_as(draw.tiles, draw.target, rules):
            return None if await referee.is_open(context, context.db, play) else best_answer(state)
    return None


async def _explain(
    referee: Referee,
    context: Context,
    draw: Draw,
    rules: Rules,
    own: Solution | None,
    usual: Privacy,
) -> None:
    async def privacy(*methods: Solution) -> Privacy:
        allowed = await clearance(referee, context, draw.tiles, draw.target, rules, methods)
        return allowed if allowed is Privacy.PRIVATE else usual

    job = partial(explain, draw, rules, context.services.workers.time_cap)
    found = await context.compute(
        job, await privacy(), long=may_take_long(len(draw.tiles)), saves_nothing=True
    )
    say = context.say
    lines = [*draw_lines(say, draw, rules), *explanation_lines(say, draw, rules, found)]
    lines += near_miss_lines(say, draw, rules, own) if own else []
    await context.send(Reply(lines, privacy=await privacy(found.plan.method)))
