"""Rows of a CSV file or a workbook as mappings, for rosters and results alike."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import NamedTuple

from pigtickler.core import limits
from pigtickler.core.codes import Code
from pigtickler.core.problems import Place, ProblemError, Report
from pigtickler.storage.loader import FileReference, Loader
from pigtickler.storage.nodes import Node, Pairs, Scalar
from pigtickler.storage.spreadsheets.csv_text import SEPARATORS, Cells, csv_rows, from_cell, whole_csv
from pigtickler.storage.spreadsheets.header import Columns, Header, check_header, find_header, misspelt, stem
from pigtickler.storage.spreadsheets.worksheet import ERROR_CELL, UNSAVED_FORMULA, Merge
from pigtickler.storage.text import decoded, is_code_fence, tidy

_WORKBOOK_MARKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_SAMPLES = 50
_ERROR_VALUE = re.compile(r"#(N/A|(REF|DIV/0|VALUE|NULL|NUM|SPILL|CALC|ERROR)!|NAME\?)|Err:\d{3}")


class Sheet(NamedTuple):
    """A CSV file, or one sheet of a workbook."""

    name: str | None  # in a workbook
    header: Header
    place: Place  # of the header
    rows: list[Pairs]
    passed_over: dict[int, set[str]]  # some of the texts in each of the other columns, by its position
    implied: str = ""  # the column that its name stands for


class SheetEdits(NamedTuple):
    """Rows go by their number on the screen, and columns from 0."""

    sheet: Sheet
    changed: Mapping[int, Mapping[int, str | int]]
    dropped: Collection[int]
    added: Sequence[Mapping[int, str | int]]


class Spreadsheet(NamedTuple):
    sheets: list[Sheet]
    data: bytes  # the file as it was read
    pasted: set[Place]  # the rows that are all in one cell
    annotated: set[Place]  # those with something outside the required columns
    separator: str = ","

    @property
    def rows(self) -> list[Pairs]:
        return [row for sheet in self.sheets for row in sheet.rows]

    @property
    def columns(self) -> set[str]:
        return {name for sheet in self.sheets for name in sheet.header.columns.values()}


class _Table(NamedTuple):
    name: str | None
    header: Header
    cells: Cells
    merges: Sequence[Merge] = ()
    implied: str = ""  # by its name, for the column that may be `titled`


def read_spreadsheet(file: FileReference, loader: Loader, columns: Columns) -> Spreadsheet:
    """The rows below the header, which may have titles above it. Other columns and empty rows are passed over."""
    return loader.once((file.path, *columns.required), lambda: _read(file, loader, columns))


def require_apart(spreadsheet: Spreadsheet, column: str, value_of: Callable[[Pairs], object], report: Report) -> None:
    """Sheets are one table only if each has rounds, or teams, of its own. Otherwise one is likely to be an old copy."""
    homes: dict[object, Sheet] = {}
    for sheet in spreadsheet.sheets if spreadsheet.sheets[1:] else ():
        for row in sheet.rows:
            if (value := value_of(row)) and (home := homes.setdefault(value, sheet)) is not sheet:
                message = f'The sheets "{home.name}" and "{sheet.name}" both have {column} {value}.'
                fix = f"hide the one that is out of date, or keep each {column} on one sheet."
                report.error(Code.OTHER_SHEET, row.place, message, fix)
                break


def _read(file: FileReference, loader: Loader, columns: Columns) -> Spreadsheet:
    data, separator = loader.read_bytes(file, limits.FILE_BYTES), ","
    if data.startswith(_WORKBOOK_MARKS):
        tables = _tables_of_workbook(data, file, loader.report, columns)
    else:
        text = decoded(data, file.path, loader.report).text
        headers = {each: find_header(csv_rows(text[:100_000], each), columns) for each in SEPARATORS}
        separator, header = max(headers.items(), key=lambda pair: pair[1].merit)
        tables = [_Table(None, header, whole_csv(text, separator, file.path))]
    found = Spreadsheet([], data, set(), set(), separator)
    for table in tables:
        place = Place(str(file.path), table.header.number, sheet=table.name or "" if tables[1:] else "")
        check_header(table.header, columns, place)
        sheet = Sheet(table.name, table.header, place, [], defaultdict(set), table.implied and columns.titled[0])
        found.sheets.append(sheet)
        _read_rows(table, found, columns, loader.report)
        loader.report.add(misspelt(sheet.header, sheet.passed_over, columns, place))
    return found


def _read_rows(table: _Table, found: Spreadsheet, columns: Columns, report: Report) -> None:
    header, sheet, earlier = table.header, found.sheets[-1], len(found.rows)
    most, merged = columns.most(header.columns.values()), _Merged(table.merges, header)
    standard = Header(0, columns.names, dict(enumerate(columns.names)), [])
    implied = {-1: (columns.titled[0], table.implied)} if table.implied else {}
    for number, row in enumerate(table.cells, 1):
        if number <= header.number or not any(row) or is_code_fence("".join(row)):
            continue
        place, pasted = sheet.place._replace(line=number), _pasted_whole(row, columns)
        if table.name is None and any(map(tidy, row[len(header.cells) :])):
            fix = "put a name that has a comma in quotation marks, or give the extra column a heading."
            report.error(Code.SYNTAX, place, "This row has more cells than the header.", fix)
        texts = _texts(pasted, standard) if pasted else _texts(row, header)
        if pasted:
            found.pasted.add(place)
        for index, cell in enumerate(() if pasted else row):
            if cell and header.columns.get(index) not in columns.required and tidy(cell):
                found.annotated.add(place)
                if texts and index not in header.columns and len(sheet.passed_over[index]) < _SAMPLES:
                    sheet.passed_over[index].add(tidy(cell))
        if any(name not in columns.optional for name, _ in texts.values()):
            sheet.rows.append(_as_pairs(implied | merged.at(number) | texts, place))
            limits.enforce(earlier + len(sheet.rows), *most, place)


def _tables_of_workbook(data: bytes, file: FileReference, report: Report, columns: Columns) -> list[_Table]:
    """Every visible sheet that has the columns. Failing that, the sheet that comes nearest, hidden or not.

    A sheet's name may stand for the `titled` column. It is asked with whether there are several, and none has that.
    """
    from pigtickler.storage.spreadsheets.workbook import sheets_of

    headed = [(sheet, find_header(sheet.cells, columns)) for sheet in sheets_of(data, file)]
    titled, said_by = columns.titled
    likely = [
        (sheet, header)
        for sheet, header in headed
        if header.columns and set(header.missing) <= {titled} and not sheet.hidden
    ]
    is_only_way = len(likely) > 1 and not any(titled in header.columns.values() for _, header in likely)
    tables = []
    for sheet, header in likely:
        implied = "" if titled in header.columns.values() else said_by(tidy(sheet.name), is_only_way)
        if implied or not header.missing:
            tables.append(_Table(sheet.name, header._replace(missing=[]), sheet.cells, sheet.merges, implied))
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
    return [_Table(best.name, header, best.cells, best.merges)]


_Texts = dict[int, tuple[str, str]]  # by position: the column's name, and what is in it


class _Merged:
    """The value of a merged cell, for each row that it reaches down to."""

    def __init__(self, merges: Sequence[Merge], header: Header) -> None:
        self._header = header
        self._by_column: dict[int, list[Merge]] = defaultdict(list)
        for merge in sorted(merges):
            if merge.column in header.columns and merge.top >= header.number and tidy(merge.text):
                self._by_column[merge.column].append(merge)

    def at(self, number: int) -> _Texts:
        texts = {}
        for column, merges in self._by_column.items():
            above = bisect_right(merges, number - 1, key=lambda merge: merge.top)
            if above and number - 1 <= merges[above - 1].bottom:
                texts[column] = self._header.columns[column], tidy(merges[above - 1].text)
        return texts


def _pasted_whole(cells: Sequence[str], columns: Columns) -> Sequence[str] | None:
    """A row of CSV lands in a single cell when it is pasted into a spreadsheet."""
    first, *others = filter(None, cells)
    whole = len(columns.required) > 1 and not others and re.match(r" *\d+,.+,.+,", first)
    return next(iter(csv_rows(tidy(first)[:1000], ","))) if whole else None


def _texts(cells: Sequence[str], header: Header) -> _Texts:
    texts = {index: (name, tidy(cells[index])) for index, name in header.columns.items() if index < len(cells)}
    if len(texts) > 1 and all(stem(text) == stem(header.cells[index]) for index, (_, text) in texts.items()):
        return {}  # the header again, as where two lists were pasted together
    return {index: (name, text) for index, (name, text) in texts.items() if text}


def _as_pairs(texts: _Texts, place: Place) -> Pairs:
    pairs: list[tuple[Scalar, Node]] = []
    for index, (name, text) in sorted(texts.items()):
        cell = place._replace(column=max(index + 1, 1))
        broken = text in (UNSAVED_FORMULA, ERROR_CELL) or bool(_ERROR_VALUE.fullmatch(text))
        pairs.append((Scalar(name, cell), Scalar(from_cell(text), cell, broken)))
    return Pairs(pairs, place)
