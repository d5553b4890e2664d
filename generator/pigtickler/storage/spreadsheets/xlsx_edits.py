"""Writes cells into one sheet of an XLSX workbook. Every other part of the file is copied, so nothing in it is lost.

Libraries that load and save a workbook drop what they do not know, such as charts and the saved values of formulas.
"""

import io
import zipfile
from collections.abc import Collection, Mapping, Sequence
from typing import cast
from xml.dom import minidom

from pigtickler.core.codes import Code
from pigtickler.core.problems import ProblemError, refusal
from pigtickler.storage.loader import FileReference
from pigtickler.storage.spreadsheets.csv_text import from_cell
from pigtickler.storage.spreadsheets.xlsx import position, repacked, sheet_parts

_Values = Mapping[int, str | int]  # by column, from 0
_WORKBOOK = "xl/workbook.xml"
_AFTER_CALCULATION = (
    "oleSize", "customWorkbookViews", "pivotCaches", "smartTagPr", "smartTagTypes", "webPublishing",
    "fileRecoveryPr", "webPublishObjects", "extLst",
)  # fmt: skip


def edited_xlsx(
    data: bytes,
    name: str,
    changed: Mapping[int, _Values],
    dropped: Collection[int],
    added: Sequence[_Values],
    file: FileReference,
) -> bytes:
    """A dropped row is emptied and not removed, since formulas may refer to the rows below it."""
    archive = zipfile.ZipFile(io.BytesIO(data)) if data.startswith(b"PK") else None
    if archive is None or _WORKBOOK not in archive.namelist():
        raise _cannot(file, "only CSV and XLSX files can be changed without harm to their formatting")
    part = sheet_parts(archive)[name]
    sheet = _Sheet(archive.read(part), file)
    last = sheet.last_filled_row()
    for number, values in changed.items():
        sheet.write(number, values)
    for number in dropped:
        sheet.write(number, dict.fromkeys(sheet.cells(number), ""))
    for number, values in enumerate(added, last + 1):
        sheet.write(number, values, styled_as=last)
    return repacked(archive, {part: sheet.xml(), _WORKBOOK: _recalculating(archive.read(_WORKBOOK))})


class _Sheet:
    def __init__(self, xml: bytes, file: FileReference) -> None:
        self._file = file
        self._document = minidom.parseString(xml)
        [self._data] = self._document.getElementsByTagNameNS("*", "sheetData")
        rows = _children(self._data, "row")
        if not all(each.hasAttribute("r") for row in rows for each in (row, *_children(row, "c"))):
            raise _cannot(file, "its cells do not say where they are")
        self._rows = {int(row.getAttribute("r")): row for row in rows}
        merged = (
            each.getAttribute("ref").split(":") for each in self._document.getElementsByTagNameNS("*", "mergeCell")
        )
        self._merged = [(position(ends[0]), position(ends[-1])) for ends in merged]
        for extent in self._document.getElementsByTagNameNS("*", "dimension"):
            cast(minidom.Element, extent.parentNode).removeChild(extent)  # optional, and about to be wrong

    def xml(self) -> bytes:
        return self._document.toxml("UTF-8")

    def cells(self, number: int) -> dict[int, minidom.Element]:
        row = self._rows.get(number)
        return {position(cell.getAttribute("r"))[1]: cell for cell in _children(row, "c")} if row else {}

    def last_filled_row(self) -> int:
        return max(number for number in self._rows if any(cell.hasChildNodes() for cell in self.cells(number).values()))

    def write(self, number: int, values: _Values, styled_as: int | None = None) -> None:
        if number not in self._rows:
            self._rows[number] = self._inserted(self._data, "row", str(number), self._rows, number)
        row = self._rows[number]
        if row.hasAttribute("spans"):
            row.removeAttribute("spans")
        for column, value in values.items():
            cells, address = self.cells(number), f"{_letters(column)}{number}"
            cell = cells.get(column) or self._inserted(row, "c", address, cells, column)
            if _children(cell, "f"):
                raise _cannot(self._file, f"cell {address} holds a formula")
            if any(
                top <= number - 1 <= bottom and left <= column <= right for (top, left), (bottom, right) in self._merged
            ):
                raise _cannot(self._file, f"cell {address} is merged with others")
            model = self.cells(styled_as).get(column) if styled_as else None
            if model and model.hasAttribute("s") and not cell.hasAttribute("s"):
                cell.setAttribute("s", model.getAttribute("s"))
            self._fill(cell, value)

    def _fill(self, cell: minidom.Element, value: str | int) -> None:
        for child in list(cell.childNodes):
            cell.removeChild(child)
        cell.setAttribute("t", "inlineStr" if isinstance(value, str) and value else "n")
        if value != "":
            holder = cell
            for name in ["is", "t"] if isinstance(value, str) else ["v"]:
                holder = holder.appendChild(_like(cell, name))
            holder.appendChild(self._document.createTextNode(from_cell(str(value))))

    def _inserted(
        self, parent: minidom.Element, name: str, address: str, others: Mapping[int, minidom.Element], index: int
    ) -> minidom.Element:
        element = _like(parent, name)
        element.setAttribute("r", address)
        following = min((other for other in others if other > index), default=None)
        parent.insertBefore(element, None if following is None else others[following])
        return element


def _recalculating(workbook: bytes) -> bytes:
    """Has the spreadsheet program work out the user's own formulas again when it opens the file."""
    document = minidom.parseString(workbook)
    root = cast(minidom.Element, document.documentElement)
    if not _children(root, "calcPr"):
        later = (element for name in _AFTER_CALCULATION for element in _children(root, name))
        root.insertBefore(_like(root, "calcPr"), next(later, None))
    _children(root, "calcPr")[0].setAttribute("fullCalcOnLoad", "1")
    return document.toxml("UTF-8")


def _like(other: minidom.Element, name: str) -> minidom.Element:
    """A new element in the same namespace."""
    document = cast(minidom.Document, other.ownerDocument)
    return document.createElementNS(other.namespaceURI, f"{other.prefix}:{name}" if other.prefix else name)


def _children(parent: minidom.Element, name: str) -> list[minidom.Element]:
    return [child for child in parent.childNodes if isinstance(child, minidom.Element) and child.localName == name]


def _letters(column: int) -> str:
    above, last = divmod(column, 26)
    return (_letters(above - 1) if above else "") + chr(ord("A") + last)


def _cannot(file: FileReference, why: str) -> ProblemError:
    fix = "make this change in your spreadsheet program, or keep the results in a CSV file."
    return refusal(Code.BAD_VALUE, file.place, f"{file.path.name} was left as it is: {why}.", fix)
