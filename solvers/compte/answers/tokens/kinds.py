"""The kinds of token. Those made of words are the keys of a lexicon, which explains them."""

from __future__ import annotations

from typing import ClassVar, TypeAlias

Kinds: TypeAlias = int  # A set of kinds, such as `Kind.COMMA | Kind.STOP`.


class Kind(int):
    """What a token is, as one bit.

    It is no `enum.Flag` because the parser does little else than test kinds, and in Python 3.11
    merely naming the member of an enum costs as much as the whole test.
    """

    NUMBER: ClassVar[Kind]
    PLURAL: ClassVar[Kind]  # `75s`, `eights`
    DECIMAL: ClassVar[Kind]
    CLOCK: ClassVar[Kind]  # Digits that are talk however they are read: `12:30`, `24/7`.
    IT: ClassVar[Kind]
    THEM: ClassVar[Kind]
    LARGE: ClassVar[Kind]
    REST: ClassVar[Kind]
    BOTH: ClassVar[Kind]
    ONE_OF: ClassVar[Kind]
    OTHER: ClassVar[Kind]
    # Operations.
    SIGN: ClassVar[Kind]
    OPERATOR: ClassVar[Kind]
    VERB: ClassVar[Kind]
    NOUN: ClassVar[Kind]
    SCALER: ClassVar[Kind]
    MOVER: ClassVar[Kind]
    PARTICLE: ClassVar[Kind]
    GROUPED: ClassVar[Kind]
    FRACTION: ClassVar[Kind]  # LaTeX's `\frac`
    NEGATIVE: ClassVar[Kind]
    POWER: ClassVar[Kind]
    FORBIDDEN: ClassVar[Kind]
    AGAIN: ClassVar[Kind]
    REPEATEDLY: ClassVar[Kind]
    # What joins them.
    EQUALS: ClassVar[Kind]
    GIVES: ClassVar[Kind]
    OPEN: ClassVar[Kind]
    CLOSE: ClassVar[Kind]
    COLON: ClassVar[Kind]
    COMMA: ClassVar[Kind]
    STOP: ClassVar[Kind]
    NEWLINE: ClassVar[Kind]
    AND: ClassVar[Kind]
    THEN: ClassVar[Kind]
    TO: ClassVar[Kind]
    FROM: ClassVar[Kind]
    BY: ClassVar[Kind]
    WITH: ClassVar[Kind]
    INTO: ClassVar[Kind]
    OF: ClassVar[Kind]
    THAN: ClassVar[Kind]
    ARTICLE: ClassVar[Kind]
    FILLER: ClassVar[Kind]
    # Talk.
    UNIT: ClassVar[Kind]
    HOUR: ClassVar[Kind]
    ORDINAL: ClassVar[Kind]
    LABEL: ClassVar[Kind]
    AWAY: ClassVar[Kind]
    AWAY_BY: ClassVar[Kind]
    ASIDE: ClassVar[Kind]
    UNUSED: ClassVar[Kind]
    PLAN: ClassVar[Kind]
    RETRACTION: ClassVar[Kind]
    TOTAL: ClassVar[Kind]
    CLAIM: ClassVar[Kind]
    ANSWER: ClassVar[Kind]
    OFFER: ClassVar[Kind]
    WORD: ClassVar[Kind]

    def __repr__(self) -> str:
        return f"Kind.{list(KINDS)[self.bit_length() - 1]}"


KINDS = {name: Kind(1 << bit) for bit, name in enumerate(Kind.__annotations__)}
for _name, _kind in KINDS.items():
    setattr(Kind, _name, _kind)

OPERATIONS = Kind.SIGN | Kind.OPERATOR | Kind.VERB
EQUALITIES = Kind.EQUALS | Kind.GIVES
# These end a clause wherever they stand. A rule that stops at more adds its own to them.
CLAUSE_ENDS = Kind.COMMA | Kind.STOP | Kind.NEWLINE
