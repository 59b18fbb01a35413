"""Finds every arrangement that fits the clues, testing all arrangements at once.

Number the arrangements of a stock (420 for the classic, at most 33,264). A set of them is then one
big integer, with a bit for each. From the sets "bottle b holds content c", `&`, `|` and `~` build
the set that a clue allows, and the solutions are the intersection of those sets.
"""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache, reduce
from operator import and_, or_

from solvers.potions.clues import Clue
from solvers.potions.constraints import Constraint, CountConstraint, Forbids, Requires
from solvers.potions.riddle import Riddle
from solvers.potions.shelf import CONTENTS, Arrangement, Bottles, Content, Fact, Stock

Arrangements = int
Columns = dict[tuple[int, Content], Arrangements]  # Those in which this bottle holds this content.


def solve(riddle: Riddle) -> list[Arrangement]:
    """Return every arrangement of the stock that fits all the clues."""
    fits = fitting(riddle.stock, riddle.clues)
    return [_arrangement(riddle.stock, member) for member in _members(fits)]


def fitting(stock: Stock, clues: Iterable[Clue]) -> Arrangements:
    """Return the set of arrangements that fit all these clues."""
    return reduce(and_, (allowed_by(stock, clue) for clue in clues), _everything(stock))


def certain(stock: Stock, fits: Arrangements) -> list[Fact]:
    """Return the facts that are true of every one of these arrangements."""
    return [
        Fact(bottle, content, bool(shared))
        for (bottle, content), column in _columns(stock).items()
        if (shared := fits & column) in (0, fits)
    ]


def agreeing(stock: Stock, facts: Iterable[Fact]) -> Arrangements:
    """Return the set of arrangements of which all these facts are true."""
    columns = _columns(stock)
    each = (columns[b, content] if holds else ~columns[b, content] for b, content, holds in facts)
    return reduce(and_, each, _everything(stock))


def fewest_that_clash(riddle: Riddle) -> tuple[int, ...]:
    """Return the numbers of a smallest set of clues that nothing fits, or () if there is none."""
    allowed = {n: allowed_by(riddle.stock, clue) for n, clue in enumerate(riddle.clues, 1)}

    def clash(left: Arrangements, unused: list[int], room: int) -> tuple[int, ...] | None:
        if not left or not room:
            return None if left else ()
        # One of the clues must rule out this arrangement, so only those need trying.
        survivor = left & -left
        for number in [each for each in unused if not allowed[each] & survivor]:
            unused = [each for each in unused if each != number]
            if (rest := clash(left & allowed[number], unused, room - 1)) is not None:
                return number, *rest
        return None

    if fitting(riddle.stock, riddle.clues):
        return ()
    tries = (clash(_everything(riddle.stock), list(allowed), room) for room in allowed)
    return tuple(sorted(next(filter(None, tries))))


@lru_cache(maxsize=2048)
def allowed_by(stock: Stock, clue: Clue) -> Arrangements:
    """Return the set of arrangements that fit one clue."""
    meeting = (_meeting(stock, constraint) for constraint in clue.constraints(stock.shelf))
    return reduce(and_, meeting, _everything(stock))


def _meeting(stock: Stock, constraint: Constraint) -> Arrangements:
    columns = _columns(stock)

    def any_of(bottles: Bottles, content: Content) -> Arrangements:
        return reduce(or_, (columns[bottle, content] for bottle in bottles), 0)

    match constraint:
        case Requires(bottle, content, partners, other):
            return ~columns[bottle, content] | any_of(partners, other)
        case Forbids(bottle, content, rivals, other):
            return ~(columns[bottle, content] & any_of(rivals, other))
        case CountConstraint(bottles, content, total, bound):
            enough, too_many = _reaching(total, (columns[bottle, content] for bottle in bottles))
            return {"exactly": enough & ~too_many, "least": enough, "most": ~too_many}[bound]


def _reaching(total: int, sets: Iterable[Arrangements]) -> tuple[Arrangements, Arrangements]:
    """Return the arrangements that are in at least `total` of the sets, and those in more."""
    at_least = [~0] + [0] * (total + 1)
    for members in sets:
        for count in range(total + 1, 0, -1):
            at_least[count] |= at_least[count - 1] & members
    return at_least[total], at_least[total + 1]


@cache
def _everything(stock: Stock) -> Arrangements:
    return reduce(or_, (_columns(stock)[1, content] for content in CONTENTS))


@cache
def _columns(stock: Stock) -> Columns:
    _, columns = _tabulate(tuple(stock.of(content) for content in CONTENTS))
    return columns


@cache
def _tabulate(counts: tuple[int, ...]) -> tuple[int, Columns]:
    """Return how many arrangements hold these counts of each content, and their columns.

    The rows come in one block for each content of the last bottle. Within a block, the other
    bottles are the rows of a smaller stock, whose columns only need shifting into place.
    """
    last, rows = sum(counts), 0
    columns: Columns = {(bottle, c): 0 for bottle in range(1, last + 1) for c in CONTENTS}
    for index, content in enumerate(CONTENTS):
        if counts[index]:
            block, inner = _tabulate((*counts[:index], counts[index] - 1, *counts[index + 1 :]))
            for key, column in inner.items():
                columns[key] |= column << rows
            columns[last, content] = ((1 << block) - 1) << rows
            rows += block
    return max(rows, 1), columns


def _members(arrangements: Arrangements) -> Iterator[Arrangements]:
    while arrangements:
        lowest = arrangements & -arrangements
        yield lowest
        arrangements ^= lowest


def _arrangement(stock: Stock, member: Arrangements) -> Arrangement:
    return tuple(content for (_, content), column in _columns(stock).items() if column & member)
