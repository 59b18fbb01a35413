"""How a chat and a user are identified, on any platform."""

from dataclasses import dataclass
from functools import cached_property

from bot.text.names import visible
from bot.text.styles import printable


@dataclass(frozen=True)
class Chat:
    """A Discord server, a Telegram group, or a private conversation."""

    platform: str
    address: str
    private: bool = False

    @property
    def key(self) -> str:
        return f"{self.platform}:{self.address}"

    @property
    def is_a_server(self) -> bool:
        """Return whether this is a Discord server, with its roles, nicknames and moderators."""
        return self.platform == "discord" and not self.private

    @staticmethod
    def group(key: str) -> "Chat":
        platform, address = key.split(":", 1)
        return Chat(platform, address)

    @staticmethod
    def private_of(account: str) -> "Chat":
        platform, address = account.split(":", 1)
        return Chat(platform, address, private=True)


@dataclass(frozen=True)
class User:
    """One account on one platform. A player can have several."""

    platform: str
    account: str
    display_name: str
    language: str | None = None  # of their app, if the platform tells and we speak it
    username: str | None = None  # by which others mention them, if it is not their account
    nickname: str | None = None  # in the server that they are acting in, if the request tells

    @property
    def key(self) -> str:
        return f"{self.platform}:{self.account}"

    @property
    def handles(self) -> list[str]:
        """Return the ways in which a mention can name this account."""
        return [
            self.key,
            *([self.handle_of(self.platform, self.username)] if self.username else []),
        ]

    @staticmethod
    def handle_of(platform: str, username: str) -> str:
        return f"{platform}:@{username.lower()}"

    @property
    def private_chat(self) -> Chat:
        return Chat(self.platform, self.account, private=True)

    @cached_property
    def name(self) -> str:
        return clean_name(self.display_name) or self.account

    @property
    def name_here(self) -> str:
        """Return the name by which this chat knows them."""
        return clean_name(self.nickname or "") or self.name


def clean_name(name: str) -> str:
    """Return a name that is safe to show, or nothing if none of it can be seen."""
    name = printable(name).strip()[:64]
    return name if visible(name) else ""
