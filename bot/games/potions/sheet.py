"""One player's work on one riddle."""

from bot.chat.messages import Button
from bot.chat.translation import Translator
from bot.core.context import Context
from bot.games.potions import puzzle
from bot.games.potions.puzzle import NAME, Puzzle
from bot.league import attempts
from bot.league.sheets import BaseProgress, BaseSheet
from bot.storage import plays
from bot.storage.database import Session
from bot.storage.plays import Play
from solvers.potions.shelf import Fact

POINTS_BY_GUESS = (10, 6, 3)
MOST_POINTS = POINTS_BY_GUESS[0]


class Progress(BaseProgress):
    marks: list[Fact] = []
    told: list[Fact] = []
    nudges: list[str] = []
    guesses: list[tuple[int, int]] = []

    def mark(self, fact: Fact) -> None:
        """A new mark takes the place of those that it contradicts."""

        def stands(old: Fact) -> bool:
            return old.bottle != fact.bottle or not (
                old.content == fact.content or (old.holds and fact.holds)
            )

        self.marks = [*filter(stands, self.marks), fact]

    def unmark(self, bottle: int) -> None:
        self.marks = [mark for mark in self.marks if mark.bottle != bottle]


class Sheet(BaseSheet):
    game = NAME
    progress: Progress

    def __init__(self, play: Play) -> None:
        super().__init__(play)
        self.puzzle = Puzzle.from_json(play.puzzle)
        self.progress = Progress.model_validate_json(play.progress)

    def title(self, say: Translator) -> str:
        if self.play.day:
            return say.text("potions-title")
        return say.text("potions-practice-title", level=self.puzzle.level or "classic")

    def carry_on(self, say: Translator) -> Button:
        return Button(say.text("button-show-riddle"), attempts.reopening(self.play))


async def unfinished(context: Context, db: Session) -> Sheet | None:
    """Once a daily is over, the practice riddle that it interrupted is in progress again."""
    for find in (plays.current, plays.practice):
        play = await find(db, context.player, NAME)
        if play and not play.finished and await attempts.is_open(context, db, play):
            return Sheet(play)
    return None


async def in_progress(context: Context, db: Session) -> Sheet:
    """The player's riddle in progress, else the classic."""
    return await unfinished(context, db) or await Sheet.start(context, db, puzzle.classic())
