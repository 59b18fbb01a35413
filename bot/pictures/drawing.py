"""Writing text on a picture, and saving the picture as PNG.

The font comes with the bot, so that a host needs none.
"""

from functools import cache, lru_cache
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

REGULAR = Path(__file__).with_name("fonts") / "DejaVuSans.ttf"
BOLD = REGULAR.with_name("DejaVuSans-Bold.ttf")
_TO_SCALE = 0.85  # Its letters are large and wide for their size.


def write(image: Image.Image, text: str, x: int, y: int, size: int, colour: str | int) -> None:
    """Write the text on the image, centred on x, y."""
    mask = _text_mask(text, size)
    image.paste(colour, (x - mask.width // 2, y - mask.height // 2), mask)


def as_png(image: Image.Image) -> bytes:
    png = BytesIO()
    image.save(png, "PNG", compress_level=1)
    return png.getvalue()


@lru_cache(maxsize=2048)
def _text_mask(text: str, size: int) -> Image.Image:
    mask = Image.new("L", (size * (len(text) + 1), size * 2))
    ImageDraw.Draw(mask).text((4, 4), text, 255, _font(size))
    return mask.crop(mask.getbbox())


@cache
def _font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(BOLD, size * _TO_SCALE)
