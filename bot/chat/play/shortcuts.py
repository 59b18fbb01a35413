"""The keywords that act on a game's latest puzzle: again, undo, restart, rules and help me."""

from collections.abc import Mapping, Sequence
from functools import partial

from bot.chat import help as help_
from bot.chat.context import Context, PlayHandler
from bot.chat.features import Feature, for_each_game
from bot.chat.game import ChatGame
from bot.chat.messages import Button, Privacy, Reply
from bot.chat.modes import MODE_VIEWS
from bot.chat.play import moves, practice
from bot.domain import plays
from bot.domain.errors import Reason, RefusedError
from bot.domain.modes.base import Play

NextPuzzle = Mapping[str, PlayHandler]


def feature(games: Sequence[ChatGame], others: Sequence[Feature]) -> Feature:
    next_puzzle = {mode: run for each in others for mode, run in each.next_puzzle.items()}
    return Feature(
        keywords=[
            *for_each_game(games, "again", partial(_again, next_puzzle)),
            *for_each_game(games, "undo", _undo),
            *for_each_game(games, "restart", partial(_restart, next_puzzle)),
            *for_each_game(games, "rules", _rules),
            *for_each_game(games, "assist", _assist),
        ]
    )


async def _latest(context: Context, game: ChatGame) -> Play | None:
    return next(iter(await plays.recent(context.actor, game.rules)), None)


async def _again(next_puzzle: NextPuzzle, game: ChatGame, context: Context, _text: str) -> None:
    """Go on to the mode's next puzzle if it has one, and otherwise practise on another like it."""
    if play := await _latest(context, game):
        await next_puzzle.get(play.mode.name, practice.another_like)(context, play)
    else:
        await practice.typed(game, context, "")


async def _undo(game: ChatGame, context: Context, _text: str) -> None:
    if (play := await _latest(context, game)) is None:
        raise RefusedError(Reason.PLAY_GONE)
    await moves.carry_out(context, game, play.record, game.reader.undo)


async def _restart(next_puzzle: NextPuzzle, game: ChatGame, context: Context, text: str) -> None:
    """Clear the board. Once a puzzle is over, starting again means another one."""
    play = await _latest(context, game)
    if play and await plays.is_open(context.actor, play):
        await moves.carry_out(context, game, play.record, game.reader.restart)
    else:
        await _again(next_puzzle, game, context, text)


async def _rules(game: ChatGame, context: Context, _text: str) -> None:
    say, play = context.say, await _latest(context, game)
    if not (play and (lines := game.views.rules(say, play.state.puzzle))):
        await help_.send_page(context, game.name)
        return
    buttons = [Button(say.text("button-help"), f"/help {game.name}")]
    if await plays.is_open(context.actor, play):
        reopen = MODE_VIEWS[play.mode.name].reopen(play.record)
        buttons.insert(0, Button(say.text("button-keep"), reopen))
    await context.send(Reply(lines, [buttons], privacy=Privacy.DISCREET))


async def _assist(game: ChatGame, context: Context, text: str) -> None:
    """Ask whether a call for help means a hint, since one can cost a point or a rating."""
    say, play = context.say, await _latest(context, game)
    if not (play and await plays.is_open(context.actor, play)):
        await help_.send_overview(context)
    elif play.mode.terms.hint_cost is None:
        await _rules(game, context, text)
    else:
        rows = [
            [Button(say.text("button-hint"), f"/{game.name} hint")],
            [Button(say.text("button-rules"), f"/{game.name} rules")],
        ]
        await context.send(Reply([say("talk-hint")], rows, privacy=Privacy.DISCREET, asks=True))
