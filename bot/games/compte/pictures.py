"""The pictures of the numbers game: a draw as on television, and the map of reachable targets."""

from functools import lru_cache
from math import ceil

from PIL import Image, ImageDraw

from bot.pictures.drawing import write
from bot.pictures.palette import Pair, Palette
from bot.text.translator import Translator
from solvers.compte.reachable_targets import Reach
from solvers.compte.rules import TILES_IN_A_DRAW, Draw

_NIGHT, _SCREEN, _GOLD, _PAPER = "#10264a", "#071226", "#ffd84d", "#f7f4ea"
_SKY, _DIM = "#a9d6ff", "#6f84a8"

_CARD = Palette()
_BACKDROP, _TARGET = _CARD.pair(_NIGHT, _PAPER), _CARD.pair(_SCREEN, _GOLD)
_SMALL_TILE, _LARGE_TILE = _CARD.pair(_PAPER, _SCREEN), _CARD.pair(_SKY, _SCREEN)

_WIDTH, _MARGIN, _GAP, _TILE_HEIGHT, _TILES_TOP = 720, 24, 12, 104, 196
_PITCH = (_WIDTH - 2 * _MARGIN + _GAP) // TILES_IN_A_DRAW  # from one tile to the next

# From light to dark, so that the order shows without telling hues apart.
_RAMP = (
    *("#fffbd6", "#eef5b0", "#cfec94", "#a3dc9b", "#70cba8"),
    *("#49b2b8", "#2a86b3", "#3470b5", "#4553b0", "#5c3d9e"),
)
_FIRST_DARK_SHADE = 6
_COLUMNS, _CELL_WIDTH, _CELL_HEIGHT, _GRID_TOP = 20, 52, 28, 190


@lru_cache(maxsize=16)  # Everyone opens the same daily.
def draw_card(draw: Draw) -> bytes:
    across = len(draw.tiles) if len(draw.tiles) <= TILES_IN_A_DRAW else ceil(len(draw.tiles) / 2)
    rows = [draw.tiles[start : start + across] for start in range(0, len(draw.tiles), across)]
    height = _TILES_TOP + len(rows) * (_TILE_HEIGHT + _GAP) - _GAP + _MARGIN
    image = Image.new("L", (_WIDTH, height), _BACKDROP.fill)
    pen, middle = ImageDraw.Draw(image), _WIDTH // 2

    half = max(150, 38 * len(str(draw.target)) + 30)
    pen.rounded_rectangle((middle - half, _MARGIN, middle + half, 170), 18, *_TARGET, 3)
    write(image, str(draw.target), middle, (_MARGIN + 170) // 2, 116, _TARGET.ink)

    for number, row in enumerate(rows):
        top = _TILES_TOP + number * (_TILE_HEIGHT + _GAP)
        for place, tile in enumerate(row):
            left = middle - (len(row) * _PITCH - _GAP) // 2 + place * _PITCH
            image.paste(_tile(tile), (left, top))
    return _CARD.as_png(image)


@lru_cache(maxsize=32)  # Television has only fourteen.
def _tile(number: int) -> Image.Image:
    width, (fill, ink) = _PITCH - _GAP, _LARGE_TILE if number > 10 else _SMALL_TILE
    image = Image.new("L", (width + 1, _TILE_HEIGHT + 1), _BACKDROP.fill)
    ImageDraw.Draw(image).rounded_rectangle((0, 0, width, _TILE_HEIGHT), 14, fill)
    size = {3: 50, 4: 38}.get(len(str(number)), 62)
    write(image, str(number), width // 2, _TILE_HEIGHT // 2, size, ink)
    return image


def target_map(say: Translator, tiles: tuple[int, ...], fewest: Reach) -> bytes:
    """Return a PNG of targets in rows of twenty, coloured by the fewest tiles that make each."""
    width = _COLUMNS * _CELL_WIDTH + 2 * _MARGIN
    height = _GRID_TOP + ceil(len(fewest.targets) / _COLUMNS) * _CELL_HEIGHT + _MARGIN
    palette = Palette()
    backdrop, unreached = palette.pair(_NIGHT, _PAPER), palette.pair(_SCREEN, _DIM)
    image = Image.new("L", (width, height), backdrop.fill)
    pen, size = ImageDraw.Draw(image), 56 if len(tiles) < 8 else 32
    write(image, "   ".join(map(str, tiles)), width // 2, 52, size, backdrop.ink)

    inks = _inks(palette, sorted(set(fewest.values())))
    legend = [(say.text("compte-map-legend", tiles=count), inks[count]) for count in inks]
    legend.append(
        (say.text("compte-map-impossible" if fewest.complete else "compte-map-unknown"), unreached)
    )
    pitch = (width - 2 * _MARGIN) // len(legend)
    for place, (label, (fill, ink)) in enumerate(legend):
        left = _MARGIN + place * pitch
        pen.rounded_rectangle((left, 108, left + pitch - 6, 166), 10, fill)
        write(image, label, left + pitch // 2 - 3, 137, min(30, pitch // 6), ink)

    for target in fewest.targets:
        row, column = divmod(target - fewest.targets.start, _COLUMNS)
        left, top = _MARGIN + column * _CELL_WIDTH, _GRID_TOP + row * _CELL_HEIGHT
        fill, ink = inks.get(fewest.get(target, 0), unreached)
        pen.rectangle((left, top, left + _CELL_WIDTH - 3, top + _CELL_HEIGHT - 3), fill)
        write(image, str(target), left + _CELL_WIDTH // 2 - 1, top + _CELL_HEIGHT // 2 - 1, 21, ink)
    return palette.as_png(image)


def _inks(palette: Palette, counts: list[int]) -> dict[int, Pair]:
    """Return a fill and a text colour for each number of tiles.

    A usual draw takes every other shade.
    """
    shades = range(len(_RAMP))[:: 2 if len(counts) <= len(_RAMP) // 2 else 1]
    return {
        count: palette.pair(_RAMP[shade], _SCREEN if shade < _FIRST_DARK_SHADE else _PAPER)
        for count, shade in zip(counts, shades, strict=False)
    }
