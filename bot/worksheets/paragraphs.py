"""Styled lines as paragraphs, in the font that comes with the bot."""

from html import escape

from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.platypus import Flowable, Paragraph, Spacer

from bot.pictures import drawing
from bot.text.styles import Line, Span, Style

REGULAR, BOLD = "Sheet", "Sheet-Bold"
_FONT = TTFont(REGULAR, str(drawing.REGULAR))
pdfmetrics.registerFont(_FONT)
pdfmetrics.registerFont(TTFont(BOLD, str(drawing.BOLD)))
pdfmetrics.registerFontFamily(REGULAR, normal=REGULAR, bold=BOLD)

_EMOJI_STYLE = "\N{VARIATION SELECTOR-16}"


def text_style(size: float) -> ParagraphStyle:
    return ParagraphStyle("", fontName=REGULAR, fontSize=size, leading=size * 1.35)


def paragraph(line: Line, style: ParagraphStyle) -> Flowable:
    if not line:
        return Spacer(0, style.fontSize * 0.4)
    return _Paragraph("".join(map(_markup, line)), style)


def without_emoji(text: str) -> str:
    """Return the text without emoji or any other sign that the font lacks.

    The same lines are used in chat, and such a sign would print as a box.
    """
    glyphs = _FONT.face.charToGlyph
    return "".join(
        char
        for char, following in zip(text, f"{text[1:]} ", strict=False)
        if ord(char) in glyphs and _EMOJI_STYLE not in (char, following)
    )


class _Paragraph(Paragraph):
    """A paragraph that breaks its lines only once for a given width.

    Keeping a card on one page measures it twice, and breaking lines is most of the work.
    """

    def wrap(self, width: float, height: float) -> tuple[float, float]:
        if hasattr(self, "blPara") and width == self.width:
            return self.width, self.height
        return super().wrap(width, height)


def _markup(span: Span) -> str:
    text = escape(without_emoji(span.text), quote=False)
    return f"<b>{text}</b>" if span.style is Style.BOLD else text
