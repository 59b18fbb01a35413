"""The few clues that an unclear passage most likely means.

Every clue that can be made of the passage's nouns is a candidate. It scores for each of the
passage's other words that it explains, and for fitting the rest of the riddle.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import permutations, product
from typing import NamedTuple

from bot.games.potions.reader.claims import apart, count_in
from bot.games.potions.reader.noun_rules import Nouns
from bot.games.potions.reader.nouns import COUNTS, Contents, Group, Noun, UnreadableError
from bot.games.potions.reader.parser import Tree, nouns_in
from bot.games.potions.reader.passages import Passage
from bot.games.potions.reader.tokens import Token, Tokens, kinds, notions, values
from bot.games.potions.reader.typed_riddles import ReadRiddle, others_allow
from solvers.potions import Clue, Riddle, clues, size_clues
from solvers.potions.search import fitting
from solvers.potions.shelf import (
    CONTENTS,
    POTIONS,
    Content,
    Side,
    Size,
    beyond,
    beyond_in_size,
    within,
)

_OFFERED = 4
_MOST_TOKENS = 40
_MOST_NOUNS = 3  # of each kind
_MOST_CHECKED = 40  # against the rest of the riddle
_SIDES: tuple[Side, ...] = ("left", "right")
_SIZES: tuple[Size, ...] = ("large", "small")
_CUES = {
    **dict.fromkeys(("left-of", "right-of", "its-left", "its-right"), "side"),
    **dict.fromkeys(("whose-left", "whose-right", "from-left", "from-right"), "side"),
    **dict.fromkeys(("more-large", "more-small"), "size"),
    **{each: each for each in ("not", "same", "different", "next-to", "flanked", "between")},
    **{each: each for each in ("somewhere", "least", "most")},
    "harmless": "not",
}

# What a candidate scores.
_EXPLAINED_CUE, _UNEXPLAINED_CUE, _MISSING_CUE = 1.5, -1, -0.7
_NOUN_USED, _NOUN_SUPPLIED = 1, -0.5
_SETTLES_THE_RIDDLE, _CLASHES, _ADDS_NOTHING = 2.5, -6, -1


class _Candidate(NamedTuple):
    clues: Sequence[Clue]
    cues: str  # the kinds of word that would say it


def suggestions(passage: Passage, reading: ReadRiddle) -> list[Sequence[Clue]]:
    """Return the meanings to offer, the likeliest first. One that was guessed is among them."""
    shelf, rest = reading.shelf, others_allow(passage, reading)
    scored = sorted(_scored(passage, shelf), key=lambda each: -each[0])[:_MOST_CHECKED]
    if passage.clues:
        scored.insert(0, (scored[0][0] + 1 if scored else 0, passage.clues))
    is_the_last = not [each for each in reading.unread if each is not passage]
    best: dict[int, tuple[float, Sequence[Clue]]] = {}
    for score, meant in scored:
        allowed = fitting(shelf.stock, meant)
        if rest and not rest & allowed:
            score += _CLASHES
        elif rest & allowed == rest:
            score += _ADDS_NOTHING
        elif is_the_last and (rest & allowed).bit_count() == 1:
            score += _SETTLES_THE_RIDDLE
        if allowed or meant is passage.clues:
            best.setdefault(allowed, (score, meant))
    likeliest = [each for _, each in sorted(best.values(), key=lambda each: -each[0])][:_OFFERED]
    if passage.clues and passage.clues not in likeliest:
        likeliest[-1:] = [passage.clues]
    return likeliest


def _scored(passage: Passage, shelf: Riddle) -> Iterator[tuple[float, Sequence[Clue]]]:
    named, others = _nouns(passage, shelf)
    cues = {_CUES[each] for each in notions(passage.tokens) if each in _CUES}
    cues -= set() if "side" in map(_CUES.get, notions(others)) else {"side"}
    counts = [each for each in values(others, *COUNTS) if each <= shelf.bottles][:2]
    cues |= {"count"} if counts else set()
    topic = passage.topic
    recent = (topic.subject, topic.several, *(topic.last.groups if topic.last else ()))
    implied = [each for each in recent if each]
    groups, contents = _groups(named, implied), _contents(named, implied)
    if "right" in values(others, "FROM_SIDE"):  # `Counting from the right, the second is wine`.
        groups |= {_mirrored(each, shelf): score + _EXPLAINED_CUE for each, score in groups.items()}
    for used, candidates in _candidates(shelf, groups, contents, counts or [1]):
        for meant, own in ((each.clues, set(each.cues.split())) for each in candidates):
            score = used + _EXPLAINED_CUE * len(own & cues)
            yield score + _UNEXPLAINED_CUE * len(cues - own) + _MISSING_CUE * len(own - cues), meant


def _nouns(passage: Passage, shelf: Riddle) -> tuple[list[Noun], Tokens]:
    """Return the longest nouns that can be read in a passage, and its other tokens."""
    tokens = tuple(each for each in passage.tokens if each.kind != "UNKNOWN")[:_MOST_TOKENS]
    nouns = Nouns(tokens, shelf, lambda pronoun: passage.topic.referent(pronoun, pronoun, True))
    found: list[Noun] = []
    others: list[Token] = []
    place = 0
    while place < len(tokens):
        for parse in nouns_in(kinds(tokens), place):
            with suppress(UnreadableError):
                found += (each.value for each in nouns.parts(Tree("", parse.children)))
                place = parse.end
                break
        else:
            others.append(tokens[place])
            place += 1
    return found, tuple(others)


def _groups(named: Sequence[Noun], implied: Sequence[Noun]) -> dict[Group, float]:
    """Return the groups of bottles that a clue may be about, each with its score."""
    own = [each for each in named if isinstance(each, Group)][:_MOST_NOUNS]
    found: dict[Group, float] = {each: 0 for each in implied if isinstance(each, Group)}
    found |= dict.fromkeys(own, _NOUN_USED)
    if len(own) > 1:
        together = Group(tuple(sorted({bottle for each in own for bottle in each.bottles})))
        found[together] = _NOUN_USED * len(own)
    return found


def _mirrored(group: Group, shelf: Riddle) -> Group:
    return Group(tuple(sorted(shelf.bottles + 1 - each for each in group.bottles)))


def _contents(named: Sequence[Noun], implied: Sequence[Noun]) -> dict[Content, float]:
    """Return every content with its score, since an unknown word may stand for any of them."""
    found: dict[Content, float] = {}
    for nouns, score in ((named, _NOUN_USED), (implied, 0)):
        for each in nouns:
            if isinstance(each, Contents):
                for content in ("poison", "wine") if each.is_harmless else each.contents:
                    found.setdefault(content, score)
    return found | {each: _NOUN_SUPPLIED for each in CONTENTS if each not in found}


def _candidates(
    shelf: Riddle, groups: dict[Group, float], contents: dict[Content, float], counts: list[int]
) -> Iterator[tuple[float, Iterator[_Candidate]]]:
    """Yield the candidates for each choice of nouns, with what those nouns score."""
    own = [each for each in CONTENTS if contents[each] == _NOUN_USED]
    for group, score in groups.items():
        yield score, _about_bottles(group)
        if len(own) == 2:
            yield score + 2 * _NOUN_USED, _about_two_contents_in(group, *own)
        for content, more in contents.items():
            yield score + more, _about_a_content_in(shelf, group, content, counts)
            if len(group.bottles) == 1:
                yield score + more, _about_a_content_near(shelf, group.bottles[0], content)
    for (content, score), (other, more) in product(contents.items(), repeat=2):
        if content != other or shelf.stock.of(content) > 1:
            yield score + more * (content != other), _about_contents(shelf, content, other)
    yield sum(contents[each] for each in POTIONS), _about_the_potions(shelf, groups, counts)


def _about_bottles(group: Group) -> Iterator[_Candidate]:
    if len(group.bottles) == 2:
        for cues in ("same", "not different"):
            yield _Candidate([clues.Twins(group.bottles, by_size=group.by_size)], cues)
        for cues in ("different", "not same"):
            yield _Candidate([clues.Different(group.bottles, by_size=group.by_size)], cues)


def _about_two_contents_in(group: Group, first: Content, second: Content) -> Iterator[_Candidate]:
    bottles = group.bottles
    yield _Candidate([clues.OneOf(bottles, (first, second))], "")
    yield _Candidate([clues.NoneOf(bottles, first), clues.NoneOf(bottles, second)], "not")
    if len(bottles) == 2:
        for left, right in permutations((first, second)):
            pair = clues.OneOf(bottles[:1], (left,)), clues.OneOf(bottles[1:], (right,))
            yield _Candidate(pair, "")


def _about_a_content_in(
    shelf: Riddle, group: Group, content: Content, counts: list[int]
) -> Iterator[_Candidate]:
    bottles, by_size = group.bottles, group.by_size
    yield _Candidate([clues.OneOf(bottles, (content,), by_size=by_size)], "")
    yield _Candidate([clues.NoneOf(bottles, content, by_size=by_size)], "not")
    if len(bottles) == 1:
        return
    yield _Candidate([clues.Among(bottles, content, by_size=by_size)], "")
    if len(bottles) == 2:
        unlike = clues.Different(bottles, content, by_size=by_size)
        yield _Candidate([unlike], "different not")
        if inner := tuple(range(min(bottles) + 1, max(bottles))):
            yield _Candidate([clues.Among(inner, content)], "between")
            yield _Candidate([clues.NoneOf(inner, content)], "not between")
    for total in (each for each in counts if each <= len(bottles)):
        yield _Candidate([count_in(shelf, group, content, total)], "count")
        yield _Candidate([count_in(shelf, group, content, total, "least")], "count least")
        yield _Candidate([count_in(shelf, group, content, total, "most")], "count most")


def _about_a_content_near(shelf: Riddle, bottle: int, content: Content) -> Iterator[_Candidate]:
    row = shelf.stock.shelf
    around = within(row, bottle - 1, bottle + 1)
    regions = [(around, "next-to"), *((within(row, each), "side") for each in around)]
    regions += [(beyond(row, bottle, side), "side somewhere") for side in _SIDES]
    if shelf.heights:
        regions += [(beyond_in_size(shelf.heights, bottle, e), "size") for e in _SIZES]
    yield _Candidate([clues.OneOf(around, (content,))], "flanked")
    for region, cues in (each for each in regions if each[0]):
        is_single = shelf.stock.of(content) == 1
        there = clues.Among(region, content) if is_single else clues.AtLeast(region, content, 1)
        yield _Candidate([there if len(region) > 1 else clues.OneOf(region, (content,))], cues)
        yield _Candidate([clues.NoneOf(region, content)], f"not {cues}")


def _about_contents(shelf: Riddle, content: Content, other: Content) -> Iterator[_Candidate]:
    yield _Candidate([clues.Beside(content, other)], "next-to")
    yield _Candidate([apart(content, other)], "not next-to")
    if content == other:
        for size in _SIZES if shelf.heights else ():
            yield _Candidate([size_clues.Peak.of(shelf.heights, content, size)], "size next-to")
        return
    yield _Candidate([clues.Flanked(content, other)], "flanked")
    yield _Candidate([clues.Flanked(content, other)], "between")
    for cues in ("side", "side somewhere", "not side"):
        yield _Candidate([clues.Before(content, other)], cues)
    for side in _SIDES:
        yield _Candidate([clues.Neighbour(content, other, side)], "side")
        yield _Candidate([clues.NeverNeighbour(content, other, side)], "not side")
        yield _Candidate([clues.Somewhere(content, other, side)], "side somewhere")
    if heights := shelf.heights:
        yield _Candidate([size_clues.Smaller(content, other, heights)], "size")
        for size in _SIZES:
            yield _Candidate([size_clues.BesideSize(content, other, size, heights)], "size next-to")


def _about_the_potions(
    shelf: Riddle, groups: dict[Group, float], counts: list[int]
) -> Iterator[_Candidate]:
    # `Two apart` may leave two bottles between them, or one.
    for between in {each - less for each in counts for less in (0, 1)}:
        if 0 <= between <= shelf.bottles - 2:
            for cues in ("between count", "count most"):
                yield _Candidate([clues.Gap(between)], cues)
    for group in groups:
        if len(group.bottles) == 1:
            yield _Candidate([clues.Between(group.bottles, by_size=group.by_size)], "between")
