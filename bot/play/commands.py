"""The commands, keywords and buttons that every game has."""

from collections.abc import Callable
from functools import partial
from typing import Any

from bot.core.context import Context
from bot.core.features import Action, Command, Feature, Keyword
from bot.play import answers, hints, practice, talk
from bot.play.game import AnyGame
from bot.play.moves import Outcome
from bot.play.referee import Referee


def feature(referee: Referee) -> Feature:
    actions = [
        Action("show", partial(_show, referee), linkable=True),
        Action("hello", partial(talk.resume, referee), linkable=True),
        Action("copy", partial(practice.copy, referee)),
    ]
    keywords = []
    for name, game in referee.games.items():
        keywords += [
            Keyword(name, "play", partial(practice.start, referee, game)),
            Keyword(name, "hint", partial(hints.typed_hint, referee, game)),
        ]
        actions += [
            Action(f"{name}-hint", partial(hints.pressed_hint, referee, game)),
            Action(f"{name}-solution", partial(hints.pressed_solution, referee, game)),
            *(
                Action(button, partial(_move, referee, game, move), button in game.ways_in, move)
                for button, move in game.moves.items()
            ),
        ]
    command = Command("answer", partial(answers.answer, referee))
    return Feature(
        [command],
        actions,
        keywords=keywords,
        listeners=[partial(talk.listen, referee), partial(answers.listen, referee)],
        last_resort=partial(talk.guide, referee),
    )


async def _show(referee: Referee, context: Context, play_id: int) -> None:
    await referee.open(context, play_id)


async def _move(
    referee: Referee,
    game: AnyGame,
    move: Callable[..., Outcome[Any]],
    context: Context,
    play_id: int,
    *arguments: object,
) -> None:
    await referee.move(context, play_id, lambda state: move(state, *arguments), game)
