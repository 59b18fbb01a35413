"""What is typed after the bot's name in any chat: gathering the features' suggestions."""

from collections.abc import Sequence

from bot.chat.messages import INLINE_HELP, Reply
from bot.core.context import Context
from bot.core.features import Action, Feature, Suggester


async def suggest(suggesters: Sequence[Suggester], context: Context, text: str) -> None:
    found = [each for suggester in suggesters for each in await suggester(context, text)]
    lines = [] if text and found else [context.say("inline-prompt")]
    await context.send(Reply(lines, suggestions=found))


async def _explain(context: Context) -> None:
    await context.send(Reply(context.say.lines("inline-help")))


FEATURE = Feature(actions=[Action(INLINE_HELP, _explain, linkable=True)])
