"""Changes some rows of a user's spreadsheet, and leaves everything else in it as it was."""

import csv
import io
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import count

from pigtickler.core.codes import Code
from pigtickler.core.problems import Place, Report, refusal
from pigtickler.storage.loader import FileReference
from pigtickler.storage.spreadsheets.csv_text import csv_text
from pigtickler.storage.spreadsheets.rows import Sheet, SheetEdits, Spreadsheet
from pigtickler.storage.text import decoded

Values = Mapping[str, str | int]  # by the name of the column


@dataclass
class Edits:
    """A row is known by its place. A new one comes after the place of any row, or the header, on its sheet."""

    changed: dict[Place, Values] = field(default_factory=dict)
    dropped: set[Place] = field(default_factory=set)
    added: list[tuple[Place, Values]] = field(default_factory=list)


def edited(spreadsheet: Spreadsheet, edits: Edits, file: FileReference) -> bytes:
    by_sheet = [_on_sheet(sheet, edits) for sheet in spreadsheet.sheets]
    if spreadsheet.sheets[0].name is None:
        return _edited_csv(spreadsheet, by_sheet[0], file)
    from pigtickler.storage.spreadsheets.xlsx_edits import edited_xlsx

    return edited_xlsx(spreadsheet.data, by_sheet, file)


def _on_sheet(sheet: Sheet, edits: Edits) -> SheetEdits:
    """A column that a value needs takes the first free place after those that are read, so that it sorts with them."""
    changed = {place.line: values for place, values in edits.changed.items() if place.sheet == sheet.place.sheet}
    added = [values for place, values in edits.added if place.sheet == sheet.place.sheet]
    positions = {name: index for index, name in sheet.header.columns.items()}
    needed = (name for values in (*changed.values(), *added) for name, value in values.items() if value != "")
    new = [name for name in dict.fromkeys(needed) if name not in positions and name != sheet.implied]
    free = (index for index in count(max(positions.values()) + 1) if index not in sheet.occupied)
    new_columns = dict(zip(free, new, strict=False))
    positions |= {name: index for index, name in new_columns.items()}

    def placed(values: Values) -> dict[int, str | int]:
        return {positions[name]: value for name, value in values.items() if name in positions}

    cells = {number: placed(values) for number, values in changed.items()}
    if new:
        cells[sheet.header.number] = placed({name: name for name in new})
    dropped = {place.line for place in edits.dropped if place.sheet == sheet.place.sheet}
    return SheetEdits(sheet, cells, dropped, list(map(placed, added)), new_columns)


def _edited_csv(spreadsheet: Spreadsheet, edits: SheetEdits, file: FileReference) -> bytes:
    sheet, changed, dropped, added, _ = edits
    saved = decoded(spreadsheet.data, file.path, Report())
    found = re.search(r"\r\n|\n|\r", saved.text)
    newline = found[0] if found else "\r\n"
    width = max(len(sheet.header.cells), *(index + 1 for index in changed.get(sheet.header.number, [0])))

    def line(cells: Sequence[str], values: Mapping[int, str | int]) -> str:
        row: list[str | int] = [*cells, *[""] * (width - len(cells))]
        for index, value in values.items():
            row[index] = value
        return csv_text([row], spreadsheet.separator, newline)

    lines = [
        line(cells, changed[number]) if number in changed else text
        for number, (cells, text) in enumerate(_rows_with_their_text(saved.text, spreadsheet.separator), 1)
        if number not in dropped
    ]
    if added and not lines[-1].endswith(("\n", "\r")):
        lines.append(newline)
    text = "".join([*lines, *(line([], values) for values in added)])
    if saved.text.isascii() and not text.isascii() and saved.encoding == "utf-8":
        saved = saved._replace(marked=True)  # or Excel would take the first accent for two other letters
    try:
        return saved.encode(text)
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
