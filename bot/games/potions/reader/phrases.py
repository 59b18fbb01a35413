"""Spelling out the phrases that a pattern of reader.toml stands for."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, product

_PIECE = re.compile(r"\{[a-z-]+\}|[^()|?{](?=\?)|[^()|?{]+?(?=.\?|[()|{]|$)|.")


def spelt_out(pattern: str, named: Mapping[str, Sequence[str]]) -> list[str]:
    """Return each phrase of a pattern: `(on|to) the ends?` has four.

    `{name}` stands for any of the patterns that have that name.
    """
    return _alternatives(iter(_PIECE.findall(pattern)), named)


def _alternatives(pieces: Iterator[str], named: Mapping[str, Sequence[str]]) -> list[str]:
    """Return the phrases that the pieces spell, up to the closing bracket or the end."""
    phrases: list[str] = []
    sequence: list[list[str]] = []
    for piece in chain(pieces, ")"):
        if piece in "|)":
            phrases += map("".join, product(*sequence))
            sequence = []
            if piece == ")":
                break
        elif piece == "(":
            sequence.append(_alternatives(pieces, named))
        elif piece == "?":
            sequence[-1].append("")
        elif piece.startswith("{"):
            patterns = named.get(piece[1:-1], ())
            sequence.append([phrase for each in patterns for phrase in spelt_out(each, named)])
        else:
            sequence.append([piece])
    return phrases
