"""The words that people use in the middle of a game, and a way forward for anything else."""

import re
from functools import partial

from bot.chat.errors import UserError
from bot.chat.messages import Button, Privacy, Reply, Request
from bot.chat.protocols import Stake
from bot.chat.text import unstyled
from bot.chat.words import Vocabulary, fold
from bot.core.context import Context
from bot.core.features import Handler
from bot.core.router import KEYWORDS
from bot.play.game import AnyGame
from bot.play.mode import Play
from bot.play.referee import Referee

_WISHES = Vocabulary("wishes")
_POLITE = re.compile(rf"\b{Vocabulary('chat-patterns').pattern('polite')}(?:\b|(?<='))|[^\w\s']")


def listen(referee: Referee, request: Request, text: str) -> Handler | None:
    plain = fold(text).replace("’", "'")
    bare = _POLITE.sub(" ", plain)
    if wish := _WISHES.meaning(bare) or KEYWORDS.meaning(bare):
        return partial(_grant, referee, wish, "")
    keyword, options = KEYWORDS.take(text)
    games = [game for game in referee.games.values() if keyword and takes(game, options)]
    if keyword and games and not request.overheard:
        return partial(_grant, referee, keyword, options, games=games)
    return None


def takes(game: AnyGame, options: str) -> bool:
    try:
        return bool(game.order(options, False))
    except UserError:
        return False


async def _grant(
    referee: Referee,
    wish: str,
    options: str,
    context: Context,
    text: str,
    games: list[AnyGame] | None = None,
) -> None:
    """Run the command that was meant, on the game that was played last."""
    say, keyword = context.say, "play" if wish == "again" else wish
    games = [
        game
        for game in games or referee.games.values()
        if wish == "rules" or context.understands(game.name, keyword)
    ]
    recent = (
        [play for play in await referee.recent(context) if play.game in games]
        if context.request.user
        else []
    )
    if not (recent or context.request.addressed):
        return  # In a group, it may well be meant for another bot, or for a person.
    if recent and wish == "again":
        await context.run(await _again(context, recent[0]))
        return
    shown = KEYWORDS.shown(keyword, say.language)
    commands = {
        game.name: f"/help {game.name}"
        if wish == "rules"
        else f"/{game.name} {shown} {options}".strip()
        for game in games
    }
    if recent or len(commands) == 1:
        await context.run(commands[recent[0].game.name if recent else games[0].name])
    elif commands:
        buttons = [Button(say.text(f"{name}-try"), commands[name]) for name in commands]
        question = say("talk-which-game", commands=" · ".join(commands.values()))
        await context.send(
            Reply([question], [[each for each in buttons if each.fits]], privacy=Privacy.DISCREET)
        )
    else:
        await guide(referee, context, text)


async def _again(context: Context, play: Play) -> str:
    may_go_on = play.record.finished or play.mode.may_be_skipped
    following = await play.mode.following(context, play) if may_go_on else []
    return [*following, play.game.another(context.say, play.state.puzzle)][0].sends


async def guide(referee: Referee, context: Context, _text: str) -> None:
    say = context.say
    recent = await referee.recent(context) if context.request.user else []
    live = [play for play in recent if await referee.is_open(context, context.db, play)][:2]
    rows = [
        [
            Button(
                say.text("button-play", title=unstyled([play.mode.heading(context, play)])),
                play.mode.reopen(play.record),
            )
        ]
        for play in live
    ] or [
        [
            Button(say.text(f"{name}-try"), game.first_command)
            for name, game in referee.games.items()
        ]
    ]
    rows.append(
        [Button(say.text("button-daily"), "/daily"), Button(say.text("button-help"), "/help")]
    )
    lines = say.lines("talk-playing" if live else "talk-idle")
    await context.send(Reply(lines, rows, privacy=Privacy.DISCREET), Stake.REPLY)


async def resume(referee: Referee, context: Context) -> None:
    """Where a link that is the same for everyone leads."""
    recent = await referee.recent(context)
    await (referee.open(context, recent[0].record) if recent else context.run("/start"))
