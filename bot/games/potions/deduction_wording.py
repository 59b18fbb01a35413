"""A deduction in words: the clue recalled, the facts it rests on, and the conclusion in bold."""

from collections.abc import Iterator
from itertools import groupby

from bot.chat.text import Line
from bot.chat.translation import Argument, Translator
from bot.games.potions import phrases
from bot.games.potions.clue_wording import clause
from solvers.potions import Clue, Deduction, Riddle, clues
from solvers.potions.deduction import Step
from solvers.potions.rules import Rule
from solvers.potions.shelf import Bottles, Content, Fact, without

Sentences = Iterator[Line]


def sentences(say: Translator, riddle: Riddle, deduction: Deduction) -> Sentences:
    step = deduction.step
    if step.refutation:
        yield from _supposition(say, riddle, step)
    elif step.clue:
        yield from _from_clue(say, riddle, step, step.clue)
    else:
        yield _from_stock(say, riddle, step)
    for rule, steps in groupby(deduction.sequel, key=lambda step: step.rule):
        if rule is Rule.LAST_CANDIDATE:
            found = phrases.facts(say, (fact for step in steps for fact in step.findings))
            yield say("deduction-elimination", findings=found)
        else:
            yield from (_from_stock(say, riddle, step) for step in steps)


def _from_stock(say: Translator, riddle: Riddle, step: Step) -> Line:
    content, holders = step.findings[0].content, _holders(riddle, step)
    bottles = phrases.bottles(say, holders)
    match step.rule, holders:
        case Rule.USED_UP, _:
            return say("deduction-used-up", content=content, bottles=bottles)
        case Rule.PLACES_LEFT, [bottle]:
            return say("deduction-last-place", content=content, bottle=bottle)
        case Rule.PLACES_LEFT, _:
            return say(
                "deduction-places-left",
                content=content,
                count=len(holders),
                bottles=bottles,
                findings=phrases.facts(say, step.findings),
            )
    count = len(step.findings)
    findings = phrases.are(say, say.text("riddle-same-bottles", count=count), count, content)
    return say("deduction-since", premises=phrases.facts(say, step.premises), findings=findings)


def _holders(riddle: Riddle, step: Step) -> Bottles:
    """Where the whole stock of a content is, according to a step that counts it."""
    cited = tuple(fact.bottle for fact in step.premises)
    return cited if step.rule is Rule.USED_UP else without(riddle.stock.shelf, *cited)


def _from_clue(say: Translator, riddle: Riddle, step: Step, number: int) -> Sentences:
    clue = riddle.clues[number - 1]
    findings = phrases.facts(say, step.findings)
    if step.rule is Rule.STATED and _says_it_outright(clue):
        yield say("deduction-stated", number=number, findings=findings)
        return
    yield say("deduction-recall", number=number, clue=clause(say, riddle, clue, numbered=True))
    match step.rule, clue:
        case Rule.EDGE, _:
            yield _edge(say, step, findings)
        case Rule.PAIR | Rule.NO_PAIR, _:
            yield _twins(say, step, findings)
        case Rule.NO_ROOM, _ if step.topic:
            yield from _no_room(say, riddle, step, step.topic)
        case Rule.ELSEWHERE, clues.Exactly(content=content, total=total):
            rest = riddle.stock.of(content) - total
            yield say("deduction-elsewhere", content=content, count=rest)
            yield _therefore(say, step, findings)
        case _:
            yield _therefore(say, step, findings)


def _says_it_outright(clue: Clue) -> bool:
    """Recalling such a clue would only say its conclusion twice."""
    match clue:
        case clues.NoneOf() | clues.Different() | clues.OneOf(choices=[_]):
            return not clue.by_size
    return False


def _therefore(say: Translator, step: Step, findings: str) -> Line:
    if not step.premises:
        return say("deduction-so", findings=findings)
    return say("deduction-yet", premises=phrases.facts(say, step.premises), findings=findings)


def _edge(say: Translator, step: Step, findings: str) -> Line:
    first, last = step.findings[0].bottle, step.findings[-1].bottle
    side = "both" if first != last else "left" if first == 1 else "right"
    return say("deduction-edge", side=side, first=first, last=last, findings=findings)


def _twins(say: Translator, step: Step, findings: str) -> Line:
    if step.topic is None:
        return say("deduction-no-pair", findings=findings)
    if not step.premises:
        return say("deduction-only-pair", content=step.topic, findings=findings)
    premises = phrases.facts(say, step.premises)
    if step.rule is Rule.PAIR:
        return say("deduction-pair", premises=premises, findings=findings)
    return say("deduction-one-left", premises=premises, content=step.topic, findings=findings)


def _no_room(say: Translator, riddle: Riddle, step: Step, crowded_out: Content) -> Sentences:
    if step.premises:
        yield say("deduction-known", premises=phrases.facts(say, step.premises))
    yield say(
        "deduction-no-room",
        intruder=phrases.some(say, step.findings[0].content),
        bottles=phrases.any_bottle(say, [fact.bottle for fact in step.findings]),
        content=crowded_out,
        count=riddle.stock.of(crowded_out),
        findings=phrases.facts(say, step.findings),
    )


def _supposition(say: Translator, riddle: Riddle, step: Step) -> Sentences:
    """The supposition and the sentence just before are fresh in the mind, and are not repeated."""
    supposed = tuple(fact.opposite() for fact in step.findings)
    yield say("deduction-suppose", fact=phrases.facts(say, supposed))
    *links, last = step.refutation
    in_mind = supposed
    for position, link in enumerate(links, 1):
        parts: dict[str, Argument] = {
            "position": position,
            "findings": phrases.facts(say, link.findings),
            "reason": _reason(say, riddle, link),
        }
        unsaid = [fact for fact in link.premises if fact not in in_mind]
        if link.clue and unsaid:
            yield say("deduction-then-since", premises=phrases.facts(say, unsaid), **parts)
        else:
            yield say("deduction-then", **parts)
        in_mind = supposed + link.findings
    yield _contradiction(say, riddle, last, in_mind)
    yield say("deduction-so", findings=phrases.facts(say, step.findings))


def _reason(say: Translator, riddle: Riddle, link: Step) -> str:
    if link.clue:
        return say.text("deduction-by-clue", number=link.clue)
    if link.rule is Rule.LAST_CANDIDATE:
        return say.text("deduction-by-elimination")
    content, holders = link.findings[0].content, _holders(riddle, link)
    if link.rule is Rule.USED_UP:
        bottles = phrases.bottles(say, holders)
        return say.text("deduction-by-used-up", content=content, bottles=bottles)
    numbers = phrases.numbers(say, holders)
    return say.text(
        "deduction-by-places-left", content=content, count=len(holders), numbers=numbers
    )


def _contradiction(say: Translator, riddle: Riddle, last: Step, in_mind: tuple[Fact, ...]) -> Line:
    (absurd,) = last.findings
    clashing = (*last.premises, absurd.opposite())
    if last.clue:
        if unsaid := [fact for fact in clashing if fact not in in_mind]:
            facts = phrases.facts(say, unsaid)
            return say("deduction-breaks-clue-since", number=last.clue, facts=facts)
        return say("deduction-breaks-clue", number=last.clue)
    if last.rule is Rule.LAST_CANDIDATE:
        return say("deduction-nothing-left", bottle=absurd.bottle)
    facts = phrases.facts(say, clashing)
    if last.rule is Rule.USED_UP:
        return say("deduction-too-many", facts=facts)
    count = riddle.stock.of(absurd.content)
    return say("deduction-too-few", facts=facts, content=absurd.content, count=count)
