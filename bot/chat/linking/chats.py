"""/settings link: one league across chats."""

from bot.chat.admins import require_admin
from bot.chat.context import Context
from bot.chat.features import Action, Feature
from bot.chat.linking import confirmation
from bot.chat.messages import Privacy, Reply
from bot.chat.notifications import platform_name
from bot.chat.words import COMMANDS, SETTINGS, VALUES
from bot.domain import permissions
from bot.domain.linking import chats
from bot.domain.linking.link_codes import MINUTES
from bot.text.styles import BLANK, shortened


async def typed(context: Context, value: str) -> None:
    permissions.require_group(context.actor)
    if not value:
        await _send_code(context, await chats.issue_code(context.actor))
    elif VALUES.meaning(value) == "off":
        await chats.require_linked(context.actor)
        lines = context.say.lines("circle-leave-confirm")
        await context.send(
            confirmation.question(context, lines, "button-circle-leave", "circle-leave")
        )
    else:
        await ask_to_join(context, value)


async def _issue_in_private(context: Context) -> None:
    """Give a code to an admin who asked a moment ago, in a group where it could not be shown."""
    await _send_code(context, await chats.issue_code_again(context.actor))


async def _send_code(context: Context, code: str) -> None:
    say = context.say
    settings, link = COMMANDS.shown("settings", say.language), SETTINGS.shown("link", say.language)
    lines = say.lines("circle-code", command=f"/{settings} {link} {code}", minutes=MINUTES)
    lines += [BLANK, say("circle-shared")]
    await context.send(Reply(lines, privacy=Privacy.PRIVATE, reopen="circle-code"))


async def ask_to_join(context: Context, typed: str) -> None:
    say = context.say
    code, zone = await chats.claim_code(context.actor, confirmation.code_in(context, typed))
    name, platform = shortened(code.name), platform_name(code.issuer)
    lines = say.lines("circle-confirm", name=name, platform=platform, timezone=zone.key)
    lines.append(say("circle-shared"))
    await context.send(
        confirmation.question(context, lines, "button-link-yes", f"circle-join {code.id}")
    )


async def _join(context: Context, code_id: int) -> None:
    await require_admin(context, "/settings link")
    await chats.join(context.actor, code_id)
    await context.send(Reply(context.say.lines("circle-joined"), privacy=Privacy.PUBLIC))


async def _leave(context: Context) -> None:
    await require_admin(context, "/settings link off")
    await chats.leave(context.actor)
    await context.send(Reply(context.say.lines("circle-left"), privacy=Privacy.PUBLIC))


async def _undo(context: Context, key: str, channel: str = "") -> None:
    await require_admin(context, "/settings link off")
    await chats.undo_join(context.actor, key, channel)
    await context.send(Reply(context.say.lines("circle-undone"), privacy=Privacy.PUBLIC))


FEATURE = Feature(
    actions=[
        Action("circle-code", _issue_in_private, linkable=True),
        Action("circle-join", _join),
        Action("circle-leave", _leave),
        Action("circle-undo", _undo),
    ]
)
