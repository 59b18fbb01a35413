"""The riddle in words: its statement, its hints and a player's marks."""

from collections.abc import Iterable

from bot.chat.text import BLANK, Line, plain
from bot.chat.translator import Translator
from bot.games.potions import phrases
from bot.games.potions.clue_lines import clause
from bot.games.potions.deduction_lines import sentences
from bot.games.potions.pictures import SYMBOLS
from solvers.potions import Deduction, Riddle
from solvers.potions.clues import AboutBottles
from solvers.potions.rules import Rule
from solvers.potions.shelf import CONTENTS, Content, Fact


def statement(say: Translator, riddle: Riddle) -> list[Line]:
    """All that is needed to solve the riddle, with or without its picture."""
    stock = say(
        "riddle-stock",
        bottles=phrases.number(say, riddle.bottles),
        last=riddle.bottles,
        poisons=riddle.stock.poison,
        poison=phrases.number(say, riddle.stock.poison),
        wine=phrases.number(say, riddle.stock.wine),
    )
    setting = [phrases.sentence(stock)]
    if any(isinstance(clue, AboutBottles) and clue.by_size for clue in riddle.clues):
        setting.append(say("riddle-sizes", largest=riddle.largest, smallest=riddle.smallest))
    clues = [
        say("riddle-clue", number=number, clue=phrases.capitalised(clause(say, riddle, clue)))
        for number, clue in enumerate(riddle.clues, 1)
    ]
    return [*setting, BLANK, *clues, BLANK, say("riddle-question")]


def nudge(say: Translator, riddle: Riddle, deduction: Deduction) -> Line:
    """Where to look, without what is to be found there."""
    bottle, clues = deduction.bottle, deduction.clues
    if deduction.rule is Rule.SUPPOSITION:
        listed = say.listing(clues)
        return say("deduction-nudge-suppose", bottle=bottle, count=len(clues), clues=listed)
    if clues:
        return say("deduction-nudge-clue", bottle=bottle, clue=clues[0])
    if deduction.rule is Rule.LAST_CANDIDATE:
        return say("deduction-nudge-bottle", bottle=bottle)
    return say("deduction-nudge-stock", bottle=bottle)


def conclusion(say: Translator, riddle: Riddle, deduction: Deduction) -> Line:
    """What follows, and why."""
    first, *rest = map(phrases.sentence, sentences(say, riddle, deduction))
    return (*first, *(span for sentence in rest for span in plain(" ") + sentence))


def fact(say: Translator, fact: Fact) -> str:
    return phrases.facts(say, [fact])


def content_name(say: Translator, content: Content) -> str:
    return say.text("riddle-content", content=content)


def marks(say: Translator, facts: Iterable[Fact]) -> list[Line]:
    """A line for each marked content, such as `Poison: 1, 5 · not 3, 6`."""
    marked = sorted(set(facts))
    # Once a bottle is marked as wine, that it is not poison only takes up room.
    shown = [mark for mark in marked if not _goes_without_saying(mark, marked)]
    lines = []
    for content in CONTENTS:
        held = ", ".join(str(m.bottle) for m in shown if m.content == content and m.holds)
        ruled_out = ", ".join(str(m.bottle) for m in shown if m.content == content and not m.holds)
        parts = [held, ruled_out and say.text("riddle-marks-not", numbers=ruled_out)]
        if text := " · ".join(filter(None, parts)):
            symbol = SYMBOLS[content]
            lines.append(say("riddle-marks-line", symbol=symbol, content=content, marks=text))
    return lines


def _goes_without_saying(mark: Fact, marked: list[Fact]) -> bool:
    return not mark.holds and any(
        other.holds and other.bottle == mark.bottle and other.content != mark.content
        for other in marked
    )


def glossary(say: Translator) -> list[Line]:
    return say.lines("riddle-glossary")
