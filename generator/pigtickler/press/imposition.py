"""Where cards go on a sheet, and where their backs go behind them. Pure geometry, in millimetres from the top left."""

from collections.abc import Sequence
from typing import NamedTuple

from pigtickler.core.printing import Flip, Stock
from pigtickler.core.units import Size
from pigtickler.press.sketch import Sketch

UNPRINTABLE_EDGE = 5  # a home printer cannot reach nearer to the edge
MARK_ROOM = 2
_MARK_GAP = 0.5
_MARK_LENGTH = 5
_SHORTEST_MARK = 4
_REACH = 2.5  # onto the cards, where the margin is narrow; the cut itself takes that away

Segment = tuple[tuple[float, float], tuple[float, float]]


class CardSlot(NamedTuple):
    """A card's rectangle on the sheet, and how far the card is turned clockwise in it."""

    x: float
    y: float
    width: float
    height: float
    turn: int = 0

    @property
    def middle(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2


class Grid(NamedTuple):
    """Slots filled left to right, top to bottom, from `first`."""

    paper: Size
    first: CardSlot
    pitch: tuple[float, float]
    columns: int
    rows: int

    @property
    def slots(self) -> list[CardSlot]:
        return [
            self.first._replace(x=self.first.x + column * self.pitch[0], y=self.first.y + row * self.pitch[1])
            for row in range(self.rows)
            for column in range(self.columns)
        ]

    def cut_marks(self, count: int) -> list[Segment]:
        """Marks round the outside of the full grid, for the cuts that free its first `count` cards."""
        columns, rows = min(count, self.columns), -(-count // self.columns)
        upright = _edges(self.first.x, self.first.width, self.pitch[0], columns)
        level = _edges(self.first.y, self.first.height, self.pitch[1], rows)
        return [
            *(((x, a), (x, b)) for x in upright for a, b in _outside(self.first.y, self.paper.height)),
            *(((a, y), (b, y)) for y in level for a, b in _outside(self.first.x, self.paper.width)),
        ]


def usable(paper: Size) -> Size:
    return Size(*(side - 2 * (UNPRINTABLE_EDGE + MARK_ROOM) for side in paper))


def centred_grid(paper: Size, cell: Size, gap: float = 0) -> Grid | None:
    """Fits as many cells as it can, upright or else on their side.

    None if not even one fits. Half of the gap lies round the outside too, for bleed, which may share the margin with
    the marks.
    """
    room = Size(*(side - 2 * (UNPRINTABLE_EDGE + max(MARK_ROOM, gap / 2)) + gap for side in paper))
    for turn, (width, height) in ((0, cell), (90, cell[::-1])):
        across, down = width + gap, height + gap
        columns, rows = int(room.width / across + 1e-9), int(room.height / down + 1e-9)
        if columns and rows:
            left, top = (paper.width - columns * across + gap) / 2, (paper.height - rows * down + gap) / 2
            return Grid(paper, CardSlot(left, top, width, height, turn), (across, down), columns, rows)
    return None


def stock_grid(stock: Stock) -> Grid:
    return Grid(stock.paper.size, CardSlot(*stock.corner, *stock.card), stock.pitch, stock.columns, stock.rows)


def behind(front: CardSlot, paper: Size, flip: Flip, offset: tuple[float, float] = (0, 0)) -> CardSlot:
    """The slot on the next page that lands behind `front`, with the back's head behind the front's."""
    right, up = offset
    if flip == Flip.LONG:
        return front._replace(x=paper.width - front.x - front.width + right, y=front.y - up, turn=-front.turn % 360)
    return front._replace(x=front.x + right, y=paper.height - front.y - front.height - up, turn=180 - front.turn)


def _edges(start: float, length: float, pitch: float, count: int) -> list[float]:
    """Cards that touch share one."""
    return sorted({round(start + index * pitch + side, 6) for index in range(count) for side in (0, length)})


def _outside(margin: float, side: float) -> list[tuple[float, float]]:
    near, far = margin - _MARK_GAP, max(margin - _MARK_GAP - _MARK_LENGTH, UNPRINTABLE_EDGE)
    if near - far < _SHORTEST_MARK:
        near = margin + _REACH
    return [(near, far), (side - near, side - far)]


def booklet_sheets(pages: Sequence[Sketch]) -> list[Sketch]:
    """Two pages to a side, in the order that reads through once the stack is folded. Blanks come at the end."""
    width, height = pages[0].width, pages[0].height
    padded = [*pages, *[Sketch(width, height)] * (-len(pages) % 4)]
    sides = []
    for index in range(len(padded) // 2):
        left, right = (padded[index], padded[~index]) if index % 2 else (padded[~index], padded[index])
        sides.append(Sketch(2 * width, height).put(left).put(right, width))
    return sides
