"""Practice: one puzzle of each game at a time, for nothing."""

from functools import partial

from bot.chat.errors import UserError
from bot.chat.messages import Button, Privacy, Reply
from bot.core.context import Context
from bot.play import manners
from bot.play.game import AnyGame
from bot.play.mode import Mode, Play
from bot.play.referee import Referee, play_gone
from bot.storage import plays
from bot.storage.plays import PlayRecord
from bot.text.styles import shortened


class Practice(Mode):
    name = "practice"
    may_be_shared = True

    def invitation(self, record: PlayRecord) -> tuple[str, str]:
        return "button-play-too", f"copy {record.id}"


def of(game: AnyGame, puzzle: str) -> PlayRecord:
    return PlayRecord(game.name, Practice.name, puzzle)


async def start(referee: Referee, game: AnyGame, context: Context, options: str) -> None:
    privacy = Privacy.PRIVATE if manners.hides_practice(context) else Privacy.AS_ASKED
    puzzle = await referee.deal(context, game, referee.order(context, game, options), privacy)
    await referee.open(context, of(game, puzzle))


async def copy(referee: Referee, context: Context, play_id: int) -> None:
    """Give the presser a play of their own at someone else's practice puzzle."""
    original = await plays.find(context.db, play_id)
    if original is None or original.mode != Practice.name:
        raise play_gone()
    await referee.open(context, of(referee.games[original.game], original.puzzle))


async def show_the_chat(referee: Referee, context: Context, play_id: int) -> None:
    say, play = context.say, await referee.load(context, context.db, play_id)
    game, state = play.game, play.state
    manners.require_public_channel(context)
    secrecy = await referee.clearance(context, game, partial(game.gives_away, state.puzzle))
    if not play.mode.may_be_shared or secrecy is Privacy.PRIVATE:
        raise UserError("round-secret-puzzle")
    heading = say(
        "practice-shared",
        name=shortened(play.record.player_name),
        title=game.title(say, state.puzzle),
    )
    join = Button(say.text("button-play-too"), f"copy {play_id}")
    await context.send(
        Reply([heading, *game.preview(say, state.puzzle)], [[join]], privacy=Privacy.PUBLIC)
    )


async def in_progress(referee: Referee, context: Context, game: AnyGame) -> Play:
    """The open play touched last; else the game's standby; else the last, though it is over."""
    recent = await referee.recent(context, game)
    for play in recent:
        if await referee.is_open(context, context.db, play):
            return play
    if game.standby:
        return referee.play_of(of(game, game.standby()))
    offers = [await mode.offers(context, game) for mode in referee.modes.values() if mode.presses]
    if last := [*(referee.play_of(each) for offered in offers for each in offered), *recent]:
        return last[0]
    raise nothing_to_play(game)


def nothing_to_play(game: AnyGame) -> UserError:
    error = UserError(f"{game.name}-none").offering("button-practise", f"/{game.name} play")
    return error.offering("button-daily", "/daily")
