"""Facts about a stretch of text between two clauses, and how to quote it in a refusal."""

from collections.abc import Iterator
from typing import NamedTuple

from solvers.compte.answers.tokens.kinds import CLAUSE_ENDS, Kind, Kinds
from solvers.compte.answers.tokens.lattice import Lattice

_PUNCTUATION = CLAUSE_ENDS | Kind.COLON | Kind.OPEN | Kind.CLOSE
_BETWEEN_STEPS = CLAUSE_ENDS | Kind.THEN
_DESCRIBING = Kind.WORD | Kind.THEM | Kind.TOTAL | Kind.NOUN
_MAY_JOIN = Kind.THEM | Kind.IT | Kind.NOUN | Kind.WORD | Kind.OPERATOR


class PossibleVerb(NamedTuple):
    """A word that may belong to an operation which the grammar did not understand."""

    start: int
    end: int
    is_unknown: bool  # Whether it has no meaning in arithmetic.
    acts_on_it: bool  # `zap it`
    runs_on: bool  # Whether no punctuation separates it from the end of the passage.


class Passage:
    def __init__(self, lattice: Lattice, start: int, end: int) -> None:
        self._lattice = lattice
        self._start = start
        self._end = end

    @property
    def has_words(self) -> bool:
        return any(map(self._lattice.is_word, range(self._start, self._end)))

    @property
    def has_talk(self) -> bool:
        return self._has(Kind.WORD | Kind.ASIDE)

    @property
    def has_and(self) -> bool:
        return self._has(Kind.AND)

    @property
    def has_punctuation(self) -> bool:
        return self._has(_PUNCTUATION)

    @property
    def may_describe_a_step(self) -> bool:
        return self._has(_DESCRIBING)

    def possible_verbs(self) -> Iterator[PossibleVerb]:
        lattice, places = self._lattice, range(self._start, self._end)
        last_break = max((p for p in places if lattice.has(p, _PUNCTUATION)), default=-1)
        for place in places:
            if lattice.has(place, _MAY_JOIN):
                is_unknown = lattice.has(place, Kind.WORD)
                acts_on_it = is_unknown and lattice.has(place + 1, Kind.IT)
                yield PossibleVerb(place, place + 1, is_unknown, acts_on_it, place > last_break)

    def quote(self) -> str:
        """Return the passage as the player typed it."""
        return self._lattice.as_typed(self._start, self._end)

    def quote_step(self) -> str:
        """Return the whole step that holds the passage, as typed."""
        return self._widened(_BETWEEN_STEPS, 0, self._lattice.end)

    def quote_phrase(self, first: int, last: int) -> str:
        """Return the passage as typed, widened to punctuation but not past `first` and `last`."""
        return self._widened(_PUNCTUATION, max(first, 0), min(last, self._lattice.end))

    def _widened(self, ends: Kinds, first: int, last: int) -> str:
        lattice, start, end = self._lattice, self._start, self._end
        while start > first and not lattice.has(start - 1, ends):
            start -= 1
        while end < last and not lattice.has(end, ends):
            end += 1
        return lattice.as_typed(start, end)

    def _has(self, kinds: Kinds) -> bool:
        return any(self._lattice.has(place, kinds) for place in range(self._start, self._end))
