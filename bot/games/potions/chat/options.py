"""Reading which riddle to deal: a level and a number of bottles, a code, or a whole riddle."""

import re
from typing import NamedTuple

from bot.chat.arguments.parameters import LEVEL, count, later
from bot.chat.arguments.scanner import Scanner
from bot.chat.errors import UserError
from bot.chat.game import TypedOrder
from bot.games.potions import dealing
from bot.games.potions.chat import own_riddles
from bot.games.potions.chat.bottle_words import WORDS
from bot.games.potions.puzzle import NAME
from bot.text.styles import shortened
from bot.text.vocabulary import fold
from solvers.levels import Level
from solvers.potions.shelf import MAX_BOTTLES, MIN_BOTTLES

PARAMETERS = (LEVEL._replace(merge=later), count("bottles", WORDS.pattern("bottle"), later))
_PADDING = re.compile(rf"\W*{WORDS.pattern('bottle', 'padding')}?\W*")


class RiddleOptions(NamedTuple):
    level: Level | None
    bottles: int | None
    unread: str  # the first word that is no option


def read(text: str) -> RiddleOptions:
    """Read a level and a number of bottles, which a number on its own also gives."""
    scanner = Scanner(text)
    scanner.take(*PARAMETERS)
    bare, rest = None, scanner.rest
    while numbers := Scanner(rest).bare_numbers(()):
        bare, rest = numbers[0]
    bottles = scanner.values.get("bottles", bare)
    unread = _first_unknown_word(rest)
    if not unread and bottles is not None and not MIN_BOTTLES <= bottles <= MAX_BOTTLES:
        raise UserError("potions-bad-size", least=MIN_BOTTLES, most=MAX_BOTTLES)
    return RiddleOptions(scanner.values.get("level"), bottles, unread)


def unread_on_a_sheet(text: str) -> str:
    """Return the first word that is no option. On a sheet, a number on its own is the count."""
    scanner = Scanner(text)
    scanner.take(*(each._replace(merge=None) for each in PARAMETERS))
    return _first_unknown_word(scanner.rest)


def _first_unknown_word(text: str) -> str:
    return next((word for word in text.split() if not _PADDING.fullmatch(fold(word))), "")


def read_order(text: str, _for_a_contest: bool) -> TypedOrder:
    level, bottles, unread = read(text)
    if not unread:
        order = dealing.order(level or dealing.USUAL_LEVEL, bottles or dealing.USUAL_BOTTLES)
        return TypedOrder(order)
    if brought := own_riddles.brought(text):
        return own_riddles.order(brought)
    raise UserError("potions-bad-option", typed=shortened(unread))


def read_for_training(text: str) -> str:
    """Return only the number of bottles, if one is given."""
    if read_order(text, False).order.is_own:
        raise UserError("training-bad-option", typed=shortened(text), game=NAME)
    return str(read(text).bottles or "")
