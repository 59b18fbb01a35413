"""The code of either kind of link is private, lasts ten minutes, and serves one person once."""

from datetime import timedelta

from bot.chat.codes import new_code, read_code
from bot.chat.errors import UserError
from bot.chat.messages import Button, Chat, Privacy, Reply
from bot.chat.text import Line, shortened
from bot.core.context import Context
from bot.storage import codes
from bot.storage.codes import Code
from bot.storage.database import Session

LIFE = timedelta(minutes=10)
MINUTES = LIFE.seconds // 60
MISSES_REMEMBERED = timedelta(hours=1)
_MOST_MISSES = 5


async def issue(context: Context, db: Session, chat: Chat | None = None, channel: str = "") -> str:
    text = new_code()
    await codes.issue(
        db,
        text,
        Code(context.user.key, context.say.language, chat, channel),
        context.services.now() + LIFE,
    )
    return text


async def claim(context: Context, typed: str, *, for_a_chat: bool) -> Code:
    """Whoever reads it in a group afterwards is too late."""
    context.request_is_a_spoiler = True
    text, account, now = read_code(typed), context.user.key, context.services.now()
    if text is None:
        raise UserError("code-malformed", typed=shortened(typed))
    async with context.saving() as db:
        if await codes.wrong_since(db, account, now - MISSES_REMEMBERED) >= _MOST_MISSES:
            raise UserError("code-too-many", limit=_MOST_MISSES)
        code = await codes.find(db, text, _claimant(context, for_a_chat), now)
        if code is None:
            await codes.note_wrong(db, account, now)
        elif bool(code.chat) != for_a_chat:
            raise UserError("code-for-a-chat" if code.chat else "code-for-an-account")
        elif (code.chat == context.request.chat) if for_a_chat else (code.issuer == account):
            raise UserError("code-own-chat" if for_a_chat else "code-own-account")
        else:
            await codes.claim(db, code.id, _claimant(context, for_a_chat))
    if code is None:
        raise UserError("code-unknown", minutes=MINUTES)
    return code


async def spend(context: Context, db: Session, code_id: int, *, for_a_chat: bool) -> Code:
    code = await codes.spend(db, code_id, _claimant(context, for_a_chat), context.services.now())
    if code is None:
        raise UserError("code-spent", minutes=MINUTES)
    return code


def _claimant(context: Context, for_a_chat: bool) -> str:
    return f"{context.user.key} in {context.request.chat.key}" if for_a_chat else context.user.key


def confirmation(context: Context, lines: list[Line], yes: str, sends: str) -> Reply:
    say = context.say
    buttons = [Button(say.text(yes), sends), Button(say.text("button-cancel"), "unchanged")]
    return Reply(lines, [buttons], privacy=Privacy.DISCREET, asks=True)


async def unchanged(context: Context) -> None:
    await context.send(Reply([context.say("link-cancelled")], privacy=Privacy.DISCREET))


def platform_of(key: str) -> str:
    return key.partition(":")[0].capitalize()
