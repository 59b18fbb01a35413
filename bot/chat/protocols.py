"""The whole of what the core and a platform know of each other."""

from collections.abc import Sequence
from typing import Protocol

from bot.chat.messages import Chat, MenuEntry, Privacy, Reply, Request
from bot.chat.translation import Translator


class Exchange(Protocol):
    """The way back to whoever sent one request."""

    async def working(self, privacy: Privacy) -> None:
        """Say that a reply with this privacy is on its way."""

    async def send(self, reply: Reply, say: Translator) -> None: ...

    async def delete_request(self) -> None:
        """Take the user's message out of the group, if the bot may."""

    async def is_admin(self) -> bool: ...

    async def can_post(self, channel: str) -> bool: ...


class Inbox(Protocol):
    """The core, as a platform sees it."""

    @property
    def menu(self) -> Sequence[MenuEntry]: ...

    async def handle(self, request: Request, exchange: Exchange) -> None: ...

    async def settled(self) -> None:
        """Return once what has been handed over so far is on record, if not yet answered."""

    async def chat_moved(self, old: Chat, new: Chat) -> None: ...

    async def set_present(self, chat: Chat, present: bool) -> None:
        """The bot was added to this chat, or removed from it."""


class Platform(Protocol):
    """A chat service, for what the bot says without being asked."""

    @property
    def name(self) -> str: ...

    def reaches(self, chat: Chat) -> bool: ...

    async def catch_up(self) -> None:
        """Return once every message sent before now has been handed to the inbox."""

    async def post(self, chat: Chat, channel: str, reply: Reply) -> None:
        """Raise one of the errors below when it is certain that nothing was posted."""


class Service(Platform, Protocol):
    """A platform that `puzzlebot run` stays connected to."""

    async def listen(self, inbox: Inbox) -> None:
        """Connect and receive, until cancelled or until the connection fails."""

    async def finish(self) -> None:
        """Wait for the replies in flight."""

    async def close(self) -> None: ...

    async def invite_link(self) -> str:
        """Log in, and return the link that adds the bot to a chat."""


class NotDeliveredError(Exception):
    """The platform did not take the message, and may take it later."""


class ChatClosedError(Exception):
    """The bot may not write there: removed, blocked, or without the permission."""


class TokenRejectedError(Exception):
    """Trying again cannot help. The message names the setting and the remedy."""
