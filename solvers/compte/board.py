"""A draw half played: tile, operation, tile, and the result takes the first tile's place."""

from collections import Counter
from collections.abc import Sequence
from itertools import permutations
from typing import NamedTuple

from solvers.compte.rules import Draw, Op, Solution, Step, calculate
from solvers.compte.search import closest


class Move(NamedTuple):
    left: int  # places on the board, from 0
    op: Op
    right: int


class Board(NamedTuple):
    places: tuple[Solution | None, ...]  # each number with the steps that made it
    steps: tuple[Step, ...]

    @property
    def numbers(self) -> list[int]:
        return [held.value for held in self.places if held]

    def after(self, move: Move) -> "Board | None":
        """None unless the move is legal."""
        left, right = self.places[move.left], self.places[move.right]
        if not (left and right and move.left != move.right):
            return None
        if (result := calculate(left.value, move.op, right.value)) is None:
            return None
        step = Step(left.value, move.op, right.value, result)
        places = list(self.places)
        places[move.left] = Solution(result, (*left.steps, *right.steps, step), proven=False)
        places[move.right] = None
        return Board(tuple(places), (*self.steps, step))

    def nearest(self, target: int) -> Solution:
        return min(filter(None, self.places), key=lambda held: merit(held, target))


class Advice(NamedTuple):
    moves_kept: int
    rest: Solution  # from the board as it stood after those moves


def merit(method: Solution, target: int) -> tuple[int, int]:
    """Less is better: closer, then shorter."""
    return abs(method.value - target), len(method.steps)


def replay(tiles: Sequence[int], moves: Sequence[Move]) -> Board:
    board = Board(tuple(Solution(tile, (), proven=False) for tile in tiles), ())
    for move in moves:
        if (following := board.after(move)) is None:
            raise ValueError(f"{move} cannot be played on {board.numbers}")
        board = following
    return board


def lay_out(
    tiles: Sequence[int], steps: Sequence[Step], kept: Sequence[Step] = ()
) -> tuple[Move, ...]:
    """The moves of these steps, after the kept ones if all fit. An unplayable one is left."""
    new = list((Counter(steps) - Counter(kept)).elements())
    board, moves = replay(tiles, ()), []
    for left, op, right, _ in (*kept, *new):
        # A number made is taken before a tile of the same value.
        places = sorted(
            (-len(held.steps), n, held.value) for n, held in enumerate(board.places) if held
        )
        pairs = (
            Move(a, op, b)
            for (_, a, x), (_, b, y) in permutations(places, 2)
            if (x, y) == (left, right)
        )
        if (move := next(pairs, None)) and (following := board.after(move)):
            board = following
            moves.append(move)
        elif kept:
            return lay_out(tiles, steps)
    return tuple(moves)


def advise(draw: Draw, best: Solution, moves: Sequence[Move], time_limit: float) -> Advice:
    """How to do as well as `best` while undoing as few of the moves as possible."""
    for kept in range(len(moves), 0, -1):
        numbers = replay(draw.tiles, moves[:kept]).numbers
        rest = closest(draw.target, numbers, time_limit / len(moves))
        if abs(rest.value - draw.target) <= abs(best.value - draw.target):
            return Advice(kept, rest)
    return Advice(0, best)
