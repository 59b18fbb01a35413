"""Finds the words that speak about the method: `answer:`, `no, sorry`, `and again`."""

from collections.abc import Iterator
from typing import NamedTuple

from solvers.compte.answers.costs import DOUBT
from solvers.compte.answers.tokens.kinds import EQUALITIES, OPERATIONS, Kind, Kinds
from solvers.compte.answers.tokens.lattice import Lattice

_BEFORE_AN_ANSWER = Kind.COLON | EQUALITIES | Kind.NEWLINE | Kind.FILLER | Kind.ANSWER
_BEFORE_A_CORRECTION = Kind.COMMA | Kind.STOP | Kind.RETRACTION
_PART_OF_A_REPEAT = Kind.ARTICLE | Kind.FILLER | Kind.IT | Kind.AGAIN


class AnswerMarker(NamedTuple):
    """Words such as `final answer:`."""

    start: int
    points_at: int  # Where the answer that they announce starts.


class Retraction(NamedTuple):
    """Words such as `no, sorry`, with the correction that follows them."""

    end: int
    precedes_an_operation: bool
    numbers: list[int]  # The ways to read the number that follows, if one does.


class RepeatRequest(NamedTuple):
    """Words such as `and again` or `twice`."""

    start: int
    end: int
    is_a_count: bool  # `twice`, unlike `again`
    ends_a_clause: bool
    phrase_start: int  # With the small words that lead up to it, such as `it` and `the`.


def answer_markers(lattice: Lattice) -> Iterator[AnswerMarker]:
    """Yield the answer markers, the last in the text first."""
    for start in reversed(range(lattice.end)):
        for marker in lattice.at(start, Kind.ANSWER):
            if not marker.cost:
                yield AnswerMarker(start, _past(lattice, marker.end, _BEFORE_AN_ANSWER))


def retractions_at(lattice: Lattice, start: int) -> list[Retraction]:
    found = []
    for word in lattice.at(start, Kind.RETRACTION):
        place = _past(lattice, word.end, _BEFORE_A_CORRECTION)
        precedes_an_operation = bool(lattice.next(place, OPERATIONS | Kind.MOVER))
        numbers = [number.value for number in lattice.next(place, Kind.NUMBER)]
        found.append(Retraction(word.end, precedes_an_operation, numbers))
    return found


def repeat_requests(lattice: Lattice) -> Iterator[RepeatRequest]:
    for start in range(lattice.end):
        for words in lattice.at(start, Kind.AGAIN | Kind.REPEATEDLY):
            if words.cost > DOUBT:
                continue
            is_a_count = words.kind is Kind.REPEATEDLY
            leads = _PART_OF_A_REPEAT | Kind.NUMBER if is_a_count else _PART_OF_A_REPEAT
            first = start
            while lattice.has(first - 1, leads):
                first -= 1
            ends_a_clause = lattice.ends_a_clause(words.end)
            yield RepeatRequest(start, words.end, is_a_count, ends_a_clause, first)


def only_offers_a_number(lattice: Lattice) -> bool:
    """Return whether every word is a number or offers one, as in `my answer is 100`."""
    offered = {
        place
        for start in range(lattice.end)
        for token in lattice.at(start, Kind.OFFER | Kind.ANSWER | Kind.NUMBER)
        if not token.cost
        for place in range(start, token.end)
    }
    return all(place in offered for place in range(lattice.end) if lattice.is_word(place))


def _past(lattice: Lattice, place: int, kinds: Kinds) -> int:
    """Return the first place after any run of tokens of these kinds."""
    while tokens := lattice.at(place, kinds):
        place = max(token.end for token in tokens)
    return place
