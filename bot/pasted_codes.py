"""A code sent without its command: a duel's, or that of either kind of link."""

from functools import partial

from bot.chat.codes import find_code, read_code
from bot.chat.errors import UserError
from bot.chat.messages import Request
from bot.core.context import Context
from bot.core.features import Feature, Handler
from bot.league.invitations import MINUTES
from bot.storage import duels, link_codes


def _listen(request: Request, text: str) -> Handler | None:
    """Talk in a group may mention a code without meaning to use it."""
    code = read_code(text) or (None if request.overheard else find_code(text))
    is_a_sum = code and set(filter(str.isalpha, code)) == {"X"}
    return partial(_use, code) if code and not is_a_sum else None


async def _use(code: str, context: Context, _text: str) -> None:
    if await duels.find(context.db, code):
        await context.run(f"duel {code}")
        return
    is_for_a_chat = await link_codes.is_for_a_chat(context.db, code)
    if is_for_a_chat is None and context.request.overheard:
        return
    try:  # Even an unknown one, since wrong tries are counted there.
        await context.run(f"/settings link {code}" if is_for_a_chat else f"/link {code}")
    except UserError as error:
        if error.key != "code-unknown":
            raise
        raise UserError("code-of-nothing", minutes=MINUTES) from None


FEATURE = Feature(listeners=[_listen])
