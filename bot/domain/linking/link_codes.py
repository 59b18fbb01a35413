"""The code for either kind of link. It lasts ten minutes, and serves one person once."""

from datetime import timedelta

from bot.domain.actor import Actor
from bot.domain.codes import new_code
from bot.domain.errors import Reason, RefusedError
from bot.identity import Chat
from bot.storage import link_codes
from bot.storage.link_codes import LinkCode
from bot.storage.session import Session

MINUTES = 10
WRONG_CODES_REMEMBERED = timedelta(hours=1)
_MOST_WRONG_CODES = 5


async def issue(actor: Actor, db: Session, chat: Chat | None = None, channel: str = "") -> str:
    """Store a new code for the actor's account, or for a chat's league, and return it."""
    text, expires_at = new_code(), actor.services.now() + timedelta(minutes=MINUTES)
    code = LinkCode(actor.user.key, actor.language, chat, channel)
    await link_codes.issue(db, text, code, expires_at)
    return text


async def is_for_a_chat(actor: Actor, text: str) -> bool | None:
    """Return which kind of link a code is for, or None if there is no such code."""
    return await link_codes.is_for_a_chat(actor.db, text)


async def claim(actor: Actor, text: str, *, for_a_chat: bool) -> LinkCode:
    """Make a code the actor's alone, so that whoever reads it afterwards is too late."""
    account, now = actor.user.key, actor.services.now()
    async with actor.transaction() as db:
        wrong = await link_codes.wrong_since(db, account, now - WRONG_CODES_REMEMBERED)
        if wrong >= _MOST_WRONG_CODES:
            raise RefusedError(Reason.TOO_MANY_WRONG_CODES, limit=_MOST_WRONG_CODES)
        code = await link_codes.find(db, text, _claimant(actor, for_a_chat), now)
        if code is None:
            await link_codes.note_wrong(db, account, now)
        elif bool(code.chat) != for_a_chat:
            reason = Reason.CODE_IS_FOR_A_CHAT if code.chat else Reason.CODE_IS_FOR_AN_ACCOUNT
            raise RefusedError(reason)
        elif code.chat == actor.chat.chat:
            raise RefusedError(Reason.CODE_OF_THIS_CHAT)
        elif code.issuer == account and not for_a_chat:
            raise RefusedError(Reason.CODE_OF_THIS_ACCOUNT)
        else:
            await link_codes.claim(db, code.id, _claimant(actor, for_a_chat))
    if code is None:
        raise RefusedError(Reason.UNKNOWN_CODE, minutes=MINUTES)
    return code


async def spend(actor: Actor, db: Session, code_id: int, *, for_a_chat: bool) -> LinkCode:
    """Delete a code that the actor has claimed, and return it."""
    code = await link_codes.spend(db, code_id, _claimant(actor, for_a_chat), actor.services.now())
    if code is None:
        raise RefusedError(Reason.CODE_SPENT, minutes=MINUTES)
    return code


def _claimant(actor: Actor, for_a_chat: bool) -> str:
    return f"{actor.user.key} in {actor.chat.chat.key}" if for_a_chat else actor.user.key
