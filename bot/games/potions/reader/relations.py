"""The meanings of the clauses on what stands next to or between what, or on which is larger.

Each public function is named after its rule.
"""

from itertools import product

from bot.games.potions.reader.claims import (
    Clause,
    Remark,
    Statement,
    apart,
    count_in,
    doubt_if,
    in_region,
    one_bottle,
    require_at_least_one,
)
from bot.games.potions.reader.nouns import (
    Contents,
    Group,
    Noun,
    UnreadableError,
    bottle_count,
    heights_in,
)
from bot.games.potions.reader.sides import OTHER_SIDE, is_about_each_first
from solvers.potions import clues, size_clues
from solvers.potions.shelf import (
    POTIONS,
    Bottles,
    Size,
    beyond,
    beyond_in_size,
    within,
)

_OTHER_SIZE: dict[Size, Size] = {"large": "small", "small": "large"}


def next_to(clause: Clause) -> list[Statement]:
    first, second = clause.nouns
    if isinstance(first, Contents) and isinstance(second, Contents) and not clause.denies:
        is_said = clause.values("NEXT_TO", "CONTENTS")[0] is None or clause.numbers or second.size
        if "AND" in clause.kinds:
            return [*_beside(clause, first, second), *doubt_if(not _are_the_potions(first, second))]
        if not is_said:
            each_first, doubt = is_about_each_first(clause, first, second)
            return [*_beside(clause, *(first, second)[:: 1 if each_first else -1]), *doubt]
    return _beside(clause, first, second)


def has_next_to_it(clause: Clause) -> list[Statement]:
    first, second = clause.nouns
    if "BOUND" not in clause.kinds:
        clause = clause.without("ONE")
        if clause.values("FLANKED") == ["both"] or clause.kinds[-1] == "FLANKED":
            raise UnreadableError  # `A poison on each side`.
    return _beside(clause, first, second)


def _beside(clause: Clause, subject: Noun, partner: Noun) -> list[Statement]:
    """Return the clues saying that each subject has the partner next to it, or never has."""
    if isinstance(subject, Group):
        subject, partner = partner, subject
    if not isinstance(subject, Contents):
        raise UnreadableError
    if isinstance(partner, Group):
        return in_region(clause, subject, _around(clause, partner))
    if subject.size:
        raise UnreadableError
    if clause.denies:
        if partner.size or clause.numbers:
            raise UnreadableError
        return [apart(*pair) for pair in product(subject.contents, partner.contents)]
    if clause.numbers:
        require_at_least_one(clause)
    if partner.size:
        heights = heights_in(clause.shelf)
        return [size_clues.BesideSize(subject.only, partner.only, partner.size, heights)]
    if _are_the_potions(subject, partner):
        return [clues.Gap(0)]
    return [clues.Beside(each, partner.only) for each in subject.contents]


def _are_the_potions(*nouns: Contents) -> bool:
    return sorted(content for noun in nouns for content in noun.contents) == sorted(POTIONS)


def together(clause: Clause) -> list[Statement]:
    (stuff,), stock = clause.stuffs, clause.shelf.stock
    if clause.numbers not in ([], [2]) or stuff.size:
        raise UnreadableError
    if stuff.contents == POTIONS:
        return [apart(*POTIONS) if clause.denies else clues.Gap(0)]
    count = stock.of(stuff.only)
    if clause.denies:
        # That three are not all in a row does not keep every two of them apart.
        if count > 2 and not clause.numbers and (clause.has("IN_A_ROW") or stuff.amount == "every"):
            raise UnreadableError
        return [apart(stuff.only, stuff.only)]
    # Up to three are all in a row as soon as each is next to another.
    if count not in (2, 3) or clause.numbers not in ([], [count]):
        raise UnreadableError
    return [clues.Beside(stuff.only, stuff.only)]


def flanked(clause: Clause) -> list[Statement]:
    middle, flank = clause.nouns
    return _on_both_sides(clause, middle, flank)


def both_sides_of(clause: Clause) -> list[Statement]:
    is_flank_first = "CONTENTS" in clause.kinds[: clause.kinds.index("BOTH_SIDES_OF")]
    middle, flank = clause.nouns[:: -1 if is_flank_first else 1]
    return _on_both_sides(clause, middle, flank)


def _on_both_sides(clause: Clause, middle: Noun, flank: Noun) -> list[Statement]:
    if not isinstance(flank, Contents) or flank.size or clause.numbers not in ([], [2]):
        raise UnreadableError
    is_either_side = "either" in clause.values("FLANKED", "BOTH_SIDES_OF") or clause.has("NOR")
    if clause.denies and is_either_side and not clause.numbers:
        return _beside(clause, middle, flank)
    clause.must_affirm()
    if flank.contents == POTIONS and not clause.has("SOMEWHERE"):
        return _touching_both_potions(clause, middle)
    if flank.is_harmless:
        return _beside(clause.denied(True), middle, Contents(("poison",)))
    if clause.has("SOMEWHERE"):
        return _somewhere_between(clause, middle, flank)
    doubt = doubt_if("BETWEEN" in clause.kinds and not clause.has("IMMEDIATELY"))
    if isinstance(middle, Contents):
        return [clues.Flanked(middle.only, flank.only), *doubt]
    return [clues.OneOf(_around(clause, middle), (flank.only,)), *doubt]


def _touching_both_potions(clause: Clause, middle: Noun) -> list[Statement]:
    if isinstance(middle, Group):
        return [clues.OneOf(_around(clause, middle), POTIONS), clues.Between(middle.bottles)]
    if clause.shelf.stock.of(middle.only) > 1:
        raise UnreadableError
    return [clues.Beside(middle.only, each) for each in POTIONS]


def _somewhere_between(clause: Clause, middle: Noun, flank: Contents) -> list[Statement]:
    """Read `between the poisons` as saying that there is one on each side, however far."""
    shelf = clause.shelf
    clause.must_affirm()
    if any(stuff.size for stuff in clause.stuffs) or shelf.stock.of(flank.only) < 2:
        raise UnreadableError
    doubt = doubt_if(not clause.has("SOMEWHERE"))
    if isinstance(middle, Contents):
        if middle.amount in ("some", "one") and bottle_count(middle, shelf) > 1:
            raise UnreadableError
        pairs = product(middle.contents, OTHER_SIDE)
        return [*(clues.Somewhere(each, flank.only, side) for each, side in pairs), *doubt]
    sides = (Group(beyond(shelf.stock.shelf, one_bottle(middle), side)) for side in OTHER_SIDE)
    return [*(count_in(shelf, each, flank.only, 1, "least") for each in sides), *doubt]


def gap(clause: Clause) -> list[Statement]:
    (count,) = clause.numbers or [0]
    is_exact = clause.bound == "exactly" and clause.denies != bool(clause.numbers)
    if not _are_the_potions(*clause.stuffs) or not is_exact or count > clause.shelf.bottles - 2:
        raise UnreadableError
    if not (clause.numbers or clause.has("BOTTLE")):
        raise UnreadableError
    return [clues.Gap(count)]


def distance(clause: Clause) -> list[Statement]:
    """Read `two places apart` as leaving one bottle between them."""
    (places,), shelf = clause.numbers, clause.shelf
    if clause.bound != "exactly" or not 0 < places < shelf.bottles:
        raise UnreadableError
    match clause.groups, clause.stuffs:
        case [group], [stuff]:
            steps = (one_bottle(group) + each for each in (-places, places))
            uncounted = clause.without("NUMBER").without("FIGURE")
            return [*in_region(uncounted, stuff, within(shelf.stock.shelf, *steps)), Remark.DOUBT]
        case [], stuffs if _are_the_potions(*stuffs):
            clause.must_affirm()
            return [clues.Gap(places - 1), Remark.DOUBT]
    raise UnreadableError


def between(clause: Clause) -> list[Statement]:
    middle, outer = clause.nouns[:: -1 if clause.kinds[0] == "BETWEEN" else 1]
    if isinstance(outer, Group):
        if len(outer.bottles) != 2:
            raise UnreadableError
        return in_region(clause, middle, tuple(range(min(outer.bottles) + 1, max(outer.bottles))))
    if outer.contents != POTIONS:
        is_anywhere = clause.values("BETWEEN") == ["those"] and not clause.has("IMMEDIATELY")
        return (_somewhere_between if is_anywhere else _on_both_sides)(clause, middle, outer)
    clause.must_affirm()
    if clause.has("IMMEDIATELY"):
        return _touching_both_potions(clause, middle)
    if not isinstance(middle, Group) or middle.choice != "all":
        raise UnreadableError
    return [clues.Between((bottle,), by_size=middle.by_size) for bottle in middle.bottles]


def between_two(clause: Clause) -> list[Statement]:
    """Read `between a wine and a poison` as next to one of each."""
    clause.must_affirm()
    middle, *flanks = clause.nouns
    contents = [each.only for each in flanks if isinstance(each, Contents) and not each.size]
    is_anywhere = clause.has("SOMEWHERE") or clause.values("BETWEEN") == ["those"]
    if len(set(contents)) != 2 or is_anywhere:
        raise UnreadableError
    doubt = doubt_if(clause.has("BETWEEN") and not clause.has("IMMEDIATELY"))
    if isinstance(middle, Contents):
        return [*(clues.Beside(middle.only, each) for each in contents), *doubt]
    around = Group(_around(clause, middle))
    return [*(count_in(clause.shelf, around, each, 1) for each in contents), *doubt]


def compared(clause: Clause) -> list[Statement]:
    (size,), (first, second) = clause.values("COMPARED"), clause.nouns
    heights, stock = heights_in(clause.shelf), clause.shelf.stock
    clause = clause.without("ONE")
    if isinstance(first, Group):
        first, second, size = second, first, _OTHER_SIZE[size]
    if not isinstance(first, Contents):
        raise UnreadableError
    if isinstance(second, Group):
        return in_region(clause, first, beyond_in_size(heights, one_bottle(second), size))
    if any(each.amount in ("some", "one") and stock.of(each.only) > 1 for each in clause.stuffs):
        raise UnreadableError
    small, large = (first, second) if (size == "small") != clause.denies else (second, first)
    return [size_clues.Smaller(*pair, heights) for pair in product(small.contents, large.contents)]


def peak(clause: Clause) -> list[Statement]:
    clause.must_affirm()
    (stuff,), (size,) = clause.stuffs, clause.values("COMPARED")
    return [size_clues.Peak.of(heights_in(clause.shelf), stuff.only, size)]


def _around(clause: Clause, group: Group) -> Bottles:
    bottle = one_bottle(group)
    return within(clause.shelf.stock.shelf, bottle - 1, bottle + 1)
