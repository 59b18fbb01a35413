"""Turns symbols, digits and words into tokens, with an alternative wherever there is doubt."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice

from solvers.compte.answers.costs import DOUBT, GUESS, UNREAD_NUMBER
from solvers.compte.answers.tokens import numerals
from solvers.compte.answers.tokens.kinds import Kind
from solvers.compte.answers.tokens.lattice import Atom, Lattice, Token
from solvers.compte.answers.tokens.lexicon import (
    Lexicon,
    Meaning,
    Phrase,
    corrections,
    lexicons,
    likeliest_languages,
)
from solvers.compte.answers.tokens.markup import without_markup
from solvers.normalisation import normalise

MAX_ATOMS = 400

_SYMBOLS = {
    symbol: meaning
    for meaning, symbols in {
        Meaning(Kind.SIGN, "+"): "+",
        Meaning(Kind.SIGN, "-"): "-",
        Meaning(Kind.SIGN, "*"): r"* × · x х ❌ \times \cdot \ast",
        Meaning(Kind.SIGN, "/"): r"/ // ÷ \div \over",
        Meaning(Kind.FRACTION): r"\frac \dfrac \tfrac",
        Meaning(Kind.POWER): "^ **",
        Meaning(Kind.FORBIDDEN): r"√ % \sqrt",
        Meaning(Kind.DECIMAL): "½ ¼ ¾ ⅓ ⅔",
        Meaning(Kind.NUMBER, value=100): "💯",
        Meaning(Kind.EQUALS): "= == :=",
        Meaning(Kind.GIVES): r"→ > \to \rightarrow \implies",
        Meaning(Kind.OPEN): "(",
        Meaning(Kind.CLOSE): ")",
        Meaning(Kind.COLON): ":",
        Meaning(Kind.COMMA): ",",
        Meaning(Kind.AND): "&",
        Meaning(Kind.STOP): ". ; ! ? | # ← ▪ ▫ ● ○ ■ ‣ ▶ ► ① ② ③ ④ ⑤ ⑥ ⑦ ⑧ ⑨ ⑩",
        Meaning(Kind.WORD): r"~ ≈ ≃ ≠ 🎯 \approx \neq",
    }.items()
    for symbol in symbols.split()
} | {"\n": Meaning(Kind.NEWLINE)}

# Any other character only separates two atoms, as does the hyphen of `vingt-cinq`.
_ATOM = re.compile(
    r"\d+|\\[a-z]+|[^\W\d_½¼¾⅓⅔①-⑩]+|\*\*|//|==|:=|(?<![a-z]{2})-|-(?![a-z])|(?<= )&(?= )|"
    f"[{re.escape(''.join(s for s in _SYMBOLS if len(s) == 1 and s not in '-&'))}]"
)
_WORD = re.compile(r"[^\W\d_]+")
_FACTORIAL = re.compile(r"(?:(?<=\b\d)|(?<=\)))!(?= *[+*×x/=→]| *- *\d+ *(?:=|$))|(?<=\A\d)!\Z")
_NEGATIVE = re.compile(r"(?:[+*×·/÷=]|[\d) ]x|\d-) ?\(?-(?=[\d(])")
_BARE_DECIMAL = re.compile(r"(?:^|(?<=[-+*×/÷(])|(?<=\dx))\.\d")
# A word this long is seldom one typo from a verb by chance.
_LONG_WORD = 6


@lru_cache(maxsize=2)  # A message is classified, and then judged.
def tokenise(typed: str) -> Lattice:
    """Return the lattice of a text's first `MAX_ATOMS` atoms, more than any real answer has."""
    plain = normalise(typed)
    known = lexicons()
    own = likeliest_languages(known, _WORD.findall(plain.text))
    text = without_markup(plain, own)
    atoms = [Atom(found[0], *found.span()) for found in islice(_ATOM.finditer(text), MAX_ATOMS)]
    text = text[: atoms[-1].end] if len(atoms) == MAX_ATOMS else text
    others = [lexicon for lexicon in known if lexicon not in own]
    words = _Words(own, others, [atom.text for atom in atoms])
    negatives = {found.end() - 1 for found in _NEGATIVE.finditer(text)}
    tokens: list[Token] = []
    for place, (written, start, _) in enumerate(atoms):
        if written.isdecimal():
            numbers = list(numerals.in_digits(text, atoms, place))
            tokens += numbers
            tokens += words.around_digits(place, numbers)
        elif start in negatives:
            tokens.append(Token(Kind.NEGATIVE, place, place + 1))
        elif written in _SYMBOLS:
            tokens += _symbol(text, atoms, place)
        else:
            tokens += words.at(place)
    return Lattice(plain, atoms, numerals.mark_partial_numbers(tokens))


def _symbol(text: str, atoms: Sequence[Atom], place: int) -> list[Token]:
    symbol, start, _ = atoms[place]
    kind, op, value = _SYMBOLS[symbol]
    token = Token(kind, place, place + 1, 0, op, value)
    if symbol == ":":
        return _colon(text, atoms, token)
    if symbol == "!" and _FACTORIAL.match(text, start):
        return [token._replace(kind=Kind.FORBIDDEN)]
    if symbol == "." and _BARE_DECIMAL.match(text, start):
        return [Token(Kind.DECIMAL, place, place + 2)]
    if symbol == "%":
        return [token, token._replace(kind=Kind.UNIT)][: 1 if _opens_a_sum(atoms, place + 1) else 2]
    if symbol == "//" and text[start - 1 : start] == " ":
        return [token, token._replace(kind=Kind.COLON, cost=DOUBT)]  # It may open a comment.
    if symbol == "💯":
        return [token, token._replace(kind=Kind.WORD)]
    return [token]


def _colon(text: str, atoms: Sequence[Atom], colon: Token) -> list[Token]:
    """Return the tokens for a colon, which is punctuation or, in French, a division."""
    _, start, end = atoms[colon.start]
    if not _opens_a_sum(atoms, colon.end):
        return [colon]
    sign = colon._replace(kind=Kind.SIGN, op="/")
    before, after = text[start - 1 : start], text[end : end + 1]
    previous = atoms[colon.start - 1].text if colon.start else ""
    if previous.isdecimal() or previous == ")":
        if before != " " and after == " ":
            return [colon, sign.with_cost(DOUBT)]
    elif previous.isalpha() and (before != " " or not re.match(r"[\d(]| \d+ *[=→]", text[end:])):
        return [colon]
    return [sign, colon._replace(cost=DOUBT)]


def _opens_a_sum(atoms: Sequence[Atom], place: int) -> bool:
    return place < len(atoms) and (atoms[place].text.isdecimal() or atoms[place].text == "(")


class _Words:
    """Looks words up in the text's language, and in the others if that finds nothing sure."""

    def __init__(self, own: list[Lexicon], others: list[Lexicon], texts: list[str]) -> None:
        self._own = own
        self._others = others
        self._texts = texts

    def at(self, place: int) -> list[Token]:
        """Return the tokens that open with the word at this place."""
        tokens = []
        for lexicon in self._own:
            tokens += self._look_up(lexicon, place)
        if all(token.cost or token.kind is Kind.WORD for token in tokens):
            for lexicon in self._others:
                if self._texts[place] in lexicon.words:
                    found = self._look_up(lexicon, place)
                    tokens += [t.with_cost(t.cost + DOUBT) for t in found if t.kind != Kind.ASIDE]
        kinds = 0
        for token in tokens:
            kinds |= token.kind
        if kinds & (Kind.BY | Kind.LABEL) and (before := self._text(place - 1)).isdecimal():
            # With no verb before it, the `by` of `25 by 10` is itself the operation.
            opens_a_clause = self._text(place - 2) in ("", "\n")
            if kinds & Kind.BY and opens_a_clause and self._text(place + 1).isdecimal():
                tokens.append(Token(Kind.OPERATOR, place, place + 1, GUESS, "*"))
            # In `= 46 step 2`, `step` is a label and not the unit of 46.
            if kinds & Kind.LABEL and before != "1":
                tokens = [t for t in tokens if t.kind is not Kind.UNIT or t.end > place + 1]
        if kinds & Kind.WORD and len(tokens) > 1:
            tokens = self._with_talk_priced(place, tokens)
        return list(dict.fromkeys(tokens)) if len(tokens) > 1 else tokens

    def _with_talk_priced(self, place: int, tokens: list[Token]) -> list[Token]:
        """Make a word's meaning as talk dearer, or drop it, where it looks like arithmetic."""
        talk = [token for token in tokens if token.kind is Kind.WORD and token.end == place + 1]
        others = [token for token in tokens if token not in talk]
        before = self._text(place - 1)
        if (before.isdecimal() or before == ")") and any(
            token.kind & (Kind.OPERATOR | Kind.VERB | Kind.GIVES)
            and token.cost < GUESS
            and (self._text(token.end).isdecimal() or self._text(token.end) == "(")
            for token in others
        ):
            return others
        if any(token.cost and self._fits_a_sum(token) for token in others):
            return others + [token.with_cost(UNREAD_NUMBER) for token in talk]
        is_a_verb = any(token.kind & (Kind.VERB | Kind.SCALER) for token in others)
        if is_a_verb and len(self._texts[place]) >= _LONG_WORD:
            return others + [token.with_cost(GUESS + DOUBT) for token in talk]
        return tokens

    def _fits_a_sum(self, token: Token) -> bool:
        """Return whether a sign has a number after it, or a misspelt number a sign beside it."""
        if token.kind is Kind.NUMBER:
            neighbours = {self._text(token.start - 1), self._text(token.end)}
            is_unknown = all(self._texts[token.start] not in lexicon.words for lexicon in self._own)
            return is_unknown and any(lexicon.signs & neighbours for lexicon in self._own)
        spelled = (numerals.in_words(lexicon, self._texts, token.end) for lexicon in self._own)
        is_a_sign = token.kind in (Kind.OPERATOR, Kind.VERB)
        return is_a_sign and (self._text(token.end).isdecimal() or any(spelled))

    def around_digits(self, place: int, numbers: Sequence[Token]) -> Iterator[Token]:
        """Yield the tokens that open with digits and go on: `75s`, or an idiom such as `50/50`."""
        for lexicon in self._own:
            for number in numbers:
                if self._text(number.end) in lexicon.plural_endings:
                    yield number._replace(kind=Kind.PLURAL, end=number.end + 1)
            if self._texts[place] in lexicon.words:
                for token in self._phrases(lexicon, (), place, 0):
                    yield token._replace(kind=Kind.CLOCK, cost=DOUBT)

    def _look_up(self, lexicon: Lexicon, place: int) -> list[Token]:
        """Return what one language makes of the word here: numbers, phrases, or mere talk."""
        word = self._texts[place]
        phrases = self._phrases(lexicon, (), place, 0)
        longest = 0
        for token in phrases:
            if token.end > longest and not token.cost:
                longest = token.end
        numbers = numerals.in_words(lexicon, self._texts, place)
        # `take away` is likelier than `take`, and `cette fois` than `fois`.
        is_in_a_phrase = longest > place + 1
        if is_in_a_phrase and any(t.kind is Kind.WORD and t.end == longest for t in phrases):
            phrases = [token for token in phrases if token.end == longest]
        tokens = numbers + phrases
        is_known = longest == place + 1 or any(t.end == place + 1 and not t.cost for t in tokens)
        if is_in_a_phrase:
            tokens = numbers + [
                token.with_cost(token.cost + 2 * DOUBT) if token.end < longest else token
                for token in phrases
            ]
        if not is_known or (word in lexicon.also_words and self._is_an_article(lexicon, place)):
            tokens.append(Token(Kind.WORD, place, place + 1, 2 * DOUBT * is_in_a_phrase))
        return tokens

    def _phrases(self, lexicon: Lexicon, said: Phrase, place: int, cost: int) -> list[Token]:
        """Return a token for each phrase of the lexicon that goes on from the words in `said`."""
        word, tokens = self._text(place), []
        near = corrections(lexicon, word) if not cost and word.isalpha() else ()
        for spelling in (word, *near):
            phrase, price = (*said, spelling), cost if spelling == word else GUESS
            for kind, op, value in lexicon.meanings.get(phrase, ()):
                tokens.append(Token(kind, place - len(said), place + 1, price, op, value))
            if phrase in lexicon.openings:
                tokens += self._phrases(lexicon, phrase, place + 1, price)
        return tokens

    def _is_an_article(self, lexicon: Lexicon, place: int) -> bool:
        """Return whether a word such as `un` comes before a noun, and so may be no number."""
        following = self._text(place + 1)
        is_unknown = following.isalpha() and following not in lexicon.words
        return is_unknown and not self._is_a_numeral(lexicon, place + 2)

    def _is_a_numeral(self, lexicon: Lexicon, place: int) -> bool:
        word = self._text(place)
        return word.isdecimal() or (word in lexicon.numerals and word not in lexicon.also_words)

    def _text(self, place: int) -> str:
        return self._texts[place] if 0 <= place < len(self._texts) else ""
