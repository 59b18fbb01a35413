"""The grammar of clauses on where one thing stands beside another, or on which is the larger."""

from collections.abc import Callable
from itertools import product

from bot.games.potions.reader.claims import Clause, Doubt, Statement, counted, located
from bot.games.potions.reader.nouns import Contents, Group, UnreadableError, heights_in
from solvers.potions import clues, size_clues
from solvers.potions.shelf import (
    CONTENTS,
    POTIONS,
    Bottles,
    Content,
    Side,
    Size,
    beyond,
    beyond_in_size,
    within,
)

Noun = Group | Contents
_OTHER_SIDE: dict[Side, Side] = {"left": "right", "right": "left"}
_OTHER_SIZE: dict[Size, Size] = {"large": "small", "small": "large"}


def _side_of(clause: Clause) -> list[Statement]:
    """Read a clause that puts one thing to the left or right of another.

    Examples: `poison is left of each wine`, `left of each wine is poison`, `each wine has poison
    left`.
    """
    (side,), (first, second) = clause.values("RTY"), clause.values("GC")
    if any(stuff.size for stuff in clause.stuffs):
        raise UnreadableError
    # These forms are about the noun that they name first, and put the other beside it.
    is_about_first = "T" in clause.shape or clause.shape[0] == "R"
    if is_about_first:
        first, second = second, first
    is_said = "i" in clause.flags or "w" in clause.flags
    is_adjacent = "i" in clause.flags or (not is_said and _implies_adjacent(clause, is_about_first))
    doubt: list[Statement] = [] if is_said else [Doubt()]
    if clause.groups:
        if isinstance(first, Group):
            first, second, side = second, first, _OTHER_SIDE[side]
        bottle, row = _one_bottle(second), clause.shelf.stock.shelf
        region = beyond(row, bottle, side)
        region = within(region, bottle - 1, bottle + 1) if is_adjacent else region
        return [*_in_region(clause, first, region), *doubt]
    if clause.denies:
        pairs = product(first.contents, second.contents)
        return [*(_never_to_the_side(a, b, side, is_adjacent) for a, b in pairs), *doubt]
    return [*_to_the_side(clause, first, second, side, is_adjacent, is_about_first), *doubt]


def _places_away(clause: Clause) -> list[Statement]:
    """Read a clause that gives a distance and a side.

    Examples: `the wine is two places right of bottle 3`, `bottle 3 has wine two places to its
    right`.
    """
    (side,), (first, second), (places,) = clause.values("RT"), clause.values("GC"), clause.numbers
    if "T" in clause.shape:
        first, second = second, first
    stock = clause.shelf.stock
    # `Wine is in two bottles to the right` counts them.
    may_count = isinstance(first, Contents) and sum(map(stock.of, first.contents)) > 1
    if (may_count and "place" not in clause.values("b")) or clause.bound != "exactly" or not places:
        raise UnreadableError
    if any(stuff.size for stuff in clause.stuffs):
        raise UnreadableError
    if clause.groups:
        if isinstance(first, Group):
            first, second, side = second, first, _OTHER_SIDE[side]
        if not isinstance(first, Contents):
            raise UnreadableError
        bottle = _one_bottle(second) + (places if side == "right" else -places)
        return located(clause, first, Group(within(stock.shelf, bottle)))
    clause.must_affirm()
    if {first.only, second.only} != set(POTIONS) or places >= clause.shelf.bottles:
        raise UnreadableError
    left, right = (first, second) if side == "left" else (second, first)
    return [clues.Gap(places - 1), clues.Before(left.only, right.only)]


def _implies_adjacent(clause: Clause, is_about_first: bool) -> bool:
    """Return whether a clause means "immediately next to" when it does not say.

    `Wine has poison on its left` does, and `A is left of B` does not.
    """
    if is_about_first or "Y" in clause.shape:
        return True
    if clause.groups or clause.stuffs[0].amount == "every":
        return False
    stock = clause.shelf.stock
    are_many = all(stock.of(stuff.contents[0]) > 1 for stuff in clause.stuffs)
    return are_many or "h" in clause.flags or ("E" in clause.flags and not clause.denies)


def _never_to_the_side(first: Content, second: Content, side: Side, is_adjacent: bool) -> Statement:
    if is_adjacent:
        return clues.NeverNeighbour(second, first, side)
    return clues.Before(second, first) if side == "left" else clues.Before(first, second)


def _to_the_side(
    clause: Clause,
    first: Contents,
    second: Contents,
    side: Side,
    is_adjacent: bool,
    about_second: bool,
) -> list[Statement]:
    """Return the clues saying that the first content stands on that side of the second."""
    is_partial = (
        about_second or "E" in clause.flags or {first.amount, second.amount} & {"some", "one"}
    )
    if not (is_adjacent or is_partial):
        left, right = (first, second) if side == "left" else (second, first)
        return [clues.Before(a, b) for a, b in product(left.contents, right.contents)]
    kind = clues.Neighbour if is_adjacent else clues.Somewhere
    each_first, doubt = (False, []) if about_second else _is_about_each_first(clause, first, second)
    if each_first:
        return [kind(first.only, second.only, _OTHER_SIDE[side]), *doubt]
    return [kind(second.only, first.only, side), *doubt]


def _is_about_each_first(
    clause: Clause, first: Contents, second: Contents
) -> tuple[bool, list[Statement]]:
    """Return whether every first has a second, rather than the reverse, and any doubt about it.

    If the clause does not say, it is about the scarcer content.
    """
    if first.amount == "every":
        return True, []
    if second.amount == "every" or "E" in clause.flags:
        return False, []
    counts = [clause.shelf.stock.of(stuff.only) for stuff in (first, second)]
    if first.amount and counts[0] > 1:  # `A poison is next to a wine` may be about just one.
        return (False, []) if counts[1] == 1 else (counts[0] < counts[1], [Doubt()])
    if second.amount:
        return True, []
    return counts[0] <= counts[1], [Doubt()] if min(counts) > 1 else []


def _next_to(clause: Clause) -> list[Statement]:
    first, second = clause.values("GC")
    if len(clause.groups) > 1 or (clause.numbers and (clause.bound != "least" or clause.groups)):
        raise UnreadableError
    if clause.groups:
        return _in_region(clause, clause.stuffs[0], _around(clause, clause.groups[0]))
    if clause.denies:
        if first.size or second.size or clause.numbers:
            raise UnreadableError
        return [_apart(*pair) for pair in product(first.contents, second.contents)]
    if clause.shape[0] == "N":
        each_first, doubt = True, list[Statement]()
    elif clause.numbers or second.size or clause.shape[-1] == "N":
        each_first, doubt = True, [] if "&" not in clause.shape else [Doubt()]
    else:
        each_first, doubt = _is_about_each_first(clause, first, second)
    subject, partner = (first, second) if each_first else (second, first)
    if subject.size:
        raise UnreadableError
    if partner.size:
        heights = heights_in(clause.shelf)
        return [size_clues.BesideSize(subject.only, partner.only, partner.size, heights), *doubt]
    if {subject.only, partner.only} == set(POTIONS):
        return [clues.Gap(0)]
    return [*(clues.Beside(each, partner.only) for each in subject.contents), *doubt]


def _together(clause: Clause) -> list[Statement]:
    """Read `the two potions are neighbours` or `no two poisons are side by side`."""
    (stuff,) = clause.stuffs
    if clause.numbers not in ([], [2]) or stuff.size:
        raise UnreadableError
    if stuff.contents == POTIONS:
        return [_apart(*POTIONS) if clause.denies else clues.Gap(0)]
    if clause.denies:
        return [_apart(stuff.only, stuff.only)]
    if clause.shelf.stock.of(stuff.only) != 2:
        raise UnreadableError
    return [clues.Beside(stuff.only, stuff.only)]


def _apart(*contents: Content) -> Statement:
    return clues.Apart(*sorted(contents, key=CONTENTS.index))


def _flanked(clause: Clause) -> list[Statement]:
    first, second = clause.values("GC")
    middle, flank = (second, first) if clause.shape[1] == "J" else (first, second)
    clause.must_affirm()
    if not isinstance(flank, Contents) or flank.size or clause.numbers not in ([], [2]):
        raise UnreadableError
    if "w" in clause.flags:
        if "B" not in clause.shape:
            raise UnreadableError
        return _somewhere_between(clause)
    doubt: list[Statement] = [Doubt()] if "B" in clause.shape and "i" not in clause.flags else []
    if isinstance(middle, Contents):
        return [clues.Flanked(middle.only, flank.only), *doubt]
    return [clues.OneOf(_around(clause, middle), (flank.only,)), *doubt]


def _somewhere_between(clause: Clause) -> list[Statement]:
    """Read `between the poisons` as saying that there is one on each side, however far."""
    (middle, flank), shelf = clause.values("GC"), clause.shelf
    clause.must_affirm()
    if any(stuff.size for stuff in clause.stuffs) or shelf.stock.of(flank.only) < 2:
        raise UnreadableError
    doubt: list[Statement] = [] if "w" in clause.flags else [Doubt()]
    if isinstance(middle, Contents):
        if middle.amount in ("some", "one") and sum(map(shelf.stock.of, middle.contents)) > 1:
            raise UnreadableError
        pairs = product(middle.contents, _OTHER_SIDE)
        return [*(clues.Somewhere(each, flank.only, side) for each, side in pairs), *doubt]
    sides = (Group(beyond(shelf.stock.shelf, _one_bottle(middle), side)) for side in _OTHER_SIDE)
    return [*(counted(shelf, each, flank.only, 1, "least") for each in sides), *doubt]


def _gap(clause: Clause) -> list[Statement]:
    (stuff,), (between,) = clause.stuffs, clause.numbers or [0]
    is_exact = clause.bound == "exactly" and clause.denies != bool(clause.numbers)
    if stuff.contents != POTIONS or not is_exact or between > clause.shelf.bottles - 2:
        raise UnreadableError
    return [clues.Gap(between)]


def _between(clause: Clause) -> list[Statement]:
    if "those" in clause.values("B") and clause.shape[-1] == "C":
        return _flanked(clause) if "i" in clause.flags else _somewhere_between(clause)
    if not clause.groups:
        raise UnreadableError
    (group,), (stuff,) = clause.groups, clause.stuffs
    if clause.shape[0] == "C":
        if len(group.bottles) != 2:
            raise UnreadableError
        return _in_region(clause, stuff, tuple(range(min(group.bottles) + 1, max(group.bottles))))
    clause.must_affirm()
    if stuff.contents != POTIONS or group.choice != "all" or "i" in clause.flags:
        raise UnreadableError
    return [clues.Between((bottle,), by_size=group.by_size) for bottle in group.bottles]


def _larger(clause: Clause) -> list[Statement]:
    (size,), (first, second) = clause.values("s"), clause.values("GC")
    heights = heights_in(clause.shelf)
    if clause.groups:
        if isinstance(first, Group):
            first, second, size = second, first, _OTHER_SIZE[size]
        return _in_region(clause, first, beyond_in_size(heights, _one_bottle(second), size))
    stock = clause.shelf.stock
    if any(each.amount in ("some", "one") and stock.of(each.only) > 1 for each in clause.stuffs):
        raise UnreadableError
    small, large = (first, second) if (size == "small") != clause.denies else (second, first)
    return [size_clues.Smaller(*pair, heights) for pair in product(small.contents, large.contents)]


def _peak(clause: Clause) -> list[Statement]:
    clause.must_affirm()
    (stuff,), (size,) = clause.stuffs, clause.values("s")
    return [size_clues.Peak.of(heights_in(clause.shelf), stuff.only, size)]


def _in_region(clause: Clause, stuff: Contents, region: Bottles) -> list[Statement]:
    if not isinstance(stuff, Contents) or stuff.size:
        raise UnreadableError
    if clause.numbers:
        clause.must_affirm()
        return [counted(clause.shelf, Group(region), stuff.only, clause.numbers[0], clause.bound)]
    return located(clause, stuff, Group(region, "any"))


def _one_bottle(noun: Noun) -> int:
    if not isinstance(noun, Group) or len(noun.bottles) != 1:
        raise UnreadableError
    return noun.bottles[0]


def _around(clause: Clause, group: Group) -> Bottles:
    bottle = _one_bottle(group)
    return within(clause.shelf.stock.shelf, bottle - 1, bottle + 1)


_NOUN, _NUMBER = "[GC]", "X?[9#u]"
GRAMMAR: list[tuple[str, Callable[[Clause], list[Statement]]]] = [
    (f"{_NOUN}[RT],?{_NOUN}|R{_NOUN},?{_NOUN}|{_NOUN},?{_NOUN}[TY]|{_NUMBER}CRG", _side_of),
    (f"{_NOUN}X?[9#]b?R{_NOUN}|{_NOUN}{_NOUN}X?[9#]b?T", _places_away),
    (f"{_NOUN}a?N(?:Xu)?{_NOUN}|N{_NOUN},?{_NOUN}|{_NOUN}&?(?:Xu)?{_NOUN}a?N|CNC>p", _next_to),
    ("[9#]?CN", _together),
    (f"{_NOUN}(?:K,?[9#]?C|CK|B#C)|CJ{_NOUN}|J{_NOUN},?C", _flanked),
    (f"(?:{_NUMBER}b?|b)BC|BC,?{_NUMBER}b?|CB{_NUMBER}b", _gap),
    ("GBC|CBG|CBC", _between),
    (f"{_NOUN}[au]?b?sb?>[au]?b?{_NOUN}", _larger),
    ("C[au]?b?s>A?b?N", _peak),
]
