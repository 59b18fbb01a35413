"""A radix sort in place. Numba's own sort is slower to compile and to run."""

from solvers.compte.kernels.jit import Ints, helper, inline

RADIX = 256
FEW = 64


@helper
def sort(values: Ints, start: int, end: int) -> None:
    """Sort positive values in place, using as much room again after `end`, plus RADIX."""
    count = end - start
    if count <= FEW:
        _insertion_sort(values, start, end)
        return
    largest = 0
    for index in range(start, end):
        largest = max(largest, values[index])
    for shift in range(0, largest.bit_length(), 16):
        _sort_by_byte(values, start, end, count, shift)
        _sort_by_byte(values, end, start, count, shift + 8)


@inline
def _insertion_sort(values: Ints, start: int, end: int) -> None:
    for index in range(start + 1, end):
        value = values[index]
        place = index
        while place > start and values[place - 1] > value:
            values[place] = values[place - 1]
            place -= 1
        values[place] = value


@helper
def _sort_by_byte(values: Ints, source: int, destination: int, count: int, shift: int) -> None:
    """Move `count` values from one place to the other. A tally of each byte lies after both."""
    tallies = max(source, destination) + count
    for tally in range(tallies, tallies + RADIX):
        values[tally] = 0
    for index in range(source, source + count):
        values[tallies + (values[index] >> shift) % RADIX] += 1
    place = destination
    for tally in range(tallies, tallies + RADIX):
        values[tally], place = place, place + values[tally]
    for index in range(source, source + count):
        value = values[index]
        tally = tallies + (value >> shift) % RADIX
        place = values[tally]
        values[place], values[tally] = value, place + 1
