"""Resolving what `it`, `they` and `neither` stand for, and the subject that a clause leaves out."""

import re
from typing import NamedTuple

from bot.games.potions.reader.claims import Clause
from bot.games.potions.reader.lexicon import SEVERAL, RiddleWord, Tokens, shape
from bot.games.potions.reader.nouns import Contents, Group, UnreadableError
from solvers.potions import Riddle
from solvers.potions.shelf import POTIONS


class Topic(NamedTuple):
    """The nouns of a clause that the next clause may refer to."""

    subject: RiddleWord | None = None
    several: RiddleWord | None = None  # None unless there is one thing that `they` could mean
    named: Tokens = ()  # what its sentence has been about so far
    may_run_on: bool = False  # as `next to a poison` does into `and a wine`

    def after(self, clause: Clause, is_first: bool) -> "Topic":
        nouns = [each for each in clause.words if each.letter in "GC"]
        subject, shelf = nouns[0], clause.shelf
        is_fresh = is_first or subject == self.several
        alike = (each for each in nouns if each.letter == subject.letter)
        named = tuple(dict.fromkeys((*(() if is_fresh else self.named), *alike)))
        plurals = [each for each in nouns if _count(each, shelf) > 1]
        if subject.letter == "G":
            several = subject if subject in plurals else _pair(named, shelf)
        elif plurals:
            several = plurals[0] if len(plurals) == 1 else None
        else:
            several = _pair(named, shelf)
        may_run_on = clause.shape[-1] == "C" and bool(set(clause.shape) & set("RNKB>"))
        return Topic(subject, several, named, may_run_on)

    def is_open_to_doubt(self, words: Tokens) -> bool:
        """Return whether `they`, taken for the last bottles named, may also cover earlier ones."""
        return self.several in words and self.several in self.named[1:]


def completions(clause: Clause, typed: Tokens, topic: Topic, is_first: bool) -> list[Tokens]:
    """Return the versions of a clause to try: as it is, or with the noun it refers to filled in.

    `typed` holds its tokens as they came.
    """
    words, letters = clause.words, clause.shape
    opening = next(each for each in typed if each.letter not in ",&")
    is_plural = opening.value == SEVERAL
    subject = topic.several if is_plural else topic.subject
    if letters.startswith("p"):
        if not subject or (not is_plural and _is_many_bottles(subject)):
            raise UnreadableError
        return [(subject, *words[1:])]
    if _is_one_of_them(clause, topic, is_first) and topic.several:
        return [(*(each for each in words[:-1] if each.letter != "p"), topic.several, words[-1])]
    if is_first and not (is_plural or opening.letter in "zv"):
        return [words]
    if letters != "C" or "E" in clause.flags:
        return [words, (subject, *words)] if subject else [words]
    if not subject:
        if is_plural or opening.letter == "v":
            raise UnreadableError
        return [words]
    if not is_plural and "v" not in shape(typed) and _may_end_a_list(clause, subject, topic):
        raise UnreadableError
    return [(subject, *words)]


def _is_one_of_them(clause: Clause, topic: Topic, is_first: bool) -> bool:
    """Return whether `one` means one of the bottles just named: `they differ, and one is wine`.

    As a sentence of its own, `one is wine` is the stock.
    """
    if not re.fullmatch("X?up?C", clause.shape) or "E" in clause.flags:
        return False
    refers = "p" in clause.shape or not is_first
    return refers and topic.several is not None and _is_many_bottles(topic.several)


def _may_end_a_list(clause: Clause, subject: RiddleWord, topic: Topic) -> bool:
    """Return whether a lone content may be the end of a list, rather than a clause of its own.

    `1 and 7 hold poison and wine` gives one to each, and `one poison` may be the stock.
    """
    is_shared_out = _is_many_bottles(subject) or clause.stuffs[0].amount == "one"
    return topic.may_run_on or (is_shared_out and not clause.flags)


def _is_many_bottles(noun: RiddleWord) -> bool:
    return noun.letter == "G" and len(noun.value.bottles) > 1


def _count(noun: RiddleWord, shelf: Riddle) -> int:
    if noun.letter == "G":
        return len(noun.value.bottles)
    return sum(map(shelf.stock.of, noun.value.contents))


def _pair(named: Tokens, shelf: Riddle) -> RiddleWord | None:
    if [_count(each, shelf) for each in named] != [1, 1]:
        return None
    first, second = (each.value for each in named)
    if shape(named) == "GG":
        by_size = first.by_size or second.by_size
        return RiddleWord("G", Group(first.bottles + second.bottles, by_size=by_size))
    if shape(named) == "CC" and {first.only, second.only} == set(POTIONS):
        return RiddleWord("C", Contents(POTIONS))
    return None
