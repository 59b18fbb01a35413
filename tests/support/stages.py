"""The three platforms as a user meets them: real libraries, with stand-ins for the services."""

import asyncio
import io
import itertools
import re
from collections import defaultdict
from contextlib import asynccontextmanager, redirect_stdout, suppress
from functools import partial
from pathlib import Path
from unittest.mock import patch

import discord
import simcord

from bot.chat.server import stay_connected
from bot.platforms.discord.server import PERMISSIONS
from bot.platforms.discord.service import Discord
from bot.platforms.telegram.service import Telegram
from bot.platforms.terminal.service import Terminal
from bot.text.translator import Translator
from tests.support import user_installs
from tests.support.bot_api import TOKEN, BotApi
from tests.support.stopwatch import Stopwatch, until_parked
from tests.support.world import PRIVATE, Message, Seen, Stage


class TerminalStage(Stage):
    @asynccontextmanager
    async def outside(self):
        yield

    @asynccontextmanager
    async def connected(self, core):
        self._core, self._terminals = core, {}
        yield

    async def say(self, person, text, where):
        if (person.name, where) not in self._terminals:
            terminal = Terminal(self._core.inbox, person.name, where, Translator("en"))
            self._terminals[person.name, where] = terminal
        return await self._output(self._terminals[person.name, where].hear(text), where)

    async def press(self, person, message, button):
        self._last_where = message.where
        return await self.say(person, button, message.where)

    async def fill_in(self, person, text):
        return await self.say(person, text.replace("\n", " "), self._last_where)

    async def run_due_jobs(self):
        return [
            message
            for (_, where), terminal in self._terminals.items()
            for message in await self._output(self._core.run_due_jobs(terminal), where)
        ]

    async def _output(self, action, where):
        with redirect_stdout(io.StringIO()) as screen:
            await action
        text = screen.getvalue()
        numbered = re.findall(r"\[(#\d+)\] (.+?)(?:   |\n)", text)
        buttons = {label: number for number, label in numbered}
        saved = re.search(r"^(?:Picture|File|Image|Fichier)\s?: (.+)$", text, re.MULTILINE)
        file = saved and Path(saved[1]).read_bytes()
        words = re.sub(
            r"^\[#\d.*\n", "", text.replace(saved[0], "") if saved else text, flags=re.MULTILINE
        )
        return [Message(words, where, text.startswith("(priv"), buttons, file)] if text else []


class TelegramStage(Stage):
    def __init__(self, world):
        super().__init__(world)
        self.stopwatch = Stopwatch(world.clock)
        self.api = BotApi(lambda: world.clock().timestamp(), self.stopwatch)
        self.chats = defaultdict(itertools.count(-1001, -1).__next__)
        self._accounts = itertools.count(101)
        self._read, self._duties = 0, []

    def outside(self):
        return self.api

    @asynccontextmanager
    async def connected(self, core):
        timer, web_url = self.stopwatch.timer, self.world.settings.web_url
        self._core, self.service = core, Telegram(TOKEN, self.api.url, timer, web_url=web_url)
        self.stopwatch.skip(61)  # A new process does not know what the last one sent.
        self.service.catch_up = partial(self._hurried, self.service.catch_up)
        listening = asyncio.create_task(stay_connected(self.service, core.inbox))
        yield
        listening.cancel()
        with suppress(asyncio.CancelledError):
            await listening
        await self.service.close()
        assert self.api.too_fast == 0

    async def _hurried(self, catch_up):
        """Catch up without waiting for long polls to run out."""
        catching_up = asyncio.create_task(catch_up())
        await asyncio.sleep(0)
        while not catching_up.done():
            await self.api.hurry()
            await asyncio.wait([catching_up], timeout=0.002)

    def person(self, *args, **options):
        person = super().person(*args, **options)
        person.account = next(self._accounts)
        if person.admin:
            self.api.admins.add((self.chats[person.group], person.account))
        return person

    def user(self, person):
        return {
            "id": person.account,
            "is_bot": False,
            "first_name": person.name,
            "language_code": person.language,
        }

    async def send(self, person, text, where="usual", **extra):
        """Leave a message for the bot, which may be down."""
        where = person.group if where == "usual" else where
        chat = person.account if where is PRIVATE else self.chats[where]
        return await self.api.type(self.user(person), chat, text, **extra)

    async def say(self, person, text, where):
        await self.send(person, text, where)
        return await self.replies()

    async def press(self, person, message, button):
        url, alerts, messages = button.get("url"), [], []
        if not url:
            press_id = await self.api.press(self.user(person), message.raw, button["callback_data"])
            messages = await self.replies()
            answer = self.api.press_answers[press_id]
            url = answer.get("url")
            alerts = [Message(answer["text"], message.where, True)] if "text" in answer else []
        if url:
            messages += await self.say(person, f"/start {url.partition('=')[2]}", PRIVATE)
        return alerts + messages

    async def fill_in(self, person, text):
        return await self.say(person, text, PRIVATE)

    async def inline(self, person, text):
        """The messages that they could send, and the line above them."""
        query_id = await self.api.type_inline(self.user(person), text)
        listed = await self.api.until(lambda: self.api.inline_answers.get(query_id))
        offered = Seen(
            Message(each.text, "any chat", buttons={b["text"]: b for b in each.buttons})
            for each in listed.results.values()
        )
        return offered, listed.note and listed.note["text"]

    async def run_due_jobs(self):
        await self._core.run_due_jobs(self.service)
        return await self.replies()

    def start_duties(self):
        self._duties.append(asyncio.create_task(self._core.run_due_jobs(self.service)))

    async def come_to_rest(self):
        """Until all that is left to do waits for the stopwatch."""
        await self.api.until(self.api.all_read)
        await until_parked()

    async def replies(self):
        await self.api.until(lambda: not self.api.updates)
        await self.service.finish()
        fresh, self._read = self.api.events[self._read :], len(self.api.events)
        names = {chat: name for name, chat in self.chats.items()}
        return [
            Message(
                posted.text,
                names.get(posted.chat, PRIVATE),
                buttons={button["text"]: button for button in posted.buttons},
                file=posted.file,
                raw=posted,
            )
            for posted in fresh
        ]


class DiscordStage(Stage):
    def __init__(self, world):
        super().__init__(world)
        self.env, self.channels, self._members, self._shown = None, {}, {}, {}
        self.guilds, self._people = {}, []
        self.lists_aliases = True
        self.user_install = False  # as ticked in the portal

    @asynccontextmanager
    async def outside(self):
        with user_installs.simulated(self):
            yield
        await self.env.shutdown()
        self.env.raise_errors()

    @asynccontextmanager
    async def connected(self, core):
        self._core, self.service = core, Discord("a-token", lists_aliases=self.lists_aliases)
        client = self.service.new_client(core.inbox)
        if self.env:
            await self.env.restart_bot(client)
        else:
            self.env = simcord.Env(client, shard_count=1, settle_timeout=30)
            await self.env.start()
        yield

    def person(self, *args, **options):
        person = super().person(*args, **options)
        person.account = self.env.create_user(person.name)
        self._people.append(person)
        return person

    def member(self, person, where):
        if where is PRIVATE:
            return person.account
        if where not in self.guilds:
            self.guilds[where] = self.env.create_guild(where)
            self.channels[where] = self.guilds[where].create_text_channel("general")
        if (person.account.id, where) not in self._members:
            guild, manage = self.guilds[where], discord.Permissions(manage_guild=True)
            roles = [guild.create_role("Admin", permissions=manage)] if person.admin else []
            self._members[person.account.id, where] = guild.add_member(person.account, roles=roles)
        return self._members[person.account.id, where]

    async def say(self, person, text, where):
        if where is PRIVATE and not self._is_a_command(text):
            await person.account.send_dm(text)
            return self._new(person.account.dm_channel, where)
        name, _, rest = text.removeprefix("/").partition(" ")
        member, options = self.member(person, where), {"text": rest} if rest else {}
        place = () if where is PRIVATE else (self.channels[where],)
        if place and not person.admin and name in ("settings", "reglages"):
            self._show_to_everyone(where, name)
        return await self._replies(person, member.slash(*place, name, **options), where)

    async def press(self, person, message, button):
        click = self.member(person, message.where).click(message.raw, custom_id=button)
        return await self._replies(person, click, message.where)

    async def fill_in(self, person, text):
        submit = self.member(person, self._where).submit_modal(self.last, {"text": text})
        return await self._replies(person, submit, self._where)

    async def use_menu(self, person, name, message):
        """On one of the bot's messages, or on a text that someone writes."""
        where = person.group
        member, channel = self.member(person, where), self.channels[where]
        target = await member.send(channel, message) if isinstance(message, str) else message.raw
        self._new(channel, where)
        return Seen(await self._replies(person, member.context_menu(channel, name, target), where))

    def _show_to_everyone(self, where, name):
        """As a server's owner can, under Integrations. The bot must then refuse for itself."""
        guild = self.guilds[where]
        (commands,) = self.env.backend.commands.values()
        (command,) = (each for each in commands.values() if each["name"] == name)
        guild.set_command_permissions(int(command["id"]), {guild.default_role: True})

    def _is_a_command(self, text):
        names = (name for entry in self._core.inbox.menu for name in entry.names.values())
        return text.partition(" ")[0] in (f"/{name}" for name in names)

    async def take_away_the_bots_powers(self, where):
        """The simulator makes it all but an administrator."""
        for role in self.env.bot.get_guild(self.guilds[where].id).me.roles[1:]:
            self.env.backend.edit_role(
                self.guilds[where].id, role.id, {"permissions": PERMISSIONS.value}
            )
        await self.env.settle()

    @property
    def deferred(self):
        """Whether the first response to the last interaction was "thinking…"."""
        *_, first = (each for each in self.env.http_requests if each.path.endswith("/callback"))
        return first.json["type"] == discord.InteractionResponseType.deferred_channel_message.value

    async def run_due_jobs(self):
        await self._core.run_due_jobs(self.service)
        await self.env.settle()
        private = [(PRIVATE, each.account.dm_channel) for each in self._people]
        return [
            message
            for where, channel in [*self.channels.items(), *private]
            for message in self._new(channel, where)
        ]

    async def _replies(self, person, action, where):
        # The simulator's users all speak American English.
        locale = (
            discord.Locale.french if person.language == "fr" else discord.Locale.american_english
        )
        with patch.object(
            discord.Interaction, "locale", property(lambda _: locale, lambda *_: None)
        ):
            self.last, self._where = await action, where
        assert self.last.acknowledged
        channel = person.account.dm_channel if where is PRIVATE else self.channels[where]
        return self._new(channel, where)

    def _new(self, channel, where):
        """Messages that have appeared or changed."""
        fresh = []
        for stored in list(self.env.backend.messages.get(channel.id, {}).values())[-12:]:
            state = (stored.content, repr(stored.components))
            if self._shown.get(stored.id) != state:
                self._shown[stored.id] = state
                fresh.append(self._message(simcord.ResponseMessage(self.env, stored), where))
        return fresh

    def _message(self, shown, where):
        rows = shown.components
        buttons = {
            each.get("label") or each["placeholder"]: each["custom_id"]
            for row in rows
            for each in row["components"]
        }
        file = next((self.env.backend.cdn.get(each.url) for each in shown.attachments), None)
        return Message(as_displayed(shown.content), where, shown.ephemeral, buttons, file, shown)


def as_displayed(markdown):
    """Stray Markdown signs vanish, as they would on screen, so a missing escape shows."""
    return re.sub(
        r"\\(\W|_)|`([^`]*)`|[*_~|]", lambda found: found[1] or found[2] or "", markdown
    ).replace("\N{ZERO WIDTH SPACE}", "")
