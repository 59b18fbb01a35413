"""Placeholder."""

from bot.core.context import Context
from bot.play.mode import Play
from bot.storage.database import Session


async def witness(context: Context, db: Session, play: Play) -> None:
    pass
