"""The keywords that act on a game's latest puzzle, and are mostly said with no command."""

from bot.chat.messages import Button, Privacy, Reply
from bot.core.context import Context
from bot.play.game import AnyGame
from bot.play.mode import Play
from bot.play.moves import Move
from bot.play.referee import Referee, play_gone


async def _latest(referee: Referee, context: Context, game: AnyGame) -> Play | None:
    return next(iter(await referee.recent_if_named(context, game)), None)


async def again(referee: Referee, game: AnyGame, context: Context, _text: str) -> None:
    if (play := await _latest(referee, context, game)) is None:
        await context.run(f"/{game.name} play")
        return
    # What follows a daily is another daily, which nobody has asked for.
    may_go_on = (play.record.finished and not play.record.day) or play.mode.may_be_skipped
    following = await play.mode.following(context, play) if may_go_on else []
    await context.run([*following, game.another(context.say, play.state.puzzle)][0].sends)


async def undo(referee: Referee, game: AnyGame, context: Context, _text: str) -> None:
    play = await _latest(referee, context, game)
    if play is None:
        raise play_gone()
    await _take_back(referee, context, play, game.undo)


async def restart(referee: Referee, game: AnyGame, context: Context, text: str) -> None:
    """Once a puzzle is over, starting again means another one."""
    play = await _latest(referee, context, game)
    if play and await referee.is_open(context, context.db, play):
        await _take_back(referee, context, play, game.restart)
    else:
        await again(referee, game, context, text)


async def _take_back(referee: Referee, context: Context, play: Play, move: Move) -> None:
    await referee.move(context, play.record, move)


async def rules(referee: Referee, game: AnyGame, context: Context, _text: str) -> None:
    say, play = context.say, await _latest(referee, context, game)
    if not (play and (lines := game.rules(say, play.state.puzzle))):
        await context.run(f"/help {game.name}")
        return
    buttons = [Button(say.text("button-help"), f"/help {game.name}")]
    if await referee.is_open(context, context.db, play):
        buttons.insert(0, Button(say.text("button-keep"), play.mode.reopen(play.record)))
    await context.send(Reply(lines, [buttons], privacy=Privacy.DISCREET))


async def assist(referee: Referee, game: AnyGame, context: Context, text: str) -> None:
    """A hint can cost a point or a rating, so a call for help is asked whether it means one."""
    say, play = context.say, await _latest(referee, context, game)
    if not (play and await referee.is_open(context, context.db, play)):
        await context.run("/help")
    elif play.mode.terms.hint_cost is None:
        await rules(referee, game, context, text)
    else:
        rows = [
            [Button(say.text("button-hint"), f"/{game.name} hint")],
            [Button(say.text("button-rules"), f"/{game.name} rules")],
        ]
        await context.send(Reply([say("talk-hint")], rows, privacy=Privacy.DISCREET, asks=True))


KEYWORDS = {"again": again, "undo": undo, "restart": restart, "rules": rules, "assist": assist}
