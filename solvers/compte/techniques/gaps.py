"""Closes the gap between a starting point and the goal: large tiles first, then the others."""

from math import fabs

from solvers.compte.canonical_form import PRODUCT, TILE
from solvers.compte.player_model.shapes import Term, is_large
from solvers.compte.rules import Number
from solvers.compte.techniques.arrangement import adjusted, arranged, summed, total
from solvers.compte.techniques.method_tree import Piece
from solvers.compte.techniques.plans import Adjust

SMALL_GAP, WIDE_GAP = 15, 50
_LEFT_AT_MOST = 0.75  # of the gap, for a large tile to count as getting nearer


def large_first(
    start: Number, rest: list[Term], shift: Number = 0
) -> tuple[list[Term], list[Term]]:
    """Return the large tiles and the other terms apart, if the large ones narrow a wide gap.

    `start` is what the terms are added to, of which a split has brought `shift`.
    """
    large = [term for term in rest if term[1].kind == TILE and is_large(term[1].value)]
    small = [term for term in rest if term not in large]
    gap, left = fabs(total(rest) + shift), fabs(total(small) + shift)
    is_nearer = 0 < left < _LEFT_AT_MOST * gap and gap > SMALL_GAP
    is_worth_it = is_nearer and (total(small) or not small)
    return (large, small) if is_worth_it and start + total(large) > max(shift, 0) else ([], rest)


def is_round_product(term: Term) -> bool:
    """Return whether a term is a second product that is too wide to adjust with: 50 × 4."""
    _, form = term
    return form.kind == PRODUCT and is_large(form.value) and form.value > 2 * WIDE_GAP


def with_tiles(piece: Piece, some: list[Term]) -> Piece:
    for sign, term in some:
        piece = adjusted(piece, sign, [arranged(term)])
    return piece


def closed(start: Piece, rest: list[Term]) -> tuple[Piece, Adjust]:
    """Close a gap tile by tile if they all go the same way, and otherwise make it first."""
    gap = total(rest)
    is_plain = all(term.kind == TILE and sign * gap > 0 for sign, term in rest)
    pieces = tuple(arranged(term) for _, term in rest) if is_plain else (summed(rest),)
    return adjusted(start, gap, pieces), Adjust(int(gap), pieces)
