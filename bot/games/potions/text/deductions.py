"""Why a step of reasoning holds, in a few words, for a reader who has just been given its clue."""

from bot.games.potions.text import phrases
from bot.games.potions.text.background import Background
from bot.text.styles import Line, plain
from bot.text.translator import Argument, Translator
from solvers.potions import Clue, Riddle, clues, size_clues
from solvers.potions.constraints import Requires
from solvers.potions.deduction import ReasoningStep
from solvers.potions.fact_sets import unpack
from solvers.potions.inference_rules import Rule, overlap
from solvers.potions.shelf import DRINKS, POTIONS, Bottles, Content, Fact, without

_ALWAYS_RECALLED = (Rule.PAIR, Rule.NO_PARTNER, Rule.ELSEWHERE)
_COUNTING = (Rule.COUNT_SHORT, Rule.ELSEWHERE, Rule.OVERLAP)


def argued(
    say: Translator, background: Background, step: ReasoningStep, *, recalls: bool, cites: bool
) -> Line:
    """Return a step as a sentence with no full stop.

    It `recalls` premises that have not just been told, and `cites` a clue not just quoted.
    """
    riddle = background.riddle
    cited = [background.clue(number) for number in step.clues]
    if _says_twins_are_no_potions(step):
        names = background.names(say, step.clues)
        return say("deduction-twins-no-potion", cites=int(cites), clues=names)
    # "It can only be in…" must not name a place that the clue, or an earlier step, has ruled out.
    clue = cited[0] if step.rule is Rule.STATED else None
    is_whole = (
        isinstance(clue, clues.Among) and len(clue.bottles) + len(step.findings) == riddle.bottles
    )
    shelf = riddle.stock.shelf if is_whole else ()
    findings = phrases.facts(say, step.findings, shelf, known=unpack(background.known), brief=True)
    numbers = say.text(
        "deduction-by-clue", count=len(step.clues), clues=background.names(say, step.clues)
    )
    citation = plain(f" ({numbers})") if cites else ()
    if not cited:
        return _from_stock(say, riddle, step, findings)
    # Beside a reason of its own, a step would puzzle without the facts that it applies to.
    recalls |= step.rule in _ALWAYS_RECALLED or isinstance(cited[0], size_clues.BesideSize)
    known = [_premises(say, background, step)] if recalls and step.premises else []
    if step.rule is Rule.EDGE and isinstance(cited[0], size_clues.BesideSize):
        findings = phrases.same_bottles(say, step.findings)
    if step.rule is Rule.ELSEWHERE and _counts_it_all(riddle, cited[0]):
        content = step.findings[0].content
        reasons, citation = [say.text("deduction-nowhere-else", clue=numbers, content=content)], ()
    elif len(cited) == 1:
        reasons = _from_clue(say, riddle, step, cited[0], known)
    else:
        reasons, citation = [_from_two_counts(say, background, step), *known], ()
    if reasons:
        premises = phrases.joined(say, reasons)
        return say("deduction-since", premises=premises, findings=findings) + citation
    if cites:  # In full, or the bottle's number would run into the clue's.
        findings = phrases.facts(say, step.findings, shelf)
        return say("deduction-so-by", clues=numbers, findings=findings)
    return say("deduction-so", findings=findings)


def _premises(say: Translator, background: Background, step: ReasoningStep) -> str:
    """Return what a step rests on. A count within some bottles says nothing of the others."""
    if step.rule in _COUNTING:
        return phrases.facts(say, step.premises, brief=step.rule is not Rule.COUNT_SHORT)
    return background.recalled(say, step.premises)


def _counts_it_all(riddle: Riddle, clue: Clue) -> bool:
    return isinstance(clue, clues.Exactly) and clue.total == riddle.stock.of(clue.content)


def _from_two_counts(say: Translator, background: Background, step: ReasoningStep) -> str:
    """Return what two clues that count one content say of the bottles that they do not share."""
    tally = overlap(background.riddle.stock, *map(background.clue, step.clues))
    assert tally
    counted = {
        background.name(number): set(clue.bottles)
        for number in step.clues
        if isinstance(clue := background.clue(number), clues.AboutBottles)
    }
    inner, outer = sorted(counted, key=lambda name: len(counted[name]))
    key = (
        "deduction-overlap-within" if counted[inner] & counted[outer] else "deduction-overlap-apart"
    )
    return say.text(
        "deduction-overlap" if step.premises else key,
        content=tally.content,
        count=tally.total,
        bottles=phrases.brief_bottles(say, tally.bottles),
        clues=background.names(say, step.clues),
        inner=inner,
        outer=outer,
    )


def _says_twins_are_no_potions(step: ReasoningStep) -> bool:
    """Return whether a step only rules potions out of twins.

    It is then told as "twins are no potions", even if it finds just a part of that.
    """
    return step.rule is Rule.NO_PAIR and all(each.content in POTIONS for each in step.findings)


def holders(riddle: Riddle, step: ReasoningStep) -> Bottles:
    """Return the bottles that hold the whole stock of a content, by a step that counts it."""
    cited = tuple(fact.bottle for fact in step.premises)
    return cited if step.rule is Rule.USED_UP else without(riddle.stock.shelf, *cited)


def _from_stock(say: Translator, riddle: Riddle, step: ReasoningStep, findings: str) -> Line:
    content, places = step.findings[0].content, holders(riddle, step)
    match step.rule:
        case Rule.USED_UP:
            return say("deduction-used-up", content=content, findings=findings)
        case Rule.PLACES_LEFT if len(places) == 1:
            return say("deduction-last-place", content=content, bottle=places[0])
        case Rule.PLACES_LEFT:
            bottles = phrases.brief_bottles(say, places)
            return say("deduction-places-left", content=content, bottles=bottles)
        case Rule.RESERVED if content in DRINKS:
            bottles = phrases.brief_bottles(say, places)
            return say("deduction-reserved-potions", bottles=bottles, findings=findings)
        case Rule.RESERVED:
            bottles = phrases.bottles(say, without(riddle.stock.shelf, *places))
            return say("deduction-reserved-bottles", bottles=bottles, findings=findings)
    return say("deduction-elimination", findings=findings)


def _from_clue(
    say: Translator, riddle: Riddle, step: ReasoningStep, clue: Clue, known: list[str]
) -> list[str]:
    """Return the clauses that lead from a clue to a step's findings. Often the clue is enough."""
    bottles, content = sorted({fact.bottle for fact in step.findings}), step.findings[0].content
    match step.rule, clue:
        case Rule.EDGE, clues.Gap():
            return [say.text("deduction-no-distance")]
        case Rule.EDGE, size_clues.BesideSize(size=size):
            named = phrases.bottles(say, bottles)
            return [say.text("deduction-no-larger", bottles=named, count=len(bottles), size=size)]
        case Rule.PAIR, _:
            return [*known, say.text("deduction-pair", drinks=len(riddle.stock.paired))]
        case Rule.NO_PAIR, _ if content in DRINKS:
            return [*known, say.text("deduction-one-left", content=content)]
        case Rule.NO_PARTNER | Rule.FORCED, size_clues.BesideSize():
            return [*known, *_only_partners(say, riddle, clue, step)]
        case Rule.NO_ROOM, _ if step.topic:
            return _no_room(say, riddle, step, clue, step.topic, known)
        case Rule.ELSEWHERE, clues.Exactly():
            return _elsewhere(say, riddle, step, clue, known)
    return known


def _elsewhere(
    say: Translator, riddle: Riddle, step: ReasoningStep, clue: clues.Exactly, known: list[str]
) -> list[str]:
    content, left = clue.content, riddle.stock.of(clue.content) - clue.total
    if found := [fact.bottle for fact in step.premises if fact.holds]:
        bottles = phrases.brief_bottles(say, found)
        return [say.text("deduction-others-found", content=content, count=left, bottles=bottles)]
    rest = phrases.brief_bottles(say, without(riddle.stock.shelf, *clue.bottles))
    return [say.text("deduction-elsewhere", content=content, count=left, bottles=rest), *known]


def _only_partners(
    say: Translator, riddle: Riddle, clue: size_clues.BesideSize, step: ReasoningStep
) -> list[str]:
    """Return remarks on why only one of a bottle's two neighbours was looked at."""
    in_need = {*step.premises, *(fact.opposite() for fact in step.findings)}
    needs = (each for each in clue.constraints(riddle.stock.shelf) if isinstance(each, Requires))
    return [
        say.text("deduction-only-neighbour", bottle=bottle, neighbour=partners[0], size=clue.size)
        for bottle, content, partners, _ in needs
        if len(partners) == 1 and Fact(bottle, content, True) in in_need
        if 1 < bottle < riddle.bottles
    ]


def _no_room(
    say: Translator,
    riddle: Riddle,
    step: ReasoningStep,
    clue: Clue,
    crowded_out: Content,
    known: list[str],
) -> list[str]:
    bottles, count = [fact.bottle for fact in step.findings], riddle.stock.of(crowded_out)
    parts: dict[str, Argument] = {"content": crowded_out, "count": count}
    # That a potion cannot be on one side is all that the premises come to.
    needed = [] if crowded_out in POTIONS else known
    is_at_an_end = count == 1 and not step.premises
    match clue:
        case clues.Before() if is_at_an_end:
            return []
        case size_clues.Smaller() if is_at_an_end:
            size = "largest" if crowded_out == clue.other else "smallest"
            return [say.text("deduction-extreme", bottle=bottles[0], size=size)]
        case clues.Before():
            # If there is too little room beside the bottle that leaves most, so there is for all.
            side, bottle = (
                ("right", min(bottles)) if crowded_out == clue.other else ("left", max(bottles))
            )
            return [
                *needed,
                say.text("deduction-no-room-on-side", side=side, bottle=bottle, **parts),
            ]
        case clues.Between(bottles=[middle]):
            side = "right" if bottles[0] < middle else "left"
            return [say.text("deduction-no-room-on-side", side=side, bottle=middle, **parts)]
        case size_clues.Smaller():
            size = "large" if crowded_out == clue.other else "small"
            places = phrases.any_bottle(say, bottles)
            return [
                *known,
                say.text("deduction-no-room-in-size", size=size, bottles=places, **parts),
            ]
        case clues.Gap():
            return known
    intruder, places = phrases.some(say, step.findings[0].content), phrases.any_bottle(say, bottles)
    return [*known, say.text("deduction-no-room", intruder=intruder, bottles=places, **parts)]
