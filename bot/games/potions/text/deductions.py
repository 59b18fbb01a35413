"""A step of reasoning in words: the clue recalled, the facts used, and the conclusion in bold."""

from collections.abc import Iterator, Sequence

from bot.games.potions.text import phrases
from bot.games.potions.text.clues import clause, reach
from bot.text.styles import Line
from bot.text.translator import Argument, Translator
from solvers.potions import CLASSIC, Clue, Riddle, clues, size_clues
from solvers.potions.constraints import Requires
from solvers.potions.deduction import ReasoningStep
from solvers.potions.inference_rules import Rule, overlap
from solvers.potions.shelf import DRINKS, POTIONS, Bottles, Content, Fact, without

Sentences = Iterator[Line]
_TOO_MANY_TO_LIST = 6


def sentences(say: Translator, riddle: Riddle, step: ReasoningStep, recalls: bool) -> Sentences:
    """Yield the sentences of one step of reasoning.

    `recalls` is false when the step before used the same clue, or none either.
    """
    is_broad = step.rule is Rule.STATED or len(step.findings) >= _TOO_MANY_TO_LIST
    findings = phrases.facts(say, step.findings, riddle.stock.shelf if is_broad else ())
    cited = [riddle.clues[number - 1] for number in step.clues]
    last = step.findings[-1]
    if step.rule is Rule.LAST_CANDIDATE and not recalls and last.content in POTIONS:
        yield say("deduction-all-that-is-left", bottle=last.bottle, content=last.content)
        return
    if not cited:
        yield _from_stock(say, riddle, step, findings)
        return
    if step.rule is Rule.STATED and _states_its_conclusion(cited[0]):
        yield say("deduction-stated", number=step.clues[0], findings=_clue_text(say, riddle, step))
        return
    for number, clue in zip(step.clues, cited, strict=True) if recalls else ():
        yield say("deduction-recall", number=number, clue=clause(say, riddle, clue, numbered=True))
    if len(cited) == 1:
        yield from _from_clue(say, riddle, step, cited[0], findings)
    elif tally := overlap(riddle.stock, *cited):
        bottles = phrases.bottles(say, tally.bottles)
        yield say("deduction-overlap", bottles=bottles, content=tally.content, count=tally.total)
        yield _therefore(say, riddle, step, findings)


def holders(riddle: Riddle, step: ReasoningStep) -> Bottles:
    """Return the bottles that hold the whole stock of a content, by a step that counts it."""
    cited = tuple(fact.bottle for fact in step.premises)
    return cited if step.rule is Rule.USED_UP else without(riddle.stock.shelf, *cited)


def lack(say: Translator, clue: clues.AboutContents, count: int) -> str:
    """Return a phrase for what a clue needs and bottles lack, such as `poison beside them`."""
    content = clue.other
    match clue:
        case clues.Sided(side=side):
            return say.text(
                "deduction-lack-side", content=content, side=side, reach=reach(clue), count=count
            )
        case clues.Flanked():
            return say.text("deduction-lack-flanks", content=content)
        case size_clues.BesideSize(size=size):
            return say.text("deduction-lack-larger", content=content, size=size, count=count)
    return say.text("deduction-lack-beside", content=content, count=count)


def _from_stock(say: Translator, riddle: Riddle, step: ReasoningStep, findings: str) -> Line:
    content, places = step.findings[0].content, holders(riddle, step)
    match step.rule, places:
        case Rule.USED_UP, _:
            return say("deduction-used-up", content=content, bottles=phrases.bottles(say, places))
        case Rule.PLACES_LEFT, [bottle]:
            return say("deduction-last-place", content=content, bottle=bottle)
        case Rule.PLACES_LEFT, _:
            return say(
                "deduction-places-left",
                content=content,
                count=len(places),
                bottles=phrases.bottles(say, places),
                findings=findings,
            )
        case Rule.RESERVED, _ if content in DRINKS:
            bottles = phrases.bottles(say, places)
            return say("deduction-reserved-potions", bottles=bottles, findings=findings)
        case Rule.RESERVED, _:
            bottles = phrases.bottles(say, without(riddle.stock.shelf, *places))
            return say("deduction-reserved-bottles", bottles=bottles, findings=findings)
    count = len(step.findings)
    premises = phrases.facts(say, step.premises)
    if content in DRINKS:
        same = phrases.are(say, say.text("riddle-same-bottles", count=count), count, content)
        return say("deduction-since", premises=premises, findings=same)
    return say("deduction-elimination", findings=findings)


def _from_clue(
    say: Translator, riddle: Riddle, step: ReasoningStep, clue: Clue, findings: str
) -> Sentences:
    bottles = [fact.bottle for fact in step.findings]
    match step.rule, clue:
        case Rule.EDGE | Rule.NO_PARTNER, clues.Gap():
            yield from _known(say, riddle, step)
            other: Content = "back" if step.findings[0].content == "forward" else "forward"
            places = phrases.of_any_bottle(say, sorted(set(bottles)))
            yield say("deduction-no-distance", content=other, bottles=places, findings=findings)
        case Rule.EDGE, _:
            yield _edge(say, clue, bottles, findings)
        case Rule.PAIR | Rule.NO_PAIR, _:
            yield _twins(say, riddle, step, findings)
        case Rule.NO_PARTNER, clues.AboutContents():
            denied = [fact.opposite() for fact in step.findings]
            premises = [
                phrases.facts(say, step.premises),
                *_only_partners(say, riddle, clue, denied),
            ]
            yield say(
                "deduction-no-neighbour",
                premises=phrases.joined(say, premises),
                bottles=phrases.bottles(say, bottles),
                count=len(bottles),
                lack=lack(say, clue, len(bottles)),
            )
            yield say("deduction-so", findings=findings)
        case Rule.FORCED, _:
            remarks = _only_partners(say, riddle, clue, step.premises)
            yield _therefore(say, riddle, step, findings, remarks)
        case Rule.NO_ROOM, _ if step.topic:
            yield from _known(say, riddle, step)
            yield _no_room(say, riddle, step, clue, step.topic, findings)
        case Rule.ELSEWHERE, clues.Exactly(content=content, total=total):
            yield say(
                "deduction-elsewhere", content=content, count=riddle.stock.of(content) - total
            )
            yield _therefore(say, riddle, step, findings)
        case _:
            yield _therefore(say, riddle, step, findings)


def _states_its_conclusion(clue: Clue) -> bool:
    """Return whether recalling this clue would only say its conclusion twice."""
    plain = clues.NoneOf | clues.Different | clues.OneOf | clues.Among
    return isinstance(clue, plain) and not isinstance(clue, size_clues.Peak)


def _clue_text(say: Translator, riddle: Riddle, step: ReasoningStep) -> str:
    clue = riddle.clues[step.clues[0] - 1]
    if isinstance(clue, clues.Different) and clue.neither:
        clue = clues.NoneOf(clue.bottles, clue.neither, by_size=clue.by_size)
    return clause(say, riddle, clue, numbered=True)


def _known(say: Translator, riddle: Riddle, step: ReasoningStep) -> Sentences:
    if step.premises:
        yield say("deduction-known", premises=phrases.facts(say, step.premises, riddle.stock.shelf))


def _therefore(
    say: Translator, riddle: Riddle, step: ReasoningStep, findings: str, remarks: Sequence[str] = ()
) -> Line:
    if not step.premises:
        return say("deduction-so", findings=findings)
    premises = [phrases.facts(say, step.premises, riddle.stock.shelf), *remarks]
    return say("deduction-since", premises=phrases.joined(say, premises), findings=findings)


def _only_partners(say: Translator, riddle: Riddle, clue: Clue, held: Sequence[Fact]) -> list[str]:
    """Return remarks on why only one neighbour was looked at, where the clue allows either."""
    if not isinstance(clue, clues.Beside | size_clues.BesideSize):
        return []
    size = clue.size if isinstance(clue, size_clues.BesideSize) else "any"
    needs = (each for each in clue.constraints(riddle.stock.shelf) if isinstance(each, Requires))
    return [
        say.text("deduction-only-neighbour", bottle=bottle, neighbour=partners[0], size=size)
        for bottle, content, partners, _ in needs
        if len(partners) == 1 and Fact(bottle, content, True) in held
    ]


def _edge(say: Translator, clue: Clue, bottles: list[int], findings: str) -> Line:
    if isinstance(clue, size_clues.BesideSize):
        return say(
            "deduction-no-larger",
            bottles=phrases.bottles(say, bottles),
            count=len(bottles),
            size=clue.size,
            findings=findings,
        )
    first, last = bottles[0], bottles[-1]
    side = "both" if first != last else "left" if first == 1 else "right"
    return say("deduction-edge", side=side, first=first, last=last, findings=findings)


def _twins(say: Translator, riddle: Riddle, step: ReasoningStep, findings: str) -> Line:
    if step.topic is None and not set(DRINKS) & {fact.content for fact in step.findings}:
        return say("deduction-no-pair", findings=findings)
    if not step.premises:
        return say("deduction-only-pair", content=riddle.stock.paired[0], findings=findings)
    premises = phrases.facts(say, step.premises)
    if step.rule is Rule.PAIR:
        # "In pairs" is the classic's own phrase, and is odd of a larger stock.
        key = "deduction-pair" if riddle.stock == CLASSIC.stock else "deduction-several"
        return say(key, premises=premises, findings=findings)
    content = step.findings[0].content
    return say("deduction-one-left", premises=premises, content=content, findings=findings)


def _no_room(
    say: Translator,
    riddle: Riddle,
    step: ReasoningStep,
    clue: Clue,
    crowded_out: Content,
    findings: str,
) -> Line:
    bottles = [fact.bottle for fact in step.findings]
    parts: dict[str, Argument] = {
        "content": crowded_out,
        "count": riddle.stock.of(crowded_out),
        "findings": findings,
    }
    match clue:
        case clues.Before():
            side = "right" if crowded_out == clue.other else "left"
            places = phrases.of_any_bottle(say, bottles)
            return say("deduction-no-room-on-side", side=side, bottles=places, **parts)
        case clues.Between(bottles=[middle]):
            side = "right" if bottles[0] < middle else "left"
            places = phrases.of_any_bottle(say, [middle])
            return say("deduction-no-room-on-side", side=side, bottles=places, **parts)
        case size_clues.Smaller():
            size = "large" if crowded_out == clue.other else "small"
            places = phrases.any_bottle(say, bottles)
            return say("deduction-no-room-in-size", size=size, bottles=places, **parts)
    intruder = phrases.some(say, step.findings[0].content)
    places = phrases.any_bottle(say, bottles)
    return say("deduction-no-room", intruder=intruder, bottles=places, **parts)
