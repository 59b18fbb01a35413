"""A method read as one expression: how to write it, and when two are the same."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeAlias

from solvers.compte.rules import SIGNS, Op, Solution, Step

_PRECEDENCE: dict[Op, int] = {"+": 1, "-": 1, "*": 2, "/": 2}
TILE, SUM, PRODUCT = range(3)


class _Branch(NamedTuple):
    left: "_Tree"
    op: Op
    right: "_Tree"
    result: int


_Tree: TypeAlias = _Branch | int


class Form(NamedTuple):
    """An expression with its sums and products flattened and sorted."""

    value: int
    kind: int = TILE
    direct: tuple["Form", ...] = ()  # What is added, or multiplied by.
    inverse: tuple["Form", ...] = ()  # What is subtracted, or divided by.


def as_expression(solution: Solution, tiles: Iterable[int]) -> str:
    """The steps on one line, such as `(25 + 5) × 4`, with only the brackets that it needs."""
    return _write(_read(solution.steps, tiles)) if solution.steps else str(solution.value)


def signature(steps: Sequence[Step], tiles: Iterable[int]) -> Form:
    """Equal for two methods when they match after flattening and sorting sums and products.

    Steps that do not lead to the last one are ignored. All methods without a step are alike.
    """
    return _flatten(_read(steps, tiles)) if steps else Form(0)


def join(left: Form, op: Op, right: Form, result: int) -> Form:
    """The form of one more step."""
    kind = SUM if op in "+-" else PRODUCT
    direct, inverse = _terms(left, kind)
    more_direct, more_inverse = _terms(right, kind)
    if op in "-/":
        more_direct, more_inverse = more_inverse, more_direct
    direct, inverse = tuple(sorted(direct + more_direct)), tuple(sorted(inverse + more_inverse))
    # The step 5 ÷ 5 = 1 does not say which 5 is on top.
    if kind == PRODUCT and result == 1 and direct < inverse:
        direct, inverse = inverse, direct
    return Form(result, kind, direct, inverse)


def _terms(form: Form, kind: int) -> tuple[tuple[Form, ...], tuple[Form, ...]]:
    return (form.direct, form.inverse) if form.kind == kind else ((form,), ())


def _read(steps: Sequence[Step], tiles: Iterable[int]) -> _Tree:
    """The tree of the last step.

    An operand is the latest number made with that value, and only failing that a tile. This
    leaves no step dangling if any reading does not.
    """
    at_hand: list[tuple[int, _Tree]] = [(tile, tile) for tile in tiles]

    def take(operand: int) -> _Tree:
        for index in reversed(range(len(at_hand))):
            if at_hand[index][0] == operand:
                return at_hand.pop(index)[1]
        raise ValueError(f"{operand} is neither a free tile nor an earlier result")

    for left, op, right, result in steps:
        at_hand.append((result, _Branch(take(left), op, take(right), result)))
    return at_hand[-1][1]


def _flatten(tree: _Tree) -> Form:
    if isinstance(tree, int):
        return Form(tree)
    return join(_flatten(tree.left), tree.op, _flatten(tree.right), tree.result)


def _write(tree: _Tree, bare_from: int = 0) -> str:
    """In brackets, unless its operation has at least the precedence `bare_from`."""
    if isinstance(tree, int):
        return str(tree)
    precedence = _PRECEDENCE[tree.op]
    # Unbracketed, a + (b − c) stays positive and a × (b ÷ c) stays whole.
    left, right = _write(tree.left, precedence), _write(tree.right, precedence + (tree.op in "-/"))
    text = f"{left} {SIGNS[tree.op]} {right}"
    return text if precedence >= bare_from else f"({text})"
