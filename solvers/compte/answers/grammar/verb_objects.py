"""Parses what a verb can take besides one expression: a list, equal tiles or a group."""

from typing import NamedTuple

from solvers.compte.answers.costs import DOUBT
from solvers.compte.answers.grammar.expressions import Expr, Group, Numeral, Reference
from solvers.compte.answers.tokens.kinds import Kind
from solvers.compte.answers.tokens.lattice import Lattice, Token
from solvers.compte.rules import Op

PREPOSITIONS = Kind.BY | Kind.WITH | Kind.TO | Kind.FROM | Kind.INTO
_GROUPS = {Kind.THEM: Group.LATEST, Kind.LARGE: Group.LARGE_TILES, Kind.REST: Group.UNUSED_TILES}
GROUP_WORDS = Kind.THEM | Kind.LARGE | Kind.REST


class ObjectList(NamedTuple):
    """Expressions in a list: `the 4, the 3 and the 2`."""

    exprs: tuple[Expr, ...]
    end: int
    cost: int


def groups_at(lattice: Lattice, place: int) -> list[Token]:
    """Return the words here for a group: `them`, `the rest`, but not `the rest except the 75`."""
    return [
        token
        for token in lattice.next(place, GROUP_WORDS)
        if token.kind is Kind.THEM or not lattice.has(token.end, Kind.ASIDE)
    ]


def equal_tiles_at(lattice: Lattice, place: int) -> list[ObjectList]:
    """Parse a pair of equal tiles: `the 3s`, `both 3s`, `les deux 3`."""
    if not lattice.next(place, Kind.PLURAL | Kind.BOTH):
        return []
    twins = lattice.next(place, Kind.PLURAL)
    for both in lattice.next(place, Kind.BOTH):
        named = lattice.at(both.end, Kind.PLURAL | Kind.NUMBER)
        twins += [twin._replace(cost=twin.cost + DOUBT) for twin in named]
    return [ObjectList((Numeral(twin.value),) * 2, twin.end, twin.cost) for twin in twins]


def group_reference(token: Token, op: Op) -> Reference:
    return Reference(op, _GROUPS[token.kind])


def reverses(op: Op, link: Kind) -> bool | None:
    """Return whether `a <link> b` puts b first, as `4 from 100` does, or None if it is nonsense."""
    if link in (Kind.BY, Kind.WITH):
        return False
    if link is Kind.INTO:
        return None if op == "-" else op != "*"
    if link is Kind.FROM:
        return True if op == "-" else None
    return None if op == "/" else op != "*"
