"""The cells of an Excel workbook as text."""

import io
import re
import zipfile
import zlib
from datetime import time

from python_calamine import CalamineError, CalamineWorkbook

from pigtickler.core import limits
from pigtickler.core.codes import Code
from pigtickler.core.problems import refusal
from pigtickler.file_io.loader import FileReference

_FILLED_CELL = re.compile(rb"""c\s[^<>]*?\br=["']([A-Za-z]+)(\d{1,9})["'][^<>]*(?<!/)>""")


def sheets_of(data: bytes, file: FileReference) -> list[list[list[str]]]:
    """Every sheet from cell A1, so that a row's number is the one on the screen."""
    try:
        _check_size(zipfile.ZipFile(io.BytesIO(data)), file)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets = (book.get_sheet_by_name(name).to_python(skip_empty_area=False) for name in book.sheet_names)
        return [[[_text(cell) for cell in row] for row in sheet] for sheet in sheets] or [[]]
    except (zipfile.BadZipFile, zlib.error, CalamineError, KeyError, EOFError, RuntimeError) as error:
        message = f"{file.path.name} is not an XLSX workbook that can be opened."
        raise refusal(Code.SYNTAX, file.place, message, "save it again as XLSX or CSV, with no password.") from error


def _check_size(archive: zipfile.ZipFile, file: FileReference) -> None:
    """The reader allocates each sheet's whole rectangle, so one stray cell far away could take all the memory."""
    archive.getinfo("xl/workbook.xml")
    fix = "copy just the rows you need into a new workbook."
    unpacked = sum(member.file_size for member in archive.infolist()) / limits.MEGABYTE
    limits.enforce(unpacked, limits.UNPACKED_BYTES // limits.MEGABYTE, "MB once unpacked", file.place, fix)
    cells = 0
    for name in archive.namelist():
        rows = columns = 0
        for letters, digits in (found.groups() for found in _FILLED_CELL.finditer(archive.read(name))):
            rows, columns = max(rows, int(digits)), max(columns, _column(letters))
            limits.enforce(cells + rows * columns, limits.CELLS, "cells", file.place, fix)
        cells += rows * columns


def _column(letters: bytes) -> int:
    return sum((letter - 64) * 26**place for place, letter in enumerate(reversed(letters.upper()[:9])))


def _text(cell: object) -> str:
    """A cell as it was typed: the workbook stores 11 as 11.0."""
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    return cell.isoformat("minutes") if isinstance(cell, time) else str(cell)
