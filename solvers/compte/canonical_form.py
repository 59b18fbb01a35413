"""The canonical form that tells when two expressions are the same, or one has a useless part."""

from collections.abc import Iterable
from math import prod
from typing import NamedTuple

from solvers.compte.rules import Number, Op

TILE, SUM, PRODUCT = range(3)


class CanonicalForm(NamedTuple):
    """An expression with its sums and products flattened and sorted."""

    value: Number
    kind: int = TILE
    direct: tuple["CanonicalForm", ...] = ()  # What is added, or multiplied by.
    inverse: tuple["CanonicalForm", ...] = ()  # What is subtracted, or divided by.


def join(left: CanonicalForm, op: Op, right: CanonicalForm, result: Number) -> CanonicalForm:
    """Return the form of `left op right`."""
    kind = SUM if op in "+-" else PRODUCT
    direct, inverse = _terms(left, kind)
    more_direct, more_inverse = _terms(right, kind)
    if op in "-/":
        more_direct, more_inverse = more_inverse, more_direct
    direct, inverse = tuple(sorted(direct + more_direct)), tuple(sorted(inverse + more_inverse))
    # The step 5 ÷ 5 = 1 does not say which 5 is on top.
    if kind == PRODUCT and result == 1 and direct < inverse:
        direct, inverse = inverse, direct
    return CanonicalForm(result, kind, direct, inverse)


def _terms(
    form: CanonicalForm, kind: int
) -> tuple[tuple[CanonicalForm, ...], tuple[CanonicalForm, ...]]:
    return (form.direct, form.inverse) if form.kind == kind else ((form,), ())


def has_useless_part(form: CanonicalForm) -> bool:
    """Return whether some terms of the outermost sum or product, but not all, cancel out."""
    if form.kind == SUM:
        return bool(form.inverse) and not _sums(form.direct).isdisjoint(_sums(form.inverse))
    if not form.inverse and form.direct[0].value > 1:  # They are sorted.
        return False
    if len(form.direct) > 1 and any(factor.value == 1 for factor in form.direct):
        return True
    # Something must be left on top, so 5 ÷ 5 and 1 ÷ 3 waste nothing.
    above = _products(form.direct) - {prod(factor.value for factor in form.direct)}
    return 1 in above or not _products(form.inverse).isdisjoint({1, *above})


def _sums(terms: Iterable[CanonicalForm]) -> set[Number]:
    sums: set[Number] = set()
    for term in terms:
        sums |= {term.value, *(total + term.value for total in sums)}
    return sums


def _products(factors: Iterable[CanonicalForm]) -> set[Number]:
    products: set[Number] = set()
    for factor in factors:
        products |= {factor.value, *(total * factor.value for total in products)}
    return products
