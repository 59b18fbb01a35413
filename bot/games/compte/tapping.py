"""Tap-to-play: tile, operation, tile, in one message that is edited in place.

Choosing a tile or an operation twice is the same as once, so those taps are safe to repeat.
Everything else moves the revision on, which makes the buttons already drawn stale.
"""

from bot.chat.buttons import in_rows
from bot.chat.messages import Button, Privacy, Reply, Rows
from bot.chat.text import BLANK, Line, plain
from bot.chat.translation import Translator
from bot.chat.words import whole_number
from bot.core.context import Context
from bot.games.compte import scoring
from bot.games.compte.sheet import Progress, Sheet
from bot.games.compte.wording import draw_line
from bot.league import hints
from solvers.compte.board import Board, Move
from solvers.compte.rules import SIGNS


async def open_board(context: Context, play_id: int) -> None:
    async with context.writing() as db:
        sheet = await Sheet.still_open(context, db, play_id)
        await sheet.save(context, db)
    await context.send(_view(context, sheet, note=None, replaces=False))


async def tap(context: Context, play_id: int, revision: int, key: str) -> None:
    note = None
    async with context.writing() as db:
        sheet = await Sheet.still_open(context, db, play_id)
        fresh = revision == sheet.progress.revision
        method = (
            sheet.board.nearest(sheet.puzzle.draw.target) if fresh and key == "submit" else None
        )
        if method:
            await scoring.record(context, db, sheet, method)
        elif fresh:
            note = _apply(context.say, sheet.board, sheet.progress, key)
            await sheet.save(context, db)
    if method:
        await scoring.announce(context, sheet, method, on_board=True)
    else:
        await context.send(_view(context, sheet, note, replaces=True))


def _apply(say: Translator, board: Board, progress: Progress, key: str) -> Line | None:
    """Return a note if the tap could not be played."""
    place = whole_number(key)
    if place is not None and place < len(board.places) and board.places[place]:
        return _tap_tile(say, board, progress, place)
    if key in SIGNS:
        if progress.selected is None:
            return say("board-tile-first")
        progress.op = key
    elif key in ("undo", "restart"):
        if key == "restart":
            progress.moves = []
        elif progress.op is None:  # Otherwise only the half-made step is taken back.
            del progress.moves[-1:]
        progress.selected = progress.op = None
        progress.revision += 1
    return None


def _tap_tile(say: Translator, board: Board, progress: Progress, place: int) -> Line | None:
    if progress.selected is None or progress.op is None:
        progress.selected = place
    elif place != progress.selected:
        move = Move(progress.selected, progress.op, place)
        if board.after(move) is None:
            left, right = (_value(board, each) for each in (move.left, move.right))
            key = "board-not-whole" if move.op == "/" else "board-not-positive"
            return say(key, left=left, right=right)
        # The result stays selected, since the next step so often starts from it.
        progress.moves.append(move)
        progress.op = None
        progress.revision += 1
    return None


def _value(board: Board, place: int) -> int:
    held = board.places[place]
    return held.value if held else 0


def _view(context: Context, sheet: Sheet, note: Line | None, *, replaces: bool) -> Reply:
    say, board, progress = context.say, sheet.board, sheet.progress
    lines = [sheet.heading(context), draw_line(sheet.puzzle.draw), BLANK]
    lines += [plain(str(step)) for step in board.steps]
    if len(board.numbers) == 1:
        lines.append(say("board-all-used"))
    elif progress.selected is None:
        lines.append(say("board-choose-tile"))
    elif progress.op is None:
        lines.append(say("board-choose-operation", left=_value(board, progress.selected)))
    else:
        left, sign = _value(board, progress.selected), SIGNS[progress.op]
        lines.append(say("board-choose-second", left=left, sign=sign))
    return Reply(
        [*lines, note] if note else lines,
        _buttons(context, sheet),
        privacy=Privacy.PRIVATE,
        replaces=replaces,
        reopen=f"board {sheet.play.id}",
    )


def _buttons(context: Context, sheet: Sheet) -> Rows:
    say, board, progress = context.say, sheet.board, sheet.progress

    def button(label: str, key: object, *, chosen: bool = False) -> Button:
        sends = f"tap {sheet.play.id} {progress.revision} {key}"
        return Button(f"[{label}]" if chosen else label, sends)

    # A spent tile leaves a gap, so that the others stay under the player's thumb.
    tiles = [
        button(str(held.value) if held else "·", place, chosen=place == progress.selected)
        for place, held in enumerate(board.places)
    ]
    nearest = board.nearest(sheet.puzzle.draw.target).value
    last_row = [button(say.text("button-submit", value=nearest), "submit")]
    if sheet.play.round_id is None:
        last_row.append(hints.hint_button(context, sheet))
    return [
        *in_rows(tiles),
        [button(sign, op, chosen=op == progress.op) for op, sign in SIGNS.items()],
        [button(say.text("button-undo"), "undo"), button(say.text("button-restart"), "restart")],
        last_row,
    ]
