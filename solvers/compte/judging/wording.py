"""Arithmetic said in French or English words, put into signs. Any other word is left as it is.

A word for `=` becomes an arrow, which may also lead to the next step. A number written in letters
becomes `#`, to be refused.
"""

import re

from solvers.compte.judging.rewriting import Rule, apply, rewrite

_OPERATORS = {
    "+": r"plus|add(?:ed|ing)?|ajout(?:e[rsz]?|ons)|rajoute[rsz]?|additionne[rsz]?",
    "-": (
        r"minus|less|subtract(?:ing)?|(?:take|knock) (?:away|off)|takeaway|remove|deduct|"
        r"moins|soustrai(?:s|t|re)|(?:retire|enleve|ote|retranche)[rsz]?"
    ),
    "*": r"x|times(?:ed)?|lots of|multipl(?:y|ied|ying)|fois|multiplie[ersz]?",
    "/": r"divid(?:e|ed|ing)|div|over|divise[ersz]?|sur",
    "^": r"to the power(?: of)?|pow(?:er)?|(?:a la )?puissance|exposant",
    "%": r"mod(?:ulo)?",
}
_OPERATOR = "|".join(_OPERATORS.values())
_EQUALS = (
    r"equals?|is|(?:that|it)'s|c'est|are|makes?|making|gives?|giving|gets?|"
    r"(?:to|for) (?:get|make|give)|(?:est )?egale?(?:nt)?|font|fait|donne(?:nt)?|vaut|soit|"
    r"obtient|obtiens|pour (?:faire|obtenir|avoir)"
)
# Words that may stand beside a sign without changing it: `times it by the other 3`.
_FILLER = (
    r"(?:by|to|the|an?|my|other|another|remaining|last|it|that|this|which|me|you|us|i|we|and|"
    r"total|result|exactly|par|le|la|les|l|un|mon|autre|dernier|tout|ca|cela|ce|qui|on|nous|il|j|"
    r"et|resultat|bien|exactement)"
)
_FILLERS = rf"(?:[ ']+{_FILLER}(?![a-z])){{0,4}}"
_SPELLED = (
    r"one|two|three|four|five|six|seven|eight|nine|ten|twenty|thirty|forty|fifty|sixty|seventy|"
    r"hundred|un|deux|trois|quatre|cinq|sept|huit|neuf|dix|vingt|trente|quarante|cinquante|"
    r"soixante|quinze|cent|eleven|twelve|fifteen|eighty|ninety|onze|douze"
)
_NUMBER = r"(?:the |le )?(\d+(?:[ ,]\d{3})*|\([^()]*\))"
_TAKE = rf"\b(?:tak(?:e|ing)|took|knock(?:ed|ing)?){_FILLERS}"
_LIST = r"\d+(?:, \d+)*(?: (?:and|et) \d+)+"
# Nothing follows but a result, so the last number does not open the next step.
_LAST = r"(?= *(?:= *\d+ *)?(?:[;!]|\.(?! *[\d(])|$))"
_IDIOMS = (
    r"(?:cette|une|la|chaque|premiere|deuxieme) fois|(?:au|du|en|le|pas|non) (?:plus|moins)|"
    r"(?:bien|suis|pas) sur|(?:game|start|starting) over"
)

# Words that stand for a step. Unlike `plus` or `over`, they are seldom mere talk.
_A_STEP = re.compile(
    r"\b[dj]??"  # What is left of `j'` once apostrophes are gone.
    r"(add(?:ed|ing)?|subtract\w*|deduct\w*|multipl[iy]\w*|divi[ds]\w*|sum|product|"
    r"together|combine\w*|(?:doubl|tripl)(?:e[drsz]?|ing)|twice|half|halve[ds]?|"
    r"r?ajout\w+|addition\w+|soustrai\w+|(?:retire|enleve|retranche)[rsz]?|somme|produit|moitie|"
    r"(?:plus|minus|times|moins|fois)(?= (?:it|that|them|both|the|ca|le|la|les)\b))\b"
)


def unwritten_step(talk: str) -> str:
    """A word that tells of a step which could not be put into signs, as in `add them together`."""
    found = _A_STEP.search(talk)
    return found[1] if found else ""


def _sign(word: str) -> str:
    return next(sign for sign, words in _OPERATORS.items() if re.fullmatch(words, word))


def _verb_first(found: re.Match[str]) -> str:
    """`subtract 3 from 25` is `25-3`. After a number, the verb is an ordinary operator."""
    verb, first, link, second = found.groups()
    number_before = re.match(r"[\d)]", found.string[: found.start()].rstrip()[-1:])
    sign = _sign(verb)
    takes_a_pair = verb.startswith(("add", "ajout", "multipl"))
    if number_before or (link in ("and", "et") and not takes_a_pair):
        return found[0]
    return f"{second}{sign}{first}" if sign == "-" else f"{first}{sign}{second}"


def _each(found: re.Match[str]) -> str:
    """`minus 7, 4 and 2` takes away all three."""
    verb, numbers = found.groups()
    return " ".join(f"{verb} {number}" for number in re.findall(r"\d+", numbers))


def _operator(found: re.Match[str]) -> str:
    """With no number before it, `plus` or `times` is only talk."""
    follows_number = re.search(r"[\d#]", found.string[: found.start()])
    return _sign(found[1]) if follows_number else found[0]


_RULES: tuple[Rule, ...] = (
    rewrite(rf"\b(?:{_IDIOMS})\b", ";"),
    # `take 7 from 450`, `take 7 off 450`, `take 7 off`.
    rewrite(r"\btake(?= (?:the )?\d+ (?:away )?from)", "subtract"),
    rewrite(rf"{_TAKE} {_NUMBER} off(?: of)?(?= (?:the )?\d+\b(?! *[-+*/x]))", r"subtract \1 from"),
    rewrite(rf"{_TAKE} ({_LIST}|{_NUMBER}) (?:off|away|out)\b", r"subtract \1"),
    rewrite(
        rf"(?<![a-z])({_OPERATOR}) {_NUMBER} (and|to|by|(?:away )?from|et|a|au|par|de) "
        rf"{_NUMBER}(?! *(?:[-+*/\d]|{_OPERATOR}))",
        _verb_first,
    ),
    rewrite(rf"\b({_OPERATORS['+']}|{_OPERATORS['-']}) ({_LIST}){_LAST}", _each),
    # What the game does not allow is put into signs too, to be refused by name.
    rewrite(r"(?<=[\d)]) *(?:squared|(?:au )?carre)\b", "^2"),
    rewrite(r"(?<=[\d)]) *(?:cubed|au cube)\b", "^3"),
    rewrite(r"(?<=[\d)]) *factori(?:al|elle)\b", "!="),
    rewrite(r"\b(?:sqrt|root(?: of)?|racine(?: carree)?(?: de)?) *(?=[\d(])", "√"),
    rewrite(rf"(?<=[\d)])( *(?:[+*]|{_OPERATOR})(?: by| par)? *)(?:{_SPELLED})\b(?! *\d)", r"\1#"),
    rewrite(rf"\b(?:{_SPELLED})(?= *(?:[+*]|{_OPERATOR}) *[\d(])", "#"),
    rewrite(rf"\b(?:{_SPELLED}) *(?:[+*]|{_OPERATOR})(?: by| par)? *(?:{_SPELLED})\b", "#"),
    # An operator needs a number after it, unless the sum visibly stops short.
    rewrite(rf"(?<![a-z])({_OPERATOR}){_FILLERS}\s*(?=[\d(#]|-\d)", _operator),
    rewrite(r"(?<=[\d)])(?:x(?![a-z])| (?:times|fois) *$)|\A(?:x|times |fois )(?=\d)", "*"),
    rewrite(r"(?<=[\d)]) (plus|minus|moins) *$", _operator),
    rewrite(rf"(?<=[-+*/=]){_FILLERS} (?=[\d(])", " "),
    # `25+5, which makes 30`; `25+5 so 30`; `25+5, total = 30`.
    rewrite(rf"(?<=[\d)])[,\s]?{_FILLERS}[ ']*(?:{_EQUALS}){_FILLERS}[ :]*(?=[\d(])", "->"),
    rewrite(r"(?<=[\d)]),? *(?:so|donc) (?=\d+ *(?:[.!;]|$))", "->"),
    rewrite(r"(?<=[\d)])[,\s]*(?:total|result|resultat) *[=:]", "="),
)


def in_signs(text: str) -> str:
    return apply(_RULES, text)
