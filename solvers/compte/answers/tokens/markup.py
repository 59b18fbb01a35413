"""Removes what a chat or a page puts around an answer: markup, smileys and list markers.

They are blanked in place, so that every other character keeps its position.
"""

import re
from collections.abc import Iterable, Iterator, Sequence

from solvers.compte.answers.tokens.lexicon import Lexicon
from solvers.normalisation import NormalisedText

Span = tuple[int, int]

_KEYCAP = "\N{COMBINING ENCLOSING KEYCAP}"
# These end a step, and their digits and brackets mean nothing.
_INTERRUPTIONS = re.compile(
    r"""
      https?://\S+ | <(?:[@\#][!&]?|a?:\w+:|t:)\d+(?::\w)?> | @[a-z]\w* | :[a-z]{2}\w*:
    | ```[a-z]*(?=\n) | \#\d\d?(?![-+*×x/\d]) | \\(?:begin|end)\([a-z*]+\) | \\\\(?![a-z(])
    | [:;=]['-]?(?:\)+|[dp]\b|[(/](?![ (]*[-\d])|\([ ](?![^(]*\)))
    | (?<!\S)(?:x\)|<3+(?!\d)|\\?o/) | \^[_^]*\^(?![ ]*[\d(])
    | \bw/ | -{3,} | ={3,} | ^[a-z]+[ ]?\(\d+\):
    """,
    re.VERBOSE | re.MULTILINE,
)
_MARKUP = re.compile(
    r"""
      \\(?:left|right|[bB]igg?[lr]?|boxed|text[a-z]*|math[a-z]+|q?quad|displaystyle)(?![a-z])
    | \\[,;!] | \\(?![a-z]) | ^[ ]*(?:>+|-?\#+[ ]) | </?[a-z]+> | \|\| | ~~ | [`_$]
    """,
    re.VERBOSE | re.MULTILINE,
)
_STRUCK = re.compile(r"~~[^~]+~~")
# A star is emphasis only where it cannot multiply: it opens with no number before it, and closes
# with none after.
_BOLD = re.compile(r"(?<![\d)*])(\*{2,3})(?=[^\s*])(?:[^*]|\*(?!\*))+(\1)(?![\d(])")
# An unclosed one still matches, so that what follows it is not scanned again from each star.
_ITALIC = re.compile(
    r"(?<![\d)*])(?!(?<=[\d)] )\*[\d(])(\*)(?=[^\s*])"
    r"(?:[^*]|\*(?=[\d(])|(?<= )\*(?= ))+((?<!\s)\*(?!\*))?"
)

_LAST_WORD = re.compile(r"([a-z]+) *\Z")
_LONGEST_WORD = 20
_GROUPED = re.compile(r"\d+\.\d{3}(?!\d)")
_LEADING_DIGIT = re.compile(r"(?:^|(?<=[\d)] ))\d(?= *([\d(]|[a-z]{2}))", re.MULTILINE)
_BULLET = re.compile(r"^ *([-+*·])(?=.*\w)", re.MULTILINE)
_A_SUM = re.compile(r"[\d)] *[-+*×x÷/:(] *[\d(]")
_NUMBERING = re.compile(
    r"(?:^ *|(?<=[;,|]) *|(?<=[\da-z)!.] )|(?<=[a-z]:)|(?<=: )(?=1))"
    r"(?:(?P<number>\d\d?)(?P<mark> ?[-./:)] ?)(?!0)|\((?P<bracketed>\d\d?)\) )(?= *\S)",
    re.MULTILINE,
)
# Markers that can be nothing else, even alone: `1. `, `2) `, `(3) `, `4°`, `1- `.
_SURE_MARKER = re.compile(
    r"(?:^ *|(?<=[;:])|(?<=[;:.\d] ))(?:\d(?:°\)?|\.\))|(?<![\d:;] )\(\d\) )(?= *[\d(a-z])"
    r"|^ *\d(?:\. |\))(?= *[\d(a-z])|\A *1[-/:] |^\| *\d+ *\|",
    re.MULTILINE,
)


def without_markup(plain: NormalisedText, languages: Sequence[Lexicon]) -> str:
    """Return the text with markup blanked. A number after `plus`, say, is no list marker."""
    text = plain.text
    if "~~" in text and re.search(r"\d", unstruck := _blanked(text, _spans(_STRUCK, text))):
        text = unstruck
    text = _blanked(text, _spans(_INTERRUPTIONS, text), ";")
    text = _blanked(text, _spans(_MARKUP, text))
    for emphasis in (_BOLD, _ITALIC) if "*" in text else ():
        pairs = [found for found in emphasis.finditer(text) if found[2]]
        text = _blanked(text, (found.span(star) for found in pairs for star in (1, 2)))
    numbering = _numbering(text, languages) or _spans(_SURE_MARKER, text)
    return _blanked(text, [*_bullets(text), *_keycaps(plain), *numbering], ";")


def _spans(pattern: re.Pattern[str], text: str) -> list[Span]:
    return [found.span() for found in pattern.finditer(text)]


def _blanked(text: str, spans: Iterable[Span], mark: str = " ") -> str:
    for start, end in spans:
        text = text[:start] + mark.ljust(end - start) + text[end:]
    return text


def _bullets(text: str) -> list[Span]:
    """Return the spans of the signs that are bullets, and do not continue the line before."""
    bullets = list(_BULLET.finditer(text))
    if len(bullets) < 2 or _A_SUM.search(text, 0, bullets[0].start()):
        return []
    lines = [text[bullet.end() :].partition("\n")[0] for bullet in bullets]
    if not (_A_SUM.search(lines[0]) or re.search("[a-z]{2}", lines[0])):
        return []
    return [bullet.span(1) for bullet in bullets if bullet[1] == bullets[0][1]]


def _keycaps(plain: NormalisedText) -> Iterator[Span]:
    """Yield the spans of emoji digits that number a list, as they do before ordinary writing."""
    if _KEYCAP not in plain.typed:
        return
    for found in _LEADING_DIGIT.finditer(plain.text):
        before = plain.as_typed(max(0, found.start() - 2), found.start())
        digit, following = plain.as_typed(*found.span()), plain.as_typed(*found.span(1))
        counts = not found[1].isalpha() or plain.typed.count(_KEYCAP) <= plain.text.count("\n") + 1
        if _KEYCAP in digit and _KEYCAP not in before + following and counts:
            yield found.span()


def _numbering(text: str, languages: Sequence[Lexicon]) -> list[Span]:
    """Return the spans of list numbers, which differ from arithmetic only by counting 1, 2, 3."""
    markers: list[re.Match[str]] = []
    for found in _NUMBERING.finditer(text):
        is_next = int(found["number"] or found["bracketed"]) == len(markers) + 1
        if is_next and (not markers or found["mark"] == markers[0]["mark"]):
            word = _LAST_WORD.search(text, max(0, found.start() - _LONGEST_WORD), found.start())
            if not (word and any(word[1] in lexicon.leads for lexicon in languages)):
                markers.append(found)
    if len(markers) < 2 or _A_SUM.search(text, 0, markers[0].start()):
        return []
    groups = [found.start() for found in _GROUPED.finditer(text)]
    numbered = {marker.start("number") for marker in markers}
    if numbered.intersection(groups) and not numbered.issuperset(groups):
        return []  # This player's points group thousands.
    return [marker.span() for marker in markers]
