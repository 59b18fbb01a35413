"""The bot's commands as slash commands.

Each has one optional text option and no subcommands: Discord cannot invoke a command that has
subcommands on its own, and that text goes to the same reader as on every other platform.
"""

from collections.abc import Sequence
from http import HTTPStatus
from typing import Protocol

import discord
from discord import app_commands

from bot.chat.messages import MenuEntry, Quote
from bot.chat.protocols import SetUpError
from bot.platforms.discord.plain_messages import visible_text
from bot.text.languages import language_of
from bot.text.translator import Translator
from bot.text.vocabulary import fold

_CHOICE_LENGTH = 100
_PORTAL_SETTINGS = (
    "In the Developer Portal, turn Activities off, and under Installation turn Guild Install on "
    "(docs/discord.md)."
)


class Receive(Protocol):
    async def __call__(
        self, interaction: discord.Interaction, text: str, quote: Quote | None = None, /
    ) -> None: ...


class CatalogTranslator(app_commands.Translator):
    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        language, key = language_of(locale.value), string.extras.get("key")
        return Translator(language).text(key) if language and key else None


def command_tree(
    client: discord.Client, menu: Sequence[MenuEntry], receive: Receive
) -> app_commands.CommandTree:
    tree = app_commands.CommandTree(client)
    for entry in menu:
        command = _message_command if entry.on_messages else _slash_command
        tree.add_command(command(entry.typed, entry.languages[0], entry.key, receive))
    return tree


async def publish(tree: app_commands.CommandTree) -> bool:
    """Register the commands with Discord, and return whether users may install them.

    Discord allows that only if User Install is ticked in the Developer Portal.
    """
    await tree.set_translator(CatalogTranslator())
    try:
        if (await tree.client.application_info()).user_integration_config is not None:
            try:
                await _sync(tree, for_users=True)
                return True
            except discord.HTTPException as error:
                # A refusal must not cost the servers their commands. Any other error may pass.
                if error.status != HTTPStatus.BAD_REQUEST:
                    raise
        await _sync(tree, for_users=False)
    except discord.HTTPException as error:
        remedy = _PORTAL_SETTINGS if error.status == HTTPStatus.BAD_REQUEST else "Try again later."
        raise SetUpError(f"Discord did not take the slash commands ({error}). {remedy}") from None
    return False


async def _sync(tree: app_commands.CommandTree, *, for_users: bool) -> None:
    tree.allowed_installs = app_commands.AppInstallationType(guild=True, user=for_users)
    tree.allowed_contexts = app_commands.AppCommandContext(
        guild=True, dm_channel=True, private_channel=for_users
    )
    await tree.sync()


def _message_command(
    action: str, language: str, key: str, receive: Receive
) -> app_commands.ContextMenu:
    async def run(interaction: discord.Interaction, message: discord.Message) -> None:
        await receive(interaction, action, Quote(visible_text(message)))

    name = app_commands.locale_str(Translator(language).text(key), key=key)
    return app_commands.ContextMenu(name=name, callback=run)


def _slash_command(
    name: str, language: str, key: str, receive: Receive
) -> app_commands.Command[app_commands.Group, ..., None]:
    def described(key: str) -> app_commands.locale_str:
        return app_commands.locale_str(Translator(language).text(key), key=key)

    async def suggest(
        interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        say = Translator(language_of(interaction.locale.value) or language)
        return [
            app_commands.Choice(name=each, value=each) for each in _suggestions(say, key, typed)
        ]

    @app_commands.describe(text=described(f"{key}-input"))
    async def run(interaction: discord.Interaction, text: str = "") -> None:
        await receive(interaction, f"/{name} {text}")

    if Translator(language).has(f"{key}-suggestions"):
        app_commands.autocomplete(text=suggest)(run)
    return app_commands.Command(
        name=name, description=described(key), callback=run, auto_locale_strings=False
    )


def _suggestions(say: Translator, key: str, typed: str) -> list[str]:
    """Return the choices for autocomplete. What was typed is first, since Enter picks that one."""
    typed = typed.strip()
    if len(typed) > _CHOICE_LENGTH:
        return []
    examples = say.text(f"{key}-suggestions").splitlines()
    completions = [
        each for each in examples if fold(each).startswith(fold(typed)) and each != typed
    ]
    return [typed, *completions] if typed else completions
