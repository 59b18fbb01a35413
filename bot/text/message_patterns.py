"""Patterns for the bot's own sentences, so that it can pass over them in a pasted text."""

import re
from collections.abc import Mapping

from fluent.syntax import FluentParser, ast

from solvers.normalisation import normalise

_GAP = r"[\s*`\\]{0,4}"  # Spacing varies, and the marks of a style may come along.
_ARGUMENT = r"[^\n]{1,70}?"
_LINE_END = r"(?=\n|$)"


def message_pattern(entries: Mapping[str, str], key: str) -> str:
    """Return a pattern for one of a catalog's entries, in every variant."""
    (message,) = FluentParser(with_spans=False).parse(entries[key]).body
    assert isinstance(message, ast.Message)
    assert message.value
    pattern = _regex(entries, message.value)
    # With nothing after it, or only an empty variant, an argument runs to the end of its line.
    if pattern.endswith("|)") and _ARGUMENT in pattern:
        return f"{pattern[:-1]}{_LINE_END})"
    return pattern + _LINE_END if pattern.endswith(_ARGUMENT) else pattern


def text_pattern(text: str) -> str:
    """Return a pattern for a text, whatever its numbers and its spacing."""
    pieces = re.findall(r"\d+|\w+|\S", normalise(text).text)
    return _GAP.join(r"\d+" if each.isdigit() else re.escape(each) for each in pieces)


def _regex(entries: Mapping[str, str], node: object) -> str:
    match node:
        case ast.Pattern(elements=elements):
            return _GAP.join(filter(None, (_regex(entries, each) for each in elements)))
        case ast.TextElement(value=text) | ast.StringLiteral(value=text):
            return text_pattern(text)
        case ast.Placeable(expression=expression):
            return _regex(entries, expression)
        case ast.SelectExpression(variants=variants):
            choices = sorted(
                (_regex(entries, each.value) for each in variants), key=len, reverse=True
            )
            return f"(?:{'|'.join(choices)})"
        case ast.MessageReference(id=name):
            return message_pattern(entries, name.name)
    return _ARGUMENT
