"""How a part of the bot declares what it answers and what it does unasked."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.chat.errors import UserError
from bot.chat.messages import Chat, Reply, Request, Suggestion
from bot.chat.protocols import Platform
from bot.chat.text import Line
from bot.chat.translator import Translator
from bot.core.context import Context
from bot.core.services import Services

Handler = Callable[[Context, str], Awaitable[None]]
# Takes a channel, a reply and a name for the log. Returns its reference, if it can.
# Raises only if nothing can have arrived.
Post = Callable[[str, Reply, str], Awaitable[str | None]]


class Due(NamedTuple):
    chat: Chat
    name: str  # tells it from the chat's other jobs, so that one that fails can be held back
    send: Callable[[Post], Awaitable[None]]  # It checks again, since it may run much later.


# Called every second for each platform, to read from the database what is due.
Duty = Callable[[Services, Platform], Awaitable[list[Due]]]
# Given a text that is no command, what answers it, if it is meant for this feature.
Listener = Callable[[Request, str], Handler | None]
# Given what is being typed inline, what could be sent. A UserError says why nothing can.
Suggester = Callable[[Context, str], Awaitable[list[Suggestion]]]


@dataclass(frozen=True)
class Command:
    """What a user types. Menus, autocomplete and /help derive from it and from the locales."""

    name: str
    run: Handler
    takes_text: bool = True
    appendix: Callable[[Translator], list[Line]] | None = None  # follows its page of /help
    # Those of /help after the first: `command-<name>-help-<page>`, and a `-title`.
    pages: Sequence[str] = ()
    describe: Callable[[Translator, str], str] = lambda _, options: options  # for a reader
    # The longest text after each keyword that takes more than a message may usually hold.
    limits: Mapping[str, int] = field(default_factory=dict)


class Keyword(NamedTuple):
    """A word that may follow a command, which can be another feature's."""

    command: str
    name: str
    run: Handler
    label: str = ""  # If it takes a game's options, the catalogs' key for its button.


@dataclass(frozen=True)
class Action:
    """What a button sends: a name, then one word for each parameter after the context.

    Buttons stay in chats for ever, so a name and its parameters never change. Anyone can forge
    a press, so an action checks whose things it touches.
    """

    name: str
    run: Callable[..., Awaitable[None]]
    linkable: bool = False  # harmless enough to run from a link that somebody else wrote
    passes_to: Callable[..., object] | None = None  # whose parameters `*arguments` stands for
    menu_label: str = ""  # If it is in every message's menu, the catalogs' key for its name there.


@dataclass(frozen=True)
class Feature:
    commands: Sequence[Command] = ()
    actions: Sequence[Action] = ()
    duties: Sequence[Duty] = ()
    keywords: Sequence[Keyword] = ()
    listeners: Sequence[Listener] = ()
    # For a whole puzzle pasted to the bot, each with the longest text that it takes. They are asked
    # first, since a puzzle's title may begin with the name of a command.
    readers: Mapping[Listener, int] = field(default_factory=dict)
    refusals: Mapping[type[Exception], Callable[[Exception], UserError]] = field(
        default_factory=dict
    )
    last_resort: Handler | None = None  # for what is said to the bot and nobody understands
    suggesters: Sequence[Suggester] = ()
    # By the name of a route, or of a whole command, the catalogs' key for the reason.
    refused_on_visits: Mapping[str, str] = field(default_factory=dict)
