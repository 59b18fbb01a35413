"""What may follow `play`: a level and a number of bottles, a code, or a whole riddle."""

import re
from functools import partial

from bot.chat.errors import UserError
from bot.games.potions import own_riddles, puzzle
from bot.games.potions.tokens import WORDS
from bot.play.game import Order
from bot.text.styles import shortened
from bot.text.vocabulary import Vocabulary, fold, whole_number
from solvers.levels import LEVELS, Level
from solvers.potions.shelf import MAX_BOTTLES, MIN_BOTTLES

_LEVELS = Vocabulary("levels")
_PADDING = re.compile(WORDS.pattern("bottle", "padding"))
_USUAL_BOTTLES = 7


def order(text: str, _may_be_impossible: bool) -> Order:
    level: Level = "medium"
    bottles = _USUAL_BOTTLES
    for typed in text.split():
        if named := next((each for each in LEVELS if each == _LEVELS.meaning(typed)), None):
            level = named
        elif (number := whole_number(typed)) is not None:
            bottles = number
        elif not _PADDING.fullmatch(fold(typed)):
            if brought := own_riddles.brought(text):
                return own_riddles.order(brought)
            raise UserError("potions-bad-option", typed=shortened(typed))
    if not MIN_BOTTLES <= bottles <= MAX_BOTTLES:
        raise UserError("potions-bad-size", least=MIN_BOTTLES, most=MAX_BOTTLES)
    return Order(partial(puzzle.generated, level, bottles), f"{level} {bottles}")
