"""Rules that rewrite a text, applied in order."""

import re
from collections.abc import Callable, Iterable

Rule = Callable[[str], str]


def rewrite(pattern: str, replacement: str | Callable[[re.Match[str]], str]) -> Rule:
    compiled = re.compile(pattern, re.MULTILINE)
    return lambda text: compiled.sub(replacement, text)


def apply(rules: Iterable[Rule], text: str) -> str:
    for rule in rules:
        text = rule(text)
    return text
