"""The whole of what the core and a platform know of each other."""

from collections.abc import Collection, Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple, Protocol

from bot.chat.messages import MenuEntry, Privacy, Reply, Request
from bot.identity import Chat
from bot.text.translator import Translator


class AtRisk(Enum):
    """What a crash would cost now, unless the platform delivers the request again."""

    MOVE = auto()  # It is not on record, and its sender does not know.
    REPLY = auto()  # It was refused or is being worked on, and its sender does not know.
    NOTHING = auto()


class Exchange(Protocol):
    """The way back to whoever sent one request."""

    @property
    def can_whisper(self) -> bool:
        """Whether a private reply is sure to reach the asker at once."""

    @property
    def is_crowded(self) -> bool:
        """Whether this is a kind of chat where one person's practice is best kept out of sight."""

    def note_risk(self, at_risk: AtRisk) -> None:
        """Until this is called, a move is."""

    async def working(self, privacy: Privacy) -> None:
        """Say that a reply with this privacy is on its way."""

    async def send(self, reply: Reply, say: Translator) -> None: ...

    async def last_sent(self) -> str | None:
        """The reference of the last public reply, if a post can edit it."""

    async def delete_request(self) -> None:
        """Take the user's message out of the group, if the bot may."""

    async def is_admin(self) -> bool: ...

    async def can_post(self, channel: str) -> bool: ...

    def roles(self) -> Mapping[str, str]:
        """The names of those that a post could ping, by id."""


class Inbox(Protocol):
    """The core, as a platform sees it."""

    @property
    def menu(self) -> Sequence[MenuEntry]: ...

    async def handle(self, request: Request, exchange: Exchange) -> bool:
        """Return False if something is still at stake, and another try might settle it."""

    async def chat_moved(self, old: Chat, new: Chat) -> bool:
        """Like those below, return whether the change is on record."""

    async def set_present(self, chat: Chat, present: bool) -> bool:
        """The bot was added to this chat, or removed from it."""

    async def member_left(self, chat: Chat, account: str) -> bool: ...

    async def set_groups(self, platform: str, groups: Collection[Chat]) -> bool:
        """These are all the groups that the bot is in, whatever happened while it was away."""


class Platform(Protocol):
    """A chat service, for what the bot says without being asked."""

    @property
    def name(self) -> str: ...

    def reaches(self, chat: Chat) -> bool: ...

    async def has_left(self, chat: Chat, account: str) -> bool:
        """Whether it is known that this account is no longer in the group."""

    async def catch_up(self) -> None:
        """Return once every message sent before now has been handed to the inbox."""

    async def post(self, chat: Chat, channel: str, reply: Reply) -> str | None:
        """Return its reference. A private chat needs no channel.

        Any failure but NotDeliveredError and ChatClosedError may follow a posted message.
        """


class Checkup(NamedTuple):
    invite: str  # the link that adds the bot to a chat
    notes: Sequence[str]  # on what is optional: how to switch it on, or how to use it


class Service(Platform, Protocol):
    """A platform that `puzzlebot run` stays connected to."""

    async def listen(self, inbox: Inbox) -> None:
        """Connect and receive, until cancelled or until the connection fails."""

    async def finish(self) -> None:
        """Wait for the replies in flight."""

    async def close(self) -> None: ...

    async def check(self, menu: Sequence[MenuEntry]) -> Checkup:
        """Log in, and see how the bot is set up."""


class NotDeliveredError(Exception):
    """The platform did not take the message, and may take it later."""

    def __init__(self, cause: str, retry_after: float = 0) -> None:
        super().__init__(cause)
        self.retry_after = retry_after


class ChatClosedError(Exception):
    """The platform refused the message: the bot may not write there, at least for now."""


class ChatGoneError(ChatClosedError):
    """The bot was removed or blocked, or the chat no longer exists."""


class OutcomeUnknownError(Exception):
    """The message may or may not have arrived."""


class SetUpError(Exception):
    """The host has something to put right. The message says what."""


class TokenRejectedError(SetUpError):
    """Trying again cannot help. The message names the setting and the remedy."""
