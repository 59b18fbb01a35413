"""Refusing someone who is not an admin."""

from bot.chat.context import Context
from bot.chat.errors import UserError
from bot.chat.words import in_language
from bot.domain import permissions


async def require_admin(context: Context, typed_as: str) -> None:
    """Raise unless the asker is an admin. An anonymous one is told what to type instead."""
    if context.request.pressed and not await permissions.is_admin(context.actor):
        command = in_language(typed_as, context.say.language)
        raise UserError("settings-admins-only-pressed", command=command)
    await permissions.require_admin(context.actor)
