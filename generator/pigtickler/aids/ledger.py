"""Ruled tables, whose rows grow to fit their text and whose header repeats on each page."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from pigtickler.aids.look import FAINT, GREY, Look
from pigtickler.press.flow import Block
from pigtickler.press.sketch import Sketch
from pigtickler.press.text import LEFT

Cell = str | Sketch | Callable[[float], Sketch]  # a function is given the width that it may use

_PADDING = 1.2


class Column(NamedTuple):
    title: str = ""
    width: float = 0  # 0: a share of what the others leave
    align: float = LEFT
    ruled: bool = False  # has a line down its left, as a box to write in


def ledger(
    look: Look, columns: Sequence[Column], rows: Iterable[Sequence[Cell]], width: float, pitch: float, size: float = 10
) -> list[Block]:
    spare = (width - sum(column.width for column in columns)) / max(sum(not column.width for column in columns), 1)
    columns = [column._replace(width=column.width or spare) for column in columns]

    def drawn(cell: Cell, column: Column) -> Sketch:
        room = column.width - 2 * _PADDING
        if isinstance(cell, str):
            return look.sans(size).fit(cell, room, pitch - 1, column.align)
        return cell if isinstance(cell, Sketch) else cell(room)

    header = None
    if any(column.title for column in columns):
        header = _row(columns, [look.caps(7, GREY).line(column.title.upper()) for column in columns], 5)
    body = [Block(_row(columns, list(map(drawn, row, columns)), pitch), header=header) for row in rows]
    return [Block(header, keep=True), *body] if header and body else body


def _row(columns: Sequence[Column], cells: Sequence[Sketch], pitch: float) -> Sketch:
    row = Sketch(sum(column.width for column in columns), max([pitch, *(cell.height + 1 for cell in cells)]))
    left = 0.0
    for column, cell in zip(columns, cells, strict=True):
        row.put(cell, left + _PADDING + (column.width - 2 * _PADDING) * column.align, row.height / 2, column.align, 0.5)
        if column.ruled:
            row.line((left, 0), (left, row.height), FAINT)
        left += column.width
    return row.rule(row.height, FAINT)
