"""The small drawings of the shelf's picture, each a mask through which any colour is painted.

Pillow draws without smoothing, so a mask is drawn several times too large and then reduced.
"""

from collections.abc import Callable
from functools import cache
from typing import Literal

from PIL import Image, ImageDraw

from solvers.potions.shelf import Content

Icon = Content | Literal["cross", "disc"]

_OVERSIZE = 4
ON, OFF = 255, 0


class Pen:
    """A pen that draws on a mask, in hundredths of the mask's width and of its height."""

    def __init__(self, width: int, height: int) -> None:
        self._image = Image.new("L", (width * _OVERSIZE, height * _OVERSIZE))
        self._draw = ImageDraw.Draw(self._image)

    def oval(self, *box: float, ink: int = ON) -> None:
        self._draw.ellipse(self._scaled(box), ink)

    def box(self, *box: float, radius: float = 0, ink: int = ON) -> None:
        self._draw.rounded_rectangle(self._scaled(box), radius * self._image.width / 100, ink)

    def polygon(self, *corners: float, ink: int = ON) -> None:
        self._draw.polygon(self._scaled(corners), ink)

    def mask(self) -> Image.Image:
        return self._image.reduce(_OVERSIZE)

    def _scaled(self, points: tuple[float, ...]) -> list[int]:
        return [round(value * self._image.size[i % 2] / 100) for i, value in enumerate(points)]


@cache
def icon(name: Icon, size: int) -> Image.Image:
    pen = Pen(size, size)
    _DRAWINGS[name](pen)
    return pen.mask()


def _skull(pen: Pen) -> None:
    pen.oval(8, 2, 92, 76)
    pen.box(27, 55, 73, 97, radius=9)
    for left in (22, 55):
        pen.oval(left, 32, left + 23, 57, ink=OFF)
    pen.polygon(50, 56, 57, 70, 43, 70, ink=OFF)
    for left in (39, 55):
        pen.box(left, 81, left + 6, 100, ink=OFF)


def _glass(pen: Pen) -> None:
    pen.oval(19, -24, 81, 62)
    pen.box(0, 0, 100, 3, ink=OFF)
    pen.box(45, 55, 55, 92)
    pen.box(26, 87, 74, 98, radius=5)


def _forward(pen: Pen) -> None:
    for left in (8, 53):
        pen.polygon(left, 16, left + 47, 50, left, 84)


def _back(pen: Pen) -> None:
    for right in (47, 92):
        pen.polygon(right, 16, right - 47, 50, right, 84)


def _cross(pen: Pen) -> None:
    pen.polygon(14, 0, 100, 86, 86, 100, 0, 14)
    pen.polygon(86, 0, 100, 14, 14, 100, 0, 86)


_DRAWINGS: dict[Icon, Callable[[Pen], None]] = {
    "poison": _skull,
    "wine": _glass,
    "forward": _forward,
    "back": _back,
    "cross": _cross,
    "disc": lambda pen: pen.oval(0, 0, 99, 99),
}
