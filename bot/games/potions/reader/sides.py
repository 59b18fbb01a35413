"""The meanings of the clauses on what stands to the left or right of what.

A function that takes only a clause is named after its rule.
"""

from itertools import product

from bot.games.potions.reader.claims import (
    Clause,
    Remark,
    Statement,
    apart,
    doubt_if,
    in_region,
    located,
    one_bottle,
    require_at_least_one,
)
from bot.games.potions.reader.nouns import Contents, Group, Noun, UnreadableError, bottle_count
from solvers.potions import clues
from solvers.potions.shelf import (
    CONTENTS,
    POTIONS,
    Content,
    Side,
    beyond,
    within,
)

OTHER_SIDE: dict[Side, Side] = {"left": "right", "right": "left"}


def side_of(clause: Clause) -> list[Statement]:
    (side,), (first, second) = clause.values("SIDE_OF", "WHOSE_SIDE"), clause.nouns
    if "right" in clause.values("FROM_SIDE"):  # `Before` would then mean the other side.
        raise UnreadableError
    opens_with_the_side = clause.values("SIDE_OF", "BOTTLES", "CONTENTS")[0] == side
    if opens_with_the_side:
        return _on_one_side(clause, second, first, side, is_about_second=True)
    return _on_one_side(clause, first, second, side, is_about_second=False)


def has_to_its_side(clause: Clause) -> list[Statement]:
    (side,), (owner, beside) = clause.values("ITS_SIDE", "FROM_SIDE"), clause.nouns
    if clause.numbers:
        require_at_least_one(clause)
        clause = clause.without("ONE")
    if not clause.denies and any(each.is_either for each in clause.stuffs):
        return _has_one_of(clause, owner, beside, side)
    return _on_one_side(clause, beside, owner, side, is_about_second=True)


def _has_one_of(clause: Clause, owner: Noun, beside: Noun, side: Side) -> list[Statement]:
    """Read `wine has poison or a potion on its left` as: it has a neighbour, and no other one."""
    if isinstance(owner, Group) or isinstance(beside, Group) or clause.has("SOMEWHERE"):
        raise UnreadableError
    content, end = owner.only, 1 if side == "left" else clause.shelf.bottles
    others = (each for each in CONTENTS if each not in beside.contents)
    never = (clues.NeverNeighbour(content, each, side) for each in others if each != content)
    is_kept_apart = content not in (*beside.contents, *POTIONS)
    unlike = [apart(content, content)] if is_kept_apart else []
    return [
        clues.NoneOf((end,), content),
        *never,
        *unlike,
        *doubt_if(not clause.has("IMMEDIATELY")),
    ]


def _on_one_side(
    clause: Clause, first: Noun, second: Noun, side: Side, is_about_second: bool
) -> list[Statement]:
    """Return the clues saying that the first thing stands on that side of the second."""
    if any(stuff.size for stuff in clause.stuffs):
        raise UnreadableError
    is_just = "BOUND" in clause.kinds and not clause.numbers and clause.bound == "exactly"
    is_said = clause.has("IMMEDIATELY", "SOMEWHERE")
    is_adjacent = clause.has("IMMEDIATELY") or (
        not (is_said or is_just or clause.numbers) and _implies_adjacent(clause, is_about_second)
    )
    doubt = doubt_if(not (is_said or clause.numbers))
    if isinstance(first, Group):
        first, second, side = second, first, OTHER_SIDE[side]
    if not isinstance(first, Contents):
        raise UnreadableError
    if isinstance(second, Group):
        bottle, row = one_bottle(second), clause.shelf.stock.shelf
        region = beyond(row, bottle, side)
        region = within(region, bottle - 1, bottle + 1) if is_adjacent else region
        return [*in_region(clause, first, region), *doubt]
    if clause.numbers:
        require_at_least_one(clause)
        clause, first = clause.without("ONE").without("FIGURE"), first._replace(amount="some")
        doubt = doubt_if(not is_said)
    if clause.denies:
        pairs = product(first.contents, second.contents)
        return [*(_never_to_the_side(a, b, side, is_adjacent) for a, b in pairs), *doubt]
    return [*_to_the_side(clause, first, second, side, is_adjacent, is_about_second), *doubt]


def places_away(clause: Clause) -> list[Statement]:
    (side,), (first, second) = clause.values("SIDE_OF", "ITS_SIDE"), clause.nouns
    (places,), stock = clause.numbers, clause.shelf.stock
    if "ITS_SIDE" in clause.kinds:
        first, second = second, first
    # `Wine is in two bottles to the right` counts them.
    may_count = isinstance(first, Contents) and bottle_count(first, clause.shelf) > 1
    if (may_count and "place" not in clause.values("BOTTLE")) or clause.bound != "exactly":
        raise UnreadableError
    if isinstance(first, Group):
        first, second, side = second, first, OTHER_SIDE[side]
    if not isinstance(first, Contents) or not places or any(each.size for each in clause.stuffs):
        raise UnreadableError
    if isinstance(second, Group):
        bottle = one_bottle(second) + (places if side == "right" else -places)
        return located(clause, first, Group(within(stock.shelf, bottle)))
    clause.must_affirm()
    if {first.only, second.only} != set(POTIONS) or places >= clause.shelf.bottles:
        raise UnreadableError
    left, right = (first, second) if side == "left" else (second, first)
    return [clues.Gap(places - 1), clues.Before(left.only, right.only)]


def _implies_adjacent(clause: Clause, is_about_second: bool) -> bool:
    """Return whether a clause means "immediately next to" when it does not say.

    `Wine has poison on its left` does, and `A is left of B` does not.
    """
    if is_about_second or "WHOSE_SIDE" in clause.kinds:
        return True
    if clause.groups or clause.stuffs[0].amount == "every":
        return False
    stock = clause.shelf.stock
    are_many = all(stock.of(stuff.contents[0]) > 1 for stuff in clause.stuffs)
    return are_many or clause.has("ALWAYS") or (clause.has("THERE_IS") and not clause.denies)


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
    amounts = {first.amount, second.amount}
    is_partial = about_second or clause.has("THERE_IS") or bool(amounts & {"some", "one"})
    if first.amount == "every" and (about_second or second.amount == "every") and not is_adjacent:
        is_partial = False  # `The back potion has all the wine to its left`.
    if not (is_adjacent or is_partial):
        left, right = (first, second) if side == "left" else (second, first)
        return [clues.Before(a, b) for a, b in product(left.contents, right.contents)]
    kind = clues.Neighbour if is_adjacent else clues.Somewhere
    each_first, doubt = (False, []) if about_second else is_about_each_first(clause, first, second)
    if each_first:
        return [kind(first.only, second.only, OTHER_SIDE[side]), *doubt]
    return [kind(second.only, first.only, side), *doubt]


def is_about_each_first(
    clause: Clause, first: Contents, second: Contents
) -> tuple[bool, list[Statement]]:
    """Return whether every first has a second, rather than the reverse, and any doubt about it.

    If the clause does not say, it is about the scarcer content.
    """
    if first.amount == "every":
        return True, []
    if second.amount == "every" or clause.has("THERE_IS"):
        return False, []
    counts = [clause.shelf.stock.of(stuff.only) for stuff in (first, second)]
    if first.amount and counts[0] > 1:  # `A poison is next to a wine` may be about just one.
        return (False, []) if counts[1] == 1 else (counts[0] < counts[1], [Remark.DOUBT])
    if second.amount:
        return True, []
    return counts[0] <= counts[1], doubt_if(min(counts) > 1)
