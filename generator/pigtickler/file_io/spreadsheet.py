"""Rows of a CSV or XLSX file as mappings, for rosters and results alike."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from pigtickler.core import limits
from pigtickler.core.codes import Code
from pigtickler.core.matching import nearest
from pigtickler.core.problems import Place, Problem, refusal, warning
from pigtickler.core.words import listed
from pigtickler.file_io.loader import FileReference, Loader
from pigtickler.file_io.nodes import Node, Pairs, Scalar, keyword
from pigtickler.file_io.text import decoded, tidy

_HEADER_WITHIN = 200  # rows
# The tab comes first: it wins a tie, and so a file of one column is not split at a comma in a name.
_SEPARATORS = "\t,;|"
_END = "\uffff"  # not a character, so no file ends with it
# What a spreadsheet would take for a formula, a number or a time.
_MISTAKEN = re.compile(r"'*([=+\-@].*|\.?\d[\d .,:/%eE+\-]*)")

Cells = Iterable[Sequence[str]]


class _Header(NamedTuple):
    number: int
    cells: Sequence[str]
    columns: dict[int, str]  # the known ones, by position

    def merit(self, required: Sequence[str]) -> tuple[int, int]:
        names = set(self.columns.values())
        return len(names.intersection(required)), len(names)


def as_cell(text: str) -> str:
    """Users' text for a CSV cell. The apostrophe keeps it text, and comes off again on reading."""
    return f"'{text}" if _MISTAKEN.fullmatch(text) else text


def read_rows(
    file: FileReference, loader: Loader, columns: Sequence[str], required: Sequence[str], most: tuple[int, str]
) -> list[Pairs]:
    """The rows below the header, which may have titles above it. Other columns and empty rows are passed over."""
    rows = []
    for row in _rows(file, loader, columns, required):
        rows.append(row)
        limits.enforce(len(rows), *most, row.place)
    return rows


def _rows(file: FileReference, loader: Loader, columns: Sequence[str], required: Sequence[str]) -> Iterator[Pairs]:
    data = loader.read_bytes(file, limits.FILE_BYTES)
    readings: Sequence[tuple[Cells, Cells]]  # each way to read the file: its top, to find the header in, and all of it
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        from pigtickler.file_io.workbook import sheets_of

        readings = [(sheet, sheet) for sheet in sheets_of(data, file)]
    else:
        text = decoded(data, file.path)
        readings = [(_csv(text[:100_000], each), _whole_csv(text, each, file.path)) for each in _SEPARATORS]
    headers = [(_header(top, columns, required), rows) for top, rows in readings]
    header, rows = max(headers, key=lambda pair: pair[0].merit(required))
    place = Place(str(file.path), header.number)
    loader.report.add(_near_misses(header, columns, place))
    _check_header(list(header.columns.values()), required, place)
    standard = _Header(0, columns, dict(enumerate(columns)))
    for number, cells in enumerate(rows, 1):
        if number > header.number and any(cells):
            pasted = _pasted_whole(cells, required)
            if row := _row(pasted or cells, standard if pasted else header, place._replace(line=number), loader):
                yield row


def _pasted_whole(cells: Sequence[str], required: Sequence[str]) -> Sequence[str] | None:
    """A row that `build` printed lands in a single cell when it is pasted into a spreadsheet."""
    first, *others = filter(None, cells)
    whole = len(required) > 1 and not others and re.match(r" *\d+,.+,.+,", first)
    return next(iter(_csv(tidy(first)[:1000], ","))) if whole else None


def _csv(text: str, separator: str) -> Cells:
    return csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)


def _whole_csv(text: str, separator: str, path: Path) -> Cells:
    """The same rows, refusing a stray quotation mark: it swallows the rest of the file, and the end mark with it."""
    number = 1
    try:
        for cells in _csv(f"{text}\n{_END}", separator):
            if cells == [_END]:
                return
            if cells and cells[-1].endswith(_END):
                break
            yield cells
            number += 1
    except csv.Error:  # the swallowed cell outgrew the module's limit
        pass
    message = "A quotation mark opens in this row and never closes, or a cell is far too long."
    raise refusal(Code.SYNTAX, Place(str(path), number), message, "add the closing mark, or shorten the cell.")


def _header(sheet: Cells, columns: Sequence[str], required: Sequence[str]) -> _Header:
    """The row that looks most like one."""
    known = {_stem(name): name for name in columns}
    rows = (
        _Header(number, cells, {index: name for index, cell in enumerate(cells) if (name := known.get(_stem(cell)))})
        for number, cells in enumerate(islice(sheet, _HEADER_WITHIN), 1)
    )
    return max(rows, key=lambda row: row.merit(required), default=_Header(1, [], {}))


def _stem(heading: str) -> str:
    return keyword(tidy(heading)).removesuffix("s")


def _near_misses(header: _Header, columns: Sequence[str], place: Place) -> Iterator[Problem]:
    """Other columns are the user's own, but a misspelt `outcome` or `role` would quietly change the result."""
    absent = [name for name in columns if name not in header.columns.values()]
    for index, cell in enumerate(header.cells):
        if index not in header.columns and (meant := nearest(cell[:60], absent, likeness=0.75)):
            message, fix = f'The column "{tidy(cell[:60])}" is not one that is read.', f"did you mean {meant}?"
            yield warning(Code.UNKNOWN_KEY, place._replace(column=index + 1), message, fix)


def _check_header(found: list[str], required: Sequence[str], place: Place) -> None:
    if missing := [name for name in required if name not in found]:
        message = f"No column is headed {listed(missing, 'or')}."
        raise refusal(Code.MISSING_KEY, place, message, f"head the columns {', '.join(required)}, above the data.")
    if twice := [name for name in found if found.count(name) > 1]:
        raise refusal(Code.DUPLICATE_KEY, place, f"Two columns are headed {twice[0]}.", "rename or delete one.")


def _row(cells: Sequence[str], header: _Header, place: Place, loader: Loader) -> Pairs | None:
    if any(map(tidy, cells[len(header.cells) :])):
        fix = 'put a name that has a comma in "quotes", or give the extra column a heading.'
        loader.report.error(Code.SYNTAX, place, "This row has more cells than the header.", fix)
    texts = {index: tidy(cells[index]) for index in header.columns if index < len(cells)}
    if len(texts) > 1 and all(_stem(text) == _stem(header.columns[index]) for index, text in texts.items()):
        return None  # the header again, as where two lists were pasted together
    pairs: list[tuple[Scalar, Node]] = []
    for index, text in texts.items():
        if text:
            cell = place._replace(column=index + 1)
            escaped = text.startswith("'") and _MISTAKEN.fullmatch(text)
            pairs.append((Scalar(header.columns[index], cell), Scalar(text[1:] if escaped else text, cell)))
    return Pairs(pairs, place) if pairs else None
