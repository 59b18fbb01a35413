"""From a cleaned message to plain notation, with its doubts marked.

Plain notation has no spaces but those between words. It is made of clauses (see `parsing`), parted
by words, by `;` for any punctuation, or by `_` where there was nothing but a gap. Where a text can
be read in two ways it says both, the likelier first:

    got it: 25 * 60 = 1 500, / 3     becomes     got it;25*60=1{|_}500>/3

A sign that is told from its lookalike early waits under another name until the lookalike is gone:
`÷` for the colon that divides, `¡` for the factorial, `»` for carrying on.

A bracket that opens with `@` is a gloss: a step of its own, told in the middle of another.
"""

import re

from solvers.compte.judging.rewriting import Rule, apply, rewrite
from solvers.compte.judging.statements import statement

_TERM = r"[ (]*\d+[ )]*"
# A number that nothing leads into, and a number given as a result.
_LONE_NUMBER = r"(?P<before>(?:^|[;a-z])[ (]*\d+)"
_RESULT = r"(?P<before>= *\d[\d,]*(?: \d{3})*)"
# What follows is a sum of its own, rather than one more number.
_A_SUM = r"(?= *\(*\d[\d,.]*(?: \d{3})* *[-+*/:(])"
_AND = r"(?:and|et)(?: the| le)?"
_BY = r"(?:by|par)(?: the| le)?"
_TALK_OR_STEPS = re.compile(r"[a-z;]|= *\d+,? +(?:\d\d?\b|\d+ *[-+*/])")


def in_plain_notation(text: str) -> str:
    return apply((*_PUNCTUATION, *_STEPS, *_DOUBTS), text)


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


def _doubt(likelier: str, other: str) -> str:
    """A replacement that keeps what came `before`, then marks a doubt."""
    return rf"\g<before>{{{likelier}|{other}}}"


def _between_digits(found: re.Match[str]) -> str:
    """A space, comma or point groups thousands, starts decimals, or ends a step."""
    before, mark, after, following = found.groups()
    if len(before) <= 3 and len(after) == 3 and before != "0":
        return before + ("" if after.startswith("0") else "{|_}")
    if mark == " " or following == mark:
        return before + "_"
    return before + ("{.|_}" if following else ".")


def _recited(found: re.Match[str]) -> str:
    """The comma of `6 and 3, 9` or `100 by 8, 800` is `=` if that makes it true."""
    left, right, result = (int(found[part]) for part in ("left", "right", "result"))
    if found["adds"]:
        holds = left + right == result
    else:
        holds = left * right == result or left == right * result
    return f"{found['sum']}=" if holds else found[0]


def _gloss(found: re.Match[str]) -> str:
    """A bracket may show how a number was made: `450 (50*9)`, `9*100=900 (6+3=9)`."""
    number, inside = found["number"], found["inside"].replace(" ", "")
    made = str(statement(inside).value)
    explains = made == re.sub(r"\D", "", number) or (
        "=" in inside and made in re.findall(r"\d+", found.string[: found.end()])
    )
    # Written close, `7(4+3)` is a product, unless a stated result shows otherwise.
    is_open = found["gap"] or "=" in found.string[found.end("inside") :]
    return found[0] + ("{|@}" if explains and is_open and not inside.isdigit() else "")


_PUNCTUATION: tuple[Rule, ...] = (
    # Asides: `(easy)`, `(=30)`.
    rewrite(r"\([^\d()#]*\)", ";"),
    rewrite(r" *\((?:[-=]?>|=) *(\d+)\)", r"=\1"),
    # One spelling of each arrow and of `=`.
    rewrite(r"(?<![-=])<?[-=]*>+", ">"),
    rewrite(r"<-+", ";"),
    rewrite(r":?=+", "="),
    # `3!` is a factorial only where the sum goes on, or where there is nothing else.
    rewrite(r"(?:(?<=\b\d)|(?<=\)))!(?= *[+*/=>]| *- *\d+ *(?:=|$))|(?<=\A\d)!\Z", "¡"),
    # A calculator's `120.0`, and the Swiss `1'500`.
    rewrite(r"(?<=\d)[.,]00?(?!\d)", ""),
    rewrite(r"(?<=\d)'(?=\d{3})", " "),
    # A line that stops at a sign, or starts with `=`, is half of a step.
    rewrite(r"(?<=[-+*/=(>]) *\n\s*|\s+(?=[)=>])", " "),
    # A colon divides when it has a number on each side, or carries on from the step before.
    rewrite(r"(?<=[\d)])( *):(?= *[\d(])", r"\1÷"),
    rewrite(r"(?<=[\d)])( *[,;\n] *):(?= *[\d(])", r"\1/"),
    rewrite(r"(>|\b(?:then|puis|ensuite|and|et)) *:(?=\d| \d+ *[=>])", r"\1/"),
    # Any other punctuation ends a step, except between digits.
    rewrite(r"[:!?\n]|(?<!\d),|,(?!\d)|\.(?!\d)|(?<=[a-z.)])\.", ";"),
    rewrite(r"÷", ":"),
    rewrite(r"¡", "!"),
    rewrite(r"[^-+*/:=>()^%!√#.,;\da-z ]+", "  "),
    rewrite(r";[ ;]+", "; "),
    # Signs that belong to the talk: `peut-etre`, `gg - `, `answer = `.
    rewrite(r"(?<![-/*\d)])[-/*]+ *(?=[a-z])| [-/]+ *(?=;)|(?<!-)--+(?![-\d(])", ";"),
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
    # `120: (25+5)*4` and `120 - (25+5)*4` may announce a method, and `25+5: 30` a result.
    rewrite(rf"(?P<before>[a-z] \d+): {_A_SUM}", _doubt("/", ";")),
    rewrite(rf"{_LONE_NUMBER} *:(?: |(?=\()){_A_SUM} *", _doubt("/", "_")),
    rewrite(rf"{_LONE_NUMBER} +- {_A_SUM} *", _doubt("-", "=")),
    rewrite(r"(?P<before>[-+*] *\d+\)?) *: (?=\d+ *(?:[;a-z]|$))", _doubt("/", "=")),
    # After a result, a sign on its own may only part two steps.
    rewrite(rf"{_RESULT} *: {_A_SUM} *", _doubt("/", ";")),
    rewrite(r":", "/"),
    rewrite(rf"{_RESULT} +(?P<sign>[-*]|/+) {_A_SUM} *", _doubt(r"\g<sign>", ";")),
    # A plus is too likely to be meant, unless that result is taken up again later.
    rewrite(rf"(?P<before>= *(\d+)) +\+ {_A_SUM}(?=.*\b\2\b) *", _doubt("+", ";")),
    rewrite(rf">([-+*/]) {_A_SUM} *", r"{>\1|;}"),
    # `and` and `by` are signs only where a result is stated: `25 and 5 make 30`, `100 by 8, 800`.
    rewrite(
        rf"(?<![-+*/\d])(?<![-+*/] )(?P<sum>(?P<left>\d+) (?:(?P<adds>{_AND})|{_BY}) "
        r"(?P<right>\d+)) *[;,/] *(?=(?P<result>\d+))",
        _recited,
    ),
    rewrite(rf"(?P<before>[\d)]);? {_AND} (?=\d+ *=)", _doubt(";", "+")),
    rewrite(rf"(?P<before>[\d)]) {_BY} (?=\d(?:[^;a-z=]|by|par)*=)", _doubt("*", "/")),
    rewrite(
        r"(?<!\d)(?P<number>\d+(?:[ ,.]\d{3})?)(?P<gap> *)\("
        r"(?=(?P<inside>(?:[-+*/=\d ]|\([-+*/\d ]*\))+)\))",
        _gloss,
    ),
    # Side by side, a number and a bracket multiply, unless a step ends between them.
    rewrite(rf"{_RESULT} +(?=\([^()]*=)", r"\1_"),
    rewrite(rf"{_RESULT} +(?=\()", _doubt("_", "*")),
    rewrite(r"(?<=[\d)]) +(?=\()|(?<=\)) +(?=\d)", "{*|_}"),
    rewrite(r"(?<=[\d)])(?=\()|(?<=\))(?=\d)", "*"),
    # What is left between digits is a doubt or a gap, and no other space matters.
    rewrite(r"(?<!\d)(\d+)([ ,.])(?=(\d+)( *[-+*/={]|[ ,.](?=\d))?)", _between_digits),
    rewrite(r"(?<=\d) +(?=\d)", "_"),
    rewrite(r"(?<![a-z]) +| +(?![a-z])", ""),
)
