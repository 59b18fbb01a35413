"""The parts that the riddle's sentences are made of: contents, bottles and facts."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Literal

from bot.chat.text import Line
from bot.chat.translation import Translator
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
    """`1, 3 and 6 to 9`."""
    parts: list[int | str] = []
    for _, members in groupby(enumerate(sorted(group)), key=lambda pair: pair[1] - pair[0]):
        run = [bottle for _, bottle in members]
        if len(run) >= _SHORTEST_RUN and joined_by == "and":
            parts.append(say.text("riddle-bottle-run", first=run[0], last=run[-1]))
        else:
            parts += run
    return say.listing(parts, joined_by)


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
    *first, last = clauses
    return say.text("riddle-facts", first=", ".join(first), second=last) if first else last


def are(say: Translator, subject: str, count: int, content: Content) -> str:
    return say.text("riddle-is", bottles=subject, count=count, content=content, kind=kind(content))


def are_not(say: Translator, subject: str, count: int, contents: Sequence[Content]) -> str:
    match [bare(say, content) for content in contents]:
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
