"""Sorting a stretch of an array in place. Numba's own sort is slower to compile and to run."""

from solvers.compte.kernels.jit import Ints, helper, inline

RADIX = 256
FEW = 64


@helper
def sort(values: Ints, start: int, end: int) -> None:
    """Sort positive values. As much room again after `end`, plus RADIX, is overwritten."""
    if end - start <= FEW:
        _insertion_sort(values, start, end)
        return
    count = end - start
    stretch, spare, tally = values[start:end], values[end : end + count], values[end + count :]
    largest = 0
    for value in stretch:
        largest = max(largest, value)
    for shift in range(0, largest.bit_length(), 16):
        _sort_by_byte(stretch, spare, tally, shift)
        _sort_by_byte(spare, stretch, tally, shift + 8)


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
def _sort_by_byte(source: Ints, destination: Ints, tally: Ints, shift: int) -> None:
    for byte in range(RADIX):
        tally[byte] = 0
    for value in source:
        tally[(value >> shift) % RADIX] += 1
    place = 0
    for byte in range(RADIX):
        tally[byte], place = place, place + tally[byte]
    for value in source:
        byte = (value >> shift) % RADIX
        destination[tally[byte]] = value
        tally[byte] += 1
