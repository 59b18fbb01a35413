"""/privacy and /forget: what is kept about a player, and erasing it."""

from bot.chat.errors import UserError
from bot.chat.messages import Button, Privacy, Reply
from bot.chat.text import link, plain
from bot.core.context import Context
from bot.core.features import Action, Command, Feature
from bot.league.calendar import DAY, today_somewhere
from bot.storage import players


async def _explain(context: Context, _text: str) -> None:
    say, services = context.say, context.services
    lines = say.lines("privacy")
    if (kept := services.keep_removed_chats) is None:
        lines.append(say("privacy-chats-kept"))
    else:
        lines.append(say("privacy-chats-erased", days=kept.days))
    if services.privacy_url:
        lines.append((*say("privacy-policy"), *plain(" "), *link(services.privacy_url)))
    erase = Button(say.text("button-forget"), "/forget")
    await context.send(
        Reply(lines, [[erase, Button(say.text("button-link"), "/link")]], privacy=Privacy.DISCREET)
    )


async def _ask(context: Context, _text: str) -> None:
    say = context.say
    # The date stops an old button from erasing a record that was built since.
    about = f"{context.user.key} {int(context.sent_at.timestamp())}"
    buttons = [
        Button(say.text("button-erase"), f"erase {about}"),
        Button(say.text("button-cancel"), f"spare {context.user.key}"),
    ]
    lines = say.lines("forget-confirm", name=context.user.name)
    if len(accounts := await players.accounts(context.db, context.player)) > 1:
        lines.append(say("forget-every-account", count=len(accounts)))
    await context.send(Reply(lines, [buttons], privacy=Privacy.DISCREET, asks=True))


async def _erase(context: Context, account: str, asked_at: int) -> None:
    _require_owner(context, account)
    if context.sent_at.timestamp() - asked_at > DAY.total_seconds():
        raise UserError("forget-expired")
    async with context.saving() as db:
        await players.erase(db, account, open_since=today_somewhere(context.sent_at)[0])
    await context.send(Reply([context.say("forget-done")], privacy=Privacy.DISCREET, replaces=True))


async def _spare(context: Context, account: str) -> None:
    _require_owner(context, account)
    line = context.say("forget-cancelled")
    await context.send(Reply([line], privacy=Privacy.DISCREET, replaces=True))


def _require_owner(context: Context, account: str) -> None:
    if account != context.user.key:
        raise UserError("forget-not-yours")


FEATURE = Feature(
    [
        Command("privacy", _explain, takes_text=False),
        Command("forget", _ask, takes_text=False),
    ],
    [Action("erase", _erase), Action("spare", _spare)],
)
