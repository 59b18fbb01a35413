"""A draw typed inline, offered with its solution or as a challenge."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Annotated

from pydantic import BeforeValidator

from bot.chat.errors import UserError
from bot.chat.messages import Button, Privacy, Suggestion
from bot.chat.text import unstyled
from bot.chat.translator import Translator
from bot.chat.words import first_word
from bot.core.context import Context
from bot.core.features import Action, Feature
from bot.core.router import GUESSED_COMMANDS
from bot.games.compte import options, puzzle, solver
from bot.games.compte.lines import (
    draw_lines,
    expression_line,
    signs_of,
    solution_lines,
    tiles_needed,
)
from bot.games.compte.puzzle import NAME, may_take_long
from bot.games.compte.queries import AboutADraw, Query, is_a_hand_of_24, query_in
from bot.play import practice
from bot.play.game import Order
from bot.play.referee import Referee
from solvers import compte
from solvers.compte import GAME_24, Solution
from solvers.compte.presets import PRESETS, Options

_SECONDS_TO_SOLVE = 3  # Someone is typing, and a late list is thrown away.
_SIGNS, _LETTERS = "+-*/", "asxd"  # A link can hold no sign.
_Linked = Annotated[
    AboutADraw, BeforeValidator(lambda words: words.translate(str.maketrans(_LETTERS, _SIGNS)))
]


def feature(referee: Referee) -> Feature:
    return Feature(
        actions=[Action("try", partial(_take_up, referee), linkable=True)],
        suggesters=[partial(_suggest, referee)],
    )


async def _suggest(referee: Referee, context: Context, text: str) -> list[Suggestion]:
    if not any(map(str.isdigit, text)):
        return []
    first, rest = first_word(text)
    query = query_in(rest if GUESSED_COMMANDS.meaning(first.lstrip("/")) == NAME else text)
    await _require_no_secret(referee, context, query)
    if any(
        sorted(puzzle.Puzzle.from_json(each).draw.tiles) == sorted(query.draw.tiles)
        for each in await referee.modes["round"].draws_in_any_group(context, query.draw.target)
    ):
        raise UserError("inline-locked")
    draw, seconds = query.draw, min(context.services.workers.time_cap, _SECONDS_TO_SOLVE)
    job = partial(compte.solve, *draw, seconds, rules=query.rules)
    found = await context.compute(job, long=may_take_long(len(draw.tiles)), saves_nothing=True)
    await _require_no_secret(referee, context, query, [found])
    return [_solution(context.say, query, found), _challenge(context.say, query, found)]


async def _require_no_secret(
    referee: Referee, context: Context, query: Query, methods: Sequence[Solution] = ()
) -> None:
    """What the asker alone may see is locked too, since a suggestion is for others to read."""
    target, tiles = query.draw
    with suppress(UserError):  # Its reason would not fit above the list.
        privacy = await solver.clearance(referee, context, tiles, target, query.rules, methods)
        if privacy is not Privacy.PRIVATE:
            return
    raise UserError("inline-locked")


def _solution(say: Translator, query: Query, found: Solution) -> Suggestion:
    draw, rules = query.draw, query.rules
    lines = solution_lines(say, draw, rules, found)
    return Suggestion(
        say.text("inline-solution", draw=str(draw)),
        unstyled([expression_line(draw, found), lines[-1]]),
        [*draw_lines(say, draw, rules), *lines],
    )


def _challenge(say: Translator, query: Query, found: Solution) -> Suggestion:
    draw, rules = query.draw, query.rules
    task = say(
        "inline-task",
        aim="exact" if found.value == draw.target else "near",
        signs=signs_of(rules),
        tiles=tiles_needed(rules),
    )
    words = str(query).translate(str.maketrans(_SIGNS, _LETTERS))
    link = Button(say.text("button-try-it"), f"try {words}")
    return Suggestion(
        say.text("inline-challenge", draw=str(draw)),
        say.text("inline-challenge-summary"),
        [say("inline-challenge-heading"), *draw_lines(say, draw, rules), task],
        link if link.fits else None,
    )


async def _take_up(referee: Referee, context: Context, query: _Linked) -> None:
    draw, rules, cards = query.draw, query.rules, PRESETS["game24"]
    is_of_24 = rules == GAME_24 and is_a_hand_of_24(draw)
    preset = "game24" if is_of_24 else "mathador" if rules.scored else "tv"
    # The next draw is dealt under the same rules, and fractions do not allow the usual six tiles.
    chosen = Options(preset, rules, tiles=cards.tiles if rules.fractions else None)
    make = partial(puzzle.chosen, draw, chosen, options.written(chosen))
    game, order = referee.games[NAME], Order(make, own=True, long=may_take_long(len(draw.tiles)))
    dealt = await referee.deal(context, game, order, Privacy.AS_ASKED)
    await referee.open(context, practice.of(game, dealt))
