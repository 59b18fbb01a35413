"""The riddle in words: its statement, its hints and a player's marks."""

from collections.abc import Iterable

from bot.games.potions.pictures import SYMBOLS
from bot.games.potions.text import phrases
from bot.games.potions.text.background import Background
from bot.games.potions.text.clues import clause
from bot.games.potions.text.reasoning import Narrator
from bot.text.styles import BLANK, Line, plain
from bot.text.translator import Translator
from solvers.potions import Clue, Deduction, Riddle
from solvers.potions.inference_rules import Rule
from solvers.potions.shelf import CONTENTS, POTIONS, Arrangement, Content, Fact, Stock, places

_TIPS = {
    Rule.RESERVED: "deduction-nudge-reserved",
    Rule.OVERLAP: "deduction-nudge-overlap",
    Rule.CASES: "deduction-nudge-cases",
    Rule.SUPPOSITION: "deduction-nudge-suppose",
}


def statement(say: Translator, riddle: Riddle) -> list[Line]:
    """Return all that is needed to solve the riddle, with or without its picture."""
    return [*setting(say, riddle), BLANK, *clues(say, riddle), BLANK, say("riddle-question")]


def setting(say: Translator, riddle: Riddle) -> list[Line]:
    return [stock(say, riddle.stock), *sizes(say, riddle)]


def stock(say: Translator, stock: Stock) -> Line:
    return say(
        "riddle-stock",
        bottles=phrases.capitalised(phrases.number(say, stock.bottles)),
        last=stock.bottles,
        poisons=stock.poison,
        poison=phrases.capitalised(phrases.number(say, stock.poison)),
        wines=stock.wine,
        wine=phrases.number(say, stock.wine),
    )


def sizes(say: Translator, riddle: Riddle) -> list[Line]:
    riddle = riddle.without_idle_sizes()
    if riddle.heights:
        return heights(say, riddle)
    if riddle.largest and riddle.smallest:
        return [say("riddle-sizes", largest=riddle.largest, smallest=riddle.smallest)]
    given = (("large", riddle.largest), ("small", riddle.smallest))
    return [say("riddle-size", size=size, bottle=bottle) for size, bottle in given if bottle]


def heights(say: Translator, riddle: Riddle) -> list[Line]:
    return [say("riddle-heights", heights=say.listing(riddle.heights))] if riddle.heights else []


def stock_in_signs(stock: Stock) -> Line:
    return plain("  ".join(f"{SYMBOLS[content]} ×{stock.of(content)}" for content in CONTENTS))


def clues(say: Translator, riddle: Riddle) -> list[Line]:
    return [
        say("riddle-clue", number=number, clue=clue(say, riddle, each))
        for number, each in enumerate(riddle.clues, 1)
    ]


def clue(say: Translator, riddle: Riddle, clue: Clue) -> str:
    return phrases.capitalised(clause(say, riddle, clue))


def nudge(say: Translator, background: Background, deduction: Deduction) -> Line:
    """Return a hint that says which bottle to work on and with what, but not what it holds."""
    cited, key = deduction.clues, deduction.step
    settles = "yes" if any(fact.holds for fact in deduction.facts) else "no"
    question = say("deduction-nudge", bottle=deduction.bottle, settles=settles)
    use = say("deduction-nudge-use", count=len(cited), clues=background.names(say, cited))
    sentences = [question, use]
    if key.rule in _TIPS:
        supposed = sorted({branch.supposed.bottle for branch in key.branches})
        bottles = phrases.bottles(say, supposed) if supposed else ""
        sentences.append(
            say(_TIPS[key.rule], bottles=bottles, clues=background.names(say, key.clues))
        )
    return phrases.paragraph(sentences)


def conclusion(say: Translator, background: Background, deduction: Deduction) -> list[Line]:
    """Return what one deduction finds, and why."""
    return Narrator(say, background).lines(deduction)


def revealed(say: Translator, arrangement: Arrangement) -> list[Line]:
    return [
        say(
            "riddle-holders",
            symbol=SYMBOLS[content],
            content=content,
            bottles=phrases.bottles(say, places(arrangement, content)),
        )
        for content in CONTENTS
    ]


def answer(say: Translator, arrangement: Arrangement) -> list[Line]:
    """Return where the poison and the wine are, and then the sentence that names both potions."""
    held = [Fact(bottle, content, True) for bottle, content in enumerate(arrangement, 1)]
    (forward,), (back,) = (places(arrangement, potion) for potion in POTIONS)
    drinks = marks(say, (fact for fact in held if fact.content not in POTIONS))
    return [*drinks, say("potions-answer", forward=forward, back=back)]


def fact(say: Translator, fact: Fact) -> str:
    return phrases.facts(say, [fact])


def content_name(say: Translator, content: Content) -> str:
    return say.text("riddle-content", content=content)


def marks(say: Translator, facts: Iterable[Fact]) -> list[Line]:
    """Return a line for each marked content, such as `Poison: 1, 5 · not 3, 6`."""
    marked = sorted(set(facts))
    # Once a bottle is marked as wine, that it is not poison only takes up room.
    shown = [mark for mark in marked if not _is_implied(mark, marked)]
    lines = []
    for content in CONTENTS:
        held = ", ".join(str(m.bottle) for m in shown if m.content == content and m.holds)
        ruled_out = ", ".join(str(m.bottle) for m in shown if m.content == content and not m.holds)
        parts = [
            held and say.text("riddle-marks-held", numbers=held),
            ruled_out and say.text("riddle-marks-not", numbers=ruled_out),
        ]
        if text := " · ".join(filter(None, parts)):
            symbol = SYMBOLS[content]
            lines.append(say("riddle-marks-line", symbol=symbol, content=content, marks=text))
    return lines


def _is_implied(mark: Fact, marked: list[Fact]) -> bool:
    """Return whether a cross follows from what its bottle holds, or from where its potion is."""
    held = [other for other in marked if other.holds and other != mark.opposite()]
    is_filled = any(other.bottle == mark.bottle for other in held)
    is_elsewhere = mark.content in POTIONS and any(other.content == mark.content for other in held)
    return not mark.holds and (is_filled or is_elsewhere)


def glossary(say: Translator) -> list[Line]:
    return say.lines("riddle-glossary")
