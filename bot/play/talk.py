"""The words that people use in the middle of a game, and a way forward for anything else."""

import re
from functools import partial

from bot.chat.buttons import numbered_if_alike
from bot.chat.errors import UserError
from bot.chat.messages import Button, Privacy, Reply, Request
from bot.chat.protocols import Stake
from bot.chat.text import shortened
from bot.chat.words import Vocabulary, first_word
from bot.core import phrases
from bot.core.context import Context
from bot.core.features import Handler
from bot.core.phrases import REPLIES, WISHES
from bot.core.router import KEYWORDS
from bot.play.game import AnyGame, Claim
from bot.play.mode import Play
from bot.play.referee import Referee

_GAMES = Vocabulary("games")
_NEED_A_PLAY = ("undo", "restart", "assist")
_OF_OTHER_BOTS = re.compile(Vocabulary("chat-patterns").pattern("of-other-bots"))


def listen(referee: Referee, request: Request, text: str) -> Handler | None:
    if reply := phrases.meaning(REPLIES, text):
        return partial(_reply, referee, reply)
    if wish := phrases.meaning(WISHES, text) or phrases.meaning(KEYWORDS, text):
        return partial(_grant, referee, wish, "")
    if request.overheard:
        return None
    for said in (text, phrases.bare(text)):
        keyword, options = KEYWORDS.take(said)
        if keyword and (games := [game for game in referee.games.values() if takes(game, options)]):
            return partial(_grant, referee, keyword, options, games=games)
        name, rest = _GAMES.take(options)
        if keyword and name and takes(referee.games[name], rest):
            return partial(_grant, referee, keyword, rest, games=[referee.games[name]])
    # What else may follow a keyword, such as a length or a code, is for the keyword to read.
    keyword, options = KEYWORDS.take(text)
    if keyword and (request.text.lstrip().startswith("/") or options[:1].isdigit()):
        is_a_move = any(game.claim(text, False) >= Claim.LIKELY for game in referee.games.values())
        return None if is_a_move else partial(_grant, referee, keyword, options, is_sure=False)
    return None


def takes(game: AnyGame, options: str) -> bool:
    try:
        return bool(game.order(options, False))
    except UserError:
        return False


async def _reply(referee: Referee, reply: str, context: Context, text: str) -> None:
    """`cancel` declines a question if there is one, and otherwise takes a move back."""
    if (question := context.question) is None:
        if wish := phrases.meaning(WISHES, text):
            await _grant(referee, wish, "", context, text)
        elif context.request.addressed:
            await guide(referee, context, text)
    elif sends := question.yes if reply == "accept" else question.no:
        await context.run(sends)
    else:
        await context.send(Reply([context.say("talk-declined")], privacy=Privacy.DISCREET))


async def _grant(
    referee: Referee,
    keyword: str,
    options: str,
    context: Context,
    text: str,
    games: list[AnyGame] | None = None,
    is_sure: bool = True,
) -> None:
    """Run the command that was meant, on the game that was played last."""
    say, request = context.say, context.request
    games = [
        game for game in games or referee.games.values() if context.understands(game.name, keyword)
    ]
    played = await referee.recent_if_named(context)
    last = next((play.game for play in played if play.game in games), None)
    if not (request.addressed or (last and is_sure)):
        last = None
        word, _ = first_word(text.lstrip("/ "))
        if request.overheard or not games or _OF_OTHER_BOTS.fullmatch(word):
            return  # In a group, it may well be meant for a person, or for another bot.
    shown = (KEYWORDS if KEYWORDS.meaning(keyword) else WISHES).shown(keyword, say.language)
    commands = {game.name: f"/{game.name} {shown} {options}".strip() for game in games}
    if last or (len(games) == 1 and request.addressed):
        await context.run(commands[(last or games[0]).name])
    elif keyword in _NEED_A_PLAY or not games:
        await guide(referee, context, text)
    else:
        buttons = [Button(say.text(f"{name}-try"), commands[name]) for name in commands]
        rows = [[each for each in buttons if each.fits]]
        question = say("talk-which-game", commands=" · ".join(map(shortened, commands.values())))
        await context.send(
            Reply([question], [row for row in rows if row], privacy=Privacy.DISCREET)
        )


async def guide(referee: Referee, context: Context, _text: str) -> None:
    say = context.say
    recent = await referee.recent_if_named(context)
    live = [play for play in recent if await referee.is_open(context, context.db, play)][:2]
    rows = [[each] for each in numbered_if_alike([await _way_back(context, p) for p in live])]
    if not live:
        games = referee.games.values()
        rows.append([Button(say.text(f"{game.name}-try"), game.first_command) for game in games])
    daily = Button(say.text("button-daily"), "/daily")
    rows.append([daily, Button(say.text("button-help"), "/help")])
    lines = say.lines("talk-playing" if live else "talk-idle")
    await context.send(Reply(lines, rows, privacy=Privacy.DISCREET), Stake.REPLY)


async def _way_back(context: Context, play: Play) -> Button:
    title = await play.mode.label(context, play)
    return Button(context.say.text("button-play", title=title), play.mode.reopen(play.record))


async def resume(referee: Referee, context: Context) -> None:
    """Where a link that is the same for everyone leads."""
    recent = await referee.recent(context)
    await (referee.open(context, recent[0].record) if recent else context.run("/start"))
