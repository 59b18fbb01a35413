"""Handling a code sent without its command: a duel's, or that of either kind of link."""

from functools import partial

from bot.chat.context import Context
from bot.chat.duels.commands import take_up
from bot.chat.errors import UserError
from bot.chat.features import Feature, Handler
from bot.chat.linking import accounts, chats
from bot.chat.messages import Request
from bot.domain import duels
from bot.domain.codes import find_code, read_code
from bot.domain.errors import Reason, RefusedError
from bot.domain.linking import link_codes


def _listen(request: Request, text: str) -> Handler | None:
    """Return a handler if the text is a code, or holds one and is not just a group's talk."""
    code = read_code(text) or (None if request.overheard else find_code(text))
    is_a_sum = code and set(filter(str.isalpha, code)) == {"X"}
    return partial(_use, code) if code and not is_a_sum else None


async def _use(code: str, context: Context, _text: str) -> None:
    if await duels.find(context.services.domain, code):
        await take_up(context, code)
        return
    is_for_a_chat = await link_codes.is_for_a_chat(context.actor, code)
    if is_for_a_chat is None and context.request.overheard:
        return
    try:  # Even an unknown one, since wrong tries are counted there.
        await (chats.ask_to_join if is_for_a_chat else accounts.ask_to_link)(context, code)
    except RefusedError as error:
        if error.reason is not Reason.UNKNOWN_CODE:
            raise
        raise UserError("code-of-nothing", minutes=link_codes.MINUTES) from None


FEATURE = Feature(listeners=[_listen])
