"""Changes some rows of a user's spreadsheet, and leaves everything else in it as it was."""

import csv
import io
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from pigtickler.core.codes import Code
from pigtickler.core.problems import Report, refusal
from pigtickler.storage.loader import FileReference
from pigtickler.storage.spreadsheets.csv_text import csv_text
from pigtickler.storage.spreadsheets.rows import Spreadsheet
from pigtickler.storage.text import decoded

Values = Mapping[str, str | int]  # by the name of the column


@dataclass
class Edits:
    """Rows go by their number on the screen."""

    changed: dict[int, Values] = field(default_factory=dict)
    dropped: set[int] = field(default_factory=set)
    added: list[Values] = field(default_factory=list)


def edited(sheet: Spreadsheet, edits: Edits, file: FileReference) -> bytes:
    """A column that a value needs is added after the last."""
    positions = {name: index for index, name in sheet.header.columns.items()}
    needed = [
        name for values in (*edits.changed.values(), *edits.added) for name, value in values.items() if value != ""
    ]
    new = [name for name in dict.fromkeys(needed) if name not in positions]
    headings: dict[int, str | int] = dict(enumerate(new, len(sheet.header.cells)))
    positions |= {str(name): index for index, name in headings.items()}

    def placed(values: Values) -> dict[int, str | int]:
        return {positions[name]: value for name, value in values.items() if name in positions}

    changed = {number: placed(values) for number, values in edits.changed.items()}
    if headings:
        changed[sheet.header.number] = headings
    added = list(map(placed, edits.added))
    if sheet.sheet is None:
        return _edited_csv(sheet, changed, edits.dropped, added, file)
    from pigtickler.storage.spreadsheets.xlsx_edits import edited_xlsx

    return edited_xlsx(sheet.data, sheet.sheet, changed, edits.dropped, added, file)


def _edited_csv(
    sheet: Spreadsheet,
    changed: Mapping[int, Mapping[int, str | int]],
    dropped: Collection[int],
    added: Sequence[Mapping[int, str | int]],
    file: FileReference,
) -> bytes:
    saved = decoded(sheet.data, file.path, Report())
    found = re.search(r"\r\n|\n|\r", saved.text)
    newline = found[0] if found else "\r\n"
    width = max(len(sheet.header.cells), *(index + 1 for index in changed.get(sheet.header.number, [0])))

    def line(cells: Sequence[str], values: Mapping[int, str | int]) -> str:
        row: list[str | int] = [*cells, *[""] * (width - len(cells))]
        for index, value in values.items():
            row[index] = value
        return csv_text([row], sheet.separator, newline)

    lines = [
        line(cells, changed[number]) if number in changed else text
        for number, (cells, text) in enumerate(_rows_with_their_text(saved.text, sheet.separator), 1)
        if number not in dropped
    ]
    if added and not lines[-1].endswith(("\n", "\r")):
        lines.append(newline)
    try:
        return saved.encode("".join([*lines, *(line([], values) for values in added)]))
    except UnicodeEncodeError as error:
        message = f"{file.path.name} is in an old encoding, which has no {error.object[error.start]}."
        raise refusal(Code.OLD_ENCODING, file.place, message, "save it again as UTF-8, and repeat this.") from None


def _rows_with_their_text(text: str, separator: str) -> Iterator[tuple[Sequence[str], str]]:
    """A row is more than one line if a cell has a line break."""
    lines = io.StringIO(text, newline="").readlines()
    reader, start = csv.reader(lines, delimiter=separator, skipinitialspace=True), 0
    for cells in reader:
        yield cells, "".join(lines[start : reader.line_num])
        start = reader.line_num
