"""Taking off what a keyboard and a chat put on: odd characters, markup, smileys, list markers."""

import re
import unicodedata
from collections.abc import Callable
from functools import lru_cache

Rewrite = Callable[[str], str]

_LOOKALIKES = {
    "+": "➕⊕﬩",
    "-": "−–—―‐‑‒⁃➖─",
    "×": "✕✖⨯⨉∗✱✳·∙⋅•◦",  # Not `*`, which may yet be markup.
    "x": "❌х",
    "/": "÷➗∕⁄",
    ":": "∶",
    "=": "🟰",
    "->": "→⇒⟶⟹➔➜➝➞➡⮕↦⇨👉",
    "(": "[{⟨【",
    ")": "]}⟩】",
    "'": "’‘ʼ´",
    ";": "。、←⬅≈≃≠①②③④⑤⑥⑦⑧⑨⑩▪▫●○■‣▶►",
    "!": "❗❕",
    "10": "🔟",
    "100": "💯",
    "^2": "²",
    "^3": "³",
    "^1": "⁰¹⁴⁵⁶⁷⁸⁹",
    ".5": "¼½¾⅓⅔",
    "\n": "\r\v\f\x85\u2028\u2029",
}
_PLAIN = {char: plain for plain, chars in _LOOKALIKES.items() for char in chars}
_INVISIBLE = ("Mn", "Me", "Cf")
_BULLET = re.compile(r"^ *([-+*×]) *", re.MULTILINE)
_HAS_SIGN = re.compile(r"[\d)] *(?:[-+*×/:(]|[a-z]+(?: by| par)? *[\d(])")
_NUMBERED = re.compile(r"(?:^|(?<=[\n;,])|(?<=[\da-z):] )) *(\d\d?)( ?[-./:])(?= *[\d(])")


def rewrite(pattern: str, replacement: str | Callable[[re.Match[str]], str]) -> Rewrite:
    compiled = re.compile(pattern, re.MULTILINE)
    return lambda text: compiled.sub(replacement, text)


def plain_characters(text: str) -> str:
    """Lower case without accents, with one spelling of each digit, sign and bracket."""
    return "".join(map(_plain_character, text))


@lru_cache(maxsize=1024)
def _plain_character(char: str) -> str:
    if char in _PLAIN:
        return _PLAIN[char]
    if unicodedata.category(char) in _INVISIBLE:
        return ""
    if char.isdecimal():
        return str(int(char))
    parts = unicodedata.normalize("NFKD", char.casefold())
    base = parts[0]
    if base.isascii() and not any(map(str.isdigit, parts)):
        return _PLAIN.get(base, base if base.isprintable() or base == "\n" else " ")
    if char.isalpha():
        return "?"
    # An emoji parts two numbers more widely than a thousands separator does.
    return char if char in "√°" else "  "


def _without_struck_text(text: str) -> str:
    kept = re.sub(r"~~[^~]+~~", " ", text)
    return kept if re.search(r"\d", kept) else text


def _without_bullets(text: str) -> str:
    """A sign that opens a line may carry on a sum, unless the first sum opens with it too."""
    sums = [line for line in text.split("\n") if _HAS_SIGN.search(line)]
    first = _BULLET.match(sums[0]) if sums else None
    if first is None:
        return text
    bullet = re.compile(rf"^ *{re.escape(first[1])}", re.MULTILINE)
    repeated = 1 < len(bullet.findall(text)) <= len(sums)
    return bullet.sub("", text) if first[0].endswith(" ") or repeated else text


def _without_numbering(text: str) -> str:
    """`1.25+5` and `2-30x4` pass for arithmetic, until they are seen to count 1, 2, 3."""
    markers: list[re.Match[str]] = []
    for found in _NUMBERED.finditer(text):
        if int(found[1]) == len(markers) + 1 and (not markers or found[2] == markers[0][2]):
            markers.append(found)
    if len(markers) > 1:
        for marker in reversed(markers):
            text = f"{text[: marker.start()]};{text[marker.end() :]}"
    return text


_NO_SIGN_BEFORE = r"(?<![-+*×/=(\d.])(?<![-+*×/=(] )(?<![\d)]x)(?<![\d) ]x )(?<![\d)] x)"
_DISTANCES = r"off|away|short|out|too|under|pres|d'ecart|de (?:trop|la cible|plus|moins)"
_UNITS = (
    r"steps?|moves?|tiles?|numbers?|op(?:eration)?s?|lines?|tr(?:y|ies)|points?|pts?|"
    r"s|secs?|seconde?s?|mins?|minutes?|etapes?|coups?|plaques?|nombres?|calculs?|lignes?|essais?|"
    r"st|nd|rd|th|er|ere|eme"
)
_LABELS = r"step|etape|line|ligne|try|attempt|essai|round|manche|day|jour|method|methode"

_RULES: tuple[Rewrite, ...] = (
    # Links, mentions and custom emoji hold digits that mean nothing.
    rewrite(r"https?://\S+|<(?:[@#][!&]?|a?:\w+:|t:)\d+(?::\w)?>|@[a-z]\w*|:[a-z]\w+:", ";"),
    # Markup. A star is emphasis only where it cannot multiply: it opens before a number and
    # closes after one.
    _without_struck_text,
    rewrite(r"\\(?=[^\w\s])|^ *(?:>+|-?#+ )|</?[a-z]+>", ""),
    rewrite(r"```[a-z]*(?=\n)|(?<=\d)(?:\|\||`|_){2,}(?=\d)", ";"),
    rewrite(r"\|\||~~|[`_]", ""),
    rewrite(r"(?<![\d)*])(\*{2,3})(?=[^\s*])((?:[^*]|\*(?!\*)){1,500})\1(?![\d(])", r"\2"),
    rewrite(
        r"(?<![\d)*])(?!(?<=[\d)] )\*[\d(])\*(?=[^\s*])"
        r"((?:[^*]|\*(?=[\d(])| \* ){1,500})\*(?![\d(*])",
        r"\1",
    ),
    # Smileys.
    rewrite(
        r"[:;=]['-]?(?:\)+|[dp]\b|[(/](?! *[-\d(]))|(?<!\S)(?:x\)|<3+|\\?o/)|\^+(?! *[-\d(^])", ";"
    ),
    # Remarks that hold a number: `step 2`, `in 3 moves`, `1 off`, `off by 1`, `(+1)`.
    rewrite(
        rf"\b(?:{_LABELS}) ?(?:n°|#)?\d\d?(?:[.):]| [-:](?= )|(?= +[\d(a-z]{{2}})(?! x)|$)", ";"
    ),
    rewrite(rf"(?: - |{_NO_SIGN_BEFORE})\d+ ?(?:{_DISTANCES}|{_UNITS}|%(?! *[\d(]))(?![a-z])", ";"),
    rewrite(r"\b(?:off by|out by|missed by|ecart(?: de)?|distance)[ :=]*\d+", ";"),
    rewrite(rf"{_NO_SIGN_BEFORE}\((?:[-+]\d+\)(?! *[-+*×x/:=\d(])|\d\d:\d\d\))", ";"),
    _without_bullets,
    _without_numbering,
)


def clean(text: str) -> str:
    for rule in _RULES:
        text = rule(text)
    return text
