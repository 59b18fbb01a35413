"""A method as a tree, and the numbers that a few tiles make at a glance."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, pairwise, product
from typing import NamedTuple, Protocol, TypeVar

from solvers.compte.mental_effort import any_step_effort
from solvers.compte.rules import OPS, Breach, Method, Number, Op, Rules, Step

AT_A_GLANCE = 3  # tiles
_STEP_COST: dict[Op, float] = {"+": 1, "-": 1.1, "*": 1.2, "/": 1.6}
_COST_OF_EFFORT = 0.004
_COST_OF_A_THIRD_TILE = 0.8


class Piece(NamedTuple):
    """A tile, or a number with the two pieces that make it."""

    value: Number
    tiles: int  # Bit n is set if it uses the tile in place n.
    cost: float = 0  # How hard it is to think of. An easy addition is about 1.
    op: Op = "+"
    parts: tuple["Piece", ...] = ()

    @property
    def size(self) -> int:
        return self.tiles.bit_count()

    @property
    def steps(self) -> tuple[Step, ...]:
        if not self.parts:
            return ()
        left, right = self.parts
        return (*left.steps, *right.steps, Step(left.value, self.op, right.value, self.value))

    @property
    def leaves(self) -> list[Number]:
        return [leaf for part in self.parts for leaf in part.leaves] or [self.value]

    @property
    def ops(self) -> tuple[Op, ...]:
        return tuple(sorted(step.op for step in self.steps))


def join(left: Piece | None, op: Op, right: Piece | None, rules: Rules) -> Piece | None:
    """Return the piece `left op right`, or None if it is illegal or either side is None."""
    if left is None or right is None:
        return None
    if isinstance(value := rules.calculate(left.value, op, right.value), Breach):
        return None
    effort = any_step_effort(left.value, OPS.index(op), right.value, value)
    cost = left.cost + right.cost + _STEP_COST[op] + _COST_OF_EFFORT * effort
    return Piece(value, left.tiles | right.tiles, cost, op, (left, right))


def combined(first: Piece, second: Piece, rules: Rules) -> Iterator[Piece]:
    """Return all that one step makes of two pieces, the larger first where the order is free."""
    small, large = (second, first) if first.value >= second.value else (first, second)
    steps = [join(large, op, small, rules) for op in OPS]
    if rules.fractions:
        steps.append(join(small, "/", large, rules))
    return filter(None, steps)


def tile_pieces(numbers: Iterable[Number]) -> list[Piece]:
    return [Piece(number, 1 << place) for place, number in enumerate(numbers)]


def tree_of(method: Method, numbers: Sequence[Number], rules: Rules) -> Piece:
    """Return a method's steps as one tree over these numbers."""
    at_hand = tile_pieces(numbers)

    def take(value: Number) -> Piece:
        # A number made goes before a tile of the same value, so that no step is left over.
        taken = next(piece for piece in reversed(at_hand) if piece.value == value)
        at_hand.remove(taken)
        return taken

    for left, op, right, _ in method.steps:
        made = join(take(left), op, take(right), rules)
        assert made, "a method holds only legal steps"
        at_hand.append(made)
    return take(method.value)


class _Costed(Protocol):
    @property
    def cost(self) -> float: ...

    @property
    def ops(self) -> tuple[Op, ...]: ...


C = TypeVar("C", bound=_Costed)


class Hand:
    """Some numbers to plan with. `free` is always the set of those not yet taken, as bits."""

    def __init__(self, numbers: Sequence[Number], rules: Rules, *, use_all: bool) -> None:
        self.rules, self.use_all = rules, use_all
        self.everything = (1 << len(numbers)) - 1
        self.tiles = tile_pieces(sorted(numbers, reverse=True))
        self._same_as_next = sum(a.tiles for a, b in pairwise(self.tiles) if a.value == b.value)
        self._within: dict[tuple[Number, int], list[Piece]] = defaultdict(list)
        for piece in self._pieces():
            for most_tiles in range(piece.size, AT_A_GLANCE + 1):
                self._within[piece.value, most_tiles].append(piece)

    def making(self, value: Number, free: int, most_tiles: int) -> list[Piece]:
        """Return the pieces that make a value from free tiles. Of equal tiles, use the first."""
        taken, twins = ~free, free & self._same_as_next
        return [
            piece
            for piece in self._within.get((value, min(most_tiles, AT_A_GLANCE)), ())
            if not (piece.tiles & taken or piece.tiles >> 1 & twins & ~piece.tiles)
        ]

    def finishing(self, value: Number, free: int, most_tiles: int = AT_A_GLANCE) -> list[Piece]:
        """Return the easiest pieces for a plan's last number, using up the tiles if required."""
        pieces = self.making(value, free, most_tiles)
        return self.easiest(piece for piece in pieces if self.may_leave(free & ~piece.tiles))

    def may_leave(self, free: int) -> bool:
        """Return whether a plan may end with these tiles unused."""
        return not (self.use_all and free)

    def easiest(self, rivals: Iterable[C]) -> list[C]:
        """Return the easiest rival or, where operations earn points, the easiest of each mix."""
        kept: dict[tuple[Op, ...], C] = {}
        for rival in sorted(rivals, key=lambda rival: rival.cost):
            kept.setdefault(rival.ops if self.rules.scored else (), rival)
        return list(kept.values())

    def _pieces(self) -> list[Piece]:
        pairs = [
            made for a, b in combinations(self.tiles, 2) for made in combined(a, b, self.rules)
        ]
        triples = [
            made._replace(cost=made.cost + _COST_OF_A_THIRD_TILE)
            for pair, tile in product(pairs, self.tiles)
            if not pair.tiles & tile.tiles
            for made in combined(pair, tile, self.rules)
        ]
        alike = defaultdict(list)
        for piece in (*self.tiles, *pairs, *triples):
            alike[piece.value, piece.tiles].append(piece)
        return [piece for rivals in alike.values() for piece in self.easiest(rivals)]
