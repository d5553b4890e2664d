"""XLSX workbooks. Calamine gives the values, but shows errors and unsaved formulas as blanks, so we survey the XML."""

import io
import posixpath
import re
import zipfile
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import IO
from xml.etree import ElementTree

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from pigtickler.core.problems import Problem, ProblemError
from pigtickler.storage.decoding import decoding
from pigtickler.storage.spreadsheets.worksheet import (
    ERROR_CELL,
    UNSAVED_FORMULA,
    Merge,
    Survey,
    Worksheet,
    check_size,
)

_ADDRESS = re.compile(r"\$?([A-Za-z]{1,9})\$?(\d{1,12})")


def xlsx_sheets(archive: zipfile.ZipFile, data: bytes, unreadable: Problem) -> list[Worksheet]:
    """A sheet that cannot be read does not stop the others."""
    book, parts = CalamineWorkbook.from_filelike(io.BytesIO(data)), sheet_parts(archive)
    sheets, spent, styles = [], 0, _number_formats(archive)
    for about in sorted(book.sheets_metadata, key=lambda about: about.visible != SheetVisibleEnum.Visible):
        if about.typ != SheetTypeEnum.WorkSheet:
            continue
        hidden = about.visible != SheetVisibleEnum.Visible
        try:
            with decoding(unreadable), archive.open(parts[about.name]) as xml:
                survey = _survey(xml, styles)
                # Calamine allocates the whole rectangle, so one stray cell far away could take all the memory.
                check_size(unreadable.place, cells=spent + survey.rows * survey.columns)
                spent += survey.rows * survey.columns
                sheets.append(survey.worksheet(about.name, hidden, _values(book, about.name, archive)))
        except ProblemError as error:
            sheets.append(Worksheet(about.name, hidden, refusal=error.problems[0]))
    return sheets


def sheet_parts(archive: zipfile.ZipFile) -> dict[str, str]:
    """The file in the archive that holds each sheet."""
    links = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    targets = {link.get("Id"): posixpath.join("/xl", link.get("Target", "")) for link in links}
    members = {name.lower().replace("\\", "/"): name for name in archive.namelist()}
    return {
        sheet.get("name", ""): members.get(posixpath.normpath(targets.get(value, "")).lstrip("/").lower(), "")
        for sheet in ElementTree.fromstring(archive.read("xl/workbook.xml")).iterfind(".//{*}sheet")
        for attribute, value in sheet.items()
        if attribute.endswith("}id")
    }


def repacked(archive: zipfile.ZipFile, changes: Mapping[str, bytes | None]) -> bytes:
    """The archive with some members replaced, or with None left out."""
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as copy:
        for name in dict.fromkeys(archive.namelist()):
            if (content := changes[name] if name in changes else archive.read(name)) is not None:
                copy.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return data.getvalue()


def position(address: str) -> tuple[int, int]:
    """The row and column of a cell such as B7, from 0."""
    found = _ADDRESS.fullmatch(address)
    if not found:
        raise ValueError(address)
    column = sum((ord(letter) - 64) * 26**place for place, letter in enumerate(reversed(found[1].upper())))
    return int(found[2]) - 1, column - 1


def column_letters(column: int) -> str:
    above, last = divmod(column, 26)
    return (column_letters(above - 1) if above else "") + chr(ord("A") + last)


def _number_formats(archive: zipfile.ZipFile) -> dict[str, str]:
    """The code of each cell style's format, by the style's number. The file spells out only its own formats."""
    from xlrd.formatting import std_format_strings

    with suppress(KeyError, ElementTree.ParseError):
        root = ElementTree.fromstring(archive.read("xl/styles.xml"))
        codes = {str(number): code for number, code in std_format_strings.items()}
        codes |= {each.attrib["numFmtId"]: each.attrib["formatCode"] for each in root.iterfind("{*}numFmts/{*}numFmt")}
        numbers = (style.get("numFmtId", "0") for style in root.iterfind("{*}cellXfs/{*}xf"))
        return {str(index): codes.get(number, f"number {number}") for index, number in enumerate(numbers)}
    return {}


def _survey(xml: IO[bytes], styles: Mapping[str, str]) -> Survey:
    survey, row, column = Survey(), -1, -1
    for event, element in ElementTree.iterparse(xml, ("start", "end")):
        match event, element.tag.rpartition("}")[2]:
            case "start", "row":
                row, column = int(element.get("r", row + 2)) - 1, -1
            case "end", "row":
                element.clear()
            case "end", "c":
                row, column = position(element.attrib["r"]) if "r" in element.attrib else (row, column + 1)
                if len(element):
                    survey.reaches(row, column)
                    if fault := _fault(element):
                        survey.broken[row, column] = fault
                    elif element.get("t", "n") == "n" and (style := styles.get(element.get("s", ""))):
                        with suppress(ValueError):
                            survey.note_format(row, column, float(element.findtext("{*}v", "")), style)
            case "end", "mergeCell":
                first, _, last = element.attrib["ref"].partition(":")
                top, left = position(first)
                survey.merges.append(Merge(left, top, position(last or first)[0]))
    return survey


def _fault(cell: ElementTree.Element) -> str | None:
    if cell.get("t") == "e":
        return ERROR_CELL
    if cell.find("{*}f") is None or cell.find("{*}is") is not None:
        return None
    value = cell.findtext("{*}v")
    saved = value is not None if cell.get("t") == "str" else bool(value)  # a formula may give empty text
    return None if saved else UNSAVED_FORMULA


def _values(book: CalamineWorkbook, name: str, archive: zipfile.ZipFile) -> Sequence[Sequence[object]]:
    """Calamine fails on a whole row at a number too large for its date format. Without the styles it is a number."""
    sheet = book.get_sheet_by_name(name)
    with suppress(OverflowError, ValueError):
        return sheet.to_python(skip_empty_area=False)
    unstyled = CalamineWorkbook.from_filelike(io.BytesIO(repacked(archive, {"xl/styles.xml": None})))
    rows, styled = unstyled.get_sheet_by_name(name).to_python(skip_empty_area=False), sheet.iter_rows()
    for row in rows:
        with suppress(OverflowError, ValueError):
            cells = next(styled)
            row[len(row) - len(cells) :] = cells
    return rows
