"""A method with the idea that leads to it."""

from enum import StrEnum, auto


class Technique(StrEnum):
    """The values are stored, and the catalogs select on them."""

    SUM = auto()
    NEAR = auto()
    SPLIT = auto()
    FACTOR = auto()
    NEIGHBOUR = auto()
    BUILD = auto()
    OVERSHOOT = auto()
    SEARCH = auto()  # None of the others applies.
