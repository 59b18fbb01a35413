"""Queries to the solver: parsing a typed one, and encoding one in a button."""

from dataclasses import replace
from typing import Annotated, NamedTuple

from pydantic import PlainValidator

from bot.chat.messages import Button
from bot.chat.words import KEYWORDS
from bot.games.compte.chat import options
from bot.text.translator import Translator
from solvers.compte import MATHADOR, Rules
from solvers.compte.presets import PRESETS
from solvers.compte.rules import OPS, TELEVISION, Draw, check_tiles, checked_draw

# The keywords that a misspelt word may be. Only those that would accept the rest are suggested.
_BEFORE_A_DRAW = KEYWORDS.spellings("all", "map", "play", "solve", "round", "why")
_ALONE = KEYWORDS.spellings("play", "hint", "solve", "round", "why", "help")


class Query(NamedTuple):
    """Some numbers under some rules. Of a draw, the first number is the target."""

    numbers: tuple[int, ...]
    rules: Rules = TELEVISION

    @staticmethod
    def of(draw: Draw, rules: Rules) -> "Query":
        return Query((draw.target, *draw.tiles), rules)

    @property
    def draw(self) -> Draw:
        return Draw(self.numbers[0], self.numbers[1:])

    def __str__(self) -> str:
        """Write it as a button carries it. Ten tiles leave only a few characters for the rules."""
        rules = self.rules
        code = "" if len(rules.operators) == len(OPS) else rules.operators
        code += "e" * rules.every_tile + "f" * rules.fractions + "m" * rules.scored
        return " ".join([code, *map(str, self.numbers)]).strip()


def query_in(text: str) -> Query:
    asked = options.read(text)
    draw = asked.draw(_BEFORE_A_DRAW if any(map(str.isdigit, text)) else _ALONE)
    return Query.of(draw, asked.options().rules_in_force)


def _decode(words: str) -> Query:
    code, *numbers = words.split() if not words[0].isdigit() else ["", *words.split()]
    operators = code.strip("efm") or TELEVISION.operators
    rules = replace(
        MATHADOR if "m" in code else TELEVISION,
        operators=operators,
        every_tile="e" in code,
        fractions="f" in code,
    )
    return Query(tuple(map(int, numbers)), rules)


def draw_in_button(words: str) -> Query:
    query = _decode(words)
    checked_draw(next(iter(query.numbers), 0), query.numbers[1:])
    return query


def _tiles_in_button(words: str) -> Query:
    query = _decode(words)
    check_tiles(query.numbers)
    return query


AboutADraw = Annotated[Query, PlainValidator(draw_in_button)]
AboutTiles = Annotated[Query, PlainValidator(_tiles_in_button)]


def why_button(say: Translator, draw: Draw, rules: Rules) -> list[Button]:
    """Return a button that carries the draw and so outlives any play, unless it cannot fit."""
    button = Button(say.text("button-why"), f"why {Query.of(draw, rules)}")
    return [button] if button.fits else []


def is_a_hand_of_24(draw: Draw) -> bool:
    cards = PRESETS["game24"]
    return draw.target in cards.targets and len(draw.tiles) == cards.tiles
