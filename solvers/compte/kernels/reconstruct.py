"""Reconstructs the steps that make a value, since the tables hold only values."""

from solvers.compte.kernels.clock import spend
from solvers.compte.kernels.jit import Ints, helper, inline, kernel
from solvers.compte.kernels.moves import (
    MOVES,
    TOO_LARGE,
    as_step,
    move_effort,
    partners,
    take_first,
)
from solvers.compte.kernels.subsets import sides, splits_of
from solvers.compte.kernels.tables import (
    Tables,
    entries_of,
    first_from,
    length_of,
    may_make,
    moves_to,
)


@helper
def easiest_last_step(tables: Tables, subset: int, entry: int) -> tuple[int, int, int, int]:
    """Return the last step of the easiest way to an entry: (split, move, known, partner).

    `known` and `partner` are entries. The effort of the whole way is left in `tables.efforts`.
    """
    values, efforts = tables.values, tables.efforts
    least, last_step = TOO_LARGE, (0, 0, 0, 0)
    for split in splits_of(tables.subsets, subset):
        part, rest = sides(tables.subsets, split)
        spend(tables.clock, MOVES * length_of(tables, part))
        for known in entries_of(tables, part):
            moves = moves_to(tables, values[entry], values[known], rest)
            while moves:
                move, moves = take_first(moves)
                low, high = partners(move, values[known], values[entry], values[entry])
                if not may_make(tables, rest, low, high):
                    continue
                partner = first_from(tables, rest, low)
                if not efforts[known]:
                    easiest_last_step(tables, part, known)
                if not efforts[partner]:
                    easiest_last_step(tables, rest, partner)
                effort = move_effort(move, values[known], low) + efforts[known] + efforts[partner]
                if effort < least:
                    least, last_step = effort, (split, move, known, partner)
    efforts[entry] = least
    return last_step


@helper
def write_steps_to(tables: Tables, subset: int, entry: int, steps: Ints, count: int) -> int:
    """Add the easiest steps to an entry after the first `count` rows. Returns the new count."""
    if subset < tables.subsets.first_of_size[2]:
        return count
    split, move, known, partner = easiest_last_step(tables, subset, entry)
    part, rest = sides(tables.subsets, split)
    count = write_steps_to(tables, rest, partner, steps, count)
    count = write_steps_to(tables, part, known, steps, count)
    write_step(steps, count, move, tables.values[known], tables.values[partner])
    return count + 1


@inline
def write_step(steps: Ints, row: int, move: int, known: int, partner: int) -> int:
    """Fill a row with (left, op, right, result), and return the result."""
    left, op, right, result = as_step(move, known, partner)
    steps[row, 0], steps[row, 1], steps[row, 2], steps[row, 3] = left, op, right, result
    return result


@kernel
def list_last_steps(tables: Tables, subset: int, value: int, rows: Ints) -> int:
    """Count the steps that may end a way to the value, and write down those that fit.

    A row is (subset of the left operand, left, op, subset of the right operand, right).
    """
    count = 0
    for split in splits_of(tables.subsets, subset):
        part, rest = sides(tables.subsets, split)
        for entry in entries_of(tables, part):
            known = tables.values[entry]
            moves = moves_to(tables, value, known, rest)
            while moves:
                move, moves = take_first(moves)
                partner, high = partners(move, known, value, value)
                if not may_make(tables, rest, partner, high):
                    continue
                if count < len(rows):
                    left, op, right, _ = as_step(move, known, partner)
                    row = rows[count]
                    row[0], row[3] = (rest, part) if left == partner else (part, rest)
                    row[1], row[2], row[4] = left, op, right
                count += 1
    return count
