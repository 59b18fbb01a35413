"""A deduction in words: the clue recalled, the facts it rests on, and the conclusion in bold."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from bot.chat.text import Line
from bot.chat.translator import Argument, Translator
from bot.games.potions import phrases
from bot.games.potions.clue_lines import clause
from solvers.potions import CLASSIC, Clue, Deduction, Riddle, clues
from solvers.potions.deduction import Step
from solvers.potions.demands import Needs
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
        stated = _by_size(say, riddle, step, clue) or findings
        yield say("deduction-stated", number=number, findings=stated)
        return
    yield say("deduction-recall", number=number, clue=clause(say, riddle, clue, numbered=True))
    match step.rule, clue:
        case Rule.EDGE, _:
            yield _edge(say, step, findings)
        case Rule.PAIR | Rule.NO_PAIR, _:
            yield _twins(say, riddle, step, findings)
        case Rule.NO_PARTNER, clues.Gap():
            yield _places_needed(say, riddle, step, clue)
            yield say(
                "deduction-but", premises=phrases.facts(say, step.premises), findings=findings
            )
        case Rule.NO_PARTNER, clues.AboutContents():
            yield from _no_neighbour(say, riddle, step, clue)
        case Rule.FORCED, clues.Beside():
            holders = [fact.bottle for fact in step.premises if fact.holds]
            yield _therefore(say, step, findings, _only_neighbours(say, riddle, holders))
        case Rule.NO_ROOM, _ if step.topic:
            yield from _no_room(say, riddle, step, clue, step.topic)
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
            return True
    return False


def _by_size(say: Translator, riddle: Riddle, step: Step, clue: Clue) -> str | None:
    """What a clue states, with the bottles named as it names them, if that is by size."""
    if not (isinstance(clue, clues.AboutBottles) and clue.by_size):
        return None
    found = [fact.bottle for fact in step.findings]
    bottles = tuple(bottle for bottle in clue.bottles if bottle in found)
    fact = step.findings[0]
    stated = clue if fact.holds else clues.NoneOf(bottles, fact.content, by_size=True)
    return clause(say, riddle, stated, numbered=True)


def _therefore(say: Translator, step: Step, findings: str, remarks: Sequence[str] = ()) -> Line:
    if not step.premises:
        return say("deduction-so", findings=findings)
    premises = phrases.joined(say, [phrases.facts(say, step.premises), *remarks])
    return say("deduction-yet", premises=premises, findings=findings)


def _only_neighbours(say: Translator, riddle: Riddle, bottles: Sequence[int]) -> list[str]:
    ends = {1: 2, riddle.bottles: riddle.bottles - 1}
    return [
        say.text("deduction-only-neighbour", bottle=bottle, neighbour=ends[bottle])
        for bottle in bottles
        if bottle in ends
    ]


def _no_neighbour(
    say: Translator, riddle: Riddle, step: Step, clue: clues.AboutContents
) -> Sentences:
    bottles = [fact.bottle for fact in step.findings]
    remarks = _only_neighbours(say, riddle, bottles) if isinstance(clue, clues.Beside) else []
    yield say(
        "deduction-no-neighbour",
        premises=phrases.joined(say, [phrases.facts(say, step.premises), *remarks]),
        bottles=phrases.bottles(say, bottles),
        count=len(bottles),
        lack=_lack(say, clue, len(bottles)),
    )
    yield say("deduction-so", findings=phrases.facts(say, step.findings))


def _lack(say: Translator, clue: clues.AboutContents, count: int) -> str:
    """What bottles do not have, though the clue asks for it: `poison beside them`."""
    match clue:
        case clues.Neighbour(side=side):
            return say.text("deduction-lack-side", content=clue.other, side=side, count=count)
        case clues.Flanked():
            return say.text("deduction-lack-flanks", content=clue.other)
    return say.text("deduction-lack-beside", content=clue.other, count=count)


def _places_needed(say: Translator, riddle: Riddle, step: Step, clue: Clue) -> Line:
    """For each place that is ruled out for one potion, where the other would have to be."""
    places: dict[Bottles, list[int]] = {}
    for need in clue.demands(riddle.stock.shelf):
        if isinstance(need, Needs) and Fact(need.bottle, need.content, False) in step.findings:
            places.setdefault(need.partners, []).append(need.bottle)
    cases = [
        say.text(
            "deduction-place-needed",
            position=position,
            content=step.findings[0].content,
            other=phrases.some(say, step.premises[0].content),
            here=phrases.numbers(say, here, "or"),
            there=phrases.numbers(say, there, "or"),
        )
        for position, (there, here) in enumerate(places.items(), 1)
    ]
    return say("deduction-places-needed", cases=say.text("deduction-separator").join(cases))


def _edge(say: Translator, step: Step, findings: str) -> Line:
    first, last = step.findings[0].bottle, step.findings[-1].bottle
    side = "both" if first != last else "left" if first == 1 else "right"
    return say("deduction-edge", side=side, first=first, last=last, findings=findings)


def _twins(say: Translator, riddle: Riddle, step: Step, findings: str) -> Line:
    if step.topic is None:
        return say("deduction-no-pair", findings=findings)
    if not step.premises:
        return say("deduction-only-pair", content=step.topic, findings=findings)
    premises = phrases.facts(say, step.premises)
    if step.rule is Rule.PAIR:
        # "In pairs" is the classic's own phrase, and is odd of a larger stock.
        key = "deduction-pair" if riddle.stock == CLASSIC.stock else "deduction-several"
        return say(key, premises=premises, findings=findings)
    return say("deduction-one-left", premises=premises, content=step.topic, findings=findings)


def _no_room(
    say: Translator, riddle: Riddle, step: Step, clue: Clue, crowded_out: Content
) -> Sentences:
    if step.premises:
        yield say("deduction-known", premises=phrases.facts(say, step.premises))
    bottles = [fact.bottle for fact in step.findings]
    parts: dict[str, Argument] = {
        "content": crowded_out,
        "count": riddle.stock.of(crowded_out),
        "findings": phrases.facts(say, step.findings),
    }
    match clue:
        case clues.Before():
            side = "right" if crowded_out == clue.other else "left"
            numbers = phrases.numbers(say, bottles, "or")
            yield say("deduction-no-room-on-side", side=side, numbers=numbers, **parts)
        case clues.Between(bottles=[middle]):
            side = "right" if bottles[0] < middle else "left"
            yield say("deduction-no-room-on-side", side=side, numbers=middle, **parts)
        case _:
            intruder = phrases.some(say, step.findings[0].content)
            places = phrases.any_bottle(say, bottles)
            yield say("deduction-no-room", intruder=intruder, bottles=places, **parts)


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
    (absurd,) = last.findings
    clashing = (*last.premises, absurd.opposite())
    if last.clue:
        if unsaid := [fact for fact in clashing if fact not in in_mind]:
            yield say("deduction-reminder", facts=phrases.facts(say, unsaid))
        fault = _fault(say, riddle.clues[last.clue - 1], clashing)
        yield say("deduction-breaks-clue", fault=fault, number=last.clue)
    else:
        yield _breaks_stock(say, riddle, last, clashing)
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


def _fault(say: Translator, clue: Clue, clashing: tuple[Fact, ...]) -> str:
    """How these facts break the clue, and at which bottles."""
    held = sorted(fact for fact in clashing if fact.holds)
    match clue, held:
        case clues.Exactly(bottles, content), _:
            among = phrases.bottles(say, bottles)
            key = "deduction-fault-too-many" if held else "deduction-fault-too-few"
            return say.text(key, bottles=among, content=content)
        case clues.Twins(bottles), _:
            return say.text("deduction-fault-twins", bottles=phrases.bottles(say, bottles))
        case clues.Different(bottles), [_, _]:
            return say.text("deduction-fault-different", bottles=phrases.bottles(say, bottles))
        case clues.Between(bottles=[middle]), [_, _]:
            return say.text("deduction-fault-between", bottle=middle)
        case clues.Gap(), [potion, *_]:
            return say.text("deduction-fault-gap", bottle=potion.bottle, content=potion.content)
        case clues.Apart() | clues.Before(), [left, right]:
            return say.text(
                "deduction-fault-apart"
                if isinstance(clue, clues.Apart)
                else "deduction-fault-order",
                left=left.bottle,
                first=phrases.bare(say, left.content),
                right=right.bottle,
                second=phrases.bare(say, right.content),
            )
        case clues.AboutContents(), [needy]:
            lack = _lack(say, clue, 1)
            return say.text("deduction-fault-lack", bottle=needy.bottle, lack=lack)
    return phrases.facts(say, clashing)


def _breaks_stock(say: Translator, riddle: Riddle, last: Step, clashing: tuple[Fact, ...]) -> Line:
    (absurd,) = last.findings
    if last.rule is Rule.LAST_CANDIDATE:
        return say("deduction-nothing-left", bottle=absurd.bottle)
    facts = phrases.facts(say, clashing)
    if last.rule is Rule.USED_UP:
        return say("deduction-too-many", facts=facts)
    count = riddle.stock.of(absurd.content)
    return say("deduction-too-few", facts=facts, content=absurd.content, count=count)
