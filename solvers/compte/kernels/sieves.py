"""A sieve holds a set of values modulo SMALL, a bit for each, so it can only rule a value out.

Sieves lie end to end in one array, and each is known by the place of its first word.
"""

from solvers.compte.kernels.jit import Ints, inline, trailing_zeros

WORDS = 64
SMALL = 64 * WORDS
# The first sieve has every bit set. It stands in for those that are not made yet.
FULL = 0


@inline
def fill(sieves: Ints, sieve: int, bits: int) -> None:
    for word in range(WORDS):
        sieves[sieve + word] = bits


@inline
def mark(sieves: Ints, sieve: int, value: int, wanted: bool) -> None:
    """Add a value to a sieve, if it is `wanted`."""
    # No branch on `wanted`: the processor cannot guess which divisions are exact.
    sieves[_word(sieve, value)] |= wanted << (value & 63)


@inline
def bit(sieves: Ints, sieve: int, value: int) -> int:
    """Return 1 if the sieve may hold the value, and 0 if it does not."""
    word: int = sieves[_word(sieve, value)]
    return word >> (value & 63) & 1


@inline
def rules_out(sieves: Ints, sieve: int, low: int, high: int) -> bool:
    """Return True if no value lies in low..high. A window across two words gives False."""
    bits = sieves[_word(sieve, low)] >> (low & 63)
    return low >> 6 == high >> 6 and trailing_zeros(bits) > high - low


@inline
def list_marked(sieves: Ints, sieve: int, largest: int, values: Ints, end: int) -> int:
    """Write the marked values in order from `end` on, and return the new end."""
    for word in range(min(largest // 64 + 1, WORDS)):
        bits = sieves[sieve + word]
        while bits:
            values[end] = 64 * word + trailing_zeros(bits)
            end += 1
            bits &= bits - 1
    return end


@inline
def _word(sieve: int, value: int) -> int:
    return sieve + ((value >> 6) & (WORDS - 1))
