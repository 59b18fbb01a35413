"""/start and /help, written from the commands' own declarations."""

from collections.abc import Sequence
from functools import partial

from bot.chat.errors import UserError
from bot.chat.messages import Button, Privacy, Reply, Rows
from bot.chat.text import BLANK, plain, shortened
from bot.chat.translation import Translator
from bot.chat.words import first_word
from bot.core.context import Context
from bot.core.features import Command, Feature
from bot.league.game import Games


def feature(games: Games, others: Sequence[Feature]) -> Feature:
    commands = [command for other in others for command in other.commands]
    return Feature(
        [
            Command("help", partial(_help, games, commands), french="aide"),
            Command("start", partial(_start, games)),
        ]
    )


async def _start(games: Games, context: Context, _text: str) -> None:
    say = context.say
    lines = say.lines("start") + (say.lines("start-in-group") if context.in_group else [])
    await context.send(Reply(lines, _ways_in(games, say)))


async def _help(games: Games, commands: Sequence[Command], context: Context, text: str) -> None:
    say = context.say
    topic = first_word(text)[0].lstrip("/")
    if topic in ("", "help", "aide", "start"):
        summaries = [
            plain(f"/{_name(command, say)} · {say.text(f'command-{command.name}')}")
            for command in commands
        ]
        lines = [say("help-heading"), *summaries, BLANK, *say.lines("help-footer")]
        await context.send(Reply(lines, _ways_in(games, say), privacy=Privacy.DISCREET))
        return
    command = next((each for each in commands if topic in _topics(each)), None)
    if command is None:
        topics = say.listing((_name(each, say) for each in commands), "or")
        raise UserError("help-unknown-topic", typed=shortened(topic), topics=topics)
    lines = say.lines(f"command-{command.name}-help")
    if command.appendix:
        lines += [BLANK, *command.appendix(say)]
    await context.send(Reply(lines, privacy=Privacy.DISCREET))


def _topics(command: Command) -> set[str | None]:
    return {command.name, command.french, *command.keywords, *command.mistaken_for}


def _name(command: Command, say: Translator) -> str:
    return command.french if say.language == "fr" and command.french else command.name


def _ways_in(games: Games, say: Translator) -> Rows:
    return [
        [Button(say.text(f"{game.name}-try"), game.first_command) for game in games],
        [Button(say.text("button-daily"), "/daily")],
    ]
