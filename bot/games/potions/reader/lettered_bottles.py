"""Reading the capitals of a text that calls its bottles A, B, C and so on as their numbers."""

import re
from collections.abc import Iterator, Mapping, Sequence
from string import ascii_lowercase

from bot.games.potions.reader.tokens import Token, Tokens, tokens_of
from solvers.normalisation import NormalisedText
from solvers.potions.shelf import MAX_BOTTLES

_LETTERS = ascii_lowercase[:MAX_BOTTLES]
_ALONE = re.compile(rf"(?<![\w'&])[{_LETTERS}](?![\w'&])")
_NAMING_THEM = re.compile(r"\ba(?:,? (?:[a-z]{2,3} )?[b-l]\b){4,}|\ba (?:- |[a-z]{1,7} )?[e-l]\b")
_ALSO_WORDS = "ai"
_ALSO_CONTENTS = "bf"
# After `A` or `I`, one of these shows that it is a name, and not an article or a pronoun.
_AFTER_A_NAME = {"IS", "AND", "OR", "NOR", "NOT", "COMMA", "CLOSE", "EQUALS", "THROUGH"}
_PLACEHOLDER = "1"  # It keeps the length of the text, which the number of a tenth bottle would not.


def numbered(
    text: str, source: NormalisedText, languages: Sequence[str]
) -> tuple[str, dict[int, int]]:
    """Return the text with a figure for each bottle's letter, and the numbers by their places."""

    def is_a_capital(place: int) -> bool:
        return source.as_typed(place, place + 1) == text[place].upper()

    namings = _NAMING_THEM.finditer(text)
    in_capitals = (m for m in namings if is_a_capital(m.start()) and is_a_capital(m.end() - 1))
    naming = next(in_capitals, None)
    if naming:
        text = text[: naming.start()] + " " * len(naming[0]) + text[naming.end() :]
    places = [each.start() for each in _ALONE.finditer(text) if is_a_capital(each.start())]
    letters = {text[each] for each in places} - set(_ALSO_WORDS)
    if not naming and (len(letters) < 2 or letters <= set(_ALSO_CONTENTS)):
        return text, {}
    has_an_i = naming and naming[0][-1] >= "i"
    numbers = {
        place: _LETTERS.index(text[place]) + 1
        for place in places
        if text[place] != "i" or has_an_i
        if text[place] not in _ALSO_WORDS or _is_a_name(text, place, languages)
    }
    return "".join(_PLACEHOLDER if n in numbers else each for n, each in enumerate(text)), numbers


def _is_a_name(text: str, place: int, languages: Sequence[str]) -> bool:
    """Return whether a letter is in mid-sentence, or is followed by a verb or by `and`."""
    if text[place] == "a" and re.search(r"[\w,] $", text[:place]):
        return True
    rest = re.split(r"[.;!?\n]", text[place + 1 :], maxsplit=1)[0]
    following = tokens_of(rest, languages)
    if not following or following[0].kind in _AFTER_A_NAME:
        return True
    return following[0].start > 1 and text[place] == "a"  # `A takes you back`, not `a potion`.


def with_numbers(tokens: Tokens, start: int, numbers: Mapping[int, int]) -> Iterator[Token]:
    """Yield the tokens of the sentence at `start`, with a bottle and its number for each letter."""
    for token in tokens:
        if token.kind == "FIGURE" and (number := numbers.get(start + token.start)):
            yield token._replace(kind="BOTTLE", value=None)
            yield token._replace(value=number)
        else:
            yield token
