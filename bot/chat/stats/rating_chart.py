"""Ratings over time as a picture: a line for each game, in the band of its uncertainty."""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from math import ceil, floor
from typing import NamedTuple
from zoneinfo import ZoneInfo

from PIL import Image, ImageColor, ImageDraw

from bot.domain.rating import Rating
from bot.pictures.drawing import as_png, write
from bot.pictures.palette import fade
from bot.storage.ratings import RatingRecord
from bot.text.translator import Translator

# It is drawn in shades, and coloured from one ramp: that is three times quicker to make a PNG of.
_NIGHT, _BAND, _GRID, _DIM, _GOLD = 0, 32, 64, 192, 255
_RAMP = {_NIGHT: "#10264a", _BAND: "#27497f", _GRID: "#42608f", _DIM: "#b4c4dc", _GOLD: "#ffd84d"}
_WIDTH, _HEIGHT = 720, 340  # of one game's panel
_LEFT, _RIGHT, _TOP, _BOTTOM = 104, 684, 80, 284  # of its plot
_STEPS, _MOST_GAPS = (50, 100, 200, 250, 500, 1000, 2000), 5
_SUPERSAMPLING = 2  # Pillow's lines are jagged, so they are drawn larger and then reduced.


class Curve(NamedTuple):
    title: str
    ratings: Sequence[RatingRecord]


def draw(say: Translator, zone: ZoneInfo, curves: Sequence[Curve]) -> bytes:
    image = Image.new("L", (_WIDTH, _HEIGHT * len(curves)))
    for number, curve in enumerate(curves):
        image.paste(_panel(say, zone, curve), (0, number * _HEIGHT))
    image.putpalette(_palette())
    return as_png(image)


@cache
def _palette() -> list[int]:
    channels = []
    for (start, first), (end, last) in pairwise(_RAMP.items()):
        channels += fade(first, last, end - start)
    return [*channels, *ImageColor.getrgb(_RAMP[_GOLD])]


def _panel(say: Translator, zone: ZoneInfo, curve: Curve) -> Image.Image:
    """Draw one game's chart.

    Puzzles are evenly spaced, or an evening's twenty would stand on one spot.
    """
    first, last = curve.ratings[0], curve.ratings[-1]
    points = [Rating(each.value, each.deviation) for each in curve.ratings]
    if first.puzzles == 1:
        points.insert(0, Rating())
    values = [each.value for each in points]
    ticks = _axis_ticks(min(values) - last.deviation, max(values) + last.deviation)

    def height(value: float) -> float:
        share = (value - ticks[0]) / (ticks[-1] - ticks[0])
        return _BOTTOM - (_BOTTOM - _TOP) * min(max(share, 0), 1)

    def line(deviations: int) -> list[tuple[float, float]]:
        pitch = (_RIGHT - _LEFT) / (len(points) - 1)
        return [
            (_LEFT + place * pitch, height(value + deviations * doubt))
            for place, (value, doubt) in enumerate(points)
        ]

    image = Image.new("L", (_WIDTH, _HEIGHT), _NIGHT)
    pen = ImageDraw.Draw(image)
    pen.polygon([*line(1), *reversed(line(-1))], _BAND)
    for tick in ticks:
        y = round(height(tick))
        pen.line((_LEFT, y, _RIGHT, y), _GRID)
        write(image, str(tick), _LEFT // 2, y, 28, _DIM)
    image.paste(_GOLD, (0, 0), _line_mask(line(0)))
    write(image, f"{curve.title} · {round(last.value)}", _WIDTH // 2, 38, 40, _GOLD)
    start, end = (each.rated_at.astimezone(zone).date() for each in (first, last))
    days = [say.text("record-date", day=d.day, month=d.month) for d in sorted({start, end})]
    write(image, "  →  ".join(days), (_LEFT + _RIGHT) // 2, _BOTTOM + 30, 28, _DIM)
    return image


def _axis_ticks(lowest: float, highest: float) -> range:
    """Return the axis ticks: round numbers that span both values."""
    scales = [range(floor(lowest / s) * s, ceil(highest / s) * s + 1, s) for s in _STEPS]
    return next((each for each in scales if len(each) <= _MOST_GAPS + 1), scales[-1])


def _line_mask(points: Sequence[tuple[float, float]]) -> Image.Image:
    """Return the mask of a smooth line that ends in a dot."""
    mask = Image.new("L", (_WIDTH * _SUPERSAMPLING, _HEIGHT * _SUPERSAMPLING))
    pen = ImageDraw.Draw(mask)
    larger = [(x * _SUPERSAMPLING, y * _SUPERSAMPLING) for x, y in points]
    pen.line(larger, 255, 4 * _SUPERSAMPLING)
    for corner in larger:
        pen.circle(corner, 2 * _SUPERSAMPLING - 0.5, 255)
    pen.circle(larger[-1], 9 * _SUPERSAMPLING, 255)
    return mask.reduce(_SUPERSAMPLING)
