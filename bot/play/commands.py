"""The commands, keywords and buttons that every game has."""

from collections.abc import Callable
from functools import partial
from typing import Any

from bot.chat.buttons import in_rows
from bot.chat.messages import Button, Privacy, Reply
from bot.core.context import Context
from bot.core.features import Action, Command, Feature, Keyword
from bot.play import answers, hints, practice, talk, wishes
from bot.play.game import AnyGame
from bot.play.moves import Outcome
from bot.play.referee import Referee


def feature(referee: Referee) -> Feature:
    actions = [
        Action("show", partial(_show, referee), linkable=True),
        Action("hello", partial(talk.resume, referee), linkable=True),
        Action("ways", partial(_ways, referee)),
        Action("show-all", partial(practice.show_the_chat, referee)),
        Action("for", partial(answers.chosen, referee)),
        Action("copy", partial(practice.copy, referee)),
    ]
    keywords = []
    for name, game in referee.games.items():
        keywords += [
            Keyword(name, "play", partial(practice.start, referee, game), "button-practise"),
            Keyword(name, "hint", partial(hints.typed_hint, referee, game)),
            *(
                Keyword(name, wish, partial(run, referee, game))
                for wish, run in wishes.KEYWORDS.items()
            ),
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


async def _ways(referee: Referee, context: Context, name: str, options: str = "") -> None:
    """Everything that can be done with a game's options, whichever feature offers it."""
    say, ways = context.say, context.router.ways_to_play(referee.game_named(name).name)
    buttons = [Button(say.text(way.label), f"/{name} {way.name} {options}".strip()) for way in ways]
    rows = in_rows([each for each in buttons if each.fits], 2)
    await context.send(Reply(say.lines("ways-to-play"), rows, privacy=Privacy.DISCREET))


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
