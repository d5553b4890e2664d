"""Sorts the cells below a header into their columns."""

import re
from collections.abc import Sequence

from pigtickler.core import limits
from pigtickler.core.codes import Code
from pigtickler.core.problems import Place, Report
from pigtickler.storage.spreadsheets.columns import Column, Vocabulary, stem
from pigtickler.storage.spreadsheets.csv_text import csv_rows
from pigtickler.storage.spreadsheets.tables import Table
from pigtickler.storage.spreadsheets.worksheet import check_size
from pigtickler.storage.text import is_code_fence, tidy, tidy_lines


class Body:
    """The rows that have something in a column that may be read. `place` is that of the header."""

    def __init__(self, table: Table, vocabulary: Vocabulary, place: Place, report: Report) -> None:
        self._table, self._vocabulary = table, vocabulary
        self._columns = {index: vocabulary.column(index, cell) for index, cell in enumerate(table.header.cells) if cell}
        self._claimed = {index: column for index, column in self._columns.items() if column.claim}
        self._making_a_row = {index for index, each in self._claimed.items() if each.meaning not in vocabulary.details}
        self.rows: list[int] = []
        self.pasted: dict[int, Sequence[str]] = {}  # the cells of each row that is all in one cell
        self.occupied = set(self._columns)  # the positions of columns that have anything in them
        cells = 0
        most = vocabulary.most([each.meaning for each in self._claimed.values()])
        for number, row in enumerate(table.cells, 1):
            if number <= table.header.number or not any(row) or is_code_fence("".join(row)):
                continue
            if table.name is None and any(map(tidy, row[len(table.header.cells) :])):
                fix = "put a name that has a comma in quotation marks, or give the extra column a heading."
                report.error(Code.SYNTAX, place._replace(line=number), "This row has more cells than the header.", fix)
            cells += self._take(number, row)
            if len(self.rows) > limits.SPREADSHEET_ROWS:  # a lower limit waits until rows have been left out
                limits.enforce(len(self.rows), *most, place._replace(line=number))
            check_size(place, cells=cells)
        self._fill_merged()

    @property
    def columns(self) -> list[Column]:
        return [self._columns[index] for index in sorted(self._columns)]

    def _take(self, number: int, row: Sequence[str]) -> int:
        """Gives how many cells it has."""
        texts = {index: text for index, cell in enumerate(row) if cell and (text := tidy_lines(cell))}
        self.occupied.update(texts)
        if pasted := len(self._vocabulary.required) > 1 and _pasted_whole(row):
            self.pasted[number] = pasted
            self.rows.append(number)
        elif not (self._making_a_row.isdisjoint(texts) or self._is_the_header(texts)):
            self.rows.append(number)
            for index, text in texts.items():
                if index not in self._columns:
                    self._columns[index] = Column(index, "")
                self._columns[index].cells[number] = text
        return len(texts)

    def _is_the_header(self, texts: dict[int, str]) -> bool:
        """The header comes again where two lists were pasted together."""
        same = (stem(texts.get(index, "")) == stem(column.heading) for index, column in self._claimed.items())
        return len(self._claimed) > 1 and all(same)

    def _fill_merged(self) -> None:
        """A merged cell holds for each row that it reaches down to."""
        rows = set(self.rows)
        for position, top, bottom, text in self._table.merges:
            if position in self._claimed and top >= self._table.header.number and tidy(text):
                for number in rows.intersection(range(top + 2, min(bottom + 1, self.rows[-1] if rows else 0) + 1)):
                    self._claimed[position].cells.setdefault(number, tidy_lines(text))


def _pasted_whole(cells: Sequence[str]) -> Sequence[str] | None:
    """A row of CSV lands in a single cell when it is pasted into a spreadsheet."""
    first, *others = filter(None, cells)
    is_whole = not others and re.match(r" *\d+,.+,.+,", first)
    return next(iter(csv_rows(tidy(first)[:1000], ","))) if is_whole else None
