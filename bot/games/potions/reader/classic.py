"""Recognising the classic riddle from its ideas, however they are worded.

An idea is a few notions that stand together, with no other notion among them. Only a text that has
every idea is the classic, and what the grammar has read for sure is never overruled.
"""

from collections.abc import Sequence
from typing import NamedTuple

from bot.games.potions.reader.claims import Statement
from bot.games.potions.reader.passages import Passage, Status
from bot.games.potions.reader.tokens import notions
from solvers.potions import CLASSIC, Clue, Riddle
from solvers.potions.clues import Different, Neighbour, NoneOf, Twins
from solvers.potions.search import allowed_by, fitting

_LONGEST_IDEA = 9  # in notions
_ENDS = ("ends", "1 7", "1 -1")
_POISON_LEFT_OF_WINE = (
    *("poison left-of wine", "left-of wine poison", "wine right-of poison"),
    *("wine poison its-left", "wine its-left poison", "wine poison from-left"),
    *("poison wine whose-left", "wine whose-left poison", "poison from-left wine"),
)
_NUMBERING = ("1", "2", "3", "4")  # of its clues


class _Idea(NamedTuple):
    clue: Clue
    wordings: Sequence[str]  # Each lists notions that must all be there.
    tolerated: str  # the other notions that may be
    is_ordered: bool = False


class _Notion(NamedTuple):
    name: str
    passage: int  # its index
    sentence: int  # where it starts


def _ideas(shelf: Riddle) -> list[_Idea]:
    sizes = (shelf.largest or 0, shelf.smallest or 0)
    return [
        _Idea(
            Neighbour("wine", "poison", "left"),
            [
                e.replace("wine", wine)
                for e in _POISON_LEFT_OF_WINE
                for wine in ("wine", "harmless")
            ],
            "1 2 next-to least",
            is_ordered=True,
        ),
        _Idea(
            Different((1, 7)),
            [f"{ends} {unlike}" for ends in _ENDS for unlike in ("different", "not same")],
            "2 forward not",
        ),
        _Idea(NoneOf((1, 7), "forward"), [f"{e} forward not" for e in _ENDS], "2 different same"),
        _Idea(
            NoneOf(sizes, "poison", by_size=True),
            ("large small poison not", "large small harmless"),
            "2 different",
        ),
        _Idea(
            Twins((2, 6)),
            ("2 from-left from-right same", "2 6 same", "2 -2 same", "2 ends same"),
            "different",
        ),
    ]


def recognised(passages: Sequence[Passage], shelf: Riddle) -> list[Passage] | None:
    """Return the passages with each idea read as its clue, or None unless they have every idea."""
    if shelf.stock != CLASSIC.stock or not (shelf.largest and shelf.smallest):
        return None
    ideas = _ideas(shelf)
    said = [
        _Notion(name, place, passage.sentence.start)
        for place, passage in enumerate(passages)
        for name in notions(passage.tokens)
    ]
    spans = {idea.clue: span for idea in ideas if (span := _span_of(idea, said))}
    explained = {place for span in spans.values() for place in _with_numbering(span, said)}
    unexplained = {each.passage for place, each in enumerate(said) if place not in explained}
    found = list(passages)
    for place in {said[each].passage for each in explained} - unexplained:
        if not _is_sure(passages[place]):
            kept = [e for e in passages[place].clues if _is_part_of_one(e, ideas)]
            found[place] = _read_as(passages[place], kept)
    for idea in ideas:
        if _says([clue for each in found for clue in each.clues], idea.clue):
            continue
        places = [said[each].passage for each in spans.get(idea.clue, ())]
        if not places or unexplained & set(places) or all(_is_sure(passages[e]) for e in places):
            return None
        found[places[-1]] = _read_as(found[places[-1]], [*found[places[-1]].clues, idea.clue])
    return found


def is_the_classic(riddle: Riddle) -> bool:
    """Return whether a riddle says what the classic does and no more, wherever its sizes stand."""
    if riddle.stock != CLASSIC.stock or not (riddle.largest and riddle.smallest):
        return False
    ideas = _ideas(riddle)
    says_no_more = all(_is_part_of_one(each, ideas) for each in _in_halves(riddle.clues))
    return says_no_more and all(_says(riddle.clues, idea.clue) for idea in ideas)


def _is_sure(passage: Passage) -> bool:
    refers = passage.reading and passage.reading.refers
    return passage.status is Status.SURE and not (passage.is_doubtful or refers)


def _read_as(passage: Passage, clues: Sequence[Clue]) -> Passage:
    statements: list[Statement] = [*passage.settings, *clues]
    return passage._replace(status=Status.SURE, statements=statements, fault=None)


def _span_of(idea: _Idea, said: Sequence[_Notion]) -> range | None:
    """Return where an idea stands among the notions, as far as its sentences keep to it."""
    names = [each.name for each in said]
    wordings = [each for each in idea.wordings if set(names).issuperset(each.split())]
    idea, known = idea._replace(wordings=wordings), {*" ".join(wordings).split()}
    for length in range(2, _LONGEST_IDEA + 1):
        for start in (each for each in range(len(said) - length + 1) if names[each] in known):
            end = start + length
            if allowed := _wording_of(idea, names[start:end]):
                while end < len(said) and _goes_on(said[end], said[end - 1], allowed):
                    end += 1
                while start and _goes_on(said[start - 1], said[start], allowed):
                    start -= 1
                return range(start, end)
    return None


def _goes_on(notion: _Notion, beside: _Notion, allowed: set[str]) -> bool:
    return notion.name in allowed and notion.sentence == beside.sentence


def _wording_of(idea: _Idea, names: list[str]) -> set[str] | None:
    """Find the wording that these notions fit, and return all that it allows, or else None."""
    for wording in map(str.split, idea.wordings):
        left, allowed = iter(names), {*wording, *idea.tolerated.split()}
        has_all = all(each in (left if idea.is_ordered else names) for each in wording)
        if has_all and allowed.issuperset(names):
            return allowed
    return None


def _with_numbering(span: range, said: Sequence[_Notion]) -> range:
    is_numbered = span.start and said[span.start - 1].name in _NUMBERING
    return range(span.start - 1, span.stop) if is_numbered else span


def _in_halves(clues: Sequence[Clue]) -> list[Clue]:
    """Return the clues, with `they differ, and neither is forward` as two."""
    halves: list[Clue] = []
    for clue in clues:
        if isinstance(clue, Different) and clue.neither:
            halves += [Different(clue.bottles), NoneOf(clue.bottles, clue.neither)]
        else:
            halves.append(clue)
    return halves


def _follows(clue: Clue, given: Clue) -> bool:
    return not allowed_by(CLASSIC.stock, given) & ~allowed_by(CLASSIC.stock, clue)


def _is_part_of_one(clue: Clue, ideas: Sequence[_Idea]) -> bool:
    return any(_follows(clue, idea.clue) for idea in ideas)


def _says(clues: Sequence[Clue], meant: Clue) -> bool:
    parts = [each for each in _in_halves(clues) if _follows(each, meant)]
    return fitting(CLASSIC.stock, parts) == allowed_by(CLASSIC.stock, meant)
