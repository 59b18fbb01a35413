"""/compte: its keywords, its buttons, and what the league needs from it."""

import re

from bot.chat.errors import UserError
from bot.chat.messages import Button, Reply
from bot.chat.text import shortened
from bot.chat.words import first_word, fold, vocabulary
from bot.core.context import Context
from bot.core.features import Action, Command, Feature
from bot.games.compte import answers, cards, hinting, puzzle, recap, rounds, sheet, solving, tapping
from bot.games.compte.reading import read_draw
from bot.games.levels import LEVEL_WORDS
from bot.league.game import Game
from bot.storage import plays
from bot.storage import rounds as stored_rounds
from solvers.compte.rules import LARGE_TILES

_KEYWORDS = vocabulary(
    all="tout tous toutes",
    map="carte",
    play="jouer",
    hint="indice",
    solve="solution resoudre",
    round="manche",
    help="aide",
)
_NAMES = ("numbers", "countdown", "chiffres")
_LARGE = re.compile(
    r"(?<!\S)([0-9]{1,9})(?: ?(?:large|big|grande?s?|grosses?)(?: tiles?| plaques?)?|[lg])(?!\S)",
    re.IGNORECASE,
)
_SECONDS = re.compile(r"([0-9]{1,9}) ?(?:s|secs?|seconde?s?)?")


async def _compte(context: Context, text: str) -> None:
    word, rest = first_word(text)
    match _KEYWORDS.get(word or "help"):
        case "help":
            await _introduce(context)
        case "all":
            await solving.list_all(context, rest)
        case "map":
            await solving.map_targets(context, rest)
        case "play":
            await _play(context, rest)
        case "round":
            await _round(context, rest)
        case "hint" if rest:
            raise UserError("compte-hint-takes-nothing")
        case "hint":
            await hinting.hint(context, await _draw_in_progress(context), pressed_at=None)
        case "solve" if rest:
            await solving.solve(context, read_draw(rest))
        case "solve":
            await cards.reveal(context, await _draw_in_progress(context))
        case _:
            await solving.solve(context, read_draw(text, _KEYWORDS))


async def _introduce(context: Context) -> None:
    say = context.say
    buttons = [
        [
            Button(say.text("button-example"), "/compte 963 25 5 4 3 3 1"),
            Button(say.text("button-practise"), "/compte play"),
        ],
        [
            Button(say.text("button-round"), "/compte round"),
            Button(say.text("button-help"), "/help compte"),
        ],
    ]
    await context.send(Reply(say.lines("compte-introduction"), buttons))


async def _play(context: Context, text: str) -> None:
    large, rest = _take_large(text)
    if not rest or fold(rest) in LEVEL_WORDS:
        await cards.practise(context, LEVEL_WORDS.get(fold(rest), "medium"), large)
    elif large is None and len(re.findall(r"\d+", rest)) > 1:
        await cards.practise_own(context, read_draw(text))
    else:
        raise UserError("compte-bad-play", typed=shortened(rest))


async def _round(context: Context, text: str) -> None:
    large, rest = _take_large(text)
    seconds = _SECONDS.fullmatch(fold(rest))
    if rest and not seconds:
        raise UserError("round-unreadable", typed=shortened(rest))
    await rounds.start(context, int(seconds[1]) if seconds else rounds.DEFAULT_SECONDS, large)


def _take_large(text: str) -> tuple[int | None, str]:
    """The number of large tiles if `2L` is among the words, and the other words."""
    found = _LARGE.search(text)
    if found and int(found[1]) > len(LARGE_TILES):
        raise UserError("compte-too-many-large", most=len(LARGE_TILES))
    return int(found[1]) if found else None, " ".join(_LARGE.sub("", text, count=1).split())


async def _draw_in_progress(context: Context) -> int:
    if play := await plays.current(context.db, context.player, puzzle.NAME):
        return play.id
    chat, now = context.request.chat, context.sent_at
    if await stored_rounds.of_chat_or_joined(context.db, chat, context.player, since=now):
        raise UserError("round-no-hints")
    raise sheet.no_draw()


def _is_a_draw(text: str) -> bool:
    try:
        return len(read_draw(text).tiles) > 2 and not answers.is_a_sum(text)
    except UserError:
        return False


COMPTE = Game(
    name=puzzle.NAME,
    spellings=(puzzle.NAME, *_NAMES),
    feature=Feature(
        commands=[
            Command(
                "compte", _compte, keywords=_KEYWORDS, mistaken_for=_NAMES, recognises=_is_a_draw
            )
        ],
        actions=[
            Action("solve", solving.solve_from_button),
            Action("all", solving.list_from_button),
            Action("page", solving.turn_page),
            Action("map", solving.map_from_button),
            Action("board", tapping.open_board, linkable=True),
            Action("tap", tapping.tap),
            Action("form", answers.ask, linkable=True),
            Action("method", answers.answer_form),
            Action("compte-hint", hinting.hint),
            Action("compte-solution", cards.reveal),
            Action("join", rounds.join),
            Action("rematch", rounds.rematch),
        ],
        duties=[rounds.reveals_due],
    ),
    first_command="/compte play easy",
    most_points=sheet.MOST_POINTS,
    invent=puzzle.daily,
    preview=recap.preview,
    recap=recap.recap,
    show=cards.show,
    claims=answers.is_a_sum,
    answer=answers.answer,
)
