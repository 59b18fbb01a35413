"""A draw typed inline, offered with its solution or as a challenge."""

from contextlib import suppress
from typing import Annotated

from pydantic import BeforeValidator

from bot.chat.context import Context
from bot.chat.errors import UserError
from bot.chat.messages import Button, Privacy, Suggestion
from bot.chat.play import practice
from bot.chat.words import GUESSED_COMMANDS
from bot.domain import solver_lock
from bot.domain.actor import Actor
from bot.domain.errors import RefusedError
from bot.games.compte import solving
from bot.games.compte.chat import orders
from bot.games.compte.chat.queries import AboutADraw, Query, query_in
from bot.games.compte.puzzle import NAME, Puzzle
from bot.games.compte.text.lines import (
    draw_lines,
    expression_line,
    signs_of,
    solution_lines,
    tiles_needed,
)
from bot.text.styles import unstyled
from bot.text.translator import Translator
from bot.text.vocabulary import first_word
from solvers.compte import Solution

_SECONDS_TO_SOLVE = 3  # Someone is typing, and a late list is thrown away.
_SIGNS, _LETTERS = "+-*/", "asxd"  # A link can hold no sign.
_QueryInLink = Annotated[
    AboutADraw, BeforeValidator(lambda words: words.translate(str.maketrans(_LETTERS, _SIGNS)))
]


async def suggest(context: Context, text: str) -> list[Suggestion]:
    if not any(map(str.isdigit, text)):
        return []
    first, rest = first_word(text)
    query = query_in(rest if GUESSED_COMMANDS.meaning(first.lstrip("/")) == NAME else text)
    context.expect(Privacy.AS_ASKED, saves_nothing=True)
    if (found := await _solved_for_anyone(context.actor, query)) is None:
        raise UserError("inline-locked")  # The lock's own reason would not fit above the list.
    return [_solution(context.say, query, found), _challenge(context.say, query, found)]


async def _solved_for_anyone(actor: Actor, query: Query) -> Solution | None:
    """Solve a draw unless it is locked, even if the asker alone may see it, since others read."""
    draw, seconds = query.draw, min(actor.services.workers.time_cap, _SECONDS_TO_SOLVE)
    running = map(Puzzle.from_json, await solver_lock.draws_in_any_group(actor, draw.target))
    if any(sorted(each.draw.tiles) == sorted(draw.tiles) for each in running):
        return None
    with suppress(RefusedError):
        found, is_private = await solving.best(actor, draw, query.rules, seconds)
        return None if is_private else found
    return None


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


async def take_up(context: Context, query: _QueryInLink) -> None:
    await practice.start(context, context.game(NAME), orders.of_query(query))
