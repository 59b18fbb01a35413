"""One player's work on one draw."""

from dataclasses import dataclass

from bot.games.compte.puzzle import Puzzle, method_from_json
from bot.play import moves
from solvers.compte import Solution
from solvers.compte.board import Board, Move, replay
from solvers.compte.rules import Op, Step


@dataclass(frozen=True)
class Progress(moves.Progress):
    moves: tuple[Move, ...] = ()
    revision: int = 0  # on the board's buttons; moving, undoing or restarting makes them stale
    selected: int | None = None
    op: Op | None = None
    # Off the board since a fresh start, but still usable by typing.
    set_aside: tuple[Step, ...] = ()
    route: tuple[Step, ...] = ()  # the method that hints follow, from the fresh tiles
    steps_told: tuple[Step, ...] = ()
    degree: int = 0  # of the next hint
    # Only in plays stored when hints had no route, and followed the shortest method.
    hinted_after: tuple[Move, ...] = ()
    steps_hinted: int = 0  # from the board as it stood after those moves


State = moves.State[Puzzle, Progress]
Scene = moves.Scene[Puzzle, Progress]
Outcome = moves.Outcome[Progress]


def board_of(state: State) -> Board:
    return replay(state.puzzle.draw.tiles, state.progress.moves, rules=state.puzzle.rules)


def best_answer(state: State) -> Solution | None:
    return method_from_json(state.method) if state.method else None
