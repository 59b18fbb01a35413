"""Parsing a whole text as a riddle, and noting each sentence that is unreadable or doubtful."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache, lru_cache
from typing import Any, NamedTuple

from bot.chat.errors import UserError
from bot.games.potions.reader import pasted_cards
from bot.games.potions.reader.claims import Doubt, Setting, Statement
from bot.games.potions.reader.clauses import read_clause
from bot.games.potions.reader.lexicon import Tokens, shape, tokens_of
from bot.games.potions.reader.nouns import UnreadableError
from bot.games.potions.reader.topics import Topic
from bot.text.languages import LANGUAGES
from bot.text.vocabulary import Vocabulary
from solvers.normalisation import normalise
from solvers.potions import CLASSIC, Clue, Riddle
from solvers.potions.clues import AboutBottles, AboutContents, Different, NoneOf
from solvers.potions.riddle import MAX_CLUES
from solvers.potions.shelf import DRINKS, MAX_BOTTLES, MIN_BOTTLES, POTIONS, Stock, heights_of

MAX_LENGTH = 2000
# No clause is longer, or names more contents. Not trying such spans keeps a long sentence quick.
_ONE_CLAUSE = re.compile(r"(?=.{1,32}$)(?:[^c]*c){0,4}[^c]*")

_LABEL = re.compile(
    rf"(?m)(?:^|(?<=[.;!?] )|(?<=: )(?=1[.)]|-))[ *_]*(?:[-·>] |\(?\d\d?(?:\\?[.)]| -) )"
    rf"|(?:^|(?<=[.;!?*] )|(?=\w+ \d))[*_]*\b{Vocabulary('riddle-patterns').pattern('label')}"
)
_SENTENCE = re.compile(r"(?:\bno\. ?(?=\d)|(?!\n\n)[^.;!?])+")
_LINE = re.compile(r"[^\n]+")
_INNER_HYPHEN = re.compile(r"(?<=[a-z])-(?=[a-z])")


class ReadRiddle(NamedTuple):
    riddle: Riddle
    unread: tuple[str, ...] = ()  # sentences, as they were typed
    doubtful: tuple[tuple[str, tuple[int, ...]], ...] = ()  # each with the numbers of its clues
    assumes_stock: bool = False


class _Sentence(NamedTuple):
    typed: str
    text: str
    lines: tuple["_Sentence", ...] = ()  # if it runs over several, which may each be a sentence


class _ParsedSentence(NamedTuple):
    typed: str
    statements: list[Statement] | None  # None if it could not be read


@lru_cache(maxsize=16)
def read_riddle(typed: str) -> ReadRiddle:
    """Return the riddle in a text, with the sentences that were unreadable or doubtful.

    A clue may name the last bottle or the largest before the text says which that is. So the text
    is read three times: for its stock, then for its sizes, and then for its clues.
    """
    if len(typed) > MAX_LENGTH:
        raise UserError("error-puzzle-too-long", limit=MAX_LENGTH)
    sentences = _sentences(pasted_cards.in_prose(typed))
    given = _settings(sentences, Stock(MAX_BOTTLES // 2, MAX_BOTTLES // 2 - 1))
    stock = _stock(given)
    shelf = _shelf(stock, _settings(sentences, stock))
    clues: list[Clue] = []
    unread, doubtful = [], []
    for sentence, statements in _without_stray_potions(list(_read(sentences, shelf))):
        before = len(clues)
        for statement in statements or ():
            if isinstance(statement, Clue):
                _add(clues, _in_order(statement, shelf))
        if statements is None:
            unread.append(sentence)
        elif any(isinstance(each, Doubt) for each in statements):
            doubtful.append((sentence, tuple(range(before + 1, len(clues) + 1)) or (before,)))
    if len(clues) > MAX_CLUES:
        raise UserError("reader-too-many-clues", limit=MAX_CLUES)
    riddle = replace(shelf, clues=tuple(clues)).without_idle_sizes()
    return ReadRiddle(riddle, tuple(unread), tuple(doubtful), not given.keys() & set(DRINKS))


def _without_stray_potions(text: list[_ParsedSentence]) -> list[_ParsedSentence]:
    """Mark a sentence that only stocks a potion as unread, unless each potion is stocked once.

    `1 takes you back` is a part of the stock, or else it may be a clue on bottle 1.
    """
    given = [[s.name for s in each.statements or () if isinstance(s, Setting)] for each in text]
    if [sum(names.count(potion) for names in given) for potion in POTIONS] == [1, 1]:
        return text
    return [
        each._replace(statements=None) if len(names) == 1 and names[0] in POTIONS else each
        for each, names in zip(text, given, strict=True)
    ]


def _sentences(typed: str) -> list[_Sentence]:
    plain = normalise(typed)
    text = _INNER_HYPHEN.sub(" ", pasted_cards.blanked(plain.text))
    text = _LABEL.sub(lambda found: "\n" * len(found[0]), text)

    def found(pattern: re.Pattern[str], start: int, end: int) -> Iterator[_Sentence]:
        for match in pattern.finditer(text, start, end):
            if re.search(r"\w", match[0]):
                first = match.end() - len(match[0].lstrip(" \n*_"))
                as_typed = " ".join(plain.as_typed(first, match.end()).split())
                lines = tuple(found(_LINE, *match.span())) if pattern is _SENTENCE else ()
                yield _Sentence(as_typed, " ".join(match[0].split()), lines)

    return list(found(_SENTENCE, 0, len(text)))


def _settings(sentences: Sequence[_Sentence], stock: Stock) -> dict[str, Any]:
    """Return what the text says of the shelf, read as if any size that it asks for were known."""
    given: dict[str, Any] = {}
    for sentence, statements in _read(sentences, _with_any_sizes(stock), is_final=False):
        for each in statements or ():
            if isinstance(each, Setting) and given.setdefault(each.name, each.value) != each.value:
                raise UserError("reader-said-twice", sentence=sentence)
    return given


def _with_any_sizes(stock: Stock) -> Riddle:
    return Riddle.measured(stock, heights_of(stock.shelf))


def _stock(given: dict[str, Any]) -> Stock:
    bottles = given.get("bottles") or len(given.get("heights", ()))
    poison, wine = given.get("poison"), given.get("wine")
    if bottles and not MIN_BOTTLES <= bottles <= MAX_BOTTLES:
        raise UserError("reader-bad-size", least=MIN_BOTTLES, most=MAX_BOTTLES)
    if poison is None and wine is None and bottles in (0, CLASSIC.bottles):
        return CLASSIC.stock
    if bottles and (poison is None) != (wine is None):
        rest = bottles - len(POTIONS) - (poison or wine or 0)
        poison, wine = poison or rest, wine or rest
    if not poison or not wine or min(poison, wine) < 1:
        raise UserError("reader-no-stock")
    stock = Stock(poison, wine)
    if bottles and bottles != stock.bottles:
        raise UserError("reader-bad-stock", bottles=bottles, poison=poison, wine=wine)
    if not MIN_BOTTLES <= stock.bottles <= MAX_BOTTLES:
        raise UserError("reader-bad-size", least=MIN_BOTTLES, most=MAX_BOTTLES)
    return stock


def _shelf(stock: Stock, given: dict[str, Any]) -> Riddle:
    largest, smallest, heights = given.get("large"), given.get("small"), given.get("heights")
    shelf = Riddle.measured(stock, heights) if heights else Riddle(stock, largest, smallest, ())
    named = {largest, smallest} - {None}
    exist = named <= set(stock.shelf) and len(heights or stock.shelf) == stock.bottles
    agree = largest in (None, shelf.largest) and smallest in (None, shelf.smallest)
    if not (exist and agree) or (largest and largest == smallest):
        raise UserError("reader-bad-sizes")
    return shelf


def _read(
    sentences: Sequence[_Sentence], shelf: Riddle, is_final: bool = True
) -> Iterator[_ParsedSentence]:
    """Yield each sentence with its statements.

    A line break ends a sentence, unless the lines make sense only together.
    """
    topic = Topic()
    for sentence in sentences:
        parsed, before = [], topic
        for line in sentence.lines:
            statements, topic = _in_any_language(line.text, shelf, topic, is_final)
            parsed.append(_ParsedSentence(line.typed, statements))
        if len(parsed) > 1 and any(each.statements is None for each in parsed):
            statements, after = _in_any_language(sentence.text, shelf, before, is_final)
            if statements is not None:
                parsed, topic = [_ParsedSentence(sentence.typed, statements)], after
        yield from parsed


def _in_any_language(
    text: str, shelf: Riddle, topic: Topic, is_final: bool
) -> tuple[list[Statement] | None, Topic]:
    for language in LANGUAGES:
        if tokens := tokens_of(text, language):
            missing: list[UserError] = []
            if found := _clauses(tokens, shelf, topic, missing):
                return found
            if missing and is_final and _is_the_only_fault(missing[-1], tokens, shelf, topic):
                raise missing[-1]
    return None, Topic()


def _is_the_only_fault(error: UserError, tokens: Tokens, shelf: Riddle, topic: Topic) -> bool:
    """Return whether this error is all that keeps the sentence from being read.

    A sentence that cannot be read may itself give the size that seems to be missing.
    """
    return error.key == "reader-no-such-bottle" or bool(
        _clauses(tokens, _with_any_sizes(shelf.stock), topic, [])
    )


def _clauses(
    tokens: Tokens, shelf: Riddle, topic: Topic, missing: list[UserError]
) -> tuple[list[Statement], Topic] | None:
    """Split a sentence into clauses, and return their statements and the last topic, or None.

    It takes the longest first clause that leaves a readable rest, and so on.
    """
    letters = shape(tokens)
    cuts = [place for place, letter in enumerate(letters) if letter in ",&z"] + [len(tokens)]

    @cache
    def rest(start: int, topic: Topic) -> tuple[list[Statement], Topic] | None:
        if start == len(tokens):
            return [], topic
        for end in reversed([cut for cut in cuts if _ONE_CLAUSE.fullmatch(letters, start, cut)]):
            with suppress(UnreadableError):
                try:
                    found, about = read_clause(tokens[start:end], shelf, topic, not start)
                except UserError as error:
                    missing.append(error)
                    continue
                if _all_make_sense(found) and (following := rest(end, about)):
                    return [*found, *following[0]], following[1]
        return None

    found = rest(0, topic)
    if found and any(isinstance(each, Clue) for each in found[0]) and "r" in letters:
        return None  # `The rest` is read only as a part of the stock.
    return found


def _all_make_sense(statements: list[Statement]) -> bool:
    return all(each.makes_sense() for each in statements if isinstance(each, AboutContents))


def _in_order(clue: Clue, shelf: Riddle) -> Clue:
    """Return the clue with its bottles from left to right, but the largest before the smallest."""
    if not isinstance(clue, AboutBottles):
        return clue
    bottles = tuple(sorted(clue.bottles))
    if clue.by_size and bottles == (shelf.smallest, shelf.largest):
        bottles = bottles[::-1]
    is_by_size = clue.by_size and not {shelf.largest, shelf.smallest}.isdisjoint(bottles)
    return replace(clue, bottles=bottles, by_size=is_by_size)


def _add(clues: list[Clue], clue: Clue) -> None:
    """Add a clue to the list, unless it repeats one or merges with the last.

    `They differ, and neither is wine` is one clue, and so is a thing said twice.
    """
    match clues[-1:], clue:
        case [Different(bottles, None) as last], NoneOf(same, content) if bottles == same:
            clues[-1] = replace(last, neither=content)
        case _ if clue not in clues:
            clues.append(clue)
