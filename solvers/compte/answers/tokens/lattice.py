"""The kinds of token, and the lattice that holds every candidate token of a text."""

from collections.abc import Sequence
from enum import IntEnum, auto
from itertools import accumulate
from typing import NamedTuple

from solvers.compte.rules import Op
from solvers.normalisation import NormalisedText


class Kind(IntEnum):
    """What a token is. Those made of words are the keys of a lexicon, which explains them."""

    NUMBER = auto()
    PLURAL = auto()  # `75s`, `eights`
    DECIMAL = auto()
    CLOCK = auto()  # Digits that are talk however they are read: `12:30`, `24/7`.
    IT = auto()
    THEM = auto()
    LARGE = auto()
    REST = auto()
    BOTH = auto()
    ONE_OF = auto()
    OTHER = auto()
    # Operations.
    SIGN = auto()
    OPERATOR = auto()
    VERB = auto()
    NOUN = auto()
    SCALER = auto()
    MOVER = auto()
    PARTICLE = auto()
    GROUPED = auto()
    FRACTION = auto()  # LaTeX's `\frac`
    NEGATIVE = auto()
    POWER = auto()
    FORBIDDEN = auto()
    AGAIN = auto()
    REPEATEDLY = auto()
    # What joins them.
    EQUALS = auto()
    GIVES = auto()
    OPEN = auto()
    CLOSE = auto()
    COLON = auto()
    COMMA = auto()
    STOP = auto()
    NEWLINE = auto()
    AND = auto()
    THEN = auto()
    TO = auto()
    FROM = auto()
    BY = auto()
    WITH = auto()
    INTO = auto()
    OF = auto()
    THAN = auto()
    ARTICLE = auto()
    FILLER = auto()
    # Talk.
    UNIT = auto()
    HOUR = auto()
    ORDINAL = auto()
    LABEL = auto()
    AWAY = auto()
    AWAY_BY = auto()
    ASIDE = auto()
    UNUSED = auto()
    PLAN = auto()
    RETRACTION = auto()
    TOTAL = auto()
    CLAIM = auto()
    ANSWER = auto()
    OFFER = auto()
    WORD = auto()


class Atom(NamedTuple):
    """A run of digits, a word or a symbol, with its span in the plain text."""

    text: str
    start: int
    end: int


class Token(NamedTuple):
    kind: Kind
    start: int  # Places count atoms.
    end: int
    cost: int = 0  # How unlikely it is that the atoms mean this.
    op: Op = "+"
    value: int = 0
    is_piece: bool = False  # Whether it may be the tail of a longer number.


# These end a clause wherever they stand. A rule that stops at more adds its own to them.
CLAUSE_ENDS = (Kind.COMMA, Kind.STOP, Kind.NEWLINE)

_TRANSPARENT = (Kind.ARTICLE, Kind.FILLER)
_NO_OBJECT = (*CLAUSE_ENDS, Kind.COLON, Kind.CLOSE, Kind.AND, Kind.THEN, Kind.EQUALS, Kind.GIVES)
_MOST_FILLERS = 4


class Lattice:
    """The tokens of a text by place. Where there is doubt, several start at the same place."""

    def __init__(
        self, plain: NormalisedText, atoms: Sequence[Atom], tokens: Sequence[Token]
    ) -> None:
        self._plain = plain
        self.atoms = atoms
        self.end = len(atoms)
        self.starting: list[list[Token]] = [[] for _ in range(self.end + 1)]
        self._kinds: list[set[Kind]] = [set() for _ in range(self.end + 1)]
        for token in tokens:
            self.starting[token.start].append(token)
            self._kinds[token.start].add(token.kind)
        self._ahead: dict[int, list[Token]] = {}

    def at(self, place: int, *kinds: Kind) -> list[Token]:
        """Return the tokens of these kinds that start at this very place."""
        if self._kinds[place].isdisjoint(kinds):
            return []
        return [token for token in self.starting[place] if token.kind in kinds]

    def has(self, place: int, *kinds: Kind) -> bool:
        return place >= 0 and not self._kinds[place].isdisjoint(kinds)

    def ahead(self, place: int) -> list[Token]:
        """Return the tokens that start here, or after a few fillers."""
        if self._kinds[place].isdisjoint(_TRANSPARENT):
            return self.starting[place]
        if place not in self._ahead:
            reached, last = {place}, {place}
            for _ in range(_MOST_FILLERS):
                last = {token.end for start in last for token in self.at(start, *_TRANSPARENT)}
                reached |= last
            self._ahead[place] = [t for start in sorted(reached) for t in self.starting[start]]
        return self._ahead[place]

    def next(self, place: int, *kinds: Kind) -> list[Token]:
        """Return the tokens of these kinds that start here, or after a few fillers."""
        here = self._kinds[place]
        if here.isdisjoint(kinds) and here.isdisjoint(_TRANSPARENT):
            return []
        return [token for token in self.ahead(place) if token.kind in kinds]

    def ends_a_clause(self, place: int) -> bool:
        """Return whether nothing comes next that could be an operation's object."""
        return place == self.end or any(
            token.kind in _NO_OBJECT or (token.kind in _TRANSPARENT and token.end == self.end)
            for token in self.ahead(place)
        )

    def text(self, place: int) -> str:
        return self.atoms[place].text if 0 <= place < self.end else ""

    def is_word(self, place: int) -> bool:
        return self.text(place).isalpha()

    def is_tight(self, place: int) -> bool:
        """Return whether the atom here follows the one before it with no space between."""
        return 0 < place < self.end and self.atoms[place - 1].end == self.atoms[place].start

    def opens_a_line(self, place: int) -> bool:
        return place == 0 or self.has(place - 1, Kind.NEWLINE)

    def is_spaced(self, token: Token) -> bool:
        """Return whether a sign has space on both sides, as a dash or a bullet does."""
        apart = not self.is_tight(token.start) or self.opens_a_line(token.start)
        return apart and not self.is_tight(token.end)

    def as_typed(self, start: int, end: int) -> str:
        typed = self._plain.as_typed(self.atoms[start].start, self.atoms[end - 1].end)
        return " ".join(typed.split())

    def bracket_depth(self) -> int:
        """Return how deep the brackets nest."""
        changes = (1 if atom.text == "(" else -1 for atom in self.atoms if atom.text in "()")
        return max(accumulate(changes, lambda depth, change: max(0, depth + change), initial=0))

    def unmatched_brackets(self) -> set[int]:
        """Return the places of the brackets that are never closed, or were never opened."""
        opened: list[int] = []
        unopened = []
        for place, atom in enumerate(self.atoms):
            if atom.text == "(":
                opened.append(place)
            elif atom.text == ")" and opened:
                opened.pop()
            elif atom.text == ")":
                unopened.append(place)
        return {*opened, *unopened}
