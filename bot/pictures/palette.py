"""Palettes for pictures of one byte a pixel, which take a fifth of the time to compress.

Each pair of a fill colour and an ink colour has a run of palette entries that fades from one to the
other. The smoothed edge of a letter has a value between those of the fill and the ink, and so it
gets a colour between theirs.
"""

from typing import NamedTuple

from PIL import Image, ImageColor

from bot.pictures.drawing import as_png

_SHADES = 16


class Pair(NamedTuple):
    fill: int
    ink: int


class Palette:
    """A palette of up to sixteen pairs of colours, for drawing on an image of mode `L`."""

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
    """Return the RGB values of `steps` colours that fade from `first` towards `last`.

    The last colour itself is left out.
    """
    ends = list(zip(ImageColor.getrgb(first), ImageColor.getrgb(last), strict=True))
    return [a + (b - a) * step // steps for step in range(steps) for a, b in ends]
