"""Taking off what a keyboard and a chat put on: odd characters, markup and smileys.

From here on, `;` stands for anything that parts one step from the next.
"""

import re
import unicodedata
from functools import lru_cache

from solvers.compte.judging.rewriting import Rule, apply, rewrite

_KEYCAP = "\N{COMBINING ENCLOSING KEYCAP}"
_LOOKALIKES = {
    "+": "➕⊕",
    "-": "−–—―‐‑‒⁃➖─",
    "×": "×✕✖⨯⨉∗✱✳·∙⋅•◦",  # Not `*`, which may yet be markup.
    "x": "❌хХ",
    "/": "÷➗∕⁄",
    ":": "∶",
    "=": "🟰",
    "->": "→⇒⟶⟹➔➜➝➞➡⮕↦⇨👉",
    "(": "[{⟨【",
    ")": "]}⟩】",
    "'": "’‘ʼ´",
    ";": "。、←⬅①②③④⑤⑥⑦⑧⑨⑩▪▫●○■‣▶►",
    "~": "≈≃≠",
    "!": "❗❕",
    "10": "🔟",
    ".5": "½",
    ".25": "¼",
    ".75": "¾",
    "\n": "\n\r\v\f\x85\u2028\u2029",
}
_PLAIN = {
    **{char: plain for plain, chars in _LOOKALIKES.items() for char in chars},
    **{char: f"^{digit}" for digit, char in enumerate("⁰¹²³⁴⁵⁶⁷⁸⁹")},
    **{char: char for char in f"√°{_KEYCAP}"},
}
_INVISIBLE = ("Mn", "Me", "Cf")


def plain_characters(text: str) -> str:
    """Lower case without accents, with one spelling of each digit, sign and bracket."""
    plain = "".join(map(_plain_character, text))
    # Long blanks mean nothing more than short ones, and patterns would be slow to cross them.
    return re.sub(r"\n\s+", "\n", re.sub(r"   +", "  ", plain))


@lru_cache(maxsize=1024)
def _plain_character(char: str) -> str:
    if char in _PLAIN:
        return _PLAIN[char]
    if unicodedata.category(char) in _INVISIBLE:
        return ""
    if char.isdecimal():
        return str(int(char))
    parts = unicodedata.normalize("NFKD", char.casefold())
    if parts[0].isascii() and not any(map(str.isdigit, parts)):
        return _PLAIN.get(parts[0], parts[0] if parts[0].isprintable() else " ")
    # Two spaces, so that an emoji between digits is not taken for a thousands separator.
    return ";" if char.isalpha() else "  "


def _without_struck_text(text: str) -> str:
    kept = re.sub(r"~~[^~]+~~", " ", text)
    return kept if re.search(r"\d", kept) else text


# A star is emphasis only where it cannot multiply: it opens with no number before it, and closes
# with none after.
_BOLD = r"(?<![\d)*])(\*{2,3})(?=[^\s*])((?:[^*]|\*(?!\*))+)\1(?![\d(])"
# An unclosed one still matches, so that what follows it is not scanned again from each star.
_ITALIC = (
    r"(?<![\d)*])(?!(?<=[\d)] )\*[\d(])\*(?=[^\s*])"
    r"(?P<inside>(?:[^*]|\*(?=[\d(])|(?<= )\*(?= ))+)"
    r"(?P<closed>(?<!\s)\*(?!\*))?"
)

_RULES: tuple[Rule, ...] = (
    # Links, mentions and custom emoji hold digits that mean nothing.
    rewrite(r"https?://\S+|<(?:[@#][!&]?|a?:\w+:|t:)\d+(?::\w)?>|@[a-z]\w*|:[a-z]{2}\w*:", ";"),
    # So does an emoji digit that stands before ordinary ones: it numbers a list.
    rewrite(rf"(?:^|(?<=[\d)] ))\d{_KEYCAP}(?= *(?:\(|\d(?!{_KEYCAP})))", ";"),
    rewrite(_KEYCAP, ""),
    _without_struck_text,
    rewrite(r"\\(?=[^\w\s])|^ *(?:>+|-?#+ )|</?[a-z]+>", ""),
    rewrite(r"```[a-z]*(?=\n)|(?<=\d)(?:\|\||`|_){2,}(?=\d)|#\d\d?(?![-+*×x/\d])|#", ";"),
    rewrite(r"\|\||~~|[`_]", ""),
    rewrite(r"\||\bw/", ";"),
    rewrite(_BOLD, r"\2"),
    rewrite(_ITALIC, lambda found: found["inside"] if found["closed"] else found[0]),
    # Smileys: `:)`, `;-(`, `:D`, `x)`, `<3`, `\o/`, `^^`.
    rewrite(r"[:;=]['-]?(?:\)+|[dp]\b|[(/](?![ (]*[-\d]))", ";"),
    rewrite(r"(?<!\S)(?:x\)|<3+(?!\d)|\\?o/)|\^\^+(?! *[\d(])", ";"),
    rewrite(r"×", "*"),
    rewrite(r"~+", " near "),
    rewrite(r"   +", "  "),
)


def without_markup(text: str) -> str:
    return apply(_RULES, text)
