"""/daily and /answer, and the buttons that open a play of any game."""

from collections.abc import Awaitable, Callable
from datetime import date
from functools import partial

from bot.chat.errors import UserError
from bot.chat.messages import Button, Privacy, Reply, Rows
from bot.chat.text import BLANK, Line, bold, shortened
from bot.chat.translation import Translator
from bot.chat.words import fold, nearest
from bot.core.context import Context
from bot.core.features import Action, Command, Feature
from bot.core.services import Services
from bot.league import attempts
from bot.league.ending import share_card
from bot.league.game import Game, Games
from bot.storage import dailies, leagues, plays
from bot.storage.plays import Play

Compute = Callable[[Callable[[], str]], Awaitable[str]]


def feature(games: Games) -> Feature:
    def recognises(text: str) -> bool:
        return any(game.claims(text) for game in games)

    return Feature(
        commands=[
            Command("daily", partial(_daily, games), french="defi"),
            Command("answer", partial(_answer, games), french="reponse", recognises=recognises),
        ],
        actions=[
            Action("daily", partial(_open, games), linkable=True),
            Action("show", partial(_show, games), linkable=True),
            Action("copy", partial(_copy, games)),
            Action("share", partial(_share, games)),
        ],
    )


async def puzzle_of(services: Services, compute: Compute, game: Game, day: date) -> str:
    """The date's puzzle, chosen now if nobody has needed it before."""
    if stored := await dailies.find(services.db.read, day, game.name):
        return stored
    invented = await compute(partial(game.invent, services.fork_random(), day))
    async with services.db.writing() as db:
        return await dailies.propose(db, day, game.name, invented)


async def challenges(
    services: Services, compute: Compute, games: Games, say: Translator, day: date
) -> tuple[list[Line], Rows]:
    """A date's puzzles as a whole chat may see them, and their Play buttons."""
    lines = [say("daily-heading", day=say.day(day))]
    for game in games:
        puzzle = await puzzle_of(services, compute, game, day)
        lines += [BLANK, bold(game.title(say)), *game.preview(say, puzzle)]
    buttons = [
        Button(say.text("button-play", title=game.title(say)), f"daily {game.name} {day}")
        for game in games
    ]
    return lines, [buttons]


def game_named(games: Games, word: str) -> Game | None:
    return next((game for game in games if fold(word) in game.spellings), None)


async def _daily(games: Games, context: Context, text: str) -> None:
    if not text:
        lines, buttons = await challenges(
            context.services, context.compute, games, context.say, context.today
        )
        closed = await leagues.has_closed(context.db, context.chat.league_id, context.today)
        note = context.say("daily-closed-here" if closed else "daily-how")
        await context.send(Reply([*lines, BLANK, note], buttons))
    elif game := game_named(games, text):
        await _open(games, context, game.name, context.today)
    else:
        meant = nearest(text, (game.name for game in games)) or games[0].name
        raise UserError("daily-unknown-game", typed=shortened(text), meant=meant)


async def _open(games: Games, context: Context, name: str, day: date) -> None:
    game = game_named(games, name)
    if game is None:
        raise UserError("error-stale-button")
    if day == context.today:
        compute = partial(context.compute, privacy=Privacy.PRIVATE)
        await puzzle_of(context.services, compute, game, day)
    async with context.writing() as db:
        play = await attempts.open_daily(context, db, game.name, day)
    await game.show(context, play)


async def _owned(games: Games, context: Context, play_id: int) -> tuple[Game, Play]:
    play = await plays.find(context.db, play_id)
    game = (play and game_named(games, play.game)) or games[0]
    return game, await attempts.owned(context, context.db, game.name, play_id)


async def _show(games: Games, context: Context, play_id: int) -> None:
    game, play = await _owned(games, context, play_id)
    await game.show(context, play)


async def _share(games: Games, context: Context, play_id: int) -> None:
    game, play = await _owned(games, context, play_id)
    if play.day is None:
        raise UserError("error-stale-button")
    card = share_card(context, play, game.title(context.say), game.most_points)
    await context.send(Reply(card.lines, privacy=Privacy.PUBLIC))


async def _copy(games: Games, context: Context, play_id: int) -> None:
    """Give the presser a play of their own at someone else's practice puzzle."""
    async with context.writing() as db:
        original = await plays.find(db, play_id)
        game = original and game_named(games, original.game)
        if not (original and original.is_practice and game):
            raise UserError("play-gone").offering("button-puzzles", "/start")
        play = await plays.start_practice(db, context.player, game.name, original.puzzle)
        await plays.make_current(db, play)
    await game.show(context, play)


async def _answer(games: Games, context: Context, text: str) -> None:
    if not text:
        raise UserError("answer-empty")
    if context.request.user is None:
        if context.request.overheard:
            return
        context.request_is_a_spoiler = True  # It will be refused, and may be right all the same.
    game = await _addressee(games, context, text)
    await game.answer(context, text)


async def _addressee(games: Games, context: Context, text: str) -> Game:
    """The first game takes whatever no other recognises, and explains what is wrong with it."""
    default, *others = games

    async def begun(game: Game) -> int:
        play = await plays.current(context.db, context.player, game.name)
        return play.id if play and not play.finished else 0

    for game in others:
        if game.claims(text) or (game.may_claim(text) and await begun(game) > await begun(default)):
            return game
    return default
