"""The compiled search. Importing `engine`, its only entry point, loads Numba and every kernel.

The search meets in the middle. Going forwards, `tables` lists every value that each small subset
of the tiles can make. Going backwards, `nearest` asks of a larger subset: if one side of the last
step is this known value, what must the other side be? It repeats the question until the other
side is small enough to look up. Fractions and points are left to `python_search`.

    subsets       which subsets there are, and how each splits in two
    tables        the values of a subset
    sieves        a bit filter for each table, which rules most values out
    moves         one step, forwards and backwards
    reconstruct   how a value in a table was made
    nearest       the closest, shortest, easiest method
    reachable     every target at once
    jit, pointers, clock, radix_sort    tools
"""
