"""Tap-to-play: tile, operation, tile, in one message that is edited in place.

Choosing a tile or an operation twice is the same as once, so those taps are safe to repeat.
Everything else moves the revision on, which makes the buttons already drawn stale.
"""

from dataclasses import replace
from functools import partial

from bot.chat.buttons import in_rows
from bot.chat.messages import Button, Rows
from bot.games.compte import answers, cards
from bot.games.compte.lines import unused_line
from bot.games.compte.progress import Outcome, Scene, State, board_of
from bot.play.moves import View
from bot.text.styles import BLANK, plain
from bot.text.vocabulary import whole_number
from solvers.compte.board import Board, Move
from solvers.compte.rules import SIGNS, Number


def open_board(state: State) -> Outcome:
    return Outcome(state.progress, partial(_view, replaces=False))


def tap(state: State, revision: int, key: str) -> Outcome:
    progress, board, place = state.progress, board_of(state), whole_number(key)
    if revision != progress.revision:
        return Outcome(progress, _view)
    if key == "submit":
        answer = board.answer(state.puzzle.draw.target)
        return answers.hand_in(state, answer, on_board=True) if answer else Outcome(progress, _view)
    if place is not None and place < len(board.places) and board.places[place]:
        return _tap_tile(state, board, place)
    if key in SIGNS and key in state.puzzle.rules.operators:
        if progress.selected is None:
            return Outcome(progress, partial(_view, note="board-tile-first"))
        progress = replace(progress, op=key)
    elif key in ("undo", "restart"):
        return replace((undo if key == "undo" else restart)(state), view=_view)
    return Outcome(progress, _view)


def undo(state: State) -> Outcome:
    """With an operation chosen, only the half-made step is taken back."""
    progress = state.progress
    return _back_to(state, progress.moves if progress.op else progress.moves[:-1])


def restart(state: State) -> Outcome:
    return _back_to(state, ())


def _back_to(state: State, moves: tuple[Move, ...]) -> Outcome:
    revision = state.progress.revision + 1
    progress = replace(
        state.progress, moves=moves, selected=None, op=None, revision=revision, set_aside=()
    )
    return open_board(replace(state, progress=progress))


def _tap_tile(state: State, board: Board, place: int) -> Outcome:
    progress = state.progress
    if progress.selected is None or progress.op is None or place == progress.selected:
        return Outcome(replace(progress, selected=place), _view)
    move = Move(progress.selected, progress.op, place)
    if board.after(move) is None:
        note = {"/": "board-not-whole", "-": "board-not-positive"}[move.op]
        return Outcome(progress, partial(_view, note=note, right=_value(board, place)))
    # The result stays selected, since the next step so often starts from it.
    moves = (*progress.moves, move)
    state = replace(
        state, progress=replace(progress, moves=moves, op=None, revision=progress.revision + 1)
    )
    board, target = board_of(state), state.puzzle.draw.target
    made = board.answer(target) if _value(board, move.left) == target else None
    if made and made.value == target:
        return answers.hand_in(state, made, on_board=True)
    # Where no bell ends the play, a board that scores is counted at once.
    answer = answers.at_the_bell(state) if state.terms.scored and not state.terms.sealed else None
    return Outcome(state.progress, _view, answer if answer and answer.points else None)


def _value(board: Board, place: int | None) -> Number:
    held = None if place is None else board.places[place]
    return held.value if held else 0


def _view(scene: Scene, note: str = "", right: Number = 0, *, replaces: bool = True) -> View:
    say, board, progress = scene.say, board_of(scene.state), scene.state.progress
    left, target = str(_value(board, progress.selected)), scene.state.puzzle.draw.target
    lines = [
        *cards.label(say, scene.state.puzzle),
        BLANK,
        *(plain(str(step)) for step in board.steps),
    ]
    if target in board.numbers and board.rules.every_tile and len(board.numbers) > 1:
        others = list(board.numbers)
        others.remove(target)
        lines.append(unused_line(say, others))
    if len(board.numbers) == 1:
        lines.append(say("board-all-used" if board.answer(target) else "board-ends-on-fraction"))
    elif progress.selected is None:
        lines.append(say("board-choose-tile"))
    elif progress.op is None:
        lines.append(say("board-choose-operation", left=left))
    else:
        lines.append(say("board-choose-second", left=left, sign=SIGNS[progress.op]))
    lines += [say(note, left=left, right=str(right))] if note else []
    reopen = f"board {scene.play_id}"
    return View(lines, _buttons(scene, board), private=True, replaces=replaces, reopen=reopen)


def _buttons(scene: Scene, board: Board) -> Rows:
    say, progress = scene.say, scene.state.progress

    def button(label: str, key: object, *, chosen: bool = False) -> Button:
        sends = f"tap {scene.play_id} {progress.revision} {key}"
        return Button(f"[{label}]" if chosen else label, sends)

    # A spent tile leaves a gap, so that the others stay under the player's thumb.
    tiles = [
        button(str(held.value) if held else "·", place, chosen=place == progress.selected)
        for place, held in enumerate(board.places)
    ]
    answer = board.answer(scene.state.puzzle.draw.target)
    submit = [button(say.text("button-submit", value=answer.value), "submit")] if answer else []
    return [
        *in_rows(tiles),
        [
            button(sign, op, chosen=op == progress.op)
            for op, sign in SIGNS.items()
            if op in board.rules.operators
        ],
        [button(say.text("button-undo"), "undo"), button(say.text("button-restart"), "restart")],
        [*submit, *scene.hint],
    ]
