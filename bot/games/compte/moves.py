"""The moves of the numbers game, and what each does to the board.

Choosing a tile or an operation twice is the same as once. Every other move gives the board a new
revision, so that a move made on an older one, such as a double tap, can be ignored.
"""

from dataclasses import dataclass, replace
from functools import lru_cache

from bot.domain.game import Answer, Applied
from bot.games.compte import points
from bot.games.compte.progress import Progress, State, board_after, board_of, value_at
from bot.games.compte.puzzle import method_to_json
from solvers.compte import Solution
from solvers.compte.board import Move, moves_for_steps
from solvers.compte.rules import Number, Op, Step

_STEPS_SET_ASIDE = 12
# A typed method is applied to choose its play, and again to be saved.
_moves_for_steps = lru_cache(maxsize=64)(moves_for_steps)


@dataclass(frozen=True)
class ChooseTile:
    place: int


@dataclass(frozen=True)
class ChooseOperation:
    op: Op


@dataclass(frozen=True)
class MakeStep:
    """Make a whole step, whatever was selected before."""

    step: Move


@dataclass(frozen=True)
class KeepSteps:
    """Take back all but the first steps."""

    count: int


@dataclass(frozen=True)
class Submit:
    """Hand in the number on the board that is nearest the target."""


@dataclass(frozen=True)
class Undo:
    """Take back the last step or, with an operation chosen, only the half-made one."""


@dataclass(frozen=True)
class Restart:
    pass


BoardMove = ChooseTile | ChooseOperation | MakeStep | KeepSteps | Submit | Undo | Restart


@dataclass(frozen=True)
class AtRevision:
    """A move that counts only if the board is still as the player saw it."""

    revision: int
    move: BoardMove


@dataclass(frozen=True)
class WriteSteps:
    """Steps that the judge has accepted. It is trusted, so only a verdict may make one."""

    steps: tuple[Step, ...]
    value: int | None  # None if they are legal, but not yet an answer
    spare: tuple[Step, ...] = ()  # written too, and not part of the answer
    carries_on: bool = False  # from the board as it stands, rather than from the fresh tiles


@dataclass(frozen=True)
class HandedIn:
    method: Solution
    is_repeat: bool = False


@dataclass(frozen=True)
class NoTileChosen:
    pass


@dataclass(frozen=True)
class IllegalStep:
    """It would give a fraction, or a number that is not positive."""

    op: Op
    right: Number


def apply(state: State, move: BoardMove | AtRevision | WriteSteps) -> Applied[Progress]:
    progress = state.progress
    match move:
        case AtRevision(revision, inner) if revision == progress.revision:
            return apply(state, inner)
        case ChooseTile(place) if value_at(board_of(state), place):
            return _choose_tile(state, place)
        case ChooseOperation(op) if op in state.puzzle.rules.operators:
            return _choose_operation(progress, op)
        case MakeStep((left, op, right)) if left != right and value_at(board_of(state), left):
            begun = replace(state, progress=replace(progress, selected=left, op=op))
            return apply(begun, ChooseTile(right))
        case KeepSteps(count):
            return _back_to(progress, progress.moves[:count])
        case Submit() if answer := board_of(state).answer(state.puzzle.draw.target):
            return _hand_in(state, answer)
        case Undo():
            return _back_to(progress, progress.moves if progress.op else progress.moves[:-1])
        case Restart():
            return _back_to(progress, ())
        case WriteSteps():
            return _write(state, move)
    return Applied(progress)


def board_as_it_stands(state: State) -> Answer | None:
    nearest = board_of(state).answer(state.puzzle.draw.target)
    return points.handed_in(state, nearest) if nearest and state.progress.moves else None


def _hand_in(state: State, method: Solution) -> Applied[Progress]:
    return Applied(state.progress, HandedIn(method), points.handed_in(state, method))


def _back_to(progress: Progress, moves: tuple[Move, ...]) -> Applied[Progress]:
    revision = progress.revision + 1
    return Applied(
        replace(progress, moves=moves, selected=None, op=None, revision=revision, set_aside=())
    )


def _choose_operation(progress: Progress, op: Op) -> Applied[Progress]:
    if progress.selected is None:
        return Applied(progress, NoTileChosen())
    return Applied(replace(progress, op=op))


def _choose_tile(state: State, place: int) -> Applied[Progress]:
    progress, board = state.progress, board_of(state)
    if progress.selected is None or progress.op is None or place == progress.selected:
        return Applied(replace(progress, selected=place))
    step = Move(progress.selected, progress.op, place)
    if board.after(step) is None:
        return Applied(progress, IllegalStep(step.op, value_at(board, place)))
    # The result stays selected, since the next step so often starts from it.
    moves, revision = (*progress.moves, step), progress.revision + 1
    state = replace(state, progress=replace(progress, moves=moves, op=None, revision=revision))
    board, target = board_of(state), state.puzzle.draw.target
    made = board.answer(target) if value_at(board, step.left) == target else None
    if made and made.value == target:
        return _hand_in(state, made)
    # Where no clock ends the play, a board that scores is counted at once.
    answer = board_as_it_stands(state) if state.terms.scored and not state.terms.sealed else None
    return Applied(state.progress, answer=answer if answer and answer.points else None)


def _write(state: State, written: WriteSteps) -> Applied[Progress]:
    steps, value = written.steps, written.value
    method = None if value is None else Solution(value, steps, proven=False)
    tiles, rules, before = state.puzzle.draw.tiles, state.puzzle.rules, board_of(state).steps
    moves = _moves_for_steps(
        tiles, (*steps, *written.spare), before * written.carries_on, rules=rules
    )
    changes_the_board = moves != state.progress.moves and not state.finished
    if method and method_to_json(method) == state.method and not changes_the_board:
        return Applied(state.progress, HandedIn(method, is_repeat=True), is_repeat=True)
    board = board_after(tiles, moves, rules=rules)
    last = steps[-1].result if steps else value
    places = (place for place, held in enumerate(board.places) if held and held.value == last)
    off_the_board = [e for e in (*state.progress.set_aside, *before) if e not in board.steps]
    progress = replace(
        state.progress,
        moves=moves,
        selected=next(places, None),
        op=None,
        revision=state.progress.revision + 1,
        set_aside=tuple(off_the_board[-_STEPS_SET_ASIDE:]),
    )
    return _hand_in(replace(state, progress=progress), method) if method else Applied(progress)
