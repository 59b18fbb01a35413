"""What the games' pictures share."""

from functools import lru_cache
from io import BytesIO

from PIL import Image, ImageDraw, ImageFont


def write(image: Image.Image, text: str, x: int, y: int, size: int, colour: str) -> None:
    """Centred on x, y. Pillow's own font is used, so a host needs none; it has no accents."""
    mask = _lettering(text, size)
    image.paste(colour, (x - mask.width // 2, y - mask.height // 2), mask)


def as_png(image: Image.Image) -> bytes:
    png = BytesIO()
    image.save(png, "PNG", compress_level=3)
    return png.getvalue()


@lru_cache(maxsize=2048)
def _lettering(text: str, size: int) -> Image.Image:
    """That font has no bold, so the letters are thickened with an outline."""
    mask = Image.new("L", (size * (len(text) + 1), size * 2))
    font = ImageFont.load_default(size)
    ImageDraw.Draw(mask).text((4, 4), text, 255, font, stroke_width=size / 40)
    return mask.crop(mask.getbbox())
