"""Parsing a button's words into the types of its handler's parameters."""

import inspect
from collections.abc import Callable
from functools import cache, cached_property
from typing import Annotated

from pydantic import Field, TypeAdapter, ValidationError

_STORABLE_INT = Annotated[int, Field(ge=0, lt=2**62)]


class ButtonArguments:
    def __init__(self, *functions: Callable[..., object]) -> None:
        """Take the parameters of these functions in order, but for a `context` or a `*rest`."""
        self._functions = functions

    @cached_property
    def _parameters(self) -> list[inspect.Parameter]:
        return [
            each
            for function in self._functions
            for each in inspect.signature(function).parameters.values()
            if each.kind is not each.VAR_POSITIONAL and each.name != "context"
        ]

    def read(self, text: str) -> list[object] | None:
        """Return the arguments, or None if they do not fit, as those of a forged button may not."""
        parameters = self._parameters
        words = text.split(maxsplit=len(parameters) - 1)
        required = sum(each.default is each.empty for each in parameters)
        if not required <= len(words) <= len(parameters):
            return None
        try:
            return [
                _adapter(parameter.annotation).validate_strings(word)
                for parameter, word in zip(parameters, words, strict=False)
            ]
        except ValidationError:
            return None


@cache
def _adapter(annotation: type) -> TypeAdapter[object]:
    return TypeAdapter(_STORABLE_INT if annotation is int else annotation)
