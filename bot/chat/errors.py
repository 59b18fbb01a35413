"""Failures that have a meaning for the person in the chat."""

from bot.chat.translation import Argument


class UserError(Exception):
    """What was asked cannot be done. The catalog's message `key` tells the user why."""

    def __init__(self, key: str, /, **arguments: Argument) -> None:
        super().__init__(key)
        self.key = key
        self.arguments = arguments
