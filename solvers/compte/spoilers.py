"""Detects a request for help that would give away the answer to a secret draw."""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction

from solvers.compte.canonical_form import SUM, TILE, CanonicalForm
from solvers.compte.expression import signature
from solvers.compte.player_model.shapes import tiles_of
from solvers.compte.rules import OPS, TILES_IN_A_DRAW, Draw, Number, Solution, calculate

NEAR = 10  # Any further from the target scores nothing.


def gives_away(
    tiles: Sequence[int], target: int | None, secret: Draw, methods: Sequence[Solution] = ()
) -> bool:
    """Return whether solving these tiles, or showing these methods, would reveal the secret."""
    drawn = Counter(secret.tiles)
    missing, extra = (drawn - Counter(tiles)).total(), Counter(tiles) - drawn
    most_missing = 1 if len(secret.tiles) >= TILES_IN_A_DRAW else 0
    if missing > most_missing:
        return False
    if not missing and extra.total() <= 1:
        return True
    if target is None:
        return False
    # 669000 with a tile 1000 is only 669 in disguise.
    undone = (calculate(max(target, n), op, min(target, n)) for n in extra for op in OPS)
    if any(abs(aim - secret.target) <= NEAR for aim in (target, *undone) if aim):
        return True
    # Five tiles of six come near a given number too often for it to mean anything.
    near = 0 if missing else NEAR
    return bool(extra) and any(
        abs(value - secret.target) <= near and used <= drawn
        for method in methods
        if method.steps
        for value, used in _parts(signature(method.steps, tiles))
    )


def is_nearly(tiles: Sequence[int], target: int | None, secret: Draw) -> bool:
    """Return whether these are all the secret's tiles, or more, with a target near its own."""
    is_near = target is None or abs(target - secret.target) <= NEAR
    return is_near and Counter(secret.tiles) <= Counter(tiles)


def _parts(form: CanonicalForm) -> Iterator[tuple[Fraction, Counter[Number]]]:
    """Yield the value and tiles of each group of terms that a reader could copy from a method."""
    if form.kind == TILE:
        return
    groups = [(Fraction(form.kind != SUM), Counter[Number]())]
    for sign, terms in ((1, form.direct), (-1, form.inverse)):
        for term in terms:
            yield from _parts(term)
            value, tiles = Fraction(term.value), Counter(tiles_of(term))
            groups += [
                (total + sign * value if form.kind == SUM else total * value**sign, used + tiles)
                for total, used in groups
            ]
    yield from ((abs(total), used) for total, used in groups if total.denominator == 1)
