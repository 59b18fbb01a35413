"""A player's duels that are under way."""

from bot.chat.buttons import in_rows
from bot.chat.messages import Button, Privacy, Reply
from bot.contests import lengths
from bot.contests.scorecards import PUZZLES
from bot.core.context import Context
from bot.play.game import AnyGame
from bot.play.referee import Referee
from bot.storage import duels
from bot.storage.duels import Duel
from bot.text.styles import shortened
from bot.text.translator import Translator

_NAME_LENGTH = 16
_MOST_LISTED = 12  # Discord allows five rows of buttons.


async def pressed(referee: Referee, context: Context, game: str) -> None:
    await show(referee, referee.game_named(game), context)


async def show(_referee: Referee, game: AnyGame, context: Context, _text: str = "") -> None:
    """In private, since whoever has the code of an open challenge can take it up."""
    say, now = context.say, context.services.now()
    lines, buttons = [], []
    under_way = await duels.unfinished(context.db, context.player)
    for number, duel in enumerate(under_way[:_MOST_LISTED], start=1):
        own = duel.seat_of(context.player)
        assert own
        rival = _rival(say, duel, context.player)
        lines.append(
            say(
                "duel-listed",
                number=number,
                rival=rival,
                game=duel.game,
                played=sum(map(own.has_played, range(1, PUZZLES + 1))),
                total=PUZZLES,
                **lengths.roughly((duel.ends_at - now).total_seconds()),
            )
        )
        buttons.append(Button(f"{number}. {rival}", f"duel {duel.code}"))
    # With its length, the command starts one and does not lead back here.
    new = Button(say.text("button-new-duel"), f"/{game.name} duel {game.usual_seconds}s")
    await context.send(
        Reply(
            [say("duels-heading" if lines else "duels-none"), *lines],
            [*in_rows(buttons, 3), [new]],
            privacy=Privacy.PRIVATE,
            reopen=f"duels {game.name}",
        )
    )


def _rival(say: Translator, duel: Duel, player: int) -> str:
    names = (shortened(each.name, _NAME_LENGTH) for each in duel.duellists if each.player != player)
    return next(names, say.text("duel-open"))
