"""The meanings of the clauses on what named bottles hold. Each function is named after its rule."""

from itertools import combinations, pairwise

from bot.games.potions.reader.claims import (
    Clause,
    Remark,
    Statement,
    count_in,
    doubt_if,
    located,
)
from bot.games.potions.reader.nouns import (
    Contents,
    Group,
    UnreadableError,
    as_token,
    bottle_count,
    neighbours_in,
)
from solvers.potions import clues
from solvers.potions.constraints import Bound
from solvers.potions.shelf import CONTENTS, POTIONS

_OTHER_BOUND: dict[Bound, Bound] = {"least": "most", "most": "least", "exactly": "exactly"}


def holds(clause: Clause) -> list[Statement]:
    (group,), (stuff,) = clause.groups, clause.stuffs
    bottles, is_several = group.bottles, len(group.bottles) > 1
    if stuff.is_harmless:
        if group.choice != "all" and not clause.denies:
            raise UnreadableError
        poison, each = Contents(("poison",)), group._replace(choice="all")
        return located(clause.denied(not clause.denies), poison, each)
    # `1 or 2 is not poison` denies it of only one of them.
    is_one_of_them = clause.kinds[0] == "BOTTLES" and group.choice == "any"
    if stuff.size or (is_one_of_them and clause.has("NOT") and clause.has("OR")):
        raise UnreadableError
    if stuff.amount == "every" and clause.has("NUMBER") and not is_several and not clause.denies:
        raise UnreadableError  # `5 gourds: two poisons` is a stock.
    if clause.has("NOT_ALL"):
        clause.must_affirm()
        if group.choice != "all" or not is_several or clause.kinds[0] != "BOTTLES":
            raise UnreadableError
        return [count_in(clause.shelf, group, stuff.only, len(bottles) - 1, "most")]
    if clause.has("NOT_BOTH"):
        clause.must_affirm()
        return [count_in(clause.shelf, group, stuff.only, 1)]
    if clause.denies or len(stuff.contents) == 1:
        return located(clause, stuff, group)
    return _holds_one_of(clause, group, stuff)


def _holds_one_of(clause: Clause, group: Group, stuff: Contents) -> list[Statement]:
    bottles, is_several = group.bottles, len(group.bottles) > 1
    if not stuff.is_either and clause.kinds[0] == "CONTENTS" and len(bottles) > 2:
        return [clues.Among(bottles, potion, by_size=group.by_size) for potion in POTIONS]
    if (group.choice != "all" and is_several) or len(stuff.contents) == len(CONTENTS):
        raise UnreadableError
    if len(stuff.contents) > 2:
        (other,) = set(CONTENTS) - set(stuff.contents)
        return [clues.NoneOf(bottles, other, by_size=group.by_size)]
    return [clues.OneOf(bottles, stuff.contents, by_size=group.by_size)]


def shared_out(clause: Clause) -> list[Statement]:
    """Read `the wine and the back potion are at the ends` as one in each, in either order."""
    clause.must_affirm()
    (group,) = clause.groups
    if len(group.bottles) != 2 or group.choice != "all" or len(set(clause.stuffs)) < 2:
        raise UnreadableError
    return [*(count_in(clause.shelf, group, each.only, 1) for each in clause.stuffs), Remark.DOUBT]


def only_in(clause: Clause) -> list[Statement]:
    (group,), (stuff,) = clause.groups, clause.stuffs
    # With too few bottles for the stock, it may mean the only ones of those just named.
    is_too_few = len(group.bottles) < bottle_count(stuff, clause.shelf)
    if clause.has("ENDS") and group.choice == "any":  # `exactly one end`
        return [count_in(clause.shelf, group, stuff.only, 1, clause.bound)]
    if clause.bound != "exactly" or stuff.size or stuff.is_harmless or is_too_few:
        raise UnreadableError
    return [clues.Among(group.bottles, each, by_size=group.by_size) for each in stuff.contents]


def counted(clause: Clause) -> list[Statement]:
    clause.must_affirm()
    (group,), (stuff,), (total,) = clause.groups, clause.stuffs, clause.numbers
    is_an_article = clause.has("ONE") and total == 1 and not clause.has("BOUND")
    is_no_count = len(group.bottles) == 1 or group.is_each or stuff.amount == "every"
    if stuff.size or (is_an_article and is_no_count):
        raise UnreadableError
    if stuff.is_harmless:
        poisons, bound = len(group.bottles) - total, _OTHER_BOUND[clause.bound]
        return [count_in(clause.shelf, group, "poison", poisons, bound), *doubt_if(is_an_article)]
    if is_an_article and stuff.only in POTIONS:
        return [clues.Among(group.bottles, stuff.only, by_size=group.by_size)]
    clue = count_in(clause.shelf, group, stuff.only, total, clause.bound)
    return [clue, Remark.DOUBT] if is_an_article else [clue]


def alike(clause: Clause) -> list[Statement]:
    bottles = tuple(bottle for group in clause.groups for bottle in group.bottles)
    by_size = any(group.by_size for group in clause.groups)
    said = set(clause.values("ALIKE")) or set(clause.values("EQUALS"))
    if len(set(bottles)) < max(len(bottles), 2) or len(said) > 1:
        raise UnreadableError
    is_a_choice = any(group.choice != "all" for group in clause.groups)
    differs_from_several = len(clause.groups) > 1 and said == {False}
    if len(bottles) > 2 and (clause.denies or is_a_choice or differs_from_several):
        raise UnreadableError
    if said.pop() != clause.denies:
        return [clues.Twins(pair, by_size=by_size) for pair in pairwise(bottles)]
    return [clues.Different(pair, by_size=by_size) for pair in combinations(bottles, 2)]


def like_a_neighbour(clause: Clause) -> list[Statement]:
    ((bottle, *others),) = (each.bottles for each in clause.groups)
    around = neighbours_in(clause.parts, bottle, clause.shelf)
    is_between_them = clause.has("BOTH_SIDES_OF") or clause.kinds[1] == "FLANKED"
    pairs = [around] if is_between_them else [(bottle, each) for each in around]
    if others or not around or len(pairs[0]) != 2 or (len(pairs) > 1 and not clause.has("FLANKED")):
        raise UnreadableError
    if len(pairs) > 1 and clause.denies:
        raise UnreadableError  # `It is not like both` may be about one, or about each.
    likeness = [each for each in clause.parts if each.kind in ("ALIKE", "EQUALS")]
    about_pairs = (clause._replace(parts=(as_token(Group(each)), *likeness)) for each in pairs)
    return [clue for each in about_pairs for clue in alike(each)]
