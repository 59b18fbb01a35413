"""/link: one player across accounts."""

from dataclasses import replace

from bot.chat.codes import read_code
from bot.chat.errors import UserError
from bot.chat.messages import Button, Privacy, Reply
from bot.core.context import Context
from bot.core.features import Action, Command, Feature
from bot.core.router import COMMANDS
from bot.league import invitations
from bot.league.calendar import today_somewhere
from bot.league.invitations import platform_of
from bot.storage import linked_accounts, mail, players
from bot.storage.mail import Mail
from bot.text.styles import BLANK, shortened
from bot.text.translator import Translator
from bot.text.vocabulary import Vocabulary

_VALUES = Vocabulary("values")


async def _link(context: Context, text: str = "") -> None:
    if not text:
        await _issue(context)
    elif _VALUES.meaning(text) == "off":
        await _ask_to_unlink(context)
    else:
        await _ask_to_link(context, text)


async def _issue(context: Context) -> None:
    say = context.say
    async with context.writing() as db:
        code = await invitations.issue(context, db)
    command = f"/{COMMANDS.shown('link', say.language)} {code}"
    lines, buttons = say.lines("link-code", command=command, minutes=invitations.MINUTES), []
    if others := await other_accounts(context):
        lines += [BLANK, say("link-already", accounts=others)]
        buttons = [[Button(say.text("button-unlink"), "/link off")]]
    await context.send(Reply(lines, buttons, privacy=Privacy.PRIVATE, reopen="link"))


async def other_accounts(context: Context) -> str:
    """In words, or empty."""
    accounts = await players.accounts(context.db, context.player)
    return context.say.listing(
        _named(context.say, key, name) for key, name in accounts.items() if key != context.user.key
    )


def _named(say: Translator, account: str, name: str) -> str:
    return say.text("link-account", name=shortened(name), platform=platform_of(account))


async def _ask_to_link(context: Context, typed: str) -> None:
    say, code = context.say, await invitations.claim(context, typed, for_a_chat=False)
    if code.player == context.player:
        raise UserError("link-same-player")
    lines = say.lines("link-confirm", account=_named(say, code.issuer, code.name))
    twice = await linked_accounts.played_twice(context.db, code.player, context.player)
    lines.append(say("link-first-stands", count=twice))
    question = invitations.confirmation(context, lines, "button-link-yes", f"link-yes {code.id}")
    await context.send(
        replace(question, privacy=Privacy.PRIVATE, reopen=f"link {read_code(typed)}")
    )


async def _confirm(context: Context, code_id: int) -> None:
    now = context.services.now()
    async with context.writing() as db:
        code = await invitations.spend(context, db, code_id, for_a_chat=False)
        if code.player == context.player:
            raise UserError("link-same-player")
        await linked_accounts.merge(db, code.player, context.player)
        context.known_player, theirs = code.player, Translator(code.language)
        news = theirs.lines(
            "link-told", account=_named(theirs, context.user.key, context.user.name)
        )
        await mail.leave(db, Mail(code.issuer, news, []), now, now)
    line = context.say("link-done", account=_named(context.say, code.issuer, code.name))
    await context.send(Reply([line], privacy=Privacy.PRIVATE, replaces=True))


async def _ask_to_unlink(context: Context) -> None:
    if not (others := await other_accounts(context)):
        raise UserError("unlink-nothing")
    lines = context.say.lines("unlink-confirm", accounts=others)
    sends = f"unlink-yes {context.player} {context.user.key}"
    question = invitations.confirmation(context, lines, "button-unlink", sends)
    await context.send(replace(question, privacy=Privacy.PRIVATE, reopen="link off"))


async def _unlink(context: Context, player: int, account: str) -> None:
    if account != context.user.key:
        raise UserError("play-not-yours")
    async with context.writing() as db:
        if player != context.player or len(await players.accounts(db, player)) < 2:
            raise UserError("unlink-nothing")
        await linked_accounts.detach(db, player, account, today_somewhere(context.sent_at)[0])
    context.known_player, context.has_mail = players.NOBODY, False
    await context.send(Reply([context.say("unlink-done")], privacy=Privacy.PRIVATE, replaces=True))


FEATURE = Feature(
    [Command("link", _link)],
    [
        Action("link", _link, linkable=True),
        Action("link-yes", _confirm),
        Action("unlink-yes", _unlink),
        Action("unchanged", invitations.unchanged),
    ],
)
