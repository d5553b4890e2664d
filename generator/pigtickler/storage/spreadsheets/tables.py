"""Finds the tables in a CSV file or a workbook: each one's header, and the rows below it."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from pigtickler.core.codes import Code
from pigtickler.core.problems import Place, ProblemError, Report
from pigtickler.storage.loader import FileReference
from pigtickler.storage.spreadsheets.columns import Vocabulary
from pigtickler.storage.spreadsheets.csv_text import SEPARATORS, Cells, csv_rows, whole_csv
from pigtickler.storage.spreadsheets.header import Header, find_header
from pigtickler.storage.spreadsheets.worksheet import Merge, Worksheet
from pigtickler.storage.text import decoded, tidy

_WORKBOOK_MARKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


class Table(NamedTuple):
    name: str | None  # of its sheet, in a workbook
    header: Header
    cells: Cells
    separator: str = ","
    merges: Sequence[Merge] = ()
    formats: Mapping[tuple[int, int], str] = MappingProxyType({})
    implied: str = ""  # by its name, for the column that may be `titled`

    @classmethod
    def of(cls, sheet: Worksheet, header: Header, implied: str = "") -> "Table":
        return cls(sheet.name, header, sheet.cells, merges=sheet.merges, formats=sheet.formats, implied=implied)


def tables_in(data: bytes, file: FileReference, vocabulary: Vocabulary, report: Report) -> list[Table]:
    if data.startswith(_WORKBOOK_MARKS):
        return _in_workbook(data, file, vocabulary, report)
    text = decoded(data, file.path, report).text
    headers = {each: find_header(csv_rows(text[:100_000], each), vocabulary) for each in SEPARATORS}
    separator, header = max(headers.items(), key=lambda pair: pair[1].merit)
    return [Table(None, header, whole_csv(text, separator, file.path), separator)]


def _in_workbook(data: bytes, file: FileReference, vocabulary: Vocabulary, report: Report) -> list[Table]:
    """Every visible sheet that has the columns. Failing that, the sheet that comes nearest, hidden or not."""
    from pigtickler.storage.spreadsheets.workbook import sheets_of

    headed = [(sheet, find_header(sheet.cells, vocabulary)) for sheet in sheets_of(data, file)]
    titled = vocabulary.titled
    likely = [
        (sheet, header)
        for sheet, header in headed
        if header.columns and set(header.missing) <= {titled} and not sheet.hidden
    ]
    is_only_way = len(likely) > 1 and not any(titled in header.columns.values() for _, header in likely)
    tables = []
    for sheet, header in likely:
        implied = "" if titled in header.columns.values() else vocabulary.title_as_cell(tidy(sheet.name), is_only_way)
        if implied or not header.missing:
            tables.append(Table.of(sheet, header, implied))
    unread = [sheet for sheet, _ in headed if sheet.refusal and not (tables and sheet.hidden)]
    if tables:
        for sheet in unread:
            message = f'The sheet "{sheet.name}" is damaged or too large, and is not read.'
            report.warn(Code.OTHER_SHEET, Place(str(file.path)), message, "hide it, if it has none of these rows.")
        return tables
    best, header = max(headed, key=lambda pair: (not pair[1].missing, not pair[0].hidden, pair[1].merit))
    if header.missing and unread:
        raise ProblemError(*filter(None, [unread[0].refusal]))
    if not header.missing:
        message, fix = f'Only the hidden sheet "{best.name}" is read.', "show it, if it is not out of date."
        report.warn(Code.OTHER_SHEET, Place(str(file.path), header.number), message, fix)
    return [Table.of(best, header)]
