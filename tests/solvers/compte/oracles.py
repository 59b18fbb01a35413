"""Slow, plain versions of what the solver does. They share no code with it."""

import ast
import operator
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, permutations, repeat
from math import prod

from hypothesis import strategies as st

ODD_TILES = st.one_of(st.integers(1, 10), st.sampled_from([1, 2, 25, 100, 999, 1000]))
ANY_TILES = st.one_of(ODD_TILES, st.integers(1, 1000))
TARGETS = st.one_of(st.integers(1, 60), st.integers(101, 999), st.integers(1, 999_999))


def results(left, right):
    """The legal (op, result) with the operands in this order."""
    yield "+", left + right
    yield "*", left * right
    if left > right:
        yield "-", left - right
    if left % right == 0:
        yield "/", left // right


def splits(tiles):
    """Both ways round."""
    return {
        (part, tuple(sorted((Counter(tiles) - Counter(part)).elements())))
        for size in range(1, len(tiles))
        for part in combinations(tiles, size)
    }


def fewest_tiles(tiles):
    """Every value that the tiles make, and with how few."""

    @cache
    def values(some):
        if len(some) == 1:
            return set(some)
        pairs = ((a, b) for one, other in splits(some) for a in values(one) for b in values(other))
        return {result for a, b in pairs for _, result in results(a, b)}

    fewest = {}
    for size in range(len(tiles), 0, -1):
        for some in combinations(sorted(tiles), size):
            fewest |= dict.fromkeys(values(some), size)
    return fewest


def best(target, tiles):
    """(distance, tiles used) of the best result."""
    return min((abs(value - target), size) for value, size in fewest_tiles(tiles).items())


def replay(solution, tiles):
    """Check that the steps are legal, larger operand first, and all lead to the value."""
    tiles, made = list(tiles), []
    for left, op, right, result in solution.steps:
        assert left >= right
        assert (op, result) in results(left, right)
        for operand in (left, right):
            (made if operand in made else tiles).remove(operand)
        made.append(result)
    assert made == [solution.value] if solution.steps else solution.value in tiles


def evaluate(expression):
    """The value of a written expression, or None if any step is illegal."""
    signs = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/"}

    def value(node):
        if isinstance(node, ast.Constant):
            return node.value
        left, right = value(node.left), value(node.right)
        return left and right and dict(results(left, right)).get(signs[type(node.op)])

    return value(ast.parse(expression.translate(str.maketrans("−×÷", "-*/")), mode="eval").body)


def forms(tiles):
    """Every flattened expression without a useless part, as (value, kind, ups, downs)."""

    @cache
    def of(some):
        if len(some) == 1:
            return {(some[0], "tile", (), ())}
        pairs = ((a, b) for one, other in splits(some) for a in of(one) for b in of(other))
        made = {_merge(a, op, b, value) for a, b in pairs for op, value in results(a[0], b[0])}
        return {form for form in made if not _is_wasteful(form)}

    sizes = range(1, len(tiles) + 1)
    return set().union(*(of(some) for n in sizes for some in combinations(sorted(tiles), n)))


def readings(steps, at_hand):
    """The forms that the steps can be read as, in any order."""
    if not steps:
        yield from at_hand
    for index, (left, op, right, result) in enumerate(steps):
        for i, j in permutations(range(len(at_hand)), 2):
            if (at_hand[i][0], at_hand[j][0]) == (left, right):
                rest = [form for k, form in enumerate(at_hand) if k not in (i, j)]
                made = _merge(at_hand[i], op, at_hand[j], result)
                yield from readings(steps[:index] + steps[index + 1 :], [*rest, made])


def _merge(left, op, right, value):
    kind = "sum" if op in "+-" else "product"
    a, b = (form[2:] if form[1] == kind else ((form,), ()) for form in (left, right))
    sides = [tuple(sorted(terms)) for terms in map(operator.add, a, b if op in "+*" else b[::-1])]
    return value, kind, *(sorted(sides) if (kind, value) == ("product", 1) else sides)


def _is_wasteful(form):
    _, kind, ups, downs = form
    total = sum if kind == "sum" else prod
    terms = [(term[0], True) for term in ups] + [(term[0], False) for term in downs]
    return any(
        total(value for value, up in group if up) == total(value for value, up in group if not up)
        for size in range(1, len(terms))
        for group in combinations(terms, size)
    )


def every_method(numbers, rules):
    """Each (value, sorted operations) that ends a method, by playing every legal game.

    A number comes with the operations behind it, which for a tile are none.
    """
    ends, seen = set(), set()

    def play(board):
        if board in seen:
            return
        seen.add(board)
        if len(board) == 1 or not rules.every_tile:
            ends.update((int(value), ops) for value, ops in board if value % 1 == 0)
        for i, j in permutations(range(len(board)), 2):
            (a, before), (b, more) = board[i], board[j]
            rest = [held for k, held in enumerate(board) if k not in (i, j)]
            for op, result in legal(a, b, rules):
                play(tuple(sorted([*rest, (result, "".join(sorted(before + more + op)))])))

    play(tuple(sorted(numbers)))
    return ends


def legal(left, right, rules):
    made = dict(results(left, right))
    if "/" in made or rules.fractions:
        made["/"] = left // right if "/" in made else Fraction(left) / right
    return [(op, result) for op, result in made.items() if op in rules.operators]


def mathador_points(ops):
    """Without the 5 for the target."""
    return 13 if sorted(ops) == sorted("+-*/") else sum(map({"-": 2, "/": 3}.get, ops, repeat(1)))


def replay_under(rules, solution, tiles):
    """Check that the steps are legal and lead to the value, from every tile if they must."""
    at_hand = list(tiles)
    for left, op, right, result in solution.steps:
        assert (op, result) in legal(left, right, rules)
        assert isinstance(result, int) == (result % 1 == 0)
        at_hand.remove(left)
        at_hand.remove(right)
        at_hand.append(result)
    assert type(solution.value) is int
    assert at_hand[-1] == solution.value if solution.steps else solution.value in tiles
    assert len(at_hand) == 1 or not rules.every_tile
