"""CSV as people save it, and as we write it."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from pigtickler.core.codes import Code
from pigtickler.core.problems import Place, refusal
from pigtickler.core.words import MONTHS

# The tab comes first: it wins a tie, and so a file of one column is not split at a comma in a name.
SEPARATORS = "\t,;|"

_END = "\uffff"  # not a character, so no file ends with it
_MONTH = "|".join(f"{month[:3]}|{month}" for month in (*MONTHS, "Sept"))
_FIGURES = r"[\d .,:/\-]"
# What a spreadsheet would take for a formula, a number, a time, a date or a switch.
_MISTAKEN = re.compile(
    rf"'*([=+\-@].*|[($£€.]?\d[\d .,:/%eE+\-]*(\)|€|[ap]m?)?|true|false|(?=.*\d){_FIGURES}*({_MONTH}){_FIGURES}*)",
    re.IGNORECASE,
)

Cells = Iterable[Sequence[str]]


def as_cell(text: str) -> str:
    """Users' text for a CSV cell. The apostrophe keeps it text, and comes off again on reading."""
    return f"'{text}" if _MISTAKEN.fullmatch(text) else text


def from_cell(text: str) -> str:
    return text[1:] if text.startswith("'") and _MISTAKEN.fullmatch(text) else text


def csv_text(rows: Iterable[Iterable[object]], separator: str = ",", newline: str = "\r\n") -> str:
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator=newline).writerows(rows)
    return text.getvalue()


def csv_file(rows: Iterable[Iterable[object]]) -> bytes:
    """Excel needs the byte-order mark to read accents."""
    return csv_text(rows).encode("utf-8-sig")


def csv_rows(text: str, separator: str) -> Cells:
    return csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)


def whole_csv(text: str, separator: str, path: Path) -> Cells:
    """Reads the rows, refusing a stray quotation mark: it swallows the rest of the file, and the end mark with it."""
    number = 1
    try:
        for cells in csv_rows(f"{text}\n{_END}", separator):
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
