"""Pictures of one byte a pixel, which take a fifth of the time to compress.

Each pair of a fill and an ink has a run of the palette that goes from one to the other. So the edge
of a letter, which falls between their two numbers, also falls between their two colours.
"""

from typing import NamedTuple

from PIL import Image, ImageColor

from bot.pictures.drawing import as_png

_SHADES = 16


class Pair(NamedTuple):
    fill: int
    ink: int


class Palette:
    """Of at most sixteen pairs. Draw with them on an image of mode `L`."""

    def __init__(self) -> None:
        self._channels: list[int] = []

    def pair(self, fill: str, ink: str) -> Pair:
        first = len(self._channels) // 3
        self._channels += [*fade(fill, ink, _SHADES - 1), *ImageColor.getrgb(ink)]
        return Pair(first, first + _SHADES - 1)

    def as_png(self, image: Image.Image) -> bytes:
        image.putpalette(self._channels)
        return as_png(image)


def fade(first: str, last: str, steps: int) -> list[int]:
    """The channels of so many colours, from the first up to the last, which is left out."""
    ends = list(zip(ImageColor.getrgb(first), ImageColor.getrgb(last), strict=True))
    return [a + (b - a) * step // steps for step in range(steps) for a, b in ends]
