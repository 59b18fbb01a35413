"""/compte, with the keywords and buttons that ask the solver."""

from functools import partial

from bot.chat.errors import UserError
from bot.chat.messages import Button, Reply, Request
from bot.core.context import Context
from bot.core.features import Action, Command, Feature, Keyword
from bot.core.router import KEYWORDS
from bot.games.compte import answers, solver
from bot.games.compte.puzzle import NAME
from bot.games.compte.typed_draws import read_draw, read_tiles
from bot.play import hints
from bot.play.game import Claim
from bot.play.referee import Referee

_MISSPELT = KEYWORDS.spellings("all", "map", "play", "hint", "solve", "round", "help")


def feature(referee: Referee) -> Feature:
    async def compte(context: Context, text: str) -> None:
        await (
            solver.solve(referee, context, read_draw(text, _MISSPELT))
            if text
            else _introduce(context, text)
        )

    async def solve(context: Context, text: str) -> None:
        await (
            compte(context, text)
            if text
            else hints.typed_solution(referee, referee.games[NAME], context)
        )

    async def list_all(context: Context, text: str) -> None:
        await solver.list_all(referee, context, read_draw(text))

    async def map_targets(context: Context, text: str) -> None:
        await solver.map_targets(referee, context, read_tiles(text))

    keywords = {"help": _introduce, "solve": solve, "all": list_all, "map": map_targets}
    return Feature(
        [Command(NAME, compte)],
        [
            Action("solve", partial(solver.solve, referee)),
            Action("all", partial(solver.list_all, referee)),
            Action("page", partial(solver.turn_page, referee)),
            Action("map", partial(solver.map_targets, referee)),
        ],
        keywords=[Keyword(NAME, name, run) for name, run in keywords.items()],
        listeners=[_listen],
    )


async def _introduce(context: Context, _text: str) -> None:
    say = context.say
    buttons = [
        [
            Button(say.text("button-example"), "/compte 963 25 5 4 3 3 1"),
            Button(say.text("button-practise"), "/compte play"),
        ],
        [
            Button(say.text("button-round"), "/compte round"),
            Button(say.text("button-help"), "/help compte"),
        ],
    ]
    await context.send(Reply(say.lines("compte-introduction"), buttons))


def _listen(request: Request) -> str | None:
    try:
        is_a_draw = len(read_draw(request.text).tiles) > 2
    except UserError:
        return None
    return NAME if is_a_draw and answers.claim(request.text, False) < Claim.LIKELY else None
