"""Reading what players type about bottles: a guess, or a mark.

What could be read two ways is refused: a refusal costs the player nothing, and a misreading would
cost a guess.
"""

import re
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from bot.chat.errors import UserError
from bot.games.potions.chat.bottle_words import (
    CONTENT,
    DENIAL,
    WORDS,
    BottleWord,
    Shape,
    all_tokens,
    move_tokens,
    normalised,
    numbers,
    word,
)
from bot.text.styles import shortened
from bot.text.vocabulary import fold
from solvers.potions.shelf import CONTENTS, MAX_BOTTLES, Content, Fact

_CONTENTS: dict[str, Content] = {content.upper(): content for content in CONTENTS}

_RANGE = re.compile(rf"\b([0-9]{{1,2}}) ?(?:-|–|{word('through')}) ?([0-9]{{1,2}})\b")

_HESITATION = re.compile(rf"[0-9] ?[=<>]+ ?[0-9]|🤔|{word('hedge')}")
_QUESTION = re.compile(rf"[?]|{WORDS.pattern('question')}")

# Shapes that tell what kind of message a text is.
_ONLY_IN_A_MARK = Shape("DRINK | NOT .* WAY")
_IS_A_POTION = Shape("NUMBER IS WAY | WAY IS NUMBER | IS BOTTLE? NUMBER WAY")
_ONE_POTION = Shape("""
      BOTTLE? NUMBER PAUSE? BOTTLE? WAY BOTTLE? PAUSE?  # 4 forward
    | BOTTLE? WAY BOTTLE? SIGN? BOTTLE? NUMBER PAUSE?   # back: bottle 7
""")
_NUMBER_FIRST = Shape("BOTTLE? NUMBER .*")
_LABEL = Shape("WAY | BOTTLE")
_NUMBERS_APART = Shape("NUMBER .* (SIGN | UNREAD | IS) .* NUMBER")
_BARE = Shape("NUMBER (SIGN NUMBER)?")
_LONE_BOTTLE = Shape("(PAUSE | BOTTLE)* NUMBER PAUSE?")

# Shapes of a guess. A lone label belongs to the bottle that no pause parts it from.
_WAY = Shape("WAY")
_STATEMENT = Shape("NUMBER .* IS | NOT")
_DOUBTFUL_GUESS = Shape("DRINK | NUMBER .* OR .* NUMBER | NOT (NUMBER | WAY)")
_FORWARD_FIRST = Shape("""
      (NUMBER | PAUSE)* FORWARD (NUMBER | PAUSE)* BACK (NUMBER | PAUSE)*
    | (FORWARD PAUSE?)? NUMBER PAUSE? NUMBER  # forward 3 and 7
    | NUMBER FORWARD PAUSE? NUMBER            # 3 forward, 7
    | NUMBER PAUSE BACK NUMBER                # 3, back 7
    | NUMBER PAUSE? NUMBER BACK               # 3 7 back
""")
_BACK_FIRST = Shape("""
      (NUMBER | PAUSE)* BACK (NUMBER | PAUSE)* FORWARD (NUMBER | PAUSE)*
    | BACK NUMBER PAUSE? NUMBER               # back 7, 3
    | NUMBER BACK PAUSE NUMBER                # 7 back, 3
    | NUMBER PAUSE FORWARD NUMBER             # 7, forward 3
    | NUMBER PAUSE NUMBER FORWARD             # 7, 3 forward
""")

# Shapes of one clause of a mark. All the clauses of a mark must have the same.
_BOTTLES_THEN_CONTENTS = Shape("""
    BUT? ((NOT NUMBER){2,} | NOT* NUMBER (OR? NUMBER)*)  # neither 1 nor 7
    NOT* CONTENT ((NOT | OR | BUT)* CONTENT)*            # is forward
""")
_CONTENTS_THEN_BOTTLES = Shape("""
    BUT? NOT* CONTENT ((NOT | OR)* CONTENT)*  # no poison
    NOT* NUMBER (OR? NUMBER)*                 # in 2 or 3
""")
_NOT_IN = Shape("CONTENT NOT+ NUMBER")

# A sign denies the content that it is stuck to: `2 !poison`. Elsewhere it may be punctuation or a
# denial, as in `2 - poison`, and `2 !poison wine` does not say how far it reaches.
_DENYING_SIGN = re.compile(rf"(?<![^\s,;(])[-−–!](?={CONTENT})")
_PARTLY_SIGNED = re.compile(rf"{_DENYING_SIGN.pattern}(?:{CONTENT})[^-−–!0-9]*(?:{CONTENT})")
_DOUBTFUL_SIGN = re.compile(r"[-−–—➖!~×✖]|\bx\b")
_HARMLESS_SIGN = re.compile(rf"!=|(?<=[a-z])!+\s|![\s!]*$|(?<=[a-z])-(?=[a-z])|[-–—] ?(?={DENIAL})")


class MessageKind(Enum):
    MARK = auto()  # `6 is wine`, `4 forward`
    LABELLED = auto()  # `forward 3, back 7`, `bottle 3`
    PAIR = auto()  # `3 and 7`
    BARE = auto()  # `7` or `7-3`, which may be arithmetic
    LOOSE = auto()  # `3 5 7`, `day 3 of 5`


class BottleMessage(NamedTuple):
    kind: MessageKind | None
    is_whole: bool = False  # Nothing is missing from it, and every bottle could exist.
    unread: int = 0  # words


def classify(text: str) -> BottleMessage:
    """Return what kind of message about bottles a text is, whatever the shelf."""
    tokens = all_tokens(normalised(text))
    named = [int(number[:4]) for number in numbers(tokens)]
    if not named:
        return BottleMessage(None)
    unread = sum(token.kind == "UNREAD" for token in tokens)
    exist = all(1 <= number <= MAX_BOTTLES for number in named)
    is_a_pair = exist and len(named) == 2
    if _ONLY_IN_A_MARK.occurs_in(tokens) or (len(named) == 1 and _IS_A_POTION.occurs_in(tokens)):
        return BottleMessage(MessageKind.MARK, exist and unread <= 1, unread)
    if _ONE_POTION.fits(tokens):
        # `Back in 5` is what people say to a group.
        is_plain = _NUMBER_FIRST.fits(tokens) or len(text.split()) <= 2
        return BottleMessage(MessageKind.MARK, exist and is_plain)
    if _LABEL.occurs_in(tokens):
        return BottleMessage(MessageKind.LABELLED, is_a_pair, unread)
    if len(named) == 2 and not _NUMBERS_APART.occurs_in(tokens) and max(named) < 100:
        return BottleMessage(
            MessageKind.PAIR if exist or not unread else MessageKind.LOOSE,
            is_a_pair,
            unread + 2 * (not exist),
        )
    if exist and _BARE.fits(tokens):
        return BottleMessage(MessageKind.BARE, is_a_pair)
    return BottleMessage(MessageKind.LOOSE if exist else None)


def may_be_a_thought(text: str) -> bool:
    """Return whether a guess says more than an answer needs, as in `2 and 4 are twins`."""
    tokens = all_tokens(normalised(text))
    return is_hesitant(text) or (_STATEMENT.occurs_in(tokens) and not _WAY.occurs_in(tokens))


def is_hesitant(text: str) -> bool:
    """Return whether a text asks, has a doubt in it, or has a word that is not understood."""
    has_an_unread_word = any(token.kind == "UNREAD" for token in all_tokens(normalised(text)))
    return has_an_unread_word or is_a_question(text) or bool(_HESITATION.search(fold(text)))


def is_a_question(text: str) -> bool:
    return bool(_QUESTION.search(fold(text)))


def read_lone_bottle(text: str, bottles: int) -> int | None:
    """Return the bottle of a text that names one and says nothing of it."""
    tokens = all_tokens(normalised(text))
    if not _LONE_BOTTLE.fits(tokens):
        return None
    return _bottles(tokens, bottles, "riddle-guess-no-such-bottle")[0]


def read_guess(text: str, bottles: int) -> tuple[int, int]:
    """Return the forward bottle and the back bottle, or raise UserError.

    They are typed in that order, unless words say otherwise.
    """
    tokens = move_tokens(normalised(text))
    chosen = _bottles(tokens, bottles, "riddle-guess-no-such-bottle")
    if len(chosen) != 2:
        raise UserError("riddle-guess-count", count=len(chosen))
    first, second = chosen
    if classify(text).kind is MessageKind.LOOSE:  # An unread word between them may be an operation.
        raise UserError("riddle-guess-unclear")
    if first == second:
        raise UserError("riddle-guess-twice", bottle=first)
    return (first, second) if _forward_comes_first(tokens) else (second, first)


def _forward_comes_first(tokens: list[BottleWord]) -> bool:
    if not _DOUBTFUL_GUESS.occurs_in(tokens):
        guess = _bare_guess(tokens)
        if _FORWARD_FIRST.fits(guess):
            return True
        if _BACK_FIRST.fits(guess):
            return False
    raise UserError("riddle-guess-unclear")


def _bare_guess(tokens: list[BottleWord]) -> list[BottleWord]:
    """Return a guess's bottles and labels, and the pauses between them. Repeats count once."""
    bare: list[BottleWord] = []
    for token in tokens:
        previous = bare[-1].kind if bare else "PAUSE"
        if token.kind == "NUMBER" or token.kind not in ("NOT", "OR", "BUT", previous):
            bare.append(token)
    return bare[:-1] if bare[-1].kind == "PAUSE" else bare


def read_mark(text: str, bottles: int) -> list[Fact]:
    """Return the facts in a typed mark, or raise UserError.

    It reads `2 wine`, `1 7 not forward`, `no poison in 2` or `2 wine, 3 back`.
    """
    text = _RANGE.sub(_expand_range, normalised(text))
    worded = _DENYING_SIGN.sub(" not ", text)
    tokens = [token for token in move_tokens(worded) if token.kind != "PAUSE"]
    if not numbers(tokens):
        raise UserError("riddle-mark-no-bottle")
    if not any(token.kind in _CONTENTS for token in tokens):
        raise UserError("riddle-mark-no-content")
    facts = [fact for clause in _clauses(tokens) for fact in _facts(clause, bottles)]
    if _PARTLY_SIGNED.search(text) or _DOUBTFUL_SIGN.search(_HARMLESS_SIGN.sub(" ", worded)):
        raise UserError("riddle-mark-unclear")
    for fact in facts:
        denials = (Fact(fact.bottle, content, content != fact.content) for content in CONTENTS)
        is_empty = all(Fact(fact.bottle, content, False) in facts for content in CONTENTS)
        if is_empty or (fact.holds and any(denial in facts for denial in denials)):
            raise UserError("riddle-mark-conflict", bottle=fact.bottle)
    return list(dict.fromkeys(facts))


def read_bottles(text: str, bottles: int) -> list[int]:
    """Return every bottle that a text names, or raise UserError if one is not on the shelf."""
    tokens = move_tokens(_RANGE.sub(_expand_range, normalised(text)))
    return _bottles(tokens, bottles, "riddle-mark-no-such-bottle")


def _expand_range(run: re.Match[str]) -> str:
    first, last = sorted(map(int, run.groups()))
    return run[0] if last > MAX_BOTTLES else " ".join(map(str, range(first, last + 1)))


def _clauses(tokens: list[BottleWord]) -> list[list[BottleWord]]:
    for shape in (_BOTTLES_THEN_CONTENTS, _CONTENTS_THEN_BOTTLES):
        clauses = shape.find_all(tokens)
        kinds = [{token.kind for token in clause} for clause in clauses]
        # "Not 1 or 2" is two facts, but "1 or 2" is none.
        leaves_a_choice = any("OR" in each and "NOT" not in each for each in kinds)
        if sum(map(len, clauses)) == len(tokens) and not leaves_a_choice:
            return clauses
    raise UserError("riddle-mark-unclear")


def _facts(clause: list[BottleWord], bottles: int) -> Iterator[Fact]:
    """Yield the facts in one clause of a mark.

    A denial lasts until "but". After its content, as in "poison is not in 2", it covers all.
    """
    chosen = _bottles(clause, bottles, "riddle-mark-no-such-bottle")
    holds = not _NOT_IN.occurs_in(clause)
    for token in clause:
        if token.kind == "NOT":
            holds = False
        elif token.kind == "BUT" and token is not clause[0]:
            holds = True
        elif content := _CONTENTS.get(token.kind):
            yield from (Fact(bottle, content, holds) for bottle in chosen)


def _bottles(tokens: list[BottleWord], bottles: int, error: str) -> list[int]:
    """Return the bottles named, or raise the message `error` if one is not on the shelf."""
    for number in numbers(tokens):
        if len(number) > 2 or not 1 <= int(number) <= bottles:
            raise UserError(error, bottle=shortened(number, 12), bottles=bottles)
    return [int(number) for number in numbers(tokens)]
