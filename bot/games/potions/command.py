"""/potions, with the keywords that are its alone."""

from functools import partial

from bot.chat.errors import UserError
from bot.chat.messages import Privacy
from bot.chat.text import shortened
from bot.chat.words import first_word, nearest
from bot.core.context import Context
from bot.core.features import Command, Feature, Keyword
from bot.core.router import KEYWORDS
from bot.games.potions import guesses, lines, marks
from bot.games.potions.puzzle import NAME, classic
from bot.play import answers, hints, practice, talk
from bot.play.game import Claim
from bot.play.referee import Referee

_MISSPELT = KEYWORDS.spellings("hint", "solve", "play", "classic", "mark")


def feature(referee: Referee) -> Feature:
    keywords = {"solve": _solve, "classic": _classic, "mark": _mark}
    return Feature(
        [Command(NAME, partial(_potions, referee), appendix=lines.glossary)],
        keywords=[Keyword(NAME, name, partial(run, referee)) for name, run in keywords.items()],
    )


async def _potions(referee: Referee, context: Context, text: str) -> None:
    if not text:
        play = await practice.in_progress(referee, context, referee.games[NAME])
        await referee.open(context, play.record)
    elif guesses.claim(text, False) >= Claim.STRONG:
        await answers.answer(referee, context, text)
    elif talk.takes(referee.games[NAME], text):
        await practice.start(referee, referee.games[NAME], context, text)
    else:
        meant = nearest(first_word(text)[0], _MISSPELT)
        key = "potions-misspelt" if meant else "potions-unknown"
        raise UserError(key, typed=shortened(text), meant=meant or "")


async def _solve(referee: Referee, context: Context, _text: str) -> None:
    await hints.typed_solution(referee, referee.games[NAME], context)


async def _classic(referee: Referee, context: Context, _text: str) -> None:
    await referee.open(context, practice.of(referee.games[NAME], classic()))


async def _mark(referee: Referee, context: Context, text: str) -> None:
    play = await practice.in_progress(referee, context, referee.games[NAME])
    context.request_is_a_spoiler = bool(text) and play.mode.privacy is Privacy.PRIVATE
    await referee.move(context, play.record, lambda state: marks.typed(state, text))
