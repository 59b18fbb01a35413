"""What the two kinds of link share: reading a typed code, and asking for a confirmation."""

from bot.chat.context import Context
from bot.chat.errors import UserError
from bot.chat.messages import Button, Privacy, Reply
from bot.domain.codes import read_code
from bot.text.styles import Line, shortened


def code_in(context: Context, typed: str) -> str:
    """Return the code that was typed, and have its message taken out of the group."""
    context.request_is_a_spoiler = True
    if code := read_code(typed):
        return code
    raise UserError("code-malformed", typed=shortened(typed))


def question(context: Context, lines: list[Line], yes_label: str, sends: str) -> Reply:
    say = context.say
    buttons = [Button(say.text(yes_label), sends), Button(say.text("button-cancel"), "unchanged")]
    return Reply(lines, [buttons], privacy=Privacy.DISCREET, asks=True)


async def cancelled(context: Context) -> None:
    await context.send(Reply([context.say("link-cancelled")], privacy=Privacy.DISCREET))
