"""Drawing the blocks that a game puts on a page, in black ink only. Lengths are in points."""

from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable

from bot.worksheets.content import Block, Grid, Ruled, Tiles, Words
from bot.worksheets.paragraphs import BOLD, REGULAR, paragraph


def flowables(block: Block, style: ParagraphStyle) -> list[Flowable]:
    match block:
        case Words():
            return [paragraph(line, style) for line in block.lines]
        case Tiles():
            return [_Tiles(block)]
        case Ruled():
            return [_Ruled(block)]
        case Grid():
            return [_Grid(block)]


def dotted_line(canvas: Canvas, left: float, right: float, y: float) -> None:
    """Draw a black dotted line to write on, since a grey one would vanish in a photocopy."""
    canvas.saveState()
    canvas.setLineWidth(0.5)
    canvas.setDash(0.5, 2)
    canvas.line(left, y, right, y)
    canvas.restoreState()


class _Figure(Flowable):
    """A drawing of a fixed height, as wide as its column."""

    def __init__(self, height: float) -> None:
        super().__init__()
        self.height = height

    def wrap(self, width: float, _height: float) -> tuple[float, float]:
        self.width = width
        return width, self.height


class _Tiles(_Figure):
    _SIZE, _PADDING, _GAP, _BOX_HEIGHT = 13, 5, 3, 22

    def __init__(self, tiles: Tiles) -> None:
        super().__init__(self._BOX_HEIGHT + 4)
        self._tiles = tiles

    def draw(self) -> None:
        canvas, (goal, sign, pieces) = self.canv, self._tiles
        between = 2 * self._PADDING + self._GAP
        start = stringWidth(f"{goal} {sign}", BOLD, self._SIZE) + between + self._GAP
        widths = [stringWidth(piece, REGULAR, self._SIZE) for piece in pieces]
        scale = min(self.width / (start + sum(widths) + between * len(pieces)), 1)
        canvas.scale(scale, scale)
        text = canvas.beginText(0, (self._BOX_HEIGHT - self._SIZE * 0.73) / 2)
        text.setFont(BOLD, self._SIZE)
        text.setWordSpace(self._GAP)
        text.textOut(f"{goal} {sign}")
        text.setFont(REGULAR, self._SIZE)
        text.setWordSpace(between - stringWidth(" ", REGULAR, self._SIZE))
        text.textOut("".join(f" {piece}" for piece in pieces))
        # Despite its wide gaps, it must be one line when it is copied or read aloud.
        spoken = " ".join([goal, sign, *pieces]).encode("utf-16-be").hex()
        canvas.addLiteral(f"/Span <</ActualText <feff{spoken}>>> BDC")
        canvas.drawText(text)
        canvas.addLiteral("EMC")
        canvas.setLineWidth(0.8)
        left = start - self._PADDING
        for width in widths:
            canvas.roundRect(left, 0, width + 2 * self._PADDING, self._BOX_HEIGHT, 3)
            left += width + between


class _Ruled(_Figure):
    _SPACING = 17.5

    def __init__(self, ruled: Ruled) -> None:
        super().__init__(ruled.lines * self._SPACING)
        self._lines = ruled.lines

    def draw(self) -> None:
        for line in range(self._lines):
            dotted_line(self.canv, 0, self.width, line * self._SPACING)


class _Grid(_Figure):
    _SIZE, _CELL_WIDTH, _CELL_HEIGHT, _TALLEST = 9.5, 23, 17, 40
    _NARROWEST_NOTES = 60

    def __init__(self, grid: Grid) -> None:
        self._grid, self._top = grid, len(grid.rows) * self._CELL_HEIGHT
        tallest = self._TALLEST * max(grid.heights)
        super().__init__(self._top + tallest + (14 if grid.tags else 8))

    def draw(self) -> None:
        canvas, grid = self.canv, self._grid
        left = max(stringWidth(row, REGULAR, self._SIZE) for row in grid.rows) + 8
        edges = [left + n * self._CELL_WIDTH for n in range(len(grid.columns) + 1)]
        canvas.setLineWidth(0.6)
        canvas.grid(edges, [n * self._CELL_HEIGHT for n in range(len(grid.rows) + 1)])
        canvas.setFont(BOLD, self._SIZE - 1)
        for edge, label, height in zip(edges, grid.columns, grid.heights, strict=False):
            middle = edge + self._CELL_WIDTH / 2
            self._bottle(middle, self._top + 2, height * self._TALLEST)
            canvas.drawCentredString(middle, self._top + 5, label)
        canvas.setFont(REGULAR, self._SIZE - 2)
        for edge, tag, height in zip(edges, grid.tags, grid.heights, strict=False):
            y = self._top + height * self._TALLEST + 4
            canvas.drawCentredString(edge + self._CELL_WIDTH / 2, y, tag)
        canvas.setFont(REGULAR, self._SIZE)
        for number, row in enumerate(grid.rows, start=1):
            canvas.drawString(0, self._top - number * self._CELL_HEIGHT + 5, row)
        notes = self._blanks(edges[-1] + 14) + 14
        if self.width - notes > self._NARROWEST_NOTES:
            for line in range(len(grid.rows) + 1):
                dotted_line(canvas, notes, self.width, line * self._CELL_HEIGHT)

    def _bottle(self, middle: float, base: float, height: float) -> None:
        body, neck, top = 8.5, 2.5, base + height
        outline = self.canv.beginPath()
        outline.moveTo(middle - body, base)
        outline.lineTo(middle - body, top - 10)
        outline.curveTo(middle - body, top - 6, middle - neck, top - 7, middle - neck, top - 4)
        outline.lineTo(middle - neck, top)
        outline.lineTo(middle + neck, top)
        outline.lineTo(middle + neck, top - 4)
        outline.curveTo(middle + neck, top - 7, middle + body, top - 6, middle + body, top - 10)
        outline.lineTo(middle + body, base)
        outline.close()
        self.canv.drawPath(outline)

    def _blanks(self, left: float) -> float:
        """Draw the labelled boxes for the answer, and return their right edge."""
        canvas, blanks = self.canv, self._grid.blanks
        canvas.setFont(BOLD, self._SIZE)
        box = left + max(stringWidth(label, BOLD, self._SIZE) for label in blanks) + 6
        for number, label in enumerate(blanks):
            y = self._top - 26 - number * 34
            canvas.drawString(left, y + 8, label)
            canvas.roundRect(box, y, 28, 23, 3)
        return box + 28
