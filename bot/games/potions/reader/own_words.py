"""What the bot prints around a riddle's clues, which a pasted riddle brings back with it.

It is found by rendering the catalogs, so no wording has to be listed a second time.
"""

import re
from collections.abc import Iterator
from functools import cache
from itertools import product

from bot.chat.languages import LANGUAGES
from bot.chat.text import unstyled
from bot.chat.translator import Translator
from bot.games.potions import lines, scenes
from bot.games.potions.pictures import SYMBOLS
from solvers.levels import LEVELS
from solvers.normalisation import normalise
from solvers.potions import CLASSIC

# What the modes and the terminal add to a card.
_ASIDES = (
    "round-title",
    "round-heading",
    "match-heading",
    "duel-heading",
    "round-tally",
    "round-sealed",
    "round-card-sealed",
    "duel-sealed",
    "terminal-private",
)
_TIME = "\N{SECTION SIGN}"  # stands for a duration or a date
# How the terminal prints a picture and a row of buttons.
_TERMINAL = r"(?m:^\w+ ?: \S+\.png$|^\(#\d+\) .*$)"


def blanked(text: str) -> str:
    """The normalised text with line breaks in place of those words, so that nothing moves."""
    for pattern in _patterns():
        text = pattern.sub(lambda found: "\n" * len(found[0]), text)
    return text


def in_prose(typed: str) -> str:
    """The text with the classic's verses replaced by the clues that they stand for."""
    for verse, clue in _verses():
        plain = normalise(typed)
        if found := verse.search(plain.text):
            start, end = plain.origins[found.start()], plain.origins[found.end()]
            typed = typed[:start] + clue + typed[end:]
    return typed


@cache
def _verses() -> list[tuple[re.Pattern[str], str]]:
    return [
        (re.compile(_pattern(scenes.verse(say, number))), lines.clue(say, CLASSIC, clue) + ".")
        for say in map(Translator, LANGUAGES)
        for number, clue in enumerate(CLASSIC.clues, 1)
    ]


@cache
def _patterns() -> list[re.Pattern[str]]:
    says = list(map(Translator, LANGUAGES))
    headings = "|".join(_pattern(text) for say in says for text in _headings(say))
    prompts = "|".join(_pattern(text) for say in says for text in dict.fromkeys(_prompts(say)))
    notes = "|".join(_pattern(text) for say in says for text in _notes(say))
    last = "|".join(_pattern(say.text("potions-how-to-answer")) for say in says)
    symbols = "".join(SYMBOLS.values())
    openings = "|".join(
        _pattern(" ".join(unstyled([lines.stock(say, CLASSIC.stock)]).split()[1:3])) for say in says
    )
    return [
        re.compile(_TERMINAL),
        re.compile(rf"(?:{notes})(?s:.*?)(?={last})"),
        re.compile(rf"(?:{notes})[*\s]*(?:\n[{symbols}].*)+"),
        re.compile(prompts),
        # A heading ends with a name or a date, and a paste on one line runs on into the riddle.
        re.compile(rf"(?:{headings})(?:[* ]*·[^\n]{{0,70}}?(?=\n|\w+ (?:{openings})))?"),
    ]


def _headings(say: Translator) -> Iterator[str]:
    yield from (say.text("potions-practice-title", level=level) for level in (*LEVELS, "classic"))
    yield from map(say.text, ("potions-own-title", "potions-title"))


def _notes(say: Translator) -> Iterator[str]:
    """These open what a card recalls of a player's progress."""
    yield say.text("potions-your-marks")
    yield say.text("hint-number", number=0)


def _prompts(say: Translator) -> Iterator[str]:
    yield from scenes.every_line(say)
    yield from map(say.text, ("riddle-question", "potions-how-to-answer"))
    yield say.text("potions-understood")
    for key, count in product(_ASIDES, range(3)):
        yield say.text(key, length=_TIME, ends=_TIME, count=count, number=1, planned=2, total=2)
    for count in (1, 2):
        yield from (say.text("potions-guesses-left", count=count, points=n) for n in (1, 2))
        yield from (say.text(key, points=count) for key in ("daily-ended", "daily-points"))


def _pattern(text: str) -> str:
    """Whatever its numbers and its spacing, and with or without the marks of its styles."""
    pieces = re.findall(r"\d+|\w+|\S", normalise(text).text)
    loose = {_TIME: r"[\w :+-]{1,60}"} | {each: r"\d+" for each in pieces if each.isdigit()}
    return r"[\s*`\\]{0,4}".join(loose.get(each, re.escape(each)) for each in pieces)
