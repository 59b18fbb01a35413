"""Which puzzle a message of the bot's shows, when a move is typed as a reply to it.

A message names its puzzle by its buttons. Earlier releases posted some that had none, and only
those are recognised by their text.
"""

from collections.abc import Sequence

from bot.chat.context import Context
from bot.chat.game import ChatGame
from bot.chat.messages import Quote
from bot.chat.modes import MODE_VIEWS
from bot.domain import practice
from bot.domain.modes.base import Play
from bot.text.styles import unstyled


async def plays_named(context: Context, own: list[Play], games: Sequence[ChatGame]) -> list[Play]:
    """Return the asker's plays that the quoted message is about."""
    quote = context.request.quote
    if quote is None:
        return []
    if not quote.buttons:
        return [play for play in own if _is_in_old_message(context, play, quote.text)]
    ids = _play_ids(quote, games)
    named = [
        play
        for play in own
        if play.record.id in ids
        or MODE_VIEWS[play.mode.name].is_named_by(play.record, quote.buttons)
    ]
    for play_id in () if named else ids:
        copy = await practice.copy_of(context.actor, play_id)
        if copy and copy.game.name in (game.name for game in games):  # Answering it is joining in.
            same = [play for play in own if play.record.puzzle == copy.record.puzzle]
            return [play for play in same if not play.record.finished] or [copy]
    return named


async def practice_on_it(context: Context, games: Sequence[ChatGame]) -> list[Play]:
    """Return a new play of a puzzle that the quoted message holds, as the solver's replies do."""
    quote, actor = context.request.quote, context.actor
    if quote is None:
        return []
    for game in games:
        if quote.buttons:
            order = game.reader.order_in_buttons(quote.buttons)
        else:
            order = game.reader.order_in_old_message(quote.text)
        if order:
            puzzle = await practice.deal(actor, game.rules, order)
            return [practice.new_play(actor, game.rules, puzzle)]
    return []


def _play_ids(quote: Quote, games: Sequence[ChatGame]) -> set[int]:
    names = {"show", "copy"}
    for game in games:
        names |= {*game.reader.buttons, f"{game.name}-hint", f"{game.name}-solution"}
    sent = map(str.split, quote.buttons)
    return {int(words[1]) for words in sent if words[0] in names and words[1].isdecimal()}


def _is_in_old_message(context: Context, play: Play, text: str) -> bool:
    if label := context.game(play.game.name).views.label(context.say, play.state.puzzle):
        return unstyled(label[:1]) in text
    heading = MODE_VIEWS[play.mode.name].heading(context, play)
    return all(span.text.strip(" ·") in text for span in heading)
