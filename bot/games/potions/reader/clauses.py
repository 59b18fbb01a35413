"""Parsing one clause into its statements: a part of the setting, or clues."""

import re
from collections.abc import Callable
from itertools import combinations, pairwise

from bot.games.potions.reader import relations
from bot.games.potions.reader.claims import Clause, Doubt, Setting, Statement, counted, located
from bot.games.potions.reader.lexicon import SEVERAL, RiddleWord, Tokens, shape
from bot.games.potions.reader.nouns import Group, UnreadableError, with_nouns
from bot.games.potions.reader.topics import Topic, completions
from solvers.potions import Riddle, clues
from solvers.potions.shelf import CONTENTS, DRINKS, POTIONS, heights_of

# These qualify a whole clause wherever they stand in it.
_QUALIFIERS = "nzEiwhxlv"


def read_clause(
    typed: Tokens, shelf: Riddle, topic: Topic, is_first: bool
) -> tuple[list[Statement], Topic]:
    """Return a clause's statements, and what the next clause may refer to."""
    if sizes := _all_sizes(typed):
        return [sizes], Topic()
    letters = shape(typed)
    if named := re.fullmatch("[,&]*(Z)b?,?b?9", letters):  # `largest: 6`
        size = Setting(typed[named.start(1)].value, typed[-1].value)
        return [size], _topic_of_size(size, shelf, topic, is_first)
    if re.fullmatch("[,v]*q[qcbduAa&,vt]*|[,E]*", letters):  # The question, or only asides.
        return [], topic
    tokens, asides = _without_asides(_without_both(typed))
    tokens = with_nouns(tokens, shelf)
    flags = "".join(token.letter for token in tokens if token.letter in _QUALIFIERS)
    if flags.count("n") > 1 or ("n" in flags and shape(tokens).startswith("z")):
        raise UnreadableError  # Two denials may cancel out, or only insist.
    core = _trimmed(tuple(token for token in tokens if token.letter not in _QUALIFIERS))
    if not core:
        raise UnreadableError
    for words in completions(Clause(core, flags, shelf), typed, topic, is_first):
        for pattern, meaning in _GRAMMAR:
            if pattern.fullmatch(shape(words)):
                clause = _checked(Clause(words, flags, shelf))
                found = meaning(clause)
                if words != core and topic.is_open_to_doubt(words):
                    found.append(Doubt())
                return [*asides, *found], _topic_after(clause, found, topic, is_first)
    raise UnreadableError


def _topic_after(clause: Clause, found: list[Statement], topic: Topic, is_first: bool) -> Topic:
    settings = [each for each in found if isinstance(each, Setting)]
    if len(settings) < len(found):
        return topic.after(clause, is_first)
    return _topic_of_size(settings[0], clause.shelf, topic, is_first) if clause.groups else Topic()


def _topic_of_size(size: Setting, shelf: Riddle, topic: Topic, is_first: bool) -> Topic:
    if size.value not in shelf.stock.shelf:
        return Topic()
    return topic.after(Clause((RiddleWord("G", Group((size.value,))),), "", shelf), is_first)


def _without_both(tokens: Tokens) -> Tokens:
    """Return the tokens without `both`, which adds nothing.

    After a denial it would weaken that denial, so the clause is then unreadable.
    """
    denied = tokens[shape(tokens).find("n") :] if "n" in shape(tokens) else ()
    if any(each.letter in "Ad" and each.value == SEVERAL for each in denied):
        raise UnreadableError
    return tuple(each for each in tokens if each.letter != "d")


def _checked(clause: Clause) -> Clause:
    """Return the clause, or raise UnreadableError if it uses `or`, `not all` or `only` unclearly.

    `Poison or wine` can be denied of anything, but affirmed only of what a bottle holds.
    """
    is_relation = bool(set(clause.shape) - set("GC,"))
    if is_relation and not clause.denies and any(stuff.is_either for stuff in clause.stuffs):
        raise UnreadableError
    if "l" in clause.flags and clause.shape != "GC":  # `Not all` is read only of named bottles.
        raise UnreadableError
    is_only = "X" in clause.shape and not clause.numbers
    if is_only and (clause.denies or clause.bound != "exactly"):
        raise UnreadableError
    return clause


def _without_asides(tokens: Tokens) -> tuple[Tokens, list[Statement]]:
    """Return the tokens without asides such as the 6 of `the largest (6)`, and their settings."""
    asides: list[Statement] = []
    for match in reversed(list(re.finditer(r"Zb?(\(b?(9)\))", shape(tokens)))):
        asides.append(Setting(tokens[match.start()].value, tokens[match.start(2)].value))
        tokens = tokens[: match.start(1)] + tokens[match.end(1) :]
    return tokens, asides


def _trimmed(tokens: Tokens) -> Tokens:
    letters = shape(tokens)
    return tokens[len(letters) - len(letters.lstrip(",&")) : len(letters.rstrip(","))]


def _all_sizes(tokens: Tokens) -> Setting | None:
    numbers = tuple(token.value for token in tokens if token.letter == "9")
    match = re.fullmatch("[,bH]*([HO])[,bpv]*9(?:[,&b]*9)+", shape(tokens))
    if not match or len(set(numbers)) < len(numbers):
        return None
    if match[1] == "H":
        return Setting("heights", numbers)
    if sorted(numbers) != list(range(1, len(numbers) + 1)):
        return None
    is_reversed = tokens[match.start(1)].value == "large"
    return Setting("heights", heights_of(numbers[::-1] if is_reversed else numbers))


def _shelf(clause: Clause) -> list[Statement]:
    clause.must_affirm()
    return [Setting("bottles", clause.numbers[0])]


def _stock(clause: Clause) -> list[Statement]:
    """Read a clause that gives the stock of a content.

    Examples: `three are poison`, `two of the seven bottles hold wine`, `one takes you forward`.
    """
    clause.must_affirm()
    (stuff,) = clause.stuffs
    is_one = stuff.amount in ("one", "some") or "E" in clause.flags
    count, *total = clause.numbers or [1 if is_one else len(stuff.contents)]
    if clause.bound != "exactly" or stuff.size:
        raise UnreadableError
    found: list[Statement] = [Setting("bottles", each) for each in total]
    if set(stuff.contents) <= set(POTIONS) and count in (1, len(stuff.contents)):
        return [*found, Setting(stuff.only, 1)] if len(stuff.contents) == 1 else found
    if stuff.only in POTIONS or not (clause.numbers or stuff.amount == "one"):
        raise UnreadableError
    return [*found, Setting(stuff.only, count)]


def _the_rest(clause: Clause) -> list[Statement]:
    clause.must_affirm()
    if clause.stuffs[0].only not in DRINKS:
        raise UnreadableError
    return [Setting("rest", clause.stuffs[0].only)]


def _extreme(clause: Clause) -> list[Statement]:
    """Read a clause that names the largest or smallest bottle: `bottle 6 is the largest`."""
    clause.must_affirm()
    plain, named = sorted(clause.groups, key=lambda group: group.by_size)
    if plain.by_size or not (named.by_size and named.extreme) or len(plain.bottles) > 1:
        raise UnreadableError
    return [Setting(named.extreme, plain.bottles[0])]


def _holds(clause: Clause) -> list[Statement]:
    (group,), (stuff,) = clause.groups, clause.stuffs
    # `1 or 2 is not poison` denies it of only one of them.
    if stuff.size or (clause.shape[0] == "G" and group.choice == "any" and "n" in clause.flags):
        raise UnreadableError
    if "l" in clause.flags:
        return _not_all(clause)
    if "x" in clause.flags:
        clause.must_affirm()
        return [counted(clause.shelf, group, stuff.only, 1)]
    if clause.denies or len(stuff.contents) == 1:
        if stuff.amount == "one" and len(group.bottles) > 1 and not clause.denies:
            return [counted(clause.shelf, group, stuff.only, 1), Doubt()]
        return located(clause, stuff, group)
    if not stuff.is_either and clause.shape[0] == "C" and len(group.bottles) > 2:
        return [clues.Among(group.bottles, potion, by_size=group.by_size) for potion in POTIONS]
    if group.choice != "all" or len(stuff.contents) == len(CONTENTS):
        raise UnreadableError
    if len(stuff.contents) > 2:
        (other,) = set(CONTENTS) - set(stuff.contents)
        return [clues.NoneOf(group.bottles, other, by_size=group.by_size)]
    return [clues.OneOf(group.bottles, stuff.contents, by_size=group.by_size)]


def _only_in(clause: Clause) -> list[Statement]:
    """Read a clause such as `wine is only in bottles 1 to 3` or `only the ends hold wine`."""
    (group,), (stuff,) = clause.groups, clause.stuffs
    # With too few bottles for the stock, it may mean the only ones of those just named.
    if stuff.size or len(group.bottles) < sum(map(clause.shelf.stock.of, stuff.contents)):
        raise UnreadableError
    return [clues.Among(group.bottles, each, by_size=group.by_size) for each in stuff.contents]


def _not_all(clause: Clause) -> list[Statement]:
    """Read a clause such as `1 and 2 are not both poison`."""
    clause.must_affirm()
    (group,), (stuff,) = clause.groups, clause.stuffs
    if group.choice != "all" or len(group.bottles) < 2:
        raise UnreadableError
    return [counted(clause.shelf, group, stuff.only, len(group.bottles) - 1, "most")]


def _count(clause: Clause) -> list[Statement]:
    clause.must_affirm()
    (group,), (stuff,), (total,) = clause.groups, clause.stuffs, clause.numbers
    if stuff.size:
        raise UnreadableError
    is_loose = clause.shape.count("u") and "X" not in clause.shape
    if is_loose and stuff.only in POTIONS:
        return [clues.Among(group.bottles, stuff.only, by_size=group.by_size)]
    clue = counted(clause.shelf, group, stuff.only, total, clause.bound)
    return [clue, Doubt()] if is_loose else [clue]


def _alike(clause: Clause) -> list[Statement]:
    bottles = tuple(bottle for group in clause.groups for bottle in group.bottles)
    by_size = any(group.by_size for group in clause.groups)
    said = set(clause.values("="))
    if len(set(bottles)) < max(len(bottles), 2) or len(said) > 1:
        raise UnreadableError
    is_a_choice = any(group.choice != "all" for group in clause.groups)
    if len(bottles) > 2 and (clause.denies or is_a_choice or len(clause.groups) > 1):
        raise UnreadableError
    if said.pop() != clause.denies:
        return [clues.Twins(pair, by_size=by_size) for pair in pairwise(bottles)]
    return [clues.Different(pair, by_size=by_size) for pair in combinations(bottles, 2)]


_NUMBER = "X?[9#u]"
_GRAMMAR: list[tuple[re.Pattern[str], Callable[[Clause], list[Statement]]]] = [
    (re.compile(pattern), meaning)
    for pattern, meaning in (
        ("k?X?[9#]b", _shelf),
        (f"(?:{_NUMBER}[bp]?(?:k?[9#]b?)?)?X?C", _stock),
        ("rC", _the_rest),
        ("G,?G", _extreme),
        ("G,?X?C|CG", _holds),
        ("CXG|XGC", _only_in),
        (f"{_NUMBER}b?(?:GC|CG)|G,?{_NUMBER}b?C|C{_NUMBER}G", _count),
        ("#?G=+|G=G", _alike),
        *relations.GRAMMAR,
    )
]
