"""The board of a draw played move by move. Each result takes the place of its first number."""

from collections import Counter
from collections.abc import Sequence
from itertools import permutations
from typing import NamedTuple

from solvers.compte.python_search import PythonSearch
from solvers.compte.rules import (
    TELEVISION,
    Breach,
    Draw,
    Number,
    Op,
    Rules,
    RulesError,
    Solution,
    Step,
)
from solvers.compte.search import closest


class Move(NamedTuple):
    left: int  # places on the board, from 0
    op: Op
    right: int


class BoardNumber(NamedTuple):
    """A number on the board, with the steps that made it."""

    value: Number
    steps: tuple[Step, ...] = ()


class Board(NamedTuple):
    tiles: tuple[int, ...]
    rules: Rules
    places: tuple[BoardNumber | None, ...]
    steps: tuple[Step, ...]

    @property
    def numbers(self) -> list[Number]:
        return [held.value for held in self.places if held]

    def after(self, move: Move) -> "Board | None":
        """Return the board after a move, or None if it is illegal. `Rules.calculate` says why."""
        left, right = self.places[move.left], self.places[move.right]
        if not (left and right and move.left != move.right):
            return None
        if isinstance(result := self.rules.calculate(left.value, move.op, right.value), Breach):
            return None
        step = Step(left.value, move.op, right.value, result)
        places = list(self.places)
        places[move.left] = BoardNumber(result, (*left.steps, *right.steps, step))
        places[move.right] = None
        return self._replace(places=tuple(places), steps=(*self.steps, step))

    def nearest(self, target: int) -> BoardNumber:
        """Return the best legal answer on the board or, failing that, the nearest number."""
        return min(
            filter(None, self.places),
            key=lambda held: (not self._is_answer(held), self.rules.merit(held, target)),
        )

    def answer(self, target: int) -> Solution | None:
        """Return the best answer on the board, or None if the rules accept none."""
        held = self.nearest(target)
        return Solution(int(held.value), held.steps, False) if self._is_answer(held) else None

    def _is_answer(self, held: BoardNumber) -> bool:
        return self.rules.objection(held, self.tiles) is None


class Advice(NamedTuple):
    moves_kept: int
    rest: Solution  # from the board as it stood after those moves


def replay(tiles: Sequence[int], moves: Sequence[Move], *, rules: Rules = TELEVISION) -> Board:
    """Return the board after these moves. Raise ValueError if one is illegal."""
    board = Board(tuple(tiles), rules, tuple(map(BoardNumber, tiles)), ())
    for move in moves:
        if (following := board.after(move)) is None:
            raise ValueError(f"{move} cannot be played on {board.numbers}")
        board = following
    return board


def moves_for_steps(
    tiles: Sequence[int],
    steps: Sequence[Step],
    kept: Sequence[Step] = (),
    *,
    rules: Rules = TELEVISION,
) -> tuple[Move, ...]:
    """Return the moves that play these steps, after `kept` if all fit. Skip unplayable steps."""
    new = list((Counter(steps) - Counter(kept)).elements())
    board, moves = replay(tiles, (), rules=rules), []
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
            return moves_for_steps(tiles, steps, rules=rules)
    return tuple(moves)


def advise(
    draw: Draw,
    best: Solution,
    moves: Sequence[Move],
    time_limit: float,
    *,
    rules: Rules = TELEVISION,
) -> Advice:
    """Return how to come as close as `best`, and score as much, undoing the fewest moves."""
    distance, rank = rules.merit(best, draw.target)
    for kept in range(len(moves), 0, -1):
        board = replay(draw.tiles, moves[:kept], rules=rules)
        rest = _best_continuation(board, draw.target, rank, time_limit / len(moves))
        if rest and abs(rest.value - draw.target) <= distance:
            return Advice(kept, rest)
    return Advice(0, best)


def _best_continuation(board: Board, target: int, rank: int, seconds: float) -> Solution | None:
    """Return the best way on from a board, or None if there is none or it scores too little."""
    if board.rules.scored:
        behind = [held.steps for held in board.places if held]
        best = PythonSearch(board.numbers, board.rules).best_answer(target, behind)
        return best.rest if best and best.rank <= rank else None
    try:
        return closest(target, board.numbers, seconds, rules=board.rules)
    except RulesError:
        return None
