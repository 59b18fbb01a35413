"""The lattice, which holds every candidate token of a text."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from solvers.compte.answers.tokens.kinds import CLAUSE_ENDS, EQUALITIES, Kind, Kinds
from solvers.compte.rules import Op
from solvers.normalisation import NormalisedText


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

    def with_cost(self, cost: int) -> "Token":
        return Token(self.kind, self.start, self.end, cost, self.op, self.value, self.is_piece)


_TRANSPARENT = Kind.ARTICLE | Kind.FILLER
_NO_OBJECT = CLAUSE_ENDS | Kind.COLON | Kind.CLOSE | Kind.AND | Kind.THEN | EQUALITIES
_MOST_FILLERS = 4


class Lattice:
    """The tokens of a text by place. Where there is doubt, several start at the same place."""

    def __init__(
        self, plain: NormalisedText, atoms: Sequence[Atom], tokens: Sequence[Token]
    ) -> None:
        self._plain = plain
        self._atoms = atoms
        self._texts = [atom.text for atom in atoms]
        self.end = len(atoms)
        self.starting: list[list[Token]] = [[] for _ in range(self.end + 1)]
        self._kinds: list[Kinds] = [0] * (self.end + 1)  # Those of the tokens in `starting`.
        for token in tokens:
            self.starting[token.start].append(token)
            self._kinds[token.start] |= token.kind
        self._ahead: dict[int, list[Token]] = {}

    def at(self, place: int, kinds: Kinds) -> list[Token]:
        """Return the tokens of these kinds that start at this very place."""
        if not (found := self._kinds[place] & kinds):
            return []
        if found == self._kinds[place]:
            return self.starting[place][:]
        return _of_kinds(self.starting[place], kinds)

    def has(self, place: int, kinds: Kinds) -> bool:
        return place >= 0 and self._kinds[place] & kinds != 0

    def ahead(self, place: int) -> list[Token]:
        """Return the tokens that start here, or after a few fillers."""
        if not self._kinds[place] & _TRANSPARENT:
            return self.starting[place]
        if place not in self._ahead:
            self._ahead[place] = self._past_fillers(place)
        return self._ahead[place]

    def next(self, place: int, kinds: Kinds) -> list[Token]:
        """Return the tokens of these kinds that start here, or after a few fillers."""
        if not self._kinds[place] & (kinds | _TRANSPARENT):
            return []
        return _of_kinds(self.ahead(place), kinds)

    def ends_a_clause(self, place: int) -> bool:
        """Return whether nothing comes next that could be an operation's object."""
        return place == self.end or any(
            token.kind & _NO_OBJECT or (token.kind & _TRANSPARENT and token.end == self.end)
            for token in self.ahead(place)
        )

    def text(self, place: int) -> str:
        return self._texts[place] if 0 <= place < self.end else ""

    def is_word(self, place: int) -> bool:
        return 0 <= place < self.end and self._texts[place].isalpha()

    def is_tight(self, place: int) -> bool:
        """Return whether the atom here follows the one before it with no space between."""
        return 0 < place < self.end and self._atoms[place - 1].end == self._atoms[place].start

    def opens_a_line(self, place: int) -> bool:
        return place == 0 or self.has(place - 1, Kind.NEWLINE)

    def is_spaced(self, token: Token) -> bool:
        """Return whether a sign has space on both sides, as a dash or a bullet does."""
        apart = not self.is_tight(token.start) or self.opens_a_line(token.start)
        return apart and not self.is_tight(token.end)

    def as_typed(self, start: int, end: int) -> str:
        typed = self._plain.as_typed(self._atoms[start].start, self._atoms[end - 1].end)
        return " ".join(typed.split())

    def bracket_depth(self) -> int:
        """Return how deep the brackets nest."""
        changes = (1 if text == "(" else -1 for text in self._texts if text in "()")
        return max(accumulate(changes, lambda depth, change: max(0, depth + change), initial=0))

    def unmatched_brackets(self) -> set[int]:
        """Return the places of the brackets that are never closed, or were never opened."""
        opened: list[int] = []
        unopened = []
        for place, text in enumerate(self._texts):
            if text == "(":
                opened.append(place)
            elif text == ")" and opened:
                opened.pop()
            elif text == ")":
                unopened.append(place)
        return {*opened, *unopened}

    def _past_fillers(self, place: int) -> list[Token]:
        reached, fillers_before = [place], {place: 0}
        for start in reached:
            if self._kinds[start] & _TRANSPARENT and fillers_before[start] < _MOST_FILLERS:
                for token in self.starting[start]:
                    if token.kind & _TRANSPARENT and token.end not in fillers_before:
                        fillers_before[token.end] = fillers_before[start] + 1
                        reached.append(token.end)
        tokens = []
        for start in sorted(reached):
            tokens += self.starting[start]
        return tokens


def _of_kinds(tokens: list[Token], kinds: Kinds) -> list[Token]:
    return [token for token in tokens if token.kind & kinds]
