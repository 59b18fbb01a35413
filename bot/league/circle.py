"""/settings link: one league across chats."""

from bot.chat.errors import UserError
from bot.chat.messages import Button, Chat, Privacy, Reply
from bot.chat.text import BLANK, shortened
from bot.chat.translator import Translator
from bot.chat.words import Vocabulary
from bot.core.context import Context
from bot.core.features import Action
from bot.core.router import COMMANDS
from bot.league import invitations
from bot.league.invitations import platform_of
from bot.league.moderation import require_admin, require_league
from bot.storage import chats, circles, codes, mail
from bot.storage.codes import Code
from bot.storage.database import Session
from bot.storage.mail import Mail

MOST_CHATS = 5
_SETTINGS, _VALUES = Vocabulary("settings"), Vocabulary("values")


async def typed(context: Context, value: str) -> None:
    require_league(context)
    if not value:
        await _issue(context, context.request.chat, context.request.channel)
    elif _VALUES.meaning(value) == "off":
        await _require_linked(context, context.db)
        lines = context.say.lines("circle-leave-confirm")
        await context.send(
            invitations.confirmation(context, lines, "button-circle-leave", "circle-leave")
        )
    else:
        await _ask_to_join(context, value)


async def _issue(context: Context, chat: Chat, channel: str) -> None:
    say = context.say
    async with context.writing() as db:
        linked = await circles.chats_of(db, (await chats.ensure(db, chat)).league_id)
        if len(linked) >= MOST_CHATS:
            raise UserError("circle-full", limit=MOST_CHATS)
        code = await invitations.issue(context, db, chat, channel)
    settings, link = COMMANDS.shown("settings", say.language), _SETTINGS.shown("link", say.language)
    command = f"/{settings} {link} {code}"
    lines = [
        *say.lines("circle-code", command=command, minutes=invitations.MINUTES),
        BLANK,
        say("circle-shared"),
    ]
    await context.send(Reply(lines, privacy=Privacy.PRIVATE, reopen="circle-code"))


async def _issue_in_private(context: Context) -> None:
    """For an admin who asked a moment ago, from a group where it could not be shown."""
    asked = await codes.for_a_chat_by(context.db, context.user.key, context.services.now())
    if not (asked and asked.chat):
        raise UserError("code-spent", minutes=invitations.MINUTES)
    await _issue(context, asked.chat, asked.channel)


async def _ask_to_join(context: Context, typed: str) -> None:
    say, code = context.say, await invitations.claim(context, typed, for_a_chat=True)
    host = await _host(context, context.db, code)
    zone = context.services.zone(host.timezone).key
    lines = say.lines(
        "circle-confirm",
        name=shortened(code.name),
        platform=platform_of(code.issuer),
        timezone=zone,
    )
    lines.append(say("circle-shared"))
    await context.send(
        invitations.confirmation(context, lines, "button-link-yes", f"circle-join {code.id}")
    )


async def _host(context: Context, db: Session, code: Code) -> chats.ChatRecord:
    """The chat whose league is to be joined, if it can be."""
    assert code.chat
    host, own = await chats.find(db, code.chat), await chats.find(db, context.request.chat)
    if host.league_id == own.league_id:
        raise UserError("circle-already")
    if len(await circles.chats_of(db, own.league_id)) > 1:
        raise UserError("circle-leave-first").offering("button-circle-leave", "/settings link off")
    if len(await circles.chats_of(db, host.league_id)) >= MOST_CHATS:
        raise UserError("circle-full", limit=MOST_CHATS)
    return host


async def _join(context: Context, code_id: int) -> None:
    await require_admin(context, "/settings link")
    chat, now = context.request.chat, context.services.now()
    async with context.writing() as db:
        code = await invitations.spend(context, db, code_id, for_a_chat=True)
        host, own = await _host(context, db, code), await chats.ensure(db, chat)
        assert host.league_id
        assert own.league_id
        today = min(context.today, now.astimezone(context.services.zone(host.timezone)).date())
        await circles.link(db, chat, own.league_id, host.league_id, today, now)
        await circles.listen_in(db, chat, context.request.channel, context.say.language)
        await circles.listen_in(db, host.chat, code.channel, code.language)
        theirs = Translator(host.language or code.language)
        news = theirs.lines(
            "circle-told", name=shortened(context.user.name), platform=platform_of(chat.key)
        )
        undo = Button(
            theirs.text("button-undo-that"),
            f"circle-undo {chat.key} {context.request.channel}".strip(),
        )
        await mail.leave(
            db, Mail(None, news, [[undo]], context.player, host.chat.key, code.channel), now, now
        )
    await context.send(Reply(context.say.lines("circle-joined"), privacy=Privacy.PUBLIC))


async def _require_linked(context: Context, db: Session) -> int:
    league_id = (await chats.find(db, context.request.chat)).league_id
    if not league_id or len(await circles.chats_of(db, league_id)) < 2:
        raise UserError("circle-not-linked")
    return league_id


async def _leave(context: Context) -> None:
    await require_admin(context, "/settings link off")
    async with context.saving() as db:
        await circles.leave(db, context.request.chat, await _require_linked(context, db))
    await context.send(Reply(context.say.lines("circle-left"), privacy=Privacy.PUBLIC))


async def _undo(context: Context, key: str, channel: str = "") -> None:
    await require_admin(context, "/settings link off")
    now = context.services.now()
    async with context.saving() as db:
        league_id = await _require_linked(context, db)
        if key == context.request.chat.key or key not in await circles.chats_of(db, league_id):
            raise UserError("circle-not-linked")
        joiner = await chats.find(db, Chat.group(key))
        await circles.undo(db, joiner.chat, league_id, now)
        theirs = Translator(joiner.language or joiner.post_language or context.say.language)
        news = Mail(None, theirs.lines("circle-undone"), [], None, key, channel)
        await mail.leave(db, news, now, now)
    await context.send(Reply(context.say.lines("circle-undone"), privacy=Privacy.PUBLIC))


ACTIONS = (
    Action("circle-code", _issue_in_private, linkable=True),
    Action("circle-join", _join),
    Action("circle-leave", _leave),
    Action("circle-undo", _undo),
)
