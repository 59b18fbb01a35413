"""Recognising a riddle or a share code that is sent with no command."""

import re
from functools import partial

from bot.chat.context import Context
from bot.chat.errors import UserError
from bot.chat.features import Handler
from bot.chat.messages import Button, Privacy, Reply, Request
from bot.chat.protocols import AtRisk
from bot.chat.words import KEYWORDS
from bot.games.potions.chat import own_riddles
from bot.games.potions.chat.bottle_words import normalised, word
from bot.games.potions.chat.typed_bottles import classify
from bot.games.potions.puzzle import NAME
from bot.games.potions.reader.typed_riddles import MAX_LENGTH, read_riddle
from bot.text.styles import BLANK, code
from solvers.potions.clues import NoneOf, OneOf
from solvers.potions.share_codes import looks_like_code, to_code

# A date or a sum, such as 25x4-10x3, has the shape of a code and no other letter.
_CODE_NOT_ARITHMETIC = re.compile(r"(?i)(?=.*[a-wyz])\w{4}-\w{4}")
_DRINK = re.compile(word("poison", "wine"))
_FEWEST_WORDS = 6
_MORE_WORDS_THAN_MARKS = 16
_CLUES_WITHOUT_A_STOCK = 3


def listen(_request: Request, text: str) -> Handler | None:
    bare = text.strip("` ")
    if looks_like_code(bare) and _CODE_NOT_ARITHMETIC.match(bare):
        return partial(_offer, bare)
    return partial(_offer, text) if is_a_riddle(text) else None


def is_a_riddle(text: str) -> bool:
    """Return whether a text is a whole riddle.

    Marks such as `3 poison, 2 wine, 4 not back` are not one, nor is a thought about one clue.
    """
    words = len(text.split())
    if words < _FEWEST_WORDS or not _DRINK.search(normalised(text)):
        return False
    try:
        riddle, _, _, assumes_stock = read_riddle(text[:MAX_LENGTH])
    except UserError:  # Marks on a long shelf also name bottles that the classic lacks.
        return words >= _MORE_WORDS_THAN_MARKS and classify(text).unread > 1
    may_be_marks = all(isinstance(clue, OneOf | NoneOf) for clue in riddle.clues)
    if assumes_stock:
        return not may_be_marks and len(riddle.clues) >= _CLUES_WITHOUT_A_STOCK
    return not may_be_marks or words >= _MORE_WORDS_THAN_MARKS


async def _offer(text: str, context: Context, _typed: str) -> None:
    say, own = context.say, own_riddles.required(text)
    own_riddles.require_a_clue(own.reading)
    shared = to_code(own.reading.riddle, own.level)
    buttons = [
        Button(say.text(label), f"/{NAME} {KEYWORDS.shown(keyword, say.language)} {shared}")
        for keyword, label in (("play", "button-play-riddle"), ("solve", "button-solve-riddle"))
    ]
    unread = own_riddles.unread_lines(say, own.reading)
    question = say("potions-pasted-in-part" if unread else "potions-pasted")
    lines = [*own_riddles.understood(say, own.reading), BLANK, *unread, question]
    if not all(each.fits for each in buttons):
        lines, buttons = [*lines, *(code(each.sends) for each in buttons)], []
    reply = Reply(lines, [buttons] if buttons else (), privacy=Privacy.DISCREET)
    await context.send(reply, AtRisk.REPLY)
