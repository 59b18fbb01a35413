"""The words of a button, read as the types of its action's parameters."""

import inspect
from typing import Annotated

from pydantic import Field, TypeAdapter, ValidationError

from bot.core.features import Action

_STORABLE_INT = Annotated[int, Field(ge=0, lt=2**62)]


class Signature:
    def __init__(self, action: Action) -> None:
        self.action = action
        parameters = [
            each
            for function in filter(None, (action.run, action.passes_to))
            for each in list(inspect.signature(function).parameters.values())[1:]
            if each.kind is not each.VAR_POSITIONAL
        ]
        self._required = sum(each.default is each.empty for each in parameters)
        self._types: list[TypeAdapter[object]] = [
            TypeAdapter(_STORABLE_INT if each.annotation is int else each.annotation)
            for each in parameters
        ]

    def read(self, text: str) -> list[object] | None:
        """None if they do not fit, as those of a forged button may not."""
        words = text.split(maxsplit=len(self._types) - 1)
        if not self._required <= len(words) <= len(self._types):
            return None
        try:
            return [
                type_.validate_strings(word)
                for type_, word in zip(self._types, words, strict=False)
            ]
        except ValidationError:
            return None
