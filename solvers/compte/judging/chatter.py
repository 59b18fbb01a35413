"""Taking out the numbers and signs that are not arithmetic: remarks, list markers, the draw."""

import re

from solvers.compte.judging.rewriting import Rule, apply, rewrite
from solvers.compte.rules import Draw

_NO_SIGN_BEFORE = r"(?<![-+*/=(\d.])(?<![-+*/=(] )(?<!\d:)(?<!\d : )"
_DISTANCES = r"off|away|short|out|too|under|over|pres|d'ecart|de (?:trop|la cible|plus|moins)"
_UNITS = (
    r"steps?|moves?|tiles?|numbers?|op(?:eration)?s?|lines?|tr(?:y|ies)|points?|pts?|s|secs?|"
    r"seconde?s?|mins?|minutes?|etapes?|coups?|plaques?|nombres?|calculs?|lignes?|essais?|"
    r"st|nd|rd|th|er|ere|eme"
)
_REMARK = rf"\d+ ?(?:{_DISTANCES}|{_UNITS}|%(?! *[\d(]))(?![a-z])"
_LABELS = r"step|etape|line|ligne|try|attempt|essai|round|manche|methode?|solution|option"

_A_SUM = re.compile(r"[\d)] *[-+*/:(] *[\d(]")
_BULLET = re.compile(r" *([-+*])( ?)")
_NUMBERING = re.compile(
    r"(?:^|(?<=[;,])|(?<=[\da-z)!.] )|(?<=[a-z]:)|(?<=: )(?=1))"
    r" *(?:(?P<number>\d\d?)(?P<mark> ?[-./:)] ?)(?!0)|\((?P<bracketed>\d\d?)\) )(?= *\S)",
    re.MULTILINE,
)


def without_chatter(text: str, draw: Draw) -> str:
    return apply(_RULES, _without_the_draw(text, draw))


def _without_the_draw(text: str, draw: Draw) -> str:
    """The line that shows the tiles is often pasted above the answer."""
    pasted = (sorted(draw.tiles), sorted([draw.target, *draw.tiles]))

    def unless_pasted(run: re.Match[str]) -> str:
        return ";" if sorted(map(int, re.findall(r"\d+", run[0]))) in pasted else run[0]

    return re.sub(rf"{_NO_SIGN_BEFORE}\d+(?:,? \d+){{2,}}", unless_pasted, text)


def _without_bullets(text: str) -> str:
    """A sign that opens a line may carry on a sum, unless the very first sum opens with it too."""
    sums = [line for line in text.split("\n") if _A_SUM.search(line)]
    first = _BULLET.match(sums[0]) if sums else None
    if first is None:
        return text
    sign, space = first.groups()
    bullet = re.compile(rf"^ *\{sign}", re.MULTILINE)
    repeated = 1 < len(bullet.findall(text)) <= len(sums)
    return bullet.sub("", text) if space or repeated else text


def _without_numbering(text: str) -> str:
    """`1.25+5` and `2-30*4` pass for arithmetic, until they are seen to count 1, 2, 3."""
    markers: list[re.Match[str]] = []
    for found in _NUMBERING.finditer(text):
        is_next = int(found["number"] or found["bracketed"]) == len(markers) + 1
        if is_next and (not markers or found["mark"] == markers[0]["mark"]):
            markers.append(found)
    if len(markers) < 2 or _A_SUM.search(text, 0, markers[0].start()):
        return text
    if markers[0]["mark"] == "." and re.search(r"[=>] *\d+\.\d{3}", text):
        return text  # This player's points group thousands.
    for marker in reversed(markers):
        text = f"{text[: marker.start()]};{text[marker.end() :]}"
    return text


_RULES: tuple[Rule, ...] = (
    # `step 2:`, `off by 1`, `in 3 moves`, `(2 away)`, `(+1)`, `[12:30]`.
    rewrite(rf"\b(?:{_LABELS}) ?(?:n°)?\d(?:[.):](?=\s)| [-:](?=\s)|(?= +[\da-z])|$)", ";"),
    rewrite(r"\b(?:in|en) \d ?:(?=\s)", ";"),
    rewrite(r"\b(?:(?:off|out|missed) by|ecart(?: de)?|distance)[ :=]*\d+", ";"),
    rewrite(rf"(?: - |(?<=\()|{_NO_SIGN_BEFORE}){_REMARK}", ";"),
    rewrite(rf"{_NO_SIGN_BEFORE}\([-+]\d+\)(?! *[-+*/:=\d(])|\A\(\d\d:\d\d\) (?=\w)", ";"),
    _without_bullets,
    _without_numbering,
    # Markers that can be nothing else, even alone: `1. `, `2) `, `(3) `, `4°`, `1- `.
    rewrite(
        r"(^|;|[,.\da-z] |[a-z] ?:) *(?:\d(?:\. |°\)?|\.?\))|\(\d\) )(?= *[\d(a-z])",
        r"\1;",
    ),
    rewrite(r"\A *1[-/:] ", ""),
)
