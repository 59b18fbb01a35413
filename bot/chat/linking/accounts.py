"""/link: one player across accounts."""

from dataclasses import replace

from bot.chat.context import Context
from bot.chat.errors import UserError
from bot.chat.features import Action, Command, Feature
from bot.chat.linking import confirmation
from bot.chat.messages import Button, Privacy, Reply
from bot.chat.notifications import account_name
from bot.chat.words import COMMANDS, VALUES
from bot.domain.linking import accounts
from bot.domain.linking.link_codes import MINUTES
from bot.text.styles import BLANK

_MOST_NAMED = 10


async def _link(context: Context, text: str = "") -> None:
    if not text:
        await _issue(context)
    elif VALUES.meaning(text) == "off":
        await _ask_to_unlink(context)
    else:
        await ask_to_link(context, text)


async def _issue(context: Context) -> None:
    say, code = context.say, await accounts.issue_code(context.actor)
    command = f"/{COMMANDS.shown('link', say.language)} {code}"
    lines, buttons = say.lines("link-code", command=command, minutes=MINUTES), []
    if others := await _other_accounts(context):
        lines += [BLANK, say("link-already", accounts=others)]
        buttons = [[Button(say.text("button-unlink"), "/link off")]]
    await context.send(Reply(lines, buttons, privacy=Privacy.PRIVATE, reopen="link"))


async def _other_accounts(context: Context) -> str:
    say, others = context.say, await accounts.others(context.actor)
    return say.listing([account_name(say, *each) for each in others.items()], most=_MOST_NAMED)


async def ask_to_link(context: Context, typed: str) -> None:
    say, text = context.say, confirmation.code_in(context, typed)
    code, twice = await accounts.claim_code(context.actor, text)
    lines = say.lines("link-confirm", account=account_name(say, code.issuer, code.name))
    lines.append(say("link-first-stands", count=twice))
    question = confirmation.question(context, lines, "button-link-yes", f"link-yes {code.id}")
    await context.send(replace(question, privacy=Privacy.PRIVATE, reopen=f"link {text}"))


async def _confirm(context: Context, code_id: int) -> None:
    say, code = context.say, await accounts.link(context.actor, code_id)
    line = say("link-done", account=account_name(say, code.issuer, code.name))
    await context.send(Reply([line], privacy=Privacy.PRIVATE, replaces=True))


async def _ask_to_unlink(context: Context) -> None:
    if not (others := await _other_accounts(context)):
        raise UserError("unlink-nothing")
    lines = context.say.lines("unlink-confirm", accounts=others)
    sends = f"unlink-yes {context.actor.player} {context.actor.user.key}"
    question = confirmation.question(context, lines, "button-unlink", sends)
    await context.send(replace(question, privacy=Privacy.PRIVATE, reopen="link off"))


async def _unlink(context: Context, player: int, account: str) -> None:
    if account != context.actor.user.key:
        raise UserError("play-not-yours")
    if player != context.actor.player:  # The button is from an earlier link.
        raise UserError("unlink-nothing")
    await accounts.unlink(context.actor)
    await context.send(Reply([context.say("unlink-done")], privacy=Privacy.PRIVATE, replaces=True))


FEATURE = Feature(
    [Command("link", _link)],
    [
        Action("link", _link, linkable=True),
        Action("link-yes", _confirm),
        Action("unlink-yes", _unlink),
        Action("unchanged", confirmation.cancelled),
    ],
)
