"""Whether a group sees its members' practice."""

from bot.chat.context import Context
from bot.domain.modes.base import Play


def practice_is_quiet(context: Context) -> bool:
    """Return whether practice is private here, by an admin's choice or by the kind of chat."""
    chosen = context.actor.chat.house_rules.quiet_practice
    return context.exchange.is_crowded if chosen is None else chosen


def hides_practice(context: Context) -> bool:
    is_public = context.actor.is_in_a_public_channel and not practice_is_quiet(context)
    return context.in_group and not is_public


def hides(context: Context, play: Play) -> bool:
    """Return whether this play is kept out of sight. A game's default puzzle never is."""
    default = play.game.default_puzzle
    return hides_practice(context) and not (default and default() == play.record.puzzle)
