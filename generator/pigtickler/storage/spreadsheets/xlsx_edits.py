"""Writes cells into an XLSX workbook. Every other part of the file is copied, so nothing in it is lost.

Libraries that load and save a workbook drop what they do not know, such as charts and the saved values of formulas.
"""

import io
import zipfile
from collections.abc import Mapping, Sequence
from functools import partial
from itertools import count
from xml.dom.minidom import Element

from pigtickler.core.codes import Code
from pigtickler.core.problems import ProblemError, refusal
from pigtickler.storage.decoding import decoding
from pigtickler.storage.loader import FileReference
from pigtickler.storage.spreadsheets.columns import STATUS
from pigtickler.storage.spreadsheets.csv_text import from_cell
from pigtickler.storage.spreadsheets.rows import Sheet, SheetEdits
from pigtickler.storage.spreadsheets.workbook import unreadable_workbook
from pigtickler.storage.spreadsheets.xlsx import column_letters, position
from pigtickler.storage.spreadsheets.xlsx_parts import WORKBOOK, Workbook, add_text, children, descendants, like

_Values = Mapping[int, str | int]  # by column, from 0


def edited_xlsx(data: bytes, edits: Sequence[SheetEdits], file: FileReference) -> bytes:
    """A dropped row is emptied and not removed, since formulas may refer to the rows below it."""
    archive = zipfile.ZipFile(io.BytesIO(data)) if data.startswith(b"PK") else None
    if archive is None or WORKBOOK not in archive.namelist():
        raise _cannot(file, "only CSV and XLSX files can be changed without harm to their formatting")
    with decoding(unreadable_workbook(file)):
        return _edited(Workbook(archive), edits, file)


def _edited(book: Workbook, edits: Sequence[SheetEdits], file: FileReference) -> bytes:
    for sheet, changed, dropped, added, new_columns in (each for each in edits if any(each[1:])):
        cells = _Cells(book.sheet(sheet.name or ""), sheet, file)
        for column, heading in new_columns.items():
            book.add_column(sheet.name or "", sheet.header, column, heading, partial(_cannot, file))
        for number, values in changed.items():
            cells.write(number, values)
        for number in dropped:
            cells.write(number, {column: "" for column, cell in cells.of(number).items() if not children(cell, "f")})
        last = max([sheet.header.number, *(row.place.line for row in sheet.rows if row.place.line not in dropped)])
        for values in added:
            number = next(number for number in count(last + 1) if cells.is_free(number))
            formulas = book.extend_ranges(sheet.name or "", last, number, partial(_cannot, file))
            cells.write(number, {column: value for column, value in values.items() if value != ""})
            cells.fill_down(number, last, formulas)
            last = number
    return book.recalculating({each.sheet.name or "": _still_needed(each.sheet) for each in edits})


def _still_needed(sheet: Sheet) -> set[int]:
    """The columns whose formulas keep their values. A status that is worked out from the scores would be stale."""
    return {index for index, name in sheet.header.columns.items() if name != STATUS}


class _Cells:
    def __init__(self, root: Element, sheet: Sheet, file: FileReference) -> None:
        self._file, self._header = file, sheet.header
        [self._data] = descendants(root, "sheetData")
        rows = children(self._data, "row")
        if not all(each.hasAttribute("r") for row in rows for each in (row, *children(row, "c"))):
            raise _cannot(file, "its cells do not say where they are")
        self._rows = {int(row.getAttribute("r")): row for row in rows}
        self._columns = descendants(root, "col")
        merged = (each.getAttribute("ref").split(":") for each in descendants(root, "mergeCell"))
        self._merged = [(position(ends[0]), position(ends[-1])) for ends in merged]
        for extent in descendants(root, "dimension"):
            root.removeChild(extent)  # optional, and about to be wrong

    def of(self, number: int) -> dict[int, Element]:
        row = self._rows.get(number)
        return {position(cell.getAttribute("r"))[1]: cell for cell in children(row, "c")} if row else {}

    def is_free(self, number: int) -> bool:
        """Formulas that were filled down in advance do not take a row."""
        return all(children(cell, "f") or not cell.hasChildNodes() for cell in self.of(number).values())

    def write(self, number: int, values: _Values) -> None:
        for column, value in values.items():
            cell = self._cell(number, column)
            if children(cell, "f"):
                raise _cannot(self._file, f"cell {cell.getAttribute('r')} holds a formula")
            if any(
                top <= number - 1 <= bottom and left <= column <= right for (top, left), (bottom, right) in self._merged
            ):
                raise _cannot(self._file, f"cell {cell.getAttribute('r')} is merged with others")
            for child in list(cell.childNodes):
                cell.removeChild(child)
            cell.setAttribute("t", "inlineStr" if isinstance(value, str) and value else "n")
            if value != "":
                add_text(cell, ["is", "t"] if isinstance(value, str) else ["v"], from_cell(str(value)))

    def fill_down(self, number: int, above: int, formulas: Mapping[int, str]) -> None:
        """A new row is styled as the one above it, and has its table's formulas."""
        for column, model in self.of(above).items() if above != self._header.number else ():
            if model.hasAttribute("s") and not (cell := self._cell(number, column)).hasAttribute("s"):
                cell.setAttribute("s", model.getAttribute("s"))
        for column, formula in formulas.items():
            if not (cell := self._cell(number, column)).hasChildNodes():
                add_text(cell, ["f"], formula)

    def _cell(self, number: int, column: int) -> Element:
        """A cell that is made here takes its column's style, as it would in the spreadsheet program."""
        if number not in self._rows:
            self._rows[number] = _inserted(self._data, "row", str(number), self._rows, number)
        row, cells = self._rows[number], self.of(number)
        if column not in cells:
            if row.hasAttribute("spans"):
                row.removeAttribute("spans")
            cells[column] = _inserted(row, "c", f"{column_letters(column)}{number}", cells, column)
            for each in self._columns:
                if int(each.getAttribute("min")) <= column + 1 <= int(each.getAttribute("max")) and each.getAttribute(
                    "style"
                ) not in ("", "0"):
                    cells[column].setAttribute("s", each.getAttribute("style"))
        return cells[column]


def _inserted(parent: Element, name: str, address: str, others: Mapping[int, Element], index: int) -> Element:
    element = like(parent, name)
    element.setAttribute("r", address)
    following = min((other for other in others if other > index), default=None)
    parent.insertBefore(element, None if following is None else others[following])
    return element


def _cannot(file: FileReference, why: str) -> ProblemError:
    fix = "make this change in your spreadsheet program, or keep the results in a CSV file."
    return refusal(Code.BAD_VALUE, file.place, f"{file.path.name} was left as it is: {why}.", fix)
