"""The words that matter in a message about bottles, in both languages. The rest is chatter."""

import re
from typing import NamedTuple

from bot.chat.words import fold


class Token(NamedTuple):
    letter: str
    text: str


def _word(*patterns: str) -> str:
    """A whole word, which may touch a figure as in `back7`."""
    return f"(?<![a-z])(?:{'|'.join(patterns)})(?![a-z])"


# A letter stands for each kind of token, so that a regular expression can serve as a grammar.
_KINDS = {
    "1": "(?:^-)?[0-9]+",
    "P": _word("poison[a-z]*", "empoisonne[a-z]*") + "|💀|☠",
    "W": _word("wines?", "vins?") + "|🍷",
    "F": _word("fore?wards?|fowards?|onwards?|ahead|advance|fwd|f", "avanc[a-z]*|avant|av")
    + r"|⏩|\ba(?=[:=]?[0-9])|(?<=[0-9])a\b",
    "B": _word("back|backwards?|return|b", "recul[a-z]*|retour[a-z]*|revenir|arriere|r") + "|⏪",
    "n": _word("not?|neither|nor|never|cannot|isnt|arent|cant", "pas|non|ni|sans|aucun|jamais")
    + r"|n't\b|!=|=/=|<>|[¬❌✗✘🚫]",
    "o": _word("or", "ou"),
    "b": _word("but", "mais"),
    ",": _word("and|then", "et|puis") + r"|[,;./\n]",
}
_TOKEN = re.compile("|".join(f"({pattern})" for pattern in _KINDS.values()))
CONTENT = "|".join(_KINDS[letter] for letter in "PWFB")
DENIAL = _KINDS["n"]

_NUMBER_WORDS = {
    word: str(number)
    for words in (
        "one two three four five six seven eight nine ten eleven twelve",
        "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth",
        "un deux trois quatre cinq six sept huit neuf dix onze douze",
        "premier deuxieme troisieme quatrieme cinquieme sixieme septieme huitieme neuvieme"
        " dixieme onzieme douzieme",
    )
    for number, word in enumerate(words.split(), 1)
}
# Where a word looks like a number or a denial, and is neither.
_FALSE_FRIENDS = re.compile(
    r"(?:(?<=the forward )|(?<=the back )|(?<=this )|(?<=that )|(?<=the ))one\b"
    r"|\bun(?= (?:flacon|peu|poison|vin)\b)"
    r"|\bno\.? ?(?=[0-9])|\bnot sure\b|\bpas sure?\b"
)


def normalised(text: str) -> str:
    """Folded, with bottles in figures. Where there are figures, number words are chatter."""
    # Folding would take the stroke off ≠ as if it were an accent.
    text = fold(text.replace("≠", "!=")).replace("’", "'").replace("🔟", "10")
    text = _FALSE_FRIENDS.sub(" ", text).strip()
    if re.search("[0-9]", text):
        return text
    return re.sub("[a-z]+", lambda word: _NUMBER_WORDS.get(word[0], word[0]), text)


def tokenised(normal_text: str) -> list[Token]:
    letters = list(_KINDS)
    return [
        Token(letters[(match.lastindex or 1) - 1], match[0])
        for match in _TOKEN.finditer(normal_text)
    ]


def shape(tokens: list[Token]) -> str:
    """`back 7, forward 3` has the shape `B1,F1`."""
    return "".join(token.letter for token in tokens)


def numbers(tokens: list[Token]) -> list[str]:
    return [token.text for token in tokens if token.letter == "1"]
