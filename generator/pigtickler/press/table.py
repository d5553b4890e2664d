"""Ruled tables, whose rows grow to fit their text and whose header repeats on each page."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pigtickler.core.colour import Colour
from pigtickler.press.flow import Block, column
from pigtickler.press.layout import Content, Layout, Text, sketched
from pigtickler.press.measures import Space
from pigtickler.press.sketch import Align, Sketch
from pigtickler.press.text import TextStyle

Cell = str | Content

_PADDING = 1.2
_HEADER_HEIGHT = 5


class TableColumn(NamedTuple):
    title: str = ""
    width: float = 0  # 0: a share of what the others leave
    align: Align = Align.LEFT
    ruled: bool = False  # has a line down its left, as a box to write in


class TableStyle(NamedTuple):
    text: TextStyle
    titles: TextStyle
    lines: Colour
    row_height: float  # the least


class Table(Layout):
    def __init__(self, columns: Sequence[TableColumn], rows: Iterable[Sequence[Cell]], style: TableStyle) -> None:
        self.columns, self.rows, self.style = columns, list(rows), style

    def sketch(self, width: float) -> Sketch:
        return column(self.blocks(width), width)

    def blocks(self, width: float) -> list[Block]:
        """A block for each row, so that the table can flow on to another page."""
        sharing = sum(not each.width for each in self.columns)
        share = (width - sum(each.width for each in self.columns)) / max(sharing, 1)
        columns = [each._replace(width=each.width or share) for each in self.columns]
        header = None
        if any(each.title for each in columns):
            header = self._row(
                columns, [self.style.titles.line(each.title.upper()) for each in columns], _HEADER_HEIGHT
            )
        body = [Block(self._row(columns, row, self.style.row_height), header=header) for row in self.rows]
        return [Block(header, keep=True), *body] if header and body else body

    def _row(self, columns: Sequence[TableColumn], cells: Sequence[Cell], least: float) -> Sketch:
        drawn = [self._cell(cell, each) for cell, each in zip(cells, columns, strict=True)]
        row = Sketch(sum(each.width for each in columns), max([least, *(cell.height + Space.TIGHT for cell in drawn)]))
        left = 0.0
        for each, cell in zip(columns, drawn, strict=True):
            x = left + _PADDING + (each.width - 2 * _PADDING) * each.align
            row.put(cell, x, row.height / 2, each.align, Align.MIDDLE)
            if each.ruled:
                row.line((left, 0), (left, row.height), self.style.lines)
            left += each.width
        return row.rule(row.height, self.style.lines)

    def _cell(self, cell: Cell, under: TableColumn) -> Sketch:
        if isinstance(cell, str):
            cell = Text(cell, self.style.text, align=under.align, height=self.style.row_height - Space.TIGHT)
        return sketched(cell, under.width - 2 * _PADDING)
