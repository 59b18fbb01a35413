"""/potions: its keywords, its buttons, and what the league needs from it."""

import re
from collections.abc import Sequence
from functools import partial

from bot.chat.errors import UserError
from bot.chat.text import Line, shortened
from bot.chat.translation import Translator
from bot.chat.words import first_word, fold, nearest, vocabulary, whole_number
from bot.core.context import Context
from bot.core.features import Action, Command, Feature
from bot.games.levels import LEVEL_WORDS
from bot.games.potions import cards, guessing, hinting, marking, puzzle, wording
from bot.games.potions.puzzle import NAME, Puzzle
from bot.games.potions.reading import looks_like_guess
from bot.games.potions.sheet import MOST_POINTS, Sheet, in_progress
from bot.league.game import Game
from bot.storage import plays
from bot.storage.scores import Entry
from solvers.levels import Level
from solvers.potions.shelf import MAX_BOTTLES, MIN_BOTTLES

_KEYWORDS = vocabulary(
    hint="indice",
    solve="solution resoudre",
    new="nouveau nouvelle play jouer",
    classic="classique",
    mark="note noter marque",
)
_NAMES = ("potion", "riddle", "enigme")
_PADDING = {*_NAMES, "bottles", "flacons", "level", "niveau", "with", "avec"}
_ONE_BOTTLE_OR_A_SUM = re.compile(r"(1[0-2]|[1-9])(\s*[-/]\s*(1[0-2]|[1-9]))?")
_USUAL_BOTTLES = 7


async def _potions(context: Context, text: str) -> None:
    word, rest = first_word(text)
    match _KEYWORDS.get(word):
        case "hint":
            await hinting.typed(context)
        case "solve":
            await _solve(context)
        case "new":
            job = partial(puzzle.generated, context.services.fork_random(), *_read_options(rest))
            await _start(context, await context.compute(job))
        case "classic":
            await _start(context, puzzle.classic())
        case "mark":
            await marking.typed(context, rest)
        case _ if not text:
            async with context.writing() as db:
                sheet = await in_progress(context, db)
            await cards.show(context, sheet.play)
        case _ if looks_like_guess(text):
            await guessing.typed(context, text)
        case _:
            meant = nearest(word, _KEYWORDS)
            key = "potions-misspelt" if meant else "potions-unknown"
            raise UserError(key, typed=shortened(text), meant=meant or "")


async def _start(context: Context, stored: str) -> None:
    async with context.writing() as db:
        sheet = await Sheet.start(context, db, stored)
    await cards.show(context, sheet.play)


async def _solve(context: Context) -> None:
    """After a riddle has ended, it is that one's reasoning that the player wants."""
    async with context.writing() as db:
        play = await plays.current(db, context.player, NAME)
        if not (play and play.finished):
            play = (await in_progress(context, db)).play
    await cards.reveal(context, play.id)


def _read_options(text: str) -> tuple[Level, int]:
    level: Level = "medium"
    bottles = _USUAL_BOTTLES
    for typed in text.split():
        word = fold(typed)
        if word in LEVEL_WORDS:
            level = LEVEL_WORDS[word]
        elif (number := whole_number(word)) is not None:
            bottles = number
        elif word not in _PADDING:
            raise UserError("potions-bad-option", typed=shortened(typed))
    if not MIN_BOTTLES <= bottles <= MAX_BOTTLES:
        raise UserError("potions-bad-size", least=MIN_BOTTLES, most=MAX_BOTTLES)
    return level, bottles


def _preview(say: Translator, stored: str) -> list[Line]:
    riddle, _, level = Puzzle.from_json(stored)
    clues = len(riddle.clues)
    return [say("potions-preview", bottles=riddle.bottles, clues=clues, level=level or "classic")]


def _recap(say: Translator, stored: str, entries: Sequence[Entry]) -> list[Line]:
    forward, back = Puzzle.from_json(stored).answer
    solved = sum(entry.points > 0 for entry in entries)
    lines = [say("potions-recap", forward=forward, back=back)]
    return (
        [*lines, say("potions-recap-solved", solved=solved, tried=len(entries))]
        if entries
        else lines
    )


POTIONS = Game(
    name=NAME,
    spellings=(NAME, *_NAMES),
    feature=Feature(
        commands=[
            Command(
                "potions",
                _potions,
                keywords=_KEYWORDS,
                mistaken_for=_NAMES,
                appendix=wording.glossary,
            )
        ],
        actions=[
            Action("shelf", marking.open_shelf, linkable=True),
            Action("screen", marking.go_to),
            Action("mark", marking.set_mark),
            Action("guess", guessing.tapped),
            Action("potions-hint", hinting.pressed),
            Action("potions-solution", cards.reveal),
        ],
    ),
    first_command="/potions",
    most_points=MOST_POINTS,
    invent=puzzle.daily,
    preview=_preview,
    recap=_recap,
    show=cards.show,
    claims=looks_like_guess,
    may_claim=lambda text: bool(_ONE_BOTTLE_OR_A_SUM.fullmatch(text)),
    answer=guessing.typed,
)
