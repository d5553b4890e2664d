"""Rows of a CSV file or a workbook as mappings, for rosters, event cards and results alike."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from pigtickler.core import limits
from pigtickler.core.codes import Code
from pigtickler.core.problems import Place, Problem, ProblemError, Report, Severity
from pigtickler.core.words import listed, shortened
from pigtickler.storage.loader import FileReference, Loader
from pigtickler.storage.nodes import Node, Pairs, Scalar
from pigtickler.storage.spreadsheets.body import Body
from pigtickler.storage.spreadsheets.columns import Column, Vocabulary
from pigtickler.storage.spreadsheets.csv_text import from_cell
from pigtickler.storage.spreadsheets.header import Header
from pigtickler.storage.spreadsheets.matcher import Matcher, lines_to_paste
from pigtickler.storage.spreadsheets.tables import Table, tables_in
from pigtickler.storage.spreadsheets.worksheet import is_broken
from pigtickler.storage.text import tidy

_MOST_NAMED = 20  # columns or rows, in a note


class Sheet(NamedTuple):
    """A CSV file, or one sheet of a workbook."""

    name: str | None  # in a workbook
    header: Header
    place: Place  # of the header
    rows: list[Pairs]
    columns: Sequence[Column]
    occupied: Collection[int]  # the positions of columns that have anything in them
    implied: str = ""  # the column that its name stands for


class SheetEdits(NamedTuple):
    """Rows go by their number on the screen, and columns from 0."""

    sheet: Sheet
    changed: Mapping[int, Mapping[int, str | int]]
    dropped: Collection[int]
    added: Sequence[Mapping[int, str | int]]
    new_columns: Mapping[int, str]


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


def read_spreadsheet(file: FileReference, loader: Loader, vocabulary: Vocabulary) -> Spreadsheet:
    """The rows below the header. The loader is told of each column and row that is passed over."""
    data = loader.read_bytes(file, limits.FILE_BYTES)
    tables = tables_in(data, file, vocabulary, loader.report)
    found = Spreadsheet([], data, set(), set(), tables[0].separator)
    for table in tables:
        place = Place(str(file.path), table.header.number, sheet=table.name or "" if tables[1:] else "")
        found.sheets.append(_read_sheet(table, place, vocabulary, found, loader))
    return found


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


def _read_sheet(table: Table, place: Place, vocabulary: Vocabulary, found: Spreadsheet, loader: Loader) -> Sheet:
    body = Body(table, vocabulary, place, loader.report)
    columns = body.columns
    loader.headings.update(column.heading for column in columns)
    matcher = Matcher(columns, vocabulary, place, matching := Report())
    matcher.settle()
    header = Header.of(table.header.number, table.header.cells, columns, vocabulary)
    if missing := [name for name in header.missing if not (table.implied and name == vocabulary.titled)]:
        misspelt = (each for each in matching.in_order(()) if each.code is Code.UNKNOWN_KEY)
        raise ProblemError(*misspelt, _no_column(missing, place, vocabulary))
    if matching.failed:  # whatever was made of the rows would only give misleading errors
        raise ProblemError(*matching.in_order(()))
    loader.report.add(matching.in_order(()))
    loader.report.add(_formatted_numbers(table, columns, place, vocabulary))
    loader.notes.update(dict.fromkeys(_notes(matcher, place)))

    sheet = Sheet(table.name, header, place, [], columns, body.occupied, table.implied and vocabulary.titled)
    most, earlier = vocabulary.most(header.columns.values()), len(found.rows)
    implied = {-1: (vocabulary.titled, table.implied)} if table.implied else {}
    texts: dict[int, dict[int, tuple[str, str]]] = {number: {} for number in body.rows}
    for column in columns:
        for number, text in column.cells.items():
            if column.claim:
                texts[number][column.index] = column.claim.key, text
            if column.meaning not in vocabulary.required:
                found.annotated.add(place._replace(line=number))
    for number, cells in body.pasted.items():
        found.pasted.add(place._replace(line=number))
        named = enumerate(zip(vocabulary.phrases, map(tidy, cells[: len(vocabulary.required) + 1]), strict=False))
        texts[number] = {index: cell for index, cell in named if cell[1]}
    for number, own in texts.items():
        if any(key not in vocabulary.details for key, _ in own.values()):
            sheet.rows.append(_as_pairs(implied | own, place._replace(line=number)))
            limits.enforce(earlier + len(sheet.rows), *most, sheet.rows[-1].place)
    return sheet


def _no_column(missing: Sequence[str], place: Place, vocabulary: Vocabulary) -> Problem:
    line = lines_to_paste([{"Your heading": missing[0]}], vocabulary)
    fix = f"head the columns {', '.join(vocabulary.required)}, above the data; or {line}"
    facts = {"headings": listed(vocabulary.required)}
    return Problem(Code.MISSING_KEY, place, f"No column is headed {listed(missing, 'or')}.", fix, facts=facts)


def _formatted_numbers(
    table: Table, columns: Sequence[Column], place: Place, vocabulary: Vocabulary
) -> Iterator[Problem]:
    """A workbook stores 25% as 0.25, and we have no way to show it as the workbook does."""
    printed = {column.index: column for column in columns if column.meaning in vocabulary.text}
    is_stored = vocabulary.season and vocabulary.season.has_first_reading
    for (row, index), style in table.formats.items():
        if index in printed and (text := printed[index].cells.get(row + 1)):
            message = f"This cell is a number or a date in the format {shortened(style)}, and would print as {text}."
            fix = "type it again as text, with an apostrophe before it: '25%."
            severity = Severity.WARNING if is_stored else Severity.ERROR
            yield Problem(Code.BAD_VALUE, place._replace(line=row + 1, column=index + 1), message, fix, severity)


def _notes(matcher: Matcher, place: Place) -> Iterator[str]:
    def some(items: Sequence[str]) -> str:
        return listed([*items[:_MOST_NAMED], f"{len(items) - _MOST_NAMED} more"] if items[_MOST_NAMED:] else items)

    sheet = place._replace(line=0)
    if matcher.passed_over:
        yield f"Passed over in {sheet}: {some([column.label for column in matcher.passed_over])}."
    if matcher.left_out:
        rows = [f"row {number} ({about})" for number, about in matcher.left_out.items()]
        yield f"Left out of {sheet}: {some(rows)}."


def _as_pairs(texts: Mapping[int, tuple[str, str]], place: Place) -> Pairs:
    pairs: list[tuple[Scalar, Node]] = []
    for index, (name, text) in sorted(texts.items()):
        cell = place._replace(column=max(index + 1, 1))
        pairs.append((Scalar(name, cell), Scalar(from_cell(text), cell, is_broken(text))))
    return Pairs(pairs, place)
