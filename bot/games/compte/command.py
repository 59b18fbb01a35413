"""/compte, with the keywords and buttons that ask the solver."""

from functools import partial

from bot.chat.errors import UserError
from bot.chat.messages import Button, Reply
from bot.core.context import Context
from bot.core.features import Action, Command, Feature, Keyword
from bot.core.router import KEYWORDS
from bot.games.compte import answers, options, solver
from bot.games.compte.puzzle import NAME
from bot.games.compte.typed_draws import read_draw, read_tiles
from bot.play import hints, practice
from bot.play.answers import answer
from bot.play.game import Claim
from bot.play.referee import Referee

_MISSPELT = KEYWORDS.spellings("all", "map", "play", "hint", "solve", "round", "help")


def feature(referee: Referee) -> Feature:
    async def compte(context: Context, text: str) -> None:
        if not text:
            await _introduce(context, text)
        elif _is_options(text):
            await practice.start(referee, referee.games[NAME], context, text)
        elif answers.claim(text, False) is Claim.CERTAIN and not _tiles_read(text):
            await answer(referee, context, text)
        else:
            await solver.solve(referee, context, read_draw(text, _MISSPELT))

    async def solve(context: Context, text: str) -> None:
        if text:
            await solver.solve(referee, context, read_draw(text))
        else:
            await hints.typed_solution(referee, referee.games[NAME], context)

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
        listeners=[lambda _, text: compte if _is_a_draw(text) else None],
    )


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
            Button(say.text("button-round"), "/compte round"),
            Button(say.text("button-help"), "/help compte"),
        ],
    ]
    await context.send(Reply(say.lines("compte-introduction"), buttons))


def _tiles_read(text: str) -> int:
    try:
        return len(read_draw(text).tiles)
    except UserError:
        return 0


def _is_a_draw(text: str) -> bool:
    return _tiles_read(text) > 2 and answers.claim(text, False) < Claim.LIKELY


def _is_options(text: str) -> bool:
    try:
        return not options.order(text, False).own
    except UserError:
        return False
