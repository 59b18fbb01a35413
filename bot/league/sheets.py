"""A stored play, opened for its game to work on."""

from abc import ABC, abstractmethod
from typing import ClassVar, Self

from pydantic import BaseModel

from bot.chat.messages import Button
from bot.chat.text import Line
from bot.chat.translation import Translator
from bot.core.context import Context
from bot.league import attempts
from bot.storage import plays
from bot.storage.database import Session
from bot.storage.plays import Play


class BaseProgress(BaseModel):
    """Its field names, and those that each game adds, are part of the stored format."""

    hints: int = 0
    warned_by: str | None = None  # the message that was told the price, which cannot also accept it
    last_hint: str = ""


class BaseSheet(ABC):
    game: ClassVar[str]
    progress: BaseProgress

    def __init__(self, play: Play) -> None:
        self.play = play

    @abstractmethod
    def title(self, say: Translator) -> str: ...

    @abstractmethod
    def carry_on(self, say: Translator) -> Button:
        """The way back to the puzzle from a hint or a verdict."""

    @classmethod
    async def start(cls, context: Context, db: Session, puzzle: str) -> Self:
        """A practice puzzle, which becomes the one in progress."""
        play = await plays.start_practice(db, context.player, cls.game, puzzle)
        await plays.make_current(db, play)
        return cls(play)

    @classmethod
    async def owned(cls, context: Context, db: Session, play_id: int) -> Self:
        return cls(await attempts.owned(context, db, cls.game, play_id))

    @classmethod
    async def still_open(cls, context: Context, db: Session, play_id: int) -> Self:
        sheet = await cls.owned(context, db, play_id)
        await attempts.require_open(context, db, sheet.play)
        return sheet

    async def save(self, context: Context, db: Session) -> None:
        self.play.progress = self.progress.model_dump_json(exclude_defaults=True)
        await attempts.save(context, db, self.play)

    def heading(self, context: Context) -> Line:
        """Names the puzzle, and in front of a group whose it is."""
        say, play = context.say, self.play
        if play.day:
            return say("play-heading", title=self.title(say), detail=say.day(play.day))
        if play.is_practice and context.in_group:
            return say("play-heading", title=self.title(say), detail=play.player_name)
        return say("play-title", title=self.title(say))
