"""The parts of an XLSX workbook that have to follow a change to its cells: ranges, tables and formulas' values."""

import html
import posixpath
import re
import zipfile
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial
from typing import cast
from xml.dom.minidom import Document, Element, parseString
from xml.etree import ElementTree

from pigtickler.storage.spreadsheets.header import Header
from pigtickler.storage.spreadsheets.xlsx import column_letters, position, repacked, sheet_parts

WORKBOOK = "xl/workbook.xml"
_AFTER_CALCULATION = (
    "oleSize", "customWorkbookViews", "pivotCaches", "smartTagPr", "smartTagTypes", "webPublishing",
    "fileRecoveryPr", "webPublishObjects", "extLst",
)  # fmt: skip
_RANGED = {"autoFilter": "ref", "sortState": "ref", "conditionalFormatting": "sqref", "dataValidation": "sqref"}
_LAST_ROW = re.compile(r"(:\$?[A-Z]+\$?)(\d+)")


class Workbook:
    """A part is parsed when it is first asked for, and only those parts are written again."""

    def __init__(self, archive: zipfile.ZipFile) -> None:
        self._archive, self._sheets = archive, sheet_parts(archive)
        self._parsed: dict[str, Document] = {}

    def sheet(self, name: str) -> Element:
        return self._root(self._sheets[name])

    def extend_ranges(self, name: str, last: int, new: int, refuse: Callable[[str], Exception]) -> dict[int, str]:
        """Tables, filters and formats that reach the `last` row take in the `new`. Gives the tables' formulas."""

        def extended(ranges: str) -> str:
            return _LAST_ROW.sub(lambda end: f"{end[1]}{new}" if last <= int(end[2]) < new else end[0], ranges)

        formulas = {}
        for root in (self.sheet(name), *self._tables(name)):
            reach = root.getAttribute("ref")
            if root.getAttribute("totalsRowCount") == "1" and extended(reach) != reach:
                raise refuse("its table has no free row above the totals")
            for element in (root, *descendants(root, "*")):
                attribute = "ref" if element.localName == "table" else _RANGED.get(element.localName or "")
                if attribute:
                    element.setAttribute(attribute, extended(element.getAttribute(attribute)))
            for column, about in enumerate(descendants(root, "tableColumn")):
                first, _, end = root.getAttribute("ref").partition(":")
                # One that names cells, and not the table's columns, would be wrong in another row.
                if (formula := _text(about)) and new <= position(end)[0] + 1 and not re.search(r"[A-Z]\d", formula):
                    formulas[position(first)[1] + column] = formula
        self._change_named_ranges(name, extended)
        return formulas

    def add_column(
        self, name: str, header: Header, column: int, heading: str, refuse: Callable[[str], Exception]
    ) -> None:
        """The table or the filter that has the header takes in a new column. Left outside, it would not be sorted."""
        for root in (*self._tables(name), *children(self.sheet(name), "autoFilter")):
            first, _, last = root.getAttribute("ref").partition(":")
            (top, left), (_, right) = position(first), position(last or first)
            if top + 1 != header.number or column <= right or not any(left <= each <= right for each in header.columns):
                continue
            if column > right + 1:
                raise refuse(f"its table has no free column beside it, for one headed {heading}")
            edge = re.compile(rf"(:\$?){column_letters(right)}(?=\$?\d)")
            widened = partial(edge.sub, rf"\g<1>{column_letters(column)}")
            for element in (root, *descendants(root, "autoFilter"), *descendants(root, "sortState")):
                element.setAttribute("ref", widened(element.getAttribute("ref")))
            self._change_named_ranges(name, widened, "_xlnm._FilterDatabase")
            for columns in children(root, "tableColumns"):
                numbers = [int(each.getAttribute("id")) for each in children(columns, "tableColumn")]
                new = columns.appendChild(like(columns, "tableColumn"))
                new.setAttribute("id", str(max(numbers) + 1))
                new.setAttribute("name", heading)
                columns.setAttribute("count", str(len(numbers) + 1))

    def _change_named_ranges(self, sheet: str, change: Callable[[str], str], only: str = "") -> None:
        for named in descendants(self._root(WORKBOOK), "definedName"):
            is_on_the_sheet = _text(named).rpartition("!")[0].strip("'") == sheet.replace("'", "''")
            if is_on_the_sheet and named.firstChild and only in ("", named.getAttribute("name")):
                named.firstChild.nodeValue = change(_text(named))

    def recalculating(self, read: Mapping[str, Collection[int]]) -> bytes:
        """The file, with no value that may now be stale: LibreOffice would believe it, whatever the file asks.

        Those in the columns that are `read`, by the name of their sheet, have to stay.
        """
        root = self._root(WORKBOOK)
        changed = [name for name, part in self._sheets.items() if part in self._parsed]
        for name in self._depending_on(changed):
            for cell in descendants(self.sheet(name), "c"):
                is_read = name in read and position(cell.getAttribute("r"))[1] in read[name]
                for value in children(cell, "v") if children(cell, "f") and not is_read else ():
                    cell.removeChild(value)
        if not children(root, "calcPr"):
            later = (element for name in _AFTER_CALCULATION for element in children(root, name))
            root.insertBefore(like(root, "calcPr"), next(later, None))
        children(root, "calcPr")[0].setAttribute("fullCalcOnLoad", "1")
        return repacked(self._archive, {part: document.toxml("UTF-8") for part, document in self._parsed.items()})

    def _depending_on(self, changed: Sequence[str]) -> list[str]:
        """The given sheets, and any whose formulas name one of them, or a table or a range of one."""
        stale, ranges = list(changed), descendants(self._root(WORKBOOK), "definedName")
        for name in stale:
            quoted = name.replace("'", "''")
            words = [f"{quoted}!", f"{quoted}'!", *(table.getAttribute("displayName") for table in self._tables(name))]
            words += [each.getAttribute("name") for each in ranges if quoted in _text(each)]
            for other, part in self._sheets.items():
                xml = self._archive.read(part).decode(errors="replace") if part and other not in stale else ""
                formulas = html.unescape(" ".join(re.findall(r"<(?:\w+:)?f\b[^>]*>([^<]*)", xml)))
                stale += [other] if any(word in formulas for word in words) else []
        return stale

    def _tables(self, name: str) -> list[Element]:
        folder, file = posixpath.split(self._sheets[name])
        links = f"{folder}/_rels/{file}.rels"
        found = ElementTree.fromstring(self._archive.read(links)) if links in self._archive.namelist() else ()
        targets = (link.get("Target", "") for link in found if link.get("Type", "").endswith("/table"))
        return [self._root(posixpath.normpath(posixpath.join("/", folder, each)).lstrip("/")) for each in targets]

    def _root(self, part: str) -> Element:
        if part not in self._parsed:
            self._parsed[part] = parseString(self._archive.read(part))
        return cast(Element, self._parsed[part].documentElement)


def like(other: Element, name: str) -> Element:
    """A new element in the same namespace."""
    document = cast(Document, other.ownerDocument)
    return document.createElementNS(other.namespaceURI, f"{other.prefix}:{name}" if other.prefix else name)


def add_text(element: Element, within: Sequence[str], text: str) -> None:
    for name in within:
        element = element.appendChild(like(element, name))
    element.appendChild(cast(Document, element.ownerDocument).createTextNode(text))


def children(parent: Element, name: str) -> list[Element]:
    return [child for child in parent.childNodes if isinstance(child, Element) and child.localName == name]


def descendants(parent: Element, name: str) -> list[Element]:
    return list(parent.getElementsByTagNameNS("*", name))


def _text(element: Element) -> str:
    """A formula's own text, or that of the formula for its whole column."""
    holder = next(iter(children(element, "calculatedColumnFormula")), element)
    return (holder.firstChild.nodeValue or "") if holder.firstChild else ""
