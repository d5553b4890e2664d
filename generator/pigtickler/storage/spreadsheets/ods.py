"""ODS workbooks. Calamine gives the values, but not the errors or merges, so the XML is surveyed."""

import io
import zipfile
from itertools import product
from typing import IO
from xml.etree import ElementTree

from python_calamine import CalamineWorkbook, SheetVisibleEnum

from pigtickler.core.problems import Place
from pigtickler.storage.spreadsheets.worksheet import (
    ERROR_CELL,
    UNSAVED_FORMULA,
    Merge,
    Survey,
    Worksheet,
    cell_text,
    check_size,
)

_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_TEXT = "{urn:oasis:names:tc:opendocument:xmlns:text:1.0}"
_OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"
_VALUE_TYPE = f"{_OFFICE}value-type"
_LIBREOFFICE_TYPE = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}value-type"


def ods_sheets(archive: zipfile.ZipFile, data: bytes, place: Place) -> list[Worksheet]:
    with archive.open("content.xml") as xml:
        surveys = _Surveyor(place).surveys(xml)
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    return [
        surveys[about.name].worksheet(
            about.name,
            about.visible != SheetVisibleEnum.Visible,
            book.get_sheet_by_name(about.name).to_python(skip_empty_area=False),
        )
        for about in book.sheets_metadata
    ]


class _Surveyor:
    """A few bytes can repeat a row, a cell or a space a million times, so the limits count what they stand for."""

    def __init__(self, place: Place) -> None:
        self.place = place
        self.cells = self.characters = 0

    def surveys(self, xml: IO[bytes]) -> dict[str, Survey]:
        found, survey, row = {}, Survey(), 0
        for _, element in ElementTree.iterparse(xml):
            if element.tag == f"{_TABLE}table-row":
                rows = range(row, row + _count(element, "number-rows-repeated"))
                self._note_row(survey, element, rows)
                row = rows.stop
                element.clear()
            elif element.tag == f"{_TABLE}table":
                found[element.attrib[f"{_TABLE}name"]] = survey
                self.cells += survey.rows * survey.columns
                survey, row = Survey(), 0
        return found

    def _note_row(self, survey: Survey, element: ElementTree.Element, rows: range) -> None:
        columns = range(0)
        for cell in element:
            columns = range(columns.stop, columns.stop + _count(cell, "number-columns-repeated"))
            if not (len(cell) or any(name.endswith(("value", "value-type", "formula")) for name in cell.attrib)):
                continue
            survey.reaches(rows[-1], columns[-1])
            spaces = sum(int(run.get(f"{_TEXT}c", 1)) for run in cell.iter(f"{_TEXT}s"))
            length = spaces + sum(map(len, [*cell.itertext(), *cell.attrib.values()]))
            self.characters += length * len(rows) * len(columns)
            check_size(self.place, cells=self.cells + survey.rows * survey.columns, unpacked=self.characters)
            if fault := _fault(cell):
                survey.broken.update(dict.fromkeys(product(rows, columns), fault))
            if style := _own_format(cell):
                survey.formats.update(dict.fromkeys(product(rows, columns), style))
            if (spanned := _count(cell, "number-rows-spanned")) > 1:
                survey.merges.append(Merge(columns[0], rows[0], rows[0] + spanned - 1))


def _count(element: ElementTree.Element, attribute: str) -> int:
    return max(int(element.get(_TABLE + attribute, 1)), 1)


def _own_format(cell: ElementTree.Element) -> str:
    """The file has each number as it is shown, too. That is given if it is not just the number."""
    shown, value = "".join(cell.itertext()).strip(), cell.get(f"{_OFFICE}value", "")
    is_a_number = cell.get(_VALUE_TYPE) in ("float", "percentage", "currency", "date", "time")
    is_plain = value and shown.replace(",", ".") in ("", cell_text(float(value)))
    return f'of "{shown}"' if is_a_number and not is_plain else ""


def _fault(cell: ElementTree.Element) -> str | None:
    if cell.get(_LIBREOFFICE_TYPE) == "error":
        return ERROR_CELL
    unsaved = f"{_TABLE}formula" in cell.attrib and _VALUE_TYPE not in cell.attrib and not len(cell)
    return UNSAVED_FORMULA if unsaved else None
