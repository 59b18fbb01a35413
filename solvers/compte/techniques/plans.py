"""The names of the techniques, and a plan: a method with the thoughts that lead to it."""

from enum import StrEnum, auto
from typing import NamedTuple

from solvers.compte.rules import Number, Op, Solution, Step
from solvers.compte.techniques.method_tree import Piece


class Technique(StrEnum):
    """A way to find a method. The values are stored, and the catalogs select on them."""

    SUM = auto()
    NEAR = auto()
    SPLIT = auto()
    FACTOR = auto()
    NEIGHBOUR = auto()
    BUILD = auto()
    OVERSHOOT = auto()
    SEARCH = auto()  # None of the others applies.


class AddUp(NamedTuple):
    """The goal is a sum of tiles, some of them taken away."""

    total: Piece


class Start(NamedTuple):
    """A product known by heart, near the goal."""

    goal: int
    table: int
    times: int


class StartFromTile(NamedTuple):
    goal: int
    tile: int


class Adjust(NamedTuple):
    gap: int  # Like each signed number here, it is negative if it must be taken away.
    piece: Piece


class Make(NamedTuple):
    """A number that the other thoughts take for granted. It may be a tile."""

    piece: Piece


class Split(NamedTuple):
    """Adjust before multiplying. The gap is `before` × `times` + `after`."""

    table: int
    times: int
    before: int
    after: int


class Factor(NamedTuple):
    goal: int
    factor: int


class StepAside(NamedTuple):
    """Aim at a neighbour of the goal, because the factor divides it and not the goal."""

    goal: int
    neighbour: int
    factor: int


class GoPast(NamedTuple):
    goal: int
    divisor: int


class WorkBack(NamedTuple):
    """A last step that only trial finds, and those of its two numbers that are not tiles."""

    step: Step
    to_make: tuple[Number, ...]


Idea = AddUp | Start | StartFromTile | Adjust | Split | Factor | StepAside | GoPast | WorkBack
Thought = Idea | Make


class Plan(NamedTuple):
    technique: Technique
    whole: Piece
    thoughts: tuple[Thought, ...] = ()
    insight: float = 0  # How hard the thoughts are to have, on the scale of `Piece.cost`.

    @property
    def cost(self) -> float:
        return self.whole.cost + self.insight

    @property
    def ops(self) -> tuple[Op, ...]:
        return self.whole.ops

    @property
    def method(self) -> Solution:
        return Solution(int(self.whole.value), self.whole.steps, proven=False)
