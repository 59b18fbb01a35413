"""The list of a player's duels that are under way."""

from bot.chat import durations
from bot.chat.buttons import in_rows
from bot.chat.context import Context
from bot.chat.game import ChatGame
from bot.chat.messages import Button, Privacy, Reply
from bot.domain import duels
from bot.storage.duels import PUZZLES, Duel
from bot.text.styles import shortened
from bot.text.translator import Translator

_NAME_LENGTH = 16
_MOST_LISTED = 12


async def pressed(context: Context, game: str) -> None:
    await send(context.game(game), context)


async def send(game: ChatGame, context: Context, _text: str = "") -> None:
    """Send the list of the player's duels.

    It is private, since whoever has the code of an open challenge can take it up.
    """
    say, now, player = context.say, context.services.domain.now(), context.actor.player
    lines, buttons = [], []
    for number, duel in enumerate((await duels.under_way(context.actor))[:_MOST_LISTED], start=1):
        own, rival = duel.seat_of(player), _rival(say, duel, player)
        assert own
        lines.append(
            say(
                "duel-listed",
                number=number,
                rival=rival,
                game=duel.game,
                played=sum(map(own.has_played, range(1, PUZZLES + 1))),
                total=PUZZLES,
                **durations.roughly((duel.ends_at - now).total_seconds()),
            )
        )
        buttons.append(Button(f"{number}. {rival}", f"duel {duel.code}"))
    # With its length, the command starts one and does not lead back here.
    new = Button(say.text("button-new-duel"), f"/{game.name} duel {game.rules.usual_seconds}s")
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
