"""Reasoning by trial, in words: a supposition and how it fails, or two cases that agree."""

from collections.abc import Iterator

from bot.games.potions.text import phrases
from bot.games.potions.text.deductions import holders, lack
from bot.text.styles import Line
from bot.text.translator import Argument, Translator
from solvers.potions import Clue, Riddle, clues, size_clues
from solvers.potions.deduction import Branch, ReasoningStep
from solvers.potions.inference_rules import Rule
from solvers.potions.shelf import Fact


def sentences(say: Translator, riddle: Riddle, step: ReasoningStep) -> Iterator[Line]:
    findings = phrases.facts(say, step.findings)
    if step.rule is Rule.SUPPOSITION:
        yield from _supposition(say, riddle, *step.branches)
        yield say("deduction-so", findings=findings)
        return
    first, second = (phrases.facts(say, [branch.supposed]) for branch in step.branches)
    yield say("deduction-cases", first=first, second=second)
    for fact, branch in zip((first, second), step.branches, strict=True):
        consequences = _consequences(say, riddle, branch) or findings
        yield say("deduction-case", fact=fact, consequences=consequences)
    yield say("deduction-either-way", findings=findings)


def _step_parts(say: Translator, riddle: Riddle, branch: Branch) -> Iterator[dict[str, Argument]]:
    """Yield the message arguments of each step of a branch.

    The supposed fact and the findings just before are left out, since the reader has just seen
    them.
    """
    in_mind: tuple[Fact, ...] = (branch.supposed,)
    for link in branch.steps:
        parts: dict[str, Argument] = {
            "findings": phrases.facts(say, link.findings, riddle.stock.shelf),
            "reason": _reason(say, riddle, link),
        }
        if link.clues and (unsaid := [fact for fact in link.premises if fact not in in_mind]):
            parts["premises"] = phrases.facts(say, unsaid, riddle.stock.shelf)
        yield parts
        in_mind = (branch.supposed, *link.findings)


def _consequences(say: Translator, riddle: Riddle, branch: Branch) -> str:
    text = ""
    for parts in _step_parts(say, riddle, branch):
        key = "deduction-consequence-since" if "premises" in parts else "deduction-consequence"
        link = say.text(key, **parts)
        text = say.text("deduction-consequences", first=text, second=link) if text else link
    return text


def _supposition(say: Translator, riddle: Riddle, branch: Branch) -> Iterator[Line]:
    yield say("deduction-suppose", fact=phrases.facts(say, [branch.supposed]))
    *links, last = branch.steps
    for position, parts in enumerate(
        _step_parts(say, riddle, branch._replace(steps=tuple(links))), 1
    ):
        key = "deduction-then-since" if "premises" in parts else "deduction-then"
        yield say(key, position=position, **parts)
    (contradiction,) = last.findings
    clashing = (*last.premises, contradiction.opposite())
    if not last.clues:
        yield _breaks_stock(say, riddle, last, clashing)
        return
    fault = _fault(say, riddle.clues[last.clues[0] - 1], clashing)
    in_mind = (branch.supposed, *(links[-1].findings if links else ()))
    if unsaid := [fact for fact in clashing if fact not in in_mind]:
        premises = phrases.facts(say, unsaid, riddle.stock.shelf)
        fault = say.text("deduction-fault-since", premises=premises, fault=fault)
    yield say("deduction-breaks-clue", fault=fault, number=last.clues[0])


def _reason(say: Translator, riddle: Riddle, link: ReasoningStep) -> str:
    if link.clues:
        return say.text("deduction-by-clue", number=link.clues[0])
    if link.rule is Rule.LAST_CANDIDATE:
        return say.text("deduction-by-elimination")
    content, places = link.findings[0].content, holders(riddle, link)
    if link.rule is Rule.USED_UP:
        bottles = phrases.bottles(say, places)
        return say.text("deduction-by-used-up", content=content, bottles=bottles)
    numbers = phrases.numbers(say, places)
    return say.text("deduction-by-places-left", content=content, count=len(places), numbers=numbers)


def _fault(say: Translator, clue: Clue, clashing: tuple[Fact, ...]) -> str:
    """Return a phrase for how these facts break the clue, and at which bottles."""
    held = sorted(fact for fact in clashing if fact.holds)
    match clue, held:
        case clues.Count(bottles, content), _:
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
        case clues.AboutContents(), [left, right]:
            return _misplaced_pair(say, clue, left, right)
        case clues.AboutContents(), [needy]:
            return say.text("deduction-fault-lack", bottle=needy.bottle, lack=lack(say, clue, 1))
    return phrases.facts(say, clashing)


def _misplaced_pair(say: Translator, clue: clues.AboutContents, left: Fact, right: Fact) -> str:
    key = "deduction-fault-order" if isinstance(clue, clues.Before) else "deduction-fault-apart"
    if isinstance(clue, size_clues.Smaller):
        key = "deduction-fault-size"
        left, right = (left, right) if left.content == clue.content else (right, left)
    first, second = (phrases.bare(say, fact.content) for fact in (left, right))
    return say.text(key, left=left.bottle, first=first, right=right.bottle, second=second)


def _breaks_stock(
    say: Translator, riddle: Riddle, last: ReasoningStep, clashing: tuple[Fact, ...]
) -> Line:
    (contradiction,) = last.findings
    if last.rule is Rule.LAST_CANDIDATE:
        return say("deduction-nothing-left", bottle=contradiction.bottle)
    facts = phrases.facts(say, clashing, riddle.stock.shelf)
    if last.rule is Rule.USED_UP:
        return say("deduction-too-many", facts=facts)
    count = riddle.stock.of(contradiction.content)
    return say("deduction-too-few", facts=facts, content=contradiction.content, count=count)
