"""The parts that the riddle's sentences are made of: contents, bottles and facts."""

from collections.abc import Iterable, Sequence
from typing import Literal

from bot.chat.text import Line
from bot.chat.translator import Translator
from solvers.potions.shelf import CONTENTS, POTIONS, Bottles, Content, Fact

_SHORTEST_RUN = 4  # "1, 2 and 3" is clearer than "1 to 3".


def kind(content: Content) -> str:
    """Grammar treats poison and wine as substances, and a potion as one thing."""
    return "potion" if content in POTIONS else "drink"


def some(say: Translator, content: Content) -> str:
    return say.text("riddle-noun-some", content=content)


def bare(say: Translator, content: Content) -> str:
    return say.text("riddle-noun-bare", content=content)


def number(say: Translator, count: int) -> str:
    return say.text("riddle-number", count=count)


def numbers(say: Translator, group: Iterable[int], joined_by: Literal["and", "or"] = "and") -> str:
    """`1, 3 and 6`, or `6 to 9`. Never both, since `2 and 4 to 7` first reads as `2 and 4`."""
    ordered = sorted(group)
    if joined_by == "and" and _SHORTEST_RUN <= len(ordered) == ordered[-1] - ordered[0] + 1:
        return say.text("riddle-bottle-run", first=ordered[0], last=ordered[-1])
    return say.listing(ordered, joined_by)


def bottles(say: Translator, group: Sequence[int]) -> str:
    return say.text("riddle-bottles", count=len(group), numbers=numbers(say, group))


def any_bottle(say: Translator, group: Sequence[int]) -> str:
    return say.text("riddle-bottles", count=1, numbers=numbers(say, group, "or"))


def facts(say: Translator, told: Iterable[Fact]) -> str:
    """Several facts in few words: what bottles are, then what they are not."""
    ordered = sorted(told)
    clauses = []
    excluded: dict[Bottles, list[Content]] = {}
    for content in CONTENTS:
        about = [fact for fact in ordered if fact.content == content]
        if holders := [fact.bottle for fact in about if fact.holds]:
            clauses.append(are(say, bottles(say, holders), len(holders), content))
        if others := tuple(fact.bottle for fact in about if not fact.holds):
            excluded.setdefault(others, []).append(content)
    clauses += [are_not(say, bottles(say, group), len(group), c) for group, c in excluded.items()]
    return joined(say, clauses)


def joined(say: Translator, clauses: Sequence[str]) -> str:
    *first, last = clauses
    return say.text("riddle-facts", first=", ".join(first), second=last) if first else last


def are(say: Translator, subject: str, count: int, content: Content) -> str:
    return say.text("riddle-is", bottles=subject, count=count, content=content, kind=kind(content))


def are_not(say: Translator, subject: str, count: int, contents: Sequence[Content]) -> str:
    drinks = [content for content in contents if content not in POTIONS]
    potions = len(contents) - len(drinks)
    # Every noun of a list has its article, or none has.
    nouns = [(some if potions else bare)(say, content) for content in contents]
    if potions == len(POTIONS):
        if not drinks:
            return say.text("riddle-is-no-potion", bottles=subject, count=count)
        (drink,) = drinks
        return say.text("riddle-is-other-drink", bottles=subject, count=count, content=drink)
    match nouns:
        case [first, second]:
            return say.text(
                "riddle-is-neither", bottles=subject, count=count, first=first, second=second
            )
        case [first, second, third]:
            return say.text(
                "riddle-is-none",
                bottles=subject,
                count=count,
                first=first,
                second=second,
                third=third,
            )
    (content,) = contents
    return say.text(
        "riddle-is-not", bottles=subject, count=count, content=content, kind=kind(content)
    )


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def sentence(line: Line) -> Line:
    first, *rest = line
    return (first._replace(text=capitalised(first.text)), *rest)
