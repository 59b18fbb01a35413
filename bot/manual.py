"""/start and /help, written from the commands' own declarations."""

from collections.abc import Sequence
from functools import partial

from bot.chat.errors import UserError
from bot.chat.messages import ARRIVAL, Button, Privacy, Reply, Rows
from bot.core.context import Context
from bot.core.features import Command, Feature
from bot.core.router import COMMANDS, GUESSED_COMMANDS, KEYWORDS
from bot.play.game import AnyGame
from bot.storage import receipts
from bot.text.styles import BLANK, plain, shortened
from bot.text.translator import Translator
from bot.text.vocabulary import Vocabulary, first_word

Games = Sequence[AnyGame]

_PAGES = Vocabulary("help-pages")


def feature(games: Games, others: Sequence[Feature]) -> Feature:
    commands = [command for other in others for command in other.commands]
    keywords = {each.name: each.command for other in others[::-1] for each in other.keywords[::-1]}
    return Feature(
        [
            Command("help", partial(_help, games, commands, keywords)),
            Command("start", partial(_start, games)),
        ]
    )


async def _start(games: Games, context: Context, text: str) -> None:
    say = context.say
    is_a_member = not context.request.chat.private
    pitches = (say(f"{game.name}-pitch") for game in games)
    lines = [say("start-greeting"), *pitches, BLANK, say("start-choose")]
    lines += say.lines("start-in-group") if is_a_member else []
    if is_a_member and f"/start {text}" == ARRIVAL:
        # Telegram tells of an arrival twice when it comes from the invite link.
        async with context.services.db.writing() as db:
            if not await receipts.add(db, context.request.chat.key, context.sent_at):
                return
    elif text:
        lines.append(say("start-ignored", typed=shortened(text)))
    settings = [[Button(say.text("button-daily-post"), "/settings post")]] if is_a_member else []
    await context.send(Reply(lines, [*_ways_in(games, say), *settings]))


async def _help(
    games: Games, commands: Sequence[Command], keywords: dict[str, str], context: Context, text: str
) -> None:
    say = context.say
    first, rest = first_word(text)
    topic = first.lstrip("/")
    page = _PAGES.meaning(text.lstrip("/"))
    if owner := next((each for each in commands if page in each.pages), None):
        topic, rest = owner.name, text.lstrip("/")
    name = (
        COMMANDS.meaning(topic)
        or GUESSED_COMMANDS.meaning(topic)
        or keywords.get(KEYWORDS.meaning(topic) or "", topic)
    )
    if name in ("", "help", "start"):
        names = {COMMANDS.shown(each.name, say.language): each.name for each in commands}
        summaries = [plain(f"/{typed} · {say.text(f'command-{names[typed]}')}") for typed in names]
        lines = [say("help-heading"), *summaries, BLANK, *say.lines("help-footer")]
        await context.send(Reply(lines, _ways_in(games, say), privacy=Privacy.DISCREET))
        return
    command = next((each for each in commands if each.name == name), None)
    if command is None:
        topics = say.listing((COMMANDS.shown(each.name, say.language) for each in commands), "or")
        raise UserError("help-unknown-topic", typed=shortened(topic), topics=topics)
    await context.send(_page(say, command, rest))


def _page(say: Translator, command: Command, typed: str) -> Reply:
    key, page = f"command-{command.name}-help", _PAGES.meaning(typed)
    if page in command.pages:
        lines = [
            say("play-title", title=say.text(f"{key}-{page}-title")),
            *say.lines(f"{key}-{page}"),
        ]
    else:
        lines = say.lines(key)
        lines += [BLANK, *command.appendix(say)] if command.appendix else []
        lines += [BLANK, say("help-nothing-more", typed=shortened(typed))] if typed else []
    others = [
        [Button(say.text(f"{key}-{each}-title"), f"/help {command.name} {each}")]
        for each in command.pages
        if each != page
    ]
    return Reply(lines, others, privacy=Privacy.DISCREET)


def _ways_in(games: Games, say: Translator) -> Rows:
    firsts = [Button(say.text(f"{game.name}-try"), game.first_command) for game in games]
    others = [
        Button(say.text(key), sends) for game in games for key, sends in game.other_starts.items()
    ]
    return [firsts, [*others, Button(say.text("button-daily"), "/daily")]]
