"""One player's work on one draw."""

from bot.chat.errors import UserError
from bot.chat.messages import Button
from bot.chat.translation import Translator
from bot.games.compte.puzzle import NAME, Puzzle, method_from_json
from bot.league.sheets import BaseProgress, BaseSheet
from bot.storage.plays import Play
from solvers.compte import Solution
from solvers.compte.board import Board, Move, replay
from solvers.compte.rules import Op

MOST_POINTS = 12


class Progress(BaseProgress):
    moves: list[Move] = []
    revision: int = 0  # on the board's buttons; moving, undoing or restarting makes them stale
    selected: int | None = None
    op: Op | None = None
    hinted_after: list[Move] = []
    steps_hinted: int = 0  # from the board as it stood after those moves


class Sheet(BaseSheet):
    game = NAME
    progress: Progress

    def __init__(self, play: Play) -> None:
        super().__init__(play)
        self.puzzle = Puzzle.from_json(play.puzzle)
        self.progress = Progress.model_validate_json(play.progress)

    @property
    def board(self) -> Board:
        return replay(self.puzzle.draw.tiles, self.progress.moves)

    @property
    def best_answer(self) -> Solution | None:
        return method_from_json(self.play.method) if self.play.method else None

    def title(self, say: Translator) -> str:
        if self.play.is_practice:
            return say.text("compte-practice-title", level=self.puzzle.level or "own")
        return say.text("compte-title" if self.play.day else "round-title")

    def carry_on(self, say: Translator) -> Button:
        return Button(say.text("button-keep"), f"board {self.play.id}")


def no_draw() -> UserError:
    error = UserError("compte-no-draw").offering("button-practise", "/compte play")
    return error.offering("button-daily", "/daily")


def points_for(distance: int) -> int:
    return 10 if distance == 0 else 7 if distance <= 5 else 5 if distance <= 10 else 0
