"""What the clauses so far were about, which is what `it`, `they` and `neither` stand for."""

from typing import NamedTuple

from bot.games.potions.reader.claims import Clause
from bot.games.potions.reader.nouns import (
    COUNTS,
    Contents,
    Group,
    Noun,
    UnreadableError,
    bottle_count,
)
from bot.games.potions.reader.tokens import SEVERAL, Token
from solvers.potions import Riddle
from solvers.potions.shelf import POTIONS

_RELATIONS = {"SIDE_OF", "NEXT_TO", "FLANKED", "BETWEEN", "THAN"}
# A sentence that opens with one of these goes on about the subject of the one before.
_CONTINUING = {"NOR", "IS", "ARE", "FLANKED", "ITS_SIDE"}


class Topic(NamedTuple):
    subject: Noun | None = None
    several: Noun | None = None  # None unless there is one thing that `they` could mean
    named: tuple[Noun, ...] = ()  # what its sentence has been about so far
    last: Clause | None = None
    stocked: frozenset[str] = frozenset()  # the contents whose number has been given
    in_stock: bool = False  # whether the last clause was a part of the stock

    def after_stock(self, *names: str) -> "Topic":
        return Topic(stocked=self.stocked.union(names), in_stock=True)

    def forgotten(self) -> "Topic":
        """Return the topic after words that may have named anything."""
        return Topic(stocked=self.stocked, in_stock=self.in_stock)

    def after(self, clause: Clause, is_first: bool) -> "Topic":
        nouns, shelf = clause.nouns, clause.shelf
        subject = nouns[0]
        is_fresh = is_first or subject == self.several
        alike = (each for each in nouns if type(each) is type(subject))
        named = tuple(dict.fromkeys((*(() if is_fresh else self.named), *alike)))
        plurals = [each for each in nouns if bottle_count(each, shelf) > 1]
        if isinstance(subject, Group):
            several = subject if subject in plurals else _pair(named, shelf)
        elif plurals:
            several = plurals[0] if len(plurals) == 1 else None
        else:
            several = _pair(named, shelf)
        return Topic(subject, several, named, clause, self.stocked)

    @property
    def may_run_on(self) -> bool:
        """Return whether the last clause may go on, as `next to a poison` into `and a wine`."""
        kinds = self.last.kinds if self.last else ("",)
        return kinds[-1] == "CONTENTS" and not _RELATIONS.isdisjoint(kinds)

    @property
    def has_placed_a_drink(self) -> bool:
        """Return whether the subject is a drink that the last clause said is in some bottles."""
        last, subject = self.last, self.subject
        is_a_drink = isinstance(subject, Contents) and subject.contents[0] not in POTIONS
        return bool(is_a_drink and last and last.rule == "holds" and not last.denies)

    def is_open_to_doubt(self, noun: Noun) -> bool:
        """Return whether `they`, taken for the last bottles named, may also cover earlier ones."""
        return noun == self.several and noun in self.named[1:]

    def referent(self, pronoun: Token, opening: Token, is_first: bool) -> Noun:
        """Return what a pronoun stands for, or the subject that a clause leaves out."""
        if pronoun.kind == "IT":
            noun = self.several if pronoun.value == SEVERAL else self.subject
            if noun and (pronoun.value == SEVERAL or not is_many_bottles(noun)):
                return noun
        elif not is_first or continues(opening):
            is_a_share = opening.kind in (*COUNTS, "BOUND") and is_many_bottles(self.several)
            if noun := self.several if opening.value == SEVERAL or is_a_share else self.subject:
                return noun
        raise UnreadableError


def continues(opening: Token) -> bool:
    return (opening.value == SEVERAL and opening.kind != "POTION") or opening.kind in _CONTINUING


def is_many_bottles(noun: Noun | None) -> bool:
    return isinstance(noun, Group) and len(noun.bottles) > 1


def _pair(named: tuple[Noun, ...], shelf: Riddle) -> Noun | None:
    if [bottle_count(each, shelf) for each in named] == [1, 1]:
        match named:
            case Group() as first, Group() as second:
                both = first.bottles + second.bottles
                return Group(both, extremes=first.extremes + second.extremes)
            case Contents() as first, Contents() as second:
                return Contents(POTIONS) if {first.only, second.only} == set(POTIONS) else None
    return None
