"""Dividing each sentence into passages that are read, passed over, or left to ask about.

Of all the ways to divide a sentence, the one with the lowest cost is taken.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from bot.games.potions.reader.claims import Remark
from bot.games.potions.reader.clauses import read_clause
from bot.games.potions.reader.nouns import (
    COUNTS,
    MissingSizeError,
    NoSuchBottleError,
    UnreadableError,
)
from bot.games.potions.reader.parser import Parse, Tree, clauses_in
from bot.games.potions.reader.passages import Passage, Status
from bot.games.potions.reader.scenery import could_change_the_rest, weight
from bot.games.potions.reader.sentences import Sentence
from bot.games.potions.reader.tokens import Token, Tokens, kinds
from bot.games.potions.reader.topics import Topic
from solvers.potions import Riddle
from solvers.potions.shelf import Stock, heights_of

_LONGEST_CLAUSE = 32  # tokens
_MOST_WORK = 45_000  # on one reading of a text, in steps of the parser
_STEPS_FOR_A_TOKEN = 3  # of a parse whose meaning is tried
_JOINING = ("COMMA", "AND", "CLOSE", "DASH")
_BEGINNING = (*_JOINING, "NOR", "OPEN", "LIKEWISE")
_OPENING = (
    *(*COUNTS, "BOUND", "BOTTLE", "ORDINAL", "ENDS", "MIDDLE", "EXTREME"),
    *("EVERY", "NOT", "THERE_IS", "DRINK", "WAY", "POTION"),
)

_PASSING_A_BREAK = 0.5  # a line break or a dash within a clause
_SKIPPING_A_TOKEN = 1
_MISSING_A_COMMA = 2.5
_MISSING_A_COMMA_IN_THE_STOCK = 0.7
_HAVING_A_FAULT = 1.5
_LEAVING_A_TOKEN_UNREAD = 3
_EACH_PASSAGE = 0.01


class _Division(NamedTuple):
    """A way to divide the beginning of a sentence."""

    cost: float
    passages: tuple[Passage, ...]
    topic: Topic


class _WorkBudget:
    """The work that is left, which bounds the time that a text can take. The rest goes unread."""

    def __init__(self) -> None:
        self._left = _MOST_WORK

    @property
    def is_left(self) -> bool:
        return self._left > 0

    def spend(self, work: int) -> bool:
        self._left -= work
        return self.is_left


def with_any_sizes(stock: Stock) -> Riddle:
    return Riddle.measured(stock, heights_of(stock.shelf))


def passages_of(sentences: Sequence[Sentence], shelf: Riddle) -> list[Passage]:
    passages: list[Passage] = []
    topic, budget = Topic(), _WorkBudget()
    for sentence in sentences:
        _, found, topic = _Divider(sentence, shelf, budget).best(topic)
        only_asks = sentence.is_a_question and len(found) == 1 and found[0].clues
        if only_asks or any(not e.reading and could_change_the_rest(e.tokens) for e in found):
            whole = found[0]._replace(end=found[-1].end, fault=None)
            has_clues = any(each.clues or each.fault for each in found)
            if has_clues or not any(each.settings for each in found):
                found = (whole.unread(Status.UNCLEAR if has_clues else None),)
                topic = topic.forgotten()
        passages += _merged(found)
    return passages


def _merged(passages: Sequence[Passage]) -> Iterator[Passage]:
    """Join the unread passages that follow one another on a line, and judge them as one."""
    for (is_unread, _), run in groupby(passages, lambda each: (_is_unread(each), _line(each))):
        first, *others = run
        if is_unread and others:
            yield first._replace(end=others[-1].end).unread()
        else:
            yield from (first, *others)


def _is_unread(passage: Passage) -> bool:
    return not (passage.reading or passage.fault)


def _line(passage: Passage) -> int:
    return passage.sentence.text.count("\n", 0, passage.start)


class _Divider:
    """The search for one sentence's cheapest division. A place is an index of its known tokens."""

    def __init__(self, sentence: Sentence, shelf: Riddle, budget: _WorkBudget) -> None:
        self._sentence, self._shelf, self._budget = sentence, shelf, budget
        self._known = known = tuple(each for each in sentence.tokens if each.kind != "UNKNOWN")
        self._unknown = [each.start for each in sentence.tokens if each.kind == "UNKNOWN"]
        # Where a passage that stops before a place ends, and where one that starts there begins.
        self._ends = {0: 0, len(known): len(sentence.text)}
        self._starts, self._new_lines = {0: 0}, {0}
        for place in range(1, len(known)):
            gap = known[place - 1].end, known[place].start
            if (line_break := sentence.text.find("\n", *gap)) >= 0:
                self._new_lines.add(place)
                self._ends[place] = line_break
                self._starts[place] = sentence.text.rfind("\n", *gap) + 1
            else:
                self._ends[place] = self._starts[place] = gap[known[place - 1].kind not in _JOINING]
        begins = (place for place, each in enumerate(known) if each.kind in _BEGINNING)
        self._breaks = {*self._new_lines, *begins, len(known)}

    def best(self, topic: Topic) -> _Division:
        """Return the cheapest division. Clauses run on only if punctuation leaves much unread."""
        punctuated = self._cheapest(topic, may_run_on=False)
        if punctuated.cost < _MISSING_A_COMMA or not self._budget.is_left:
            return punctuated
        return min(punctuated, self._cheapest(topic, may_run_on=True), key=lambda each: each.cost)

    def _cheapest(self, topic: Topic, may_run_on: bool) -> _Division:
        best = {0: _Division(0, (), topic)}
        for start in range(len(self._known)):
            before, whole = best.get(start), best.get(len(self._known))
            if before and not (whole and whole.cost < before.cost):
                for end, cost, passage, after in self._passages_from(start, before, may_run_on):
                    cost += before.cost + _EACH_PASSAGE
                    if end not in best or cost <= best[end].cost + _EACH_PASSAGE / 2:
                        best[end] = _Division(cost, (*before.passages, passage), after)
        return best[len(self._known)]

    def _passages_from(
        self, start: int, before: _Division, may_run_on: bool
    ) -> Iterator[tuple[int, float, Passage, Topic]]:
        """Yield each passage that can begin here, with its end, its cost and the topic after it."""
        known, topic = self._known, before.topic
        first = next(
            (n for n in range(start, len(known)) if known[n].kind not in _JOINING), len(known)
        )
        is_at_a_break = start in self._breaks
        if is_at_a_break:
            yield self._unread_from(start, first, topic)
        if first == len(known) or not self._budget.is_left or self._opens_a_question(first):
            return
        is_new_line = start in self._new_lines and first == start
        is_first = is_new_line or all(each.status is Status.NOTHING for each in before.passages)
        tokens = (Token("UNSAID"), *known[first : first + _LONGEST_CLAUSE])
        lengths, steps = _by_length(kinds(tokens), is_at_a_break)
        self._budget.spend(steps)
        for length, parses in lengths:
            end = first + length - 1
            if end not in self._breaks and not (may_run_on and known[end].kind in _OPENING):
                continue
            passage = self._passage(start, end, topic)
            # Two lines make one clause only if it needs all of their words.
            is_wrapped = any(first < each < end for each in self._new_lines)
            usable = [each for each in parses if not (is_wrapped and each.skipped)]
            if not (found := self._read(passage, usable, tokens[:length], is_first)):
                continue
            cost, passage, after = found
            if end not in self._breaks and not _can_stand_alone(passage):
                continue
            if not is_at_a_break and topic.in_stock and after.in_stock:
                cost += _MISSING_A_COMMA_IN_THE_STOCK
            elif not is_at_a_break:
                cost, passage = cost + _MISSING_A_COMMA, _guessed(passage)
            crossed = [each for each in range(first + 1, end) if self._is_a_pause(each)]
            yield end, cost + _PASSING_A_BREAK * len(crossed), passage, after
            if end == len(known) and not (cost or crossed):
                return  # No shorter clause can do better.

    def _unread_from(
        self, start: int, first: int, topic: Topic
    ) -> tuple[int, float, Passage, Topic]:
        """Return the passage that is left unread up to the next break after its `first` word."""
        ends = (
            each for each in self._breaks if each > (start if each in self._new_lines else first)
        )
        end = min(ends, default=len(self._known))
        passage = self._passage(start, end, topic).unread()
        after = topic if passage.status is Status.NOTHING else topic.forgotten()
        return end, _LEAVING_A_TOKEN_UNREAD * weight(passage.tokens), passage, after

    def _opens_a_question(self, place: int) -> bool:
        """Return whether a verb comes first, as in `is bottle 3 wine?`, which states nothing."""
        return self._sentence.is_a_question and not place and self._known[0].kind in ("IS", "ARE")

    def _is_a_pause(self, place: int) -> bool:
        return place in self._new_lines or self._known[place].kind == "DASH"

    def _passage(self, start: int, end: int, topic: Topic) -> Passage:
        return Passage(self._sentence, self._starts[start], self._ends[end], Status.SURE, topic)

    def _read(
        self, passage: Passage, parses: list[Parse], tokens: Tokens, is_first: bool
    ) -> tuple[float, Passage, Topic] | None:
        """Return the first parse that has a meaning, or else one that has a single fault."""
        unknown = sum(passage.start <= each < passage.end for each in self._unknown)
        faulty = None
        for _, skipped, (tree,) in parses:
            assert isinstance(tree, Tree)
            if not self._budget.spend(_STEPS_FOR_A_TOKEN * len(tokens)):
                break
            try:
                read = read_clause(tree, tokens, self._shelf, passage.topic, is_first, unknown > 0)
            except (MissingSizeError, NoSuchBottleError) as fault:
                if not faulty and self._is_the_only_fault(fault, tree, tokens, passage, is_first):
                    unclear = passage._replace(status=Status.UNCLEAR, fault=fault)
                    faulty = skipped + _HAVING_A_FAULT, unclear, passage.topic.forgotten()
            except UnreadableError:
                continue
            else:
                found = passage._replace(statements=read.statements, reading=read)
                is_a_guess = skipped or unknown or Remark.GUESS in read.statements
                return (
                    _SKIPPING_A_TOKEN * skipped,
                    _guessed(found) if is_a_guess else found,
                    read.topic,
                )
        return faulty if faulty and unknown <= len(tokens) else None

    def _is_the_only_fault(
        self, fault: UnreadableError, tree: Tree, tokens: Tokens, passage: Passage, is_first: bool
    ) -> bool:
        if isinstance(fault, NoSuchBottleError):
            return tree.rule not in ("likewise", "size")
        try:
            read_clause(
                tree, tokens, with_any_sizes(self._shelf.stock), passage.topic, is_first, False
            )
        except UnreadableError:
            return False
        return True


def _can_stand_alone(passage: Passage) -> bool:
    """Return whether a clause is more than a noun, so that another may follow with no comma."""
    return bool(passage.clues) or not set(kinds(passage.tokens)).isdisjoint(COUNTS)


def _guessed(passage: Passage) -> Passage:
    return passage._replace(status=Status.GUESSED) if passage.reading else passage


@lru_cache(maxsize=512)
def _by_length(
    kinds: tuple[str, ...], may_be_partial: bool
) -> tuple[list[tuple[int, list[Parse]]], int]:
    """Return the parses of each length, the longest first, and the steps taken to find them.

    Of one length, those that skip least come first, and then those that name their own subject.
    A partial clause takes its subject or its verb from the one before.
    """
    found: dict[int, list[tuple[int, bool, Parse]]] = {}
    clauses, steps = clauses_in(kinds)
    for parse in clauses:
        (tree,) = parse.children
        assert isinstance(tree, Tree)
        is_partial = _first_token(tree) == 0 or tree.rule == "likewise"
        if parse.end > 1 and (may_be_partial or not is_partial):
            found.setdefault(parse.end, []).append((parse.skipped, is_partial, parse))
    return [
        (length, [each[2] for each in sorted(parses, key=lambda each: each[:2])])
        for length, parses in sorted(found.items(), reverse=True)
    ], steps


def _first_token(tree: Tree | int) -> int:
    return tree if isinstance(tree, int) else _first_token(tree.children[0])
