"""News for one player: posted when the bot may write to them, else given when they next come."""

from functools import partial

from bot.chat.messages import Privacy, Reply
from bot.chat.protocols import ChatClosedError, NotDeliveredError, Platform
from bot.core.announcer import time_to_retry
from bot.core.context import Context
from bot.core.features import Due, Feature, Post
from bot.core.services import Services
from bot.storage import mail
from bot.storage.mail import Mail


async def hand_over(context: Context) -> None:
    """Give the asker whatever is waiting, if that can be done unseen."""
    services = context.services
    if not context.exchange.can_whisper:
        return
    for mail_id in await mail.waiting_for(context.db, context.known_player):
        async with services.db.writing() as db:
            letter = await mail.take(db, mail_id)
        if letter is None:
            continue
        try:
            await context.exchange.send(_reply(letter), context.say)
        except Exception:
            async with services.db.writing() as db:
                await mail.leave(db, letter, services.now(), None)
            raise


async def _mail_due(services: Services, platform: Platform) -> list[Due]:
    due = await mail.due(services.db.read, platform.name, services.now())
    return [
        Due(chat, f"mail {mail_id}", partial(_deliver, services, mail_id)) for mail_id, chat in due
    ]


async def _deliver(services: Services, mail_id: int, post: Post) -> None:
    async with services.db.writing() as db:
        letter = await mail.take(db, mail_id)
    if letter is None:
        return
    try:
        await post(letter.channel, _reply(letter), "mail")
    except (NotDeliveredError, ChatClosedError) as error:
        now = services.now()
        again_at = time_to_retry(now, error) if isinstance(error, NotDeliveredError) else None
        async with services.db.writing() as db:
            await mail.leave(db, letter, now, again_at)


def _reply(letter: Mail) -> Reply:
    return Reply(
        letter.lines, letter.buttons, privacy=Privacy.PUBLIC if letter.chat else Privacy.PRIVATE
    )


FEATURE = Feature(duties=[_mail_due])
