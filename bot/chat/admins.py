"""Refusing someone who is not an admin."""

from bot.chat.context import Context
from bot.chat.errors import UserError
from bot.domain import permissions


async def require_admin(context: Context, typed_as: str) -> None:
    """Raise unless the asker is an admin. An anonymous one is told what to type instead."""
    if context.request.pressed and not await permissions.is_admin(context.actor):
        raise UserError("settings-admins-only-pressed", command=typed_as.strip())
    await permissions.require_admin(context.actor)
