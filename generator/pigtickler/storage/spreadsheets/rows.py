"""Rows of a CSV file or a workbook as mappings, for rosters and results alike."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from pigtickler.core import limits
from pigtickler.core.codes import Code
from pigtickler.core.problems import Place, ProblemError, Report, Severity
from pigtickler.core.words import listed
from pigtickler.storage.loader import FileReference, Loader
from pigtickler.storage.nodes import Node, Pairs, Scalar
from pigtickler.storage.spreadsheets.csv_text import SEPARATORS, Cells, csv_rows, from_cell, whole_csv
from pigtickler.storage.spreadsheets.header import Columns, Header, find_header, header_problems, stem
from pigtickler.storage.spreadsheets.worksheet import ERROR_CELL, UNSAVED_FORMULA, Merge, Worksheet
from pigtickler.storage.text import decoded, is_code_fence, tidy

_WORKBOOK_MARKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_ERROR_VALUE = re.compile(r"#(N/A|(REF|DIV/0|VALUE|NULL|NUM|SPILL|CALC|ERROR)!|NAME\?)|Err:\d{3}")


class Spreadsheet(NamedTuple):
    rows: list[Pairs]
    header: Header
    data: bytes  # the file as it was read
    pasted: set[int]  # the rows that are all in one cell
    annotated: set[int]  # those with something outside the required columns
    sheet: str | None = None  # its name in a workbook
    separator: str = ","


def read_spreadsheet(file: FileReference, loader: Loader, columns: Columns) -> Spreadsheet:
    """The rows below the header, which may have titles above it. Other columns and empty rows are passed over."""
    return loader.once((file.path, *columns.names), lambda: _read(file, loader, columns))


def _read(file: FileReference, loader: Loader, columns: Columns) -> Spreadsheet:
    data = loader.read_bytes(file, limits.FILE_BYTES)
    merges: Sequence[Merge] = ()
    cells: Cells
    if data.startswith(_WORKBOOK_MARKS):
        sheet, header = _best_sheet(data, file, loader.report, columns)
        found, cells, merges = Spreadsheet([], header, data, set(), set(), sheet.name), sheet.cells, sheet.merges
    else:
        text = decoded(data, file.path, loader.report).text
        headers = {each: find_header(csv_rows(text[:100_000], each), columns) for each in SEPARATORS}
        separator, header = max(headers.items(), key=lambda pair: pair[1].merit)
        found, cells = (
            Spreadsheet([], header, data, set(), set(), separator=separator),
            whole_csv(text, separator, file.path),
        )
    place = Place(str(file.path), header.number)
    problems = list(header_problems(header, columns, place))
    if any(problem.severity is Severity.ERROR for problem in problems):
        raise ProblemError(*problems)
    loader.report.add(problems)
    most = columns.most(header.columns.values())
    merged = _Merged(merges, header)
    standard = Header(0, columns.names, dict(enumerate(columns.names)), [])
    for number, row in enumerate(cells, 1):
        if number <= header.number or not any(row) or is_code_fence("".join(row)):
            continue
        place, pasted = place._replace(line=number), _pasted_whole(row, columns)
        if found.sheet is None and any(map(tidy, row[len(header.cells) :])):
            fix = 'put a name that has a comma in "quotes", or give the extra column a heading.'
            loader.report.error(Code.SYNTAX, place, "This row has more cells than the header.", fix)
        if pasted:
            found.pasted.add(number)
        elif any(tidy(cell) and header.columns.get(index) not in columns.required for index, cell in enumerate(row)):
            found.annotated.add(number)
        texts = _texts(pasted, standard) if pasted else _texts(row, header)
        if any(name not in columns.lenient for name, _ in texts.values()):
            found.rows.append(_as_pairs(merged.at(number) | texts, place))
            limits.enforce(len(found.rows), *most, place)
    return found


def _best_sheet(data: bytes, file: FileReference, report: Report, columns: Columns) -> tuple[Worksheet, Header]:
    """The visible sheet with the fullest header. A hidden one is read only if no visible one has the columns."""
    from pigtickler.storage.spreadsheets.workbook import sheets_of

    headed = [(sheet, find_header(sheet.cells, columns)) for sheet in sheets_of(data, file)]
    best, header = max(headed, key=lambda pair: (not pair[1].missing, not pair[0].hidden, pair[1].merit))
    unread = [sheet for sheet, _ in headed if sheet.refusal]
    if header.missing and unread:
        raise ProblemError(*filter(None, [unread[0].refusal]))
    alike = [sheet for sheet, own in headed if not own.missing and any(map(any, sheet.cells[own.number :]))]
    left = [f'"{sheet.name}"' for sheet in alike + unread if sheet is not best and not sheet.hidden]
    if not header.missing and (left or best.hidden):
        read = f'{"the hidden" if best.hidden else "the"} sheet "{best.name}"'
        message = f"Only {read} is read" + (f", and not {listed(left, 'or')}." if left else ".")
        fix = "put all the rows on one visible sheet, and hide any that are out of date."
        report.warn(Code.OTHER_SHEET, Place(str(file.path), header.number), message, fix)
    return best, header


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
        cell = place._replace(column=index + 1)
        broken = text in (UNSAVED_FORMULA, ERROR_CELL) or bool(_ERROR_VALUE.fullmatch(text))
        pairs.append((Scalar(name, cell), Scalar(from_cell(text), cell, broken)))
    return Pairs(pairs, place)
