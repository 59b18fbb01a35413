"""From a cleaned message to plain notation, with its doubts marked.

Plain notation has no spaces but those between words. It is made of clauses (see `parsing`), parted
by words, by `;` for any punctuation, or by `_` where there was nothing but a gap. Where a text can
be read in two ways it says both, the likelier first: `1 500` becomes `1{|_}500`.
"""

import re

from solvers.compte.judging.rewriting import Rule, apply, rewrite

# What follows is a sum of its own, rather than one more number.
_A_SUM = r"(?= *\(*\d[\d,.]*(?: \d{3})* *[-+*/:(])"
_TERM = r"[ (]*\d+[ )]*"
# Matches up to the end of a number that nothing leads into.
_LONE_NUMBER = r"((?:^|[;a-z])[ (]*\d+)"
_TALK_OR_STEPS = re.compile(r"[a-z;]|= *\d+,? +\d\d?\b|= *\d+ +\d+ *[-+*/]")


def _without_asides(text: str) -> str:
    """Brackets around words or several steps are punctuation, as is the one in `a)`."""
    chars = list(text)
    opened: list[int] = []
    for bracket in re.finditer(r"[()]", text):
        place = bracket.start()
        if bracket[0] == "(":
            opened.append(place)
        elif opened and _TALK_OR_STEPS.search(text, start := opened.pop(), place):
            chars[start] = chars[place] = ";"
    return re.sub(r"(?<=[a-z;]) *\)|\( *(?=[a-z;])", ";", "".join(chars))


def _between_digits(found: re.Match[str]) -> str:
    """A space, comma or point groups thousands, starts decimals, or ends a step."""
    before, mark, after, following = found.groups()
    if len(before) <= 3 and len(after) == 3 and before != "0":
        return before + ("" if after.startswith("0") else "{|_}")
    if mark == " " or following == mark:
        return before + "_"
    return before + ("{.|_}" if following else ".")


_PUNCTUATION: tuple[Rule, ...] = (
    rewrite(r"\([^\d()#]*\)", ";"),
    rewrite(r" *\(([-=]?>|=) *(\d+)\)", r"=\2"),
    rewrite(r"<?[-=]*>+", ">"),
    rewrite(r"<-+", ";"),
    rewrite(r"=+|:=", "="),
    # `3!` is a factorial only where the sum goes on, or where there is nothing else.
    rewrite(r"(?:(?<=\b\d)|(?<=\)))!(?= *[+*/=>]| *- *\d+ *(?:=|$))|(?<=\A\d)!\Z", "¡"),
    rewrite(r"(?<=\d)[.,]00?(?!\d)", ""),
    rewrite(r"(?<=\d)'(?=\d{3})", " "),
    rewrite(r"(?<=[-+*/=(>]) *\n\s*|\s+(?=[)=>])", " "),
    # A colon divides when it has a number on each side, or carries on from the step before.
    rewrite(r"(?<=[\d)])( *[,;\n] *):(?= *[\d(])", r"\1/"),
    rewrite(r"(?<=[\d)])( *):(?= *[\d(])", r"\1÷"),
    rewrite(r":|[!?\n]|(?<!\d),|,(?!\d)|\.(?!\d)|(?<=[a-z.)])\.", ";"),
    rewrite(r"÷", ":"),
    rewrite(r"¡", "!"),
    rewrite(r"[^-+*/:=>()^%!√#.,;\da-z ]", "  "),
    # Signs that belong to the talk: `gg - `, `peut-etre`, `answer = `.
    rewrite(r"(?<![\d)])[-/*#]+ *(?=[a-z])| [-/]+ *(?=;)|-{2,}(?![\d(])", ";"),
    rewrite(r"\A([^\d(#]*)[-+*/] ", r"\1;"),
    rewrite(r"(?<=[\d)])[ ;]+(?=[=>])", ""),
    rewrite(r"(?:^|(?<=[a-z;])) *[=>](?! *[-+*/] *[\d(])|[=>] *(?=[a-z;]|$)", ";"),
)

_STEPS: tuple[Rule, ...] = (
    # A sign with no number before it carries on from the last result.
    rewrite(r"(?<=[\d)]) *(?:[a-z;>][a-z;> ]*|= *(?=[*/]))(?=[-+*/] *[\d(])", "»"),
    # An arrow is `=`, unless it leads from one whole step, or from a title, to the next.
    rewrite(rf"(?<=[=>])( *\d[\d, ]*)>{_A_SUM}", r"\1;"),
    rewrite(r"(=[^;a-z=>]*)>(?= *\d+ *=)", r"\1;"),
    rewrite(rf"{_LONE_NUMBER} *>(?={_TERM}(?:[-+*/:]{_TERM})+[=>])", r"\1;"),
    rewrite(r">", "="),
    rewrite(r"»", ">"),
    _without_asides,
)

_DOUBTS: tuple[Rule, ...] = (
    # `120: (25+5)*4` and `120 - (25+5)*4` may announce a method.
    rewrite(rf"{_LONE_NUMBER} *:(?: |(?=\()){_A_SUM} *", r"\1{/|_}"),
    rewrite(rf"{_LONE_NUMBER} +- {_A_SUM} *", r"\1{-|=}"),
    rewrite(rf"(= *\d+) *: {_A_SUM} *", r"\1{/|;}"),
    rewrite(r":", "/"),
    # After a result, a sign on its own may only part two steps.
    rewrite(rf"(= *\d[\d,]*(?: \d{{3}})*) +([-+*]|/+) {_A_SUM} *", r"\1{\2|;}"),
    rewrite(rf">([-+*/]) {_A_SUM} *", r"{>\1|;}"),
    rewrite(rf"{_LONE_NUMBER} (?:and|et) (?=\d+ *=)", r"\1{;|+}"),
    # Side by side, a number and a bracket multiply, unless a step ends between them.
    rewrite(r"(= *\d+) +(?=\([^()]*=)", r"\1_"),
    rewrite(r"(= *\d+) +(?=\()", r"\1{_|*}"),
    rewrite(r"(?<=[\d)]) +(?=\()|(?<=\)) +(?=\d)", "{*|_}"),
    rewrite(r"(?<=[\d)])(?=\()|(?<=\))(?=\d)", "*"),
    rewrite(r"(?<!\d)(\d+)([ ,.])(?=(\d+)( *[-+*/={]|[ ,.](?=\d))?)", _between_digits),
    rewrite(r"(?<=\d) +(?=\d)", "_"),
    rewrite(r"(?<![a-z]) +| +(?![a-z])", ""),
)


def in_plain_notation(text: str) -> str:
    return apply((*_PUNCTUATION, *_STEPS, *_DOUBTS), text)
