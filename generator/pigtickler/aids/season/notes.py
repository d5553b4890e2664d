"""The organiser's notes on paper. Every line is a block, so that they flow from column to column."""

from collections.abc import Iterator
from itertools import zip_longest

from pigtickler.aids.components.house_style import ACCENT, FAINT, INK, HouseStyle
from pigtickler.press.flow import Block
from pigtickler.press.measures import Space
from pigtickler.press.sketch import Align, Sketch, beside
from pigtickler.wording.notes import NoteTable, note_blocks

_ALIGNS = {"left": Align.LEFT, "center": Align.CENTRE, "right": Align.RIGHT}
_NARROWEST = 8  # mm, for a table's column


def marked_down(house: HouseStyle, notes: str, width: float, size: float) -> list[Block]:
    blocks, step = [], size * 0.55
    for content, heading, depth, markers in note_blocks(notes):
        indent = min(depth * step, width / 2)
        if content is None:
            lines = [Sketch(width - indent, Space.NORMAL).rule(Space.NORMAL / 2, INK)]
        elif isinstance(content, NoteTable):
            lines = list(_table_lines(house, content, width - indent, size))
        else:
            style = house.bold(size * (1.1 if heading == 1 else 1)) if heading else house.sans(size)
            lines = style.lines(content or " ", width - indent)
        gap = Space.NORMAL if heading else Space.HAIR if depth else Space.TIGHT
        for index, line in enumerate(lines):
            row = Sketch(width, line.height).put(line, indent)
            for place, marker in enumerate(reversed(markers) if not index else (), 1):
                row.put(house.bold(size, ACCENT).shrunk(marker, step), max(indent - place * step, 0))
            blocks.append(Block(row, 0 if index else gap, keep=bool(heading)))
    return blocks


def _table_lines(house: HouseStyle, table: NoteTable, width: float, size: float) -> Iterator[Sketch]:
    """A table with more columns than fit is carried on below, in as many parts as it takes."""
    most = max(int(width / (_NARROWEST + Space.NORMAL)), 1)
    for start in range(0, len(table.alignments), most):
        rows = [row[start : start + most] for row in table.rows]
        wanted = [max(house.bold(size).line(cell).width for cell in cells) + 0.1 for cells in zip(*rows, strict=True)]
        widths = _shared_out(wanted, width - Space.NORMAL * (len(wanted) - 1))
        for number, row in enumerate(rows):
            style = house.sans(size) if number else house.bold(size)
            cells = list(zip(row, widths, table.alignments[start:], strict=False))
            wrapped = (style.lines(cell or " ", room, _ALIGNS[align]) for cell, room, align in cells)
            *lines, last = (
                beside([part or Sketch(room, 0) for part, room in zip(parts, widths, strict=True)], Space.NORMAL)
                for parts in zip_longest(*wrapped)
            )
            yield from lines
            ruled = Sketch(last.width, last.height + Space.TIGHT).put(last)
            yield ruled.rule(ruled.height - Space.TIGHT / 2, FAINT if number else INK)


def _shared_out(wanted: list[float], room: float) -> list[float]:
    """The narrow columns have what they want, and the others share the rest equally."""
    widths = list(wanted)
    for done, index in enumerate(sorted(range(len(wanted)), key=wanted.__getitem__)):
        widths[index] = min(wanted[index], room / (len(wanted) - done))
        room -= widths[index]
    return widths
