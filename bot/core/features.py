"""How a part of the bot declares what it answers and what it does unasked."""

from collections.abc import Awaitable, Callable, Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.chat.messages import Chat, Reply
from bot.chat.text import Line
from bot.chat.translation import Translator
from bot.core.context import Context
from bot.core.services import Services

# Takes a channel, a reply and a name for the log. Raises only if nothing can have arrived.
Post = Callable[[str, Reply, str], Awaitable[None]]


class Due(NamedTuple):
    chat: Chat
    send: Callable[[Post], Awaitable[None]]  # It checks again, since it may run much later.


# Called every second with each platform's name, to read from the database what is due.
Duty = Callable[[Services, str], Awaitable[list[Due]]]


@dataclass(frozen=True)
class Command:
    """What a user types. Menus, autocomplete and /help all derive from it."""

    name: str
    run: Callable[[Context, str], Awaitable[None]]
    french: str | None = None
    keywords: Collection[str] = ()  # what may follow it, and is apt to be typed on its own
    mistaken_for: Collection[str] = ()  # other names that people guess
    recognises: Callable[[str], bool] | None = None  # text meant for it, typed without its name
    appendix: Callable[[Translator], list[Line]] | None = None  # follows its page of /help


@dataclass(frozen=True)
class Action:
    """What a button sends: a name, then one word for each parameter after the context.

    Buttons stay in chats for ever, so a name and its parameters never change. Anyone can forge
    a press, so an action checks whose things it touches.
    """

    name: str
    run: Callable[..., Awaitable[None]]
    linkable: bool = False  # harmless enough to run from a link that somebody else wrote


@dataclass(frozen=True)
class Feature:
    commands: Sequence[Command] = ()
    actions: Sequence[Action] = ()
    duties: Sequence[Duty] = ()
