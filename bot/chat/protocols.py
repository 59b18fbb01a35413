"""The interfaces and errors through which the core and a platform talk to each other."""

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
    """The interface for replying to whoever sent one request."""

    @property
    def can_reply_in_private(self) -> bool:
        """Return whether a private reply is sure to reach the asker at once."""

    @property
    def is_crowded(self) -> bool:
        """Return whether one person's practice is best kept out of sight in this kind of chat."""

    def note_risk(self, at_risk: AtRisk) -> None:
        """Record what a crash would now lose. Until this is called, it is the move."""

    async def working(self, privacy: Privacy) -> None:
        """Say that a reply with this privacy is on its way."""

    async def send(self, reply: Reply, say: Translator) -> None: ...

    async def last_sent(self) -> str | None:
        """Return the reference of the last public reply, if a post can edit it."""

    async def delete_request(self) -> None:
        """Take the user's message out of the group, if the bot may, before any reply there."""

    async def is_admin(self) -> bool: ...

    async def is_a_member_of(self, group: Chat) -> bool:
        """Return whether the platform confirms that the asker is in one of the bot's groups."""

    async def can_post(self, channel: str) -> bool: ...

    def roles(self) -> Mapping[str, str]:
        """Return the names of the roles that a post could ping, by id."""


class Inbox(Protocol):
    """The interface through which a platform passes requests and events to the core."""

    @property
    def menu(self) -> Sequence[MenuEntry]: ...

    async def handle(self, request: Request, exchange: Exchange) -> bool:
        """Handle a request. Return False if something is still at risk, and a retry might help."""

    async def chat_moved(self, old: Chat, new: Chat) -> bool:
        """Record a chat's new address.

        Like the methods below, it returns whether the change was saved.
        """

    async def set_present(self, chat: Chat, present: bool) -> bool:
        """Record that the bot was added to this chat, or removed from it."""

    async def member_left(self, chat: Chat, account: str) -> bool: ...

    async def set_groups(self, platform: str, groups: Collection[Chat]) -> bool:
        """Record that these are all the bot's groups, whatever happened while it was away."""


class Platform(Protocol):
    """A chat service, for what the bot says without being asked."""

    @property
    def name(self) -> str: ...

    def reaches(self, chat: Chat) -> bool: ...

    def has_few_messages(self, chat: Chat) -> bool:
        """Return whether this chat takes so few messages that an edit is better than another."""

    async def has_left(self, chat: Chat, account: str) -> bool:
        """Return whether it is known that this account is no longer in the group."""

    async def catch_up(self) -> None:
        """Return once every message sent before now has been handed to the inbox."""

    async def post(self, chat: Chat, channel: str, reply: Reply) -> str | None:
        """Post a message, and return its reference. A private chat needs no channel.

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
    """A temporary failure: the platform did not take the message, and may take it later."""

    def __init__(self, cause: str, retry_after: float = 0) -> None:
        super().__init__(cause)
        self.retry_after = retry_after


class ChatClosedError(Exception):
    """A refusal by the platform: the bot may not write in that chat, at least for now."""


class ChatGoneError(ChatClosedError):
    """A lasting refusal: the bot was removed or blocked, or the chat no longer exists."""


class OutcomeUnknownError(Exception):
    """A failure after which the message may or may not have arrived."""


class SetUpError(Exception):
    """A fault in the set-up that the host must put right. The message says what."""


class TokenRejectedError(SetUpError):
    """A platform's rejection of the token, which trying again cannot help.

    The message names the setting and the remedy.
    """
