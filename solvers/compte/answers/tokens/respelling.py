"""Rewrites what stands for a number without being one, before a text is cut into tokens."""

import re
from functools import cache

from solvers.compte.answers.tokens.lexicon import lexicons
from solvers.normalisation import normalise

_SIGN = r"[-+*×x/÷()=]"
# A phone turns `8)` into this face.
_SUNGLASSES = re.compile(rf"(?<={_SIGN}|\d) ?\N{{SMILING FACE WITH SUNGLASSES}}")
_LETTER = re.compile(
    rf"(?<![a-wyz'])(?:(?:(?<={_SIGN})|(?<={_SIGN} ))[a-wyz]|[a-wyz](?= ?{_SIGN}))(?![a-wyz'])"
)


def with_slips_undone(text: str) -> str:
    """Return the text as it was meant, before a phone or a last line such as `*16 not 15`."""
    if text.count("(") > text.count(")"):
        text = _SUNGLASSES.sub("8)", text, count=text.count("(") - text.count(")"))
    if found := _correction().search(text):
        wrong = rf"(?<!\d){found['wrong']}(?!\d)"
        return re.sub(wrong, found["right"], text[: found.start()])
    return text


def with_card_values(text: str) -> str:
    """Return the text with a number for each face card: `(K-J)x4` becomes `(13-11)x4`."""
    values, names = _cards()
    plain = normalise(text).text
    named = names.sub(lambda card: values[card[0]], plain)
    lettered = _LETTER.sub(lambda letter: values.get(letter[0], letter[0]), named)
    return text if lettered == plain else lettered


def letters_for_numbers(text: str) -> list[str]:
    """Return the lone letters that stand beside a sign, as in `hx7+s`."""
    return list(dict.fromkeys(_LETTER.findall(normalise(text).text)))


def is_a_sum_with_letters(text: str) -> bool:
    """Return whether a text has figures and such letters, and no word."""
    has_no_word = not re.search(r"[^\W\d]{3}", text)
    return has_no_word and any(map(str.isdigit, text)) and bool(letters_for_numbers(text))


@cache
def _cards() -> tuple[dict[str, str], re.Pattern[str]]:
    """Return the value of each face card by its name and its letter, and a pattern of the names."""
    values = {name: str(value) for each in lexicons() for name, value in each.cards.items()}
    names = "|".join(name for name in values if len(name) > 1)
    return values, re.compile(rf"\b(?:{names})\b")


@cache
def _correction() -> re.Pattern[str]:
    instead = "|".join(word for each in lexicons() for word in each.instead_of)
    return re.compile(
        rf"\n *(?:\* *)?(?P<right>\d+)\*?,? (?:{instead}) (?P<wrong>\d+)\W*\Z", re.IGNORECASE
    )
