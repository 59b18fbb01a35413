"""Reading what players type about bottles: a guess, or a mark.

A text is reduced to the tokens that matter, and everything else is chatter. What could be read two
ways is refused, because a refusal costs the player nothing and a misreading costs a guess.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from bot.chat.errors import UserError
from bot.chat.text import shortened
from bot.chat.words import fold
from solvers.potions.shelf import CONTENTS, MAX_BOTTLES, POTIONS, Content, Fact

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
# Where "one", "un" and "no" are neither a number nor a denial.
_FILLER = re.compile(
    r"\b(?:th(?:e|is|at) (?:\w+ )?)(one)\b|\b(one)(?= is\b|'s\b)"
    r"|\b(un)(?= (?:flacon|peu|poison|vin)\b)|\b(no\.? ?)(?=[0-9])"
)
_TOKENS = {
    "bottle": r"(?:^-)?[0-9]+",
    "poison": r"\b(?:poison\w*|empoisonne\w*)|[💀☠]",
    "wine": r"\b(?:wines?|vins?)(?![a-z])|🍷",
    "forward": r"(?<![a-z])(?:(?:for?ward|onward)s?|fwd|ahead|advance|avanc\w*?|avant|av)(?![a-z])"
    r"|\b[fa](?=[:=]?[0-9])|\bf\b|(?<=[0-9])f\b|⏩",
    "back": r"(?<![a-z])(?:back(?:wards?)?|return|recul\w*?|arriere|retour\w*?|revenir)(?![a-z])"
    r"|\b[br](?=[:=]?[0-9])|\bb\b|(?<=[0-9])b\b|⏪",
    "not": r"\b(?:not?|non|neither|nor|never|cannot|isnt|pas|ni|sans|aucun)\b|n't\b|[≠❌]|!=",
    "or": r"\b(?:or|ou)\b",
    "but": r"\b(?:but|mais)\b",
    "pause": r"[,;./\n]|\b(?:and|et|then|puis)\b",
}
_TOKEN = re.compile("|".join(f"(?P<{kind}>{pattern})" for kind, pattern in _TOKENS.items()))
_RUN = re.compile(r"\b([0-9]{1,2}) ?(?:-|–|to|a) ?([0-9]{1,2})\b")

_BOTTLE_WORD = re.compile(r"\b(?:bottles?|flacons?|bouteilles?|fioles?|potions?)\b")
_CALCULATION = re.compile(
    r"[0-9][\s)\]]*(?:[+*×÷x·^=✖➕➗]|(?:plus|minus|moins|times|fois|over|sur)\b)\W*[0-9]"
    r"|\b(?:add|ajout|divi[ds]|multipl|subtract|soustra)"
)
# These also separate two bottles, when the text says that it is about bottles.
_DOUBTFUL_SIGN = re.compile(
    r"[0-9][\s)\]]*[-−–—/:➖]\W*[0-9]|[0-9]\s*[+*×÷x]\W*$|[0-9]\s*\(\s*[0-9]"
)
_SMALLEST_LARGE_TILE = 25


class _Token(NamedTuple):
    kind: str
    text: str


def looks_like_guess(text: str) -> bool:
    """Whether an answer is meant for the riddle and not for the numbers game."""
    text = _normalised(text)
    if _CALCULATION.search(text):
        return False
    tokens = _tokens(text)
    if _BOTTLE_WORD.search(text) or any(token.kind in POTIONS for token in tokens):
        return True
    numbers = [token.text.lstrip("-") for token in tokens if token.kind == "bottle"]
    if len(numbers) < 2 or _DOUBTFUL_SIGN.search(text) or max(map(len, numbers)) > 2:
        return False
    return len(numbers) == 2 or max(map(int, numbers)) < _SMALLEST_LARGE_TILE


def read_guess(text: str, bottles: int) -> tuple[int, int]:
    """The forward bottle and the back bottle: in that order, unless words say otherwise."""
    tokens = _tokens(_normalised(text))
    named = [token.text for token in tokens if token.kind == "bottle"]
    chosen = [_bottle(number, bottles, "riddle-no-such-bottle") for number in named]
    if len(chosen) != 2:
        raise UserError("riddle-guess-count", count=len(chosen))
    first, second = chosen
    if first == second:
        raise UserError("riddle-guess-twice", bottle=first)
    return (first, second) if _forward_comes_first(tokens) else (second, first)


def _forward_comes_first(tokens: list[_Token]) -> bool:
    shape = _shape(tokens, bottle="1", forward="F", back="B", pause=",", poison="?", wine="?")
    labels = re.sub(r"(\w)\1+", r"\1", shape.replace(",", "")).replace("1", "")
    if "?" in shape or re.search(r"1,*o|n,*[1FB]", _shape(tokens, **_HEDGES)):
        raise UserError("riddle-guess-unclear")
    if labels in ("", "FB", "BF"):
        return labels != "BF"
    # A single label belongs to the bottle that no pause and no other bottle parts it from.
    if labels in ("F", "B"):
        if re.fullmatch(r",*[FB]+,*1,*1,*|,*1[FB]+,+1,*|,*1F+1,*", shape):
            return labels == "F"
        if re.fullmatch(r",*1,*1[FB]+,*|,*1,+[FB]+1,*", shape):
            return labels == "B"
    raise UserError("riddle-guess-unclear")


_HEDGES = {"bottle": "1", "forward": "F", "back": "B", "not": "n", "or": "o"}


def read_mark(text: str, bottles: int) -> list[Fact]:
    """The facts in `2 wine`, `1 7 not forward`, `pas de poison dans le 2` or `2 wine, 3 back`."""
    tokens = _tokens(_RUN.sub(_spelled_out, _normalised(text)))
    tokens = [token for token in tokens if token.kind != "pause"]
    if not any(token.kind == "bottle" for token in tokens):
        raise UserError("riddle-mark-no-bottle")
    if not any(token.kind in CONTENTS for token in tokens):
        raise UserError("riddle-mark-no-content")
    facts = [fact for clause in _clauses(tokens) for fact in _facts(clause, bottles)]
    for fact in facts:
        rivals = (Fact(fact.bottle, c, c != fact.content) for c in CONTENTS)
        if fact.holds and any(rival in facts for rival in rivals):
            raise UserError("riddle-mark-conflict", bottle=fact.bottle)
    return list(dict.fromkeys(facts))


def _clauses(tokens: list[_Token]) -> list[list[_Token]]:
    """Bottles then contents, again and again; or else contents then bottles."""
    letters = {"bottle": "1", "not": "n", "or": "o", "but": "b"} | dict.fromkeys(CONTENTS, "C")
    shape = _shape(tokens, **letters)
    for clause in (r"b?n*1[1no]*C(?:[nob]*C)*", r"b?n*C(?:[no]*C)*n*1(?:o?1)*"):
        found = list(re.finditer(clause, shape))
        whole = "".join(match[0] for match in found) == shape
        # "Not 1 or 2" is two facts, but "1 or 2" is none.
        if whole and all("n" in match[0] or "o" not in match[0] for match in found):
            return [tokens[match.start() : match.end()] for match in found]
    raise UserError("riddle-mark-unclear")


def _facts(clause: list[_Token], bottles: int) -> Iterator[Fact]:
    named = [token.text for token in clause if token.kind == "bottle"]
    chosen = [_bottle(number, bottles, "riddle-mark-no-such-bottle") for number in named]
    contents_first = clause[-1].kind == "bottle"
    holds = not (contents_first and any(token.kind == "not" for token in clause))
    for token in clause:
        if token.kind in ("not", "but") and not contents_first:
            holds = token.kind == "but"
        elif content := _content(token):
            yield from (Fact(bottle, content, holds) for bottle in chosen)


def _content(token: _Token) -> Content | None:
    return next((content for content in CONTENTS if content == token.kind), None)


def _spelled_out(run: re.Match[str]) -> str:
    first, last = sorted(map(int, run.groups()))
    return run[0] if last > MAX_BOTTLES else " ".join(map(str, range(first, last + 1)))


def _normalised(text: str) -> str:
    """Folded, with bottles in figures. Where there are figures, number words are chatter."""
    text = fold(text).replace("’", "'").replace("🔟", "10").strip()
    text = _FILLER.sub(lambda filler: filler[0].removesuffix(filler[filler.lastindex or 0]), text)
    if re.search("[0-9]", text):
        return text
    return re.sub("[a-z]+", lambda word: _NUMBER_WORDS.get(word[0], word[0]), text)


def _tokens(text: str) -> list[_Token]:
    return [_Token(str(match.lastgroup), match[0]) for match in _TOKEN.finditer(text)]


def _shape(tokens: list[_Token], **letters: str) -> str:
    """A letter for each token of the kinds given, for a regular expression to read."""
    return "".join(letters.get(token.kind, "") for token in tokens)


def _bottle(number: str, bottles: int, error: str) -> int:
    if len(number) > 2 or not 1 <= int(number) <= bottles:
        raise UserError(error, bottle=shortened(number, 12), bottles=bottles)
    return int(number)
