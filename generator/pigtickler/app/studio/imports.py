"""Shows what each headed column of a spreadsheet's first table will be taken for, before anything is taken."""

from collections.abc import Mapping, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from pigtickler.app.yaml_files.settings import Setting
from pigtickler.core import limits
from pigtickler.core.codes import Code
from pigtickler.core.problems import Place, ProblemError, Report
from pigtickler.core.words import shortened
from pigtickler.formats.sheets.cards import CardColumns
from pigtickler.formats.sheets.lancers import LancerColumns
from pigtickler.formats.sheets.stated import stated_for
from pigtickler.storage.loader import FileReference, is_spreadsheet
from pigtickler.storage.spreadsheets.body import Body
from pigtickler.storage.spreadsheets.columns import IGNORE, Vocabulary
from pigtickler.storage.spreadsheets.matcher import Matcher
from pigtickler.storage.spreadsheets.tables import tables_in
from pigtickler.storage.yaml_edits import Data

_ROWS_SHOWN = 4
_TAKING_A_SHEET = ("take-roster", "take-sign-up", "set-file")


class ShownColumn(NamedTuple):
    heading: str
    meaning: str  # empty where it has to be said
    cells: Sequence[str]
    doubt: str = ""


class ShownSheet(NamedTuple):
    name: str
    columns: Sequence[ShownColumn]
    meanings: Sequence[str]  # that a column may be given
    lacking: Sequence[str]  # that some column has to have


class ColumnsError(Exception):
    """Nothing is saved until the user has seen the columns, and settled any that are in doubt."""

    def __init__(self, sheet: ShownSheet) -> None:
        self.sheet = sheet


def settle_columns(setting: Setting, action: str, value: Data, said: Mapping[str, str] | None) -> None:
    """Raises `ColumnsError` until the user has confirmed every column.

    `said` has the meaning of every column as he left it. Only what would not be read so is written under `columns`.
    """
    if not (action in _TAKING_A_SHEET and isinstance(value, str) and is_spreadsheet(Path(value))):
        return
    unwritten = dict(said or {})
    while True:
        sheet = _as_now_read(setting, action, value)
        amiss = [each.heading for each in sheet.columns if unwritten.get(each.heading, each.meaning) != each.meaning]
        if not amiss:
            break
        Setting.top(setting.drafts, setting.opened.file)["columns"][amiss[0]].set(unwritten.pop(amiss[0]))
    if said is None or sheet.lacking or any(each.doubt for each in sheet.columns):
        raise ColumnsError(sheet)


def _as_now_read(setting: Setting, action: str, name: str) -> ShownSheet:
    drafts = setting.drafts
    loader, file = drafts.loader(), FileReference(drafts.folder.path(name), Place(str(setting.opened.file)))
    stated, has_teams = stated_for(file, loader), setting.key == "teams" and action == "take-sign-up"
    vocabulary: Vocabulary = CardColumns(stated) if action == "set-file" else LancerColumns(stated, None, has_teams)
    [table, *_] = tables_in(loader.read_bytes(file, limits.FILE_BYTES), file, vocabulary, Report())
    place, report = Place(str(file.path), table.header.number), Report()
    body = Body(table, vocabulary, place, Report())
    Matcher(body.columns, vocabulary, place, report).settle()
    of_the_header = [each for each in report.errors if each.place.line == place.line]
    if twice := [each for each in of_the_header if each.code is Code.DUPLICATE_KEY]:
        raise ProblemError(*twice)  # no choice here could tell the two apart
    doubts = {each.place.column - 1: each.message for each in of_the_header}
    shown = [
        ShownColumn(
            column.heading,
            "" if column.index in doubts else column.meaning or IGNORE,
            [shortened(column.cells.get(row, "")) for row in islice(body.rows or [0], _ROWS_SHOWN)],
            doubts.get(column.index, ""),
        )
        for column in body.columns
        if column.heading
    ]
    provided = vocabulary.provides([each.meaning for each in shown])
    lacking = [name for name in vocabulary.required if name not in provided and not table.implied]
    return ShownSheet(file.path.name, shown, [*vocabulary.phrases, *vocabulary.shared, IGNORE], lacking)
