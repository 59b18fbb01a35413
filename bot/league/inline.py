"""A player's share cards, offered inline."""

from functools import partial

from bot.chat.messages import Button, Suggestion
from bot.core.context import Context
from bot.core.features import Feature
from bot.league.attempts import Daily
from bot.play.referee import Referee
from bot.text.styles import unstyled


def feature(referee: Referee) -> Feature:
    return Feature(suggesters=[partial(_share_cards, referee)])


async def _share_cards(referee: Referee, context: Context, text: str) -> list[Suggestion]:
    if any(map(str.isdigit, text)):  # It is a puzzle that is being typed.
        return []
    say, found = context.say, []
    for play in await referee.recent(context):
        is_a_result = play.mode.name == Daily.name and play.record.finished
        if is_a_result and (card := play.mode.share_card(context, play)):
            title, summary = unstyled(card.lines[:1]), unstyled(card.lines[1:])
            link = Button(say.text("button-play-too"), play.mode.reopen(play.record))
            found.append(Suggestion(title, summary, card.lines, link))
    return found
