"""One sheet of a workbook as text, whatever format it came from."""

import re
from collections.abc import Iterable, Mapping, Sequence
from datetime import time
from types import MappingProxyType
from typing import NamedTuple

from pigtickler.core import limits
from pigtickler.core.problems import Place, Problem

UNSAVED_FORMULA = "a formula with no saved value"
ERROR_CELL = "a formula that gives an error"
_ERROR_VALUE = re.compile(r"#(N/A|(REF|DIV/0|VALUE|NULL|NUM|SPILL|CALC|ERROR)!|NAME\?)|Err:\d{3}")
_SMALLER = "copy just the rows you need into a new workbook."


class Merge(NamedTuple):
    """Merged cells, by their first column and their first and last rows, counted from 0."""

    column: int
    top: int
    bottom: int
    text: str = ""


class Worksheet(NamedTuple):
    """A sheet's cells begin at A1, so that a row's number is the one on the screen."""

    name: str
    hidden: bool
    cells: Sequence[Sequence[str]] = ()
    merges: Sequence[Merge] = ()
    formats: Mapping[tuple[int, int], str] = MappingProxyType({})  # of the numbers that are not shown as they are
    refusal: Problem | None = None  # why it could not be read


class Survey:
    """What a sheet's XML says and the reading library does not: its extent, merges, formats and broken cells."""

    def __init__(self) -> None:
        self.rows = self.columns = 0
        self.broken: dict[tuple[int, int], str] = {}
        self.merges: list[Merge] = []
        self.formats: dict[tuple[int, int], str] = {}

    def reaches(self, row: int, column: int) -> None:
        self.rows, self.columns = max(self.rows, row + 1), max(self.columns, column + 1)

    def worksheet(self, name: str, hidden: bool, values: Iterable[Sequence[object]]) -> Worksheet:
        cells = [[cell_text(value) for value in row] for row in values]
        for (row, column), text in self.broken.items():
            cells += [[] for _ in range(row + 1 - len(cells))]
            cells[row] += [""] * (column + 1 - len(cells[row]))
            cells[row][column] = text
        filled = (each for each in self.merges if each.top < len(cells) and each.column < len(cells[each.top]))
        merges = [each._replace(text=cells[each.top][each.column]) for each in filled]
        return Worksheet(name, hidden, cells, merges, self.formats)

    def note_format(self, row: int, column: int, number: float, style: str) -> None:
        """`style` is Excel's code for the format of a number."""
        shows_whole = style == "0" or (style == "#,##0" and abs(number) < 1000)
        if not (style.lower() in ("", "general", "@") or (shows_whole and number.is_integer())):
            self.formats[row, column] = style


def is_broken(text: str) -> bool:
    return text in (UNSAVED_FORMULA, ERROR_CELL) or (text[:1] in "#E" and bool(_ERROR_VALUE.fullmatch(text)))


def cell_text(cell: object) -> str:
    """A cell as it was typed: the workbook stores 11 as 11.0."""
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    return cell.isoformat("minutes") if isinstance(cell, time) else str(cell)


def check_size(place: Place, *, cells: int = 0, unpacked: int = 0) -> None:
    limits.enforce(cells, limits.CELLS, "cells", place, _SMALLER)
    limits.enforce(
        unpacked / limits.MEGABYTE, limits.UNPACKED_BYTES // limits.MEGABYTE, "MB once unpacked", place, _SMALLER
    )
