"""A group's house rules, as they bear on play."""

from bot.chat.errors import UserError
from bot.core.context import Context
from bot.play.mode import Play
from bot.storage import members


def require_public_channel(context: Context) -> None:
    if not context.is_in_a_public_channel:
        raise UserError("house-not-here")


def practice_is_quiet(context: Context) -> bool:
    chosen = context.chat.house_rules.quiet_practice
    return context.exchange.is_crowded if chosen is None else chosen


def hides_practice(context: Context) -> bool:
    return context.in_group and (practice_is_quiet(context) or not context.is_in_a_public_channel)


def is_kept_quiet(context: Context, play: Play) -> bool:
    """A game's standby is there for anyone to ask about, so it stays where it was asked."""
    standby = play.game.standby
    return hides_practice(context) and not (standby and standby() == play.record.puzzle)


async def require_may_start(context: Context) -> None:
    """A contest, in this channel."""
    require_public_channel(context)
    if await members.is_excluded(context.db, context.chat.league_id, context.known_player):
        raise UserError("excluded-here")
    if context.chat.house_rules.only_admins_start and not await context.exchange.is_admin():
        raise UserError("house-admins-start")
