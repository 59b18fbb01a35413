"""Reads numbers, in digits and in words, with every place at which one may end.

`1 500` is one number or two, and `quatre cent vingt` may be 420, or 4 and then 120. All the
readings are offered, and the arithmetic chooses.
"""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from text_to_num import text2num  # type: ignore[import-untyped]

from solvers.compte.answers.costs import DOUBT, GUESS
from solvers.compte.answers.tokens.kinds import Kind
from solvers.compte.answers.tokens.lattice import Atom, Token
from solvers.compte.answers.tokens.lexicon import Lexicon, corrections

_GROUP = re.compile(r"[ ,.']\d{3}(?!\d)")
_DECIMALS = re.compile(r"[.,](\d+)")
_CLOCK = re.compile(r"(?:[01]?\d|2[0-3])(?::[0-5]\d){1,2}(?!\d)|\d\d?/\d\d?/\d{4}(?!\d)")
_MOST_GROUPS = 4
_MOST_WORDS = 10
_LONGEST_RUN = 30


def in_digits(text: str, atoms: Sequence[Atom], place: int) -> Iterator[Token]:
    """Yield the numbers and clock times that start with the digits at this place."""
    digits, start, end = atoms[place]
    if clock := _CLOCK.match(text, start):
        yield Token(Kind.CLOCK, place, _place_after(atoms, place, clock.end()), DOUBT)
    is_grouped = len(digits) <= 3 and digits[0] != "0" and _GROUP.match(text, end)
    if not is_grouped and (decimals := _DECIMALS.match(text, end)):
        # A calculator writes 120 as `120.0`.
        kind = Kind.NUMBER if decimals[1] in ("0", "00") else Kind.DECIMAL
        yield Token(kind, place, place + 3, value=int(digits))
        if kind is Kind.NUMBER:
            return
    for _ in range(_MOST_GROUPS):
        group = _GROUP.match(text, end) if is_grouped else None
        if not (group and group[0][1] == "0"):
            yield Token(Kind.NUMBER, place, _place_after(atoms, place, end), value=int(digits))
        if not group:
            return
        digits, end = digits + group[0][1:], group.end()


def in_words(lexicon: Lexicon, words: Sequence[str], place: int) -> list[Token]:
    """Return the numbers of one language that start with the word at this place."""
    found: list[Token] = []
    said: list[str] = []
    cost = 0
    for end, word in enumerate(words[place : place + _MOST_WORDS], place + 1):
        if said and word in lexicon.joiners and said[-1] not in lexicon.joiners:
            said.append(word)
            continue
        numeral, typo = _numeral(lexicon, word, end > 1 and words[end - 2] in lexicon.signs)
        if not numeral:
            break
        said.append(numeral)
        cost += typo
        value = _value(lexicon.language, *said)
        if word in lexicon.plurals:
            return [*found, Token(Kind.PLURAL, place, end, cost, value=value)] if value else found
        if value or (value == 0 and word not in lexicon.also_words):
            found.append(Token(Kind.NUMBER, place, end, cost, value=value))
        elif lexicon.clipped_hundreds and (value := _clipped(lexicon.language, *said)):
            found.append(Token(Kind.NUMBER, place, end, cost + 2 * DOUBT, value=value))
        elif len(said) > 2:
            break
    return found


def mark_partial_numbers(tokens: list[Token]) -> list[Token]:
    """Return the tokens, marking each number that starts or ends inside a longer one."""
    numbers = Kind.NUMBER | Kind.DECIMAL
    inside = {
        place
        for token in tokens
        if token.end > token.start + 1 and token.kind & numbers and token.cost == 0
        for place in range(token.start + 1, token.end)
    }
    if not inside:
        return tokens
    return [
        token._replace(
            cost=token.cost + DOUBT * (token.end in inside), is_piece=token.start in inside
        )
        if token.kind is Kind.NUMBER and (token.start in inside or token.end in inside)
        else token
        for token in tokens
    ]


def _place_after(atoms: Sequence[Atom], place: int, offset: int) -> int:
    while place < len(atoms) and atoms[place].start < offset:
        place += 1
    return place


@lru_cache(maxsize=4096)
def _numeral(lexicon: Lexicon, word: str, follows_a_sign: bool) -> tuple[str, int]:
    """Return the number word that was meant, or "", and the cost of assuming it."""
    if (singular := lexicon.plurals.get(word, word)) in lexicon.numerals:
        return lexicon.numerals[singular], 0
    if word in lexicon.homophones and follows_a_sign:
        return lexicon.homophones[word], GUESS
    if run_together := _run_together(lexicon, word):
        return run_together, DOUBT
    near = [match for match in corrections(lexicon, word) if match in lexicon.numerals]
    return (lexicon.numerals[near[0]], GUESS) if near else ("", 0)


@lru_cache(maxsize=4096)
def _run_together(lexicon: Lexicon, word: str) -> str:
    """Split a word such as `vingtcinq` into number words. Return "" if it holds anything else."""
    for cut in range(2, len(word) - 1) if len(word) <= _LONGEST_RUN else ():
        if (head := lexicon.numerals.get(word[:cut])) and (
            tail := lexicon.numerals.get(word[cut:]) or _run_together(lexicon, word[cut:])
        ):
            return f"{head} {tail}"
    return ""


@lru_cache(maxsize=4096)
def _value(language: str, *numerals: str) -> int | None:
    try:
        return int(text2num(" ".join(numerals), language))
    except ValueError:
        return None


@lru_cache(maxsize=4096)
def _clipped(language: str, *said: str) -> int | None:
    """Return a number said without `hundred`: `four fifty six` is 456, `six oh eight` is 608."""
    pieces = [_value(language, word) for word in said]
    if len(said) != 3 or any(piece is None or piece > 9 for piece in pieces):
        pieces = [pieces[0], _value(language, *said[1:])]
    digits = "".join(map(str, pieces))
    return int(digits) if re.fullmatch(r"[1-9]\d\d", digits) and len(str(pieces[0])) == 1 else None
