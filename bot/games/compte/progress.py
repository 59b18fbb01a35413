"""One player's work on one draw."""

from dataclasses import dataclass
from functools import lru_cache

from bot.domain import game
from bot.games.compte.puzzle import Puzzle, method_from_json
from solvers.compte import Solution
from solvers.compte.board import Board, Move, replay
from solvers.compte.rules import Number, Op, Step


@dataclass(frozen=True)
class DrawHint:
    """A hint, as it is stored. It gives a technique, or a number to aim for, or else steps."""

    goal: int  # the target, or the nearest that can be made
    has_begun: bool = False  # The player's board has steps.
    steps_to_undo: int = 0
    technique: str | None = None
    aim: Number | None = None
    steps: tuple[Step, ...] = ()
    is_the_whole_method: bool = False


@dataclass(frozen=True)
class Progress(game.Progress):
    latest_hint: DrawHint | None = None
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


State = game.State[Puzzle, Progress]

board_after = lru_cache(maxsize=128)(replay)  # One request looks at the same board many times.


def board_of(state: State) -> Board:
    return board_after(state.puzzle.draw.tiles, state.progress.moves, rules=state.puzzle.rules)


def value_at(board: Board, place: int | None) -> Number:
    """Return the number at a place on the board, or 0 if there is none."""
    held = board.places[place] if place is not None and place < len(board.places) else None
    return held.value if held else 0


def best_answer(state: State) -> Solution | None:
    return method_from_json(state.method) if state.method else None
