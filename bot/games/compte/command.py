"""/compte, with the keywords and buttons that are its alone."""

from functools import partial

from bot.chat.errors import UserError
from bot.chat.messages import Button, Reply, Request
from bot.core.context import Context
from bot.core.features import Action, Command, Feature, Handler, Keyword
from bot.core.router import KEYWORDS
from bot.games.compte import answers, maps, options, picker, solver, why
from bot.games.compte.puzzle import NAME
from bot.games.compte.queries import query_in
from bot.games.compte.typed_draws import read_draw
from bot.play import hints, practice
from bot.play.answers import answer
from bot.play.game import Claim
from bot.play.referee import Referee
from solvers.compte.rules import RulesError

_HELP_PAGES = ("solver", "variants", "together")


def feature(referee: Referee) -> Feature:
    keywords = {"solve": _solve, "all": _list_all, "map": maps.typed, "why": _why}
    actions = {
        "solve": solver.solve,
        "all": solver.list_all,
        "map": maps.pressed,
        "why": why.about_draw,
    }
    return Feature(
        [Command(NAME, partial(_compte, referee), pages=_HELP_PAGES, describe=picker.describe)],
        [
            *(Action(name, partial(run, referee)) for name, run in actions.items()),
            Action("page", partial(solver.turn_page, referee)),
            Action("pick", picker.pick),
        ],
        keywords=[
            *(Keyword(NAME, name, partial(run, referee)) for name, run in keywords.items()),
            Keyword(NAME, "help", _introduce),
            Keyword(NAME, "options", picker.open_picker),
        ],
        listeners=[partial(_listen, referee)],
        refusals={RulesError: options.refusal},
    )


async def _compte(referee: Referee, context: Context, text: str) -> None:
    asked = options.read(text)
    keyword, rest = KEYWORDS.take(asked.rest)
    if not text:
        await _introduce(context, text)
    elif not asked.rest:
        await practice.start(referee, referee.games[NAME], context, text)
    elif keyword and context.understands(NAME, keyword):  # `junior round`
        word = asked.rest.removesuffix(rest).strip()
        await context.run(f"/{NAME} {keyword} {text.replace(word, '', 1)}")
    elif not _tiles_read(asked.rest) and answers.claim(asked.rest, False) is Claim.CERTAIN:
        await answer(referee, context, text)
    else:
        await _solve(referee, context, text)


async def _solve(referee: Referee, context: Context, text: str) -> None:
    if text:
        await solver.solve(referee, context, query_in(text))
    else:
        await hints.typed_solution(referee, referee.games[NAME], context)


async def _why(referee: Referee, context: Context, text: str) -> None:
    if text:
        await why.about_draw(referee, context, query_in(text))
    else:
        await why.about_latest_play(referee, context)


async def _list_all(referee: Referee, context: Context, text: str) -> None:
    await solver.list_all(referee, context, query_in(text))


async def _introduce(context: Context, text: str) -> None:
    if text:
        await context.run(f"/help {NAME} {text}")
        return
    say = context.say
    buttons = [
        [
            Button(say.text("button-example"), "/compte 963 25 5 4 3 3 1"),
            Button(say.text("button-practise"), "/compte play"),
        ],
        [
            Button(say.text("button-options"), "/compte options"),
            Button(say.text("button-other-ways"), f"ways {NAME}"),
        ],
    ]
    await context.send(Reply(say.lines("compte-introduction"), buttons))


def _listen(referee: Referee, request: Request, text: str) -> Handler | None:
    """A draw, or the name of a game, needs no command."""
    try:
        asked = options.read(text)
    except UserError:
        return None
    is_a_draw = _tiles_read(asked.rest) > 2 and answers.claim(asked.rest, False) < Claim.LIKELY
    is_a_game = "preset" in asked.choices and not asked.rest and request.addressed
    return partial(_compte, referee) if is_a_draw or is_a_game else None


def _tiles_read(text: str) -> int:
    try:
        return len(read_draw(text).tiles)
    except UserError:
        return 0
