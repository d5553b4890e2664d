"""Reads the lancers of a roster or a sign-up sheet, and refuses one in which some would be lost or doubled."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from pigtickler.core.codes import Code
from pigtickler.core.matching import folded, team_key
from pigtickler.core.problems import Place, Problem, ProblemError, Severity
from pigtickler.core.words import listed, shortened
from pigtickler.formats.sheets import people
from pigtickler.formats.sheets.lancer_headings import PLACES
from pigtickler.formats.sheets.lancer_rows import lancer_rows
from pigtickler.formats.sheets.lancers import NAMING, LancerColumns, Layout
from pigtickler.formats.sheets.stated import stated_for
from pigtickler.storage.loader import FileReference, Loader
from pigtickler.storage.nodes import Pairs
from pigtickler.storage.spreadsheets.columns import IGNORE, STATUS, Doubt
from pigtickler.storage.spreadsheets.matcher import lines_to_paste, severity_in, which_column
from pigtickler.storage.spreadsheets.rows import Sheet, Spreadsheet, read_spreadsheet, require_apart

_ADDRESS = re.compile(r"[^\s@,;]{1,64}@[^\s@,;]+")
_MOST_QUOTED = 12  # headings
_MOST_OFFERED = 3


class LancerSheet(NamedTuple):
    spreadsheet: Spreadsheet
    rows: list[Pairs]  # one for each lancer

    @property
    def squads(self) -> list[list[tuple[str, str]]]:
        return [[(key.text, row.text(key.text)) for key, _ in row.pairs] for row in self.rows]


def read_lancers(file: FileReference, loader: Loader, is_sign_up: bool) -> LancerSheet:
    vocabulary = LancerColumns(stated_for(file, loader), loader.season, is_sign_up)
    if loader.season and loader.season.has_first_reading and (kept := _as_first_read(file, loader, vocabulary)):
        return kept
    return _read(file, loader, vocabulary)


def _read(file: FileReference, loader: Loader, vocabulary: LancerColumns) -> LancerSheet:
    spreadsheet, rows = read_spreadsheet(file, loader, vocabulary), []
    require_apart(spreadsheet, "team", lambda row: row.text("team"), loader.report)
    for sheet in spreadsheet.sheets:
        own = list(lancer_rows(sheet, loader.report))
        twice = list(_sent_twice(sheet, own))
        if vocabulary.season and vocabulary.season.has_first_reading:
            twice = [replace(each, severity=Severity.WARNING) for each in twice]
        loader.report.add(twice or _no_names(sheet, vocabulary))
        rows += own
    return LancerSheet(spreadsheet, rows)


def _as_first_read(file: FileReference, loader: Loader, vocabulary: LancerColumns) -> LancerSheet | None:
    """A stored season keeps its own squads where today's reading would differ, with a warning at each column."""
    from pigtickler.formats.sheets.first_reading import FirstReading

    first = FirstReading(vocabulary.stated, vocabulary.season, "team" in vocabulary.required)
    try:
        then = _read(file, loader.scratch(), first)
    except ProblemError:  # it could not have been read then, so it is new to the season
        return None
    try:
        now = _read(file, loader.scratch(), vocabulary)
    except ProblemError:
        return _read(file, loader, first)
    if now.squads == then.squads:
        return None
    kept = _read(file, loader, first)
    for old, new in zip(then.spreadsheet.sheets, now.spreadsheet.sheets, strict=False):
        before = {column.index: column for column in old.columns}
        for column in new.columns:
            was = before.get(column.index, column)
            if was.meaning != column.meaning and (column.cells or was.cells) and column.heading:
                why = "is still read as it was when this season began, which may be wrong"
                meanings = [each for each in (column.meaning, was.meaning) if each]
                doubt = Doubt(was if was.cells else column, why, meanings)
                problem = which_column(doubt, new.place, vocabulary)
                loader.report.add([] if loader.report.has(problem.code, problem.place) else [problem])
    return kept


def _no_names(sheet: Sheet, vocabulary: LancerColumns) -> Iterator[Problem]:
    """Several rows to a team are its lancers, so other text beside them may well be their names."""
    layout = Layout(sheet.columns)
    others = [column for column in sheet.columns if column.is_unexplained and people.holds_words(column.cells.values())]
    has_lancers = layout.filled(*NAMING, *PLACES) or len(layout.teams) == len(layout.rows_a_team)
    is_said = any(column.heading.casefold() == "name" and column.meaning == "name" for column in sheet.columns)
    if others and "team" in vocabulary.required and not (has_lancers or is_said):
        message = (
            f"No column gives the lancers' names. Not read: {listed(each.label for each in others[:_MOST_QUOTED])}."
        )
        headed = [column.heading for column in others if column.heading]
        choices = [*({heading: "name"} for heading in headed[:_MOST_OFFERED]), dict.fromkeys(headed, IGNORE)]
        fix = f"head the one with the names name; or {lines_to_paste(choices, vocabulary)}"
        yield Problem(Code.NO_NAMES, sheet.place, message, fix, severity_in(vocabulary), {"meant": "name"})


def _sent_twice(sheet: Sheet, lancers: list[Pairs]) -> Iterator[Problem]:
    first_rows: dict[object, int] = {}
    repeated: dict[Place, tuple[str, int]] = {}
    for key, name, place in _marks_of_one_form(sheet, lancers):
        if (first := first_rows.setdefault(key, place.line)) != place.line:
            repeated.setdefault(place.row, (name, first))
    for place, (name, first) in repeated.items():
        message = f"{shortened(name)} is in row {first} and again in row {place.line}, as if a form was sent twice."
        yield Problem(Code.SENT_TWICE, place, message, "delete the row that is out of date.")


def _marks_of_one_form(sheet: Sheet, lancers: list[Pairs]) -> Iterator[tuple[object, str, Place]]:
    """What no two rows should share, each with whose it is and where."""
    layout = Layout(sheet.columns)
    is_a_list_of_teams = not layout.filled(*LancerColumns.phrases.keys() - {"team", STATUS})
    if layout.having(*PLACES):
        for row in (each for each in lancers if each.text("team")):
            name = "" if layout.has_one_row_a_team else folded(row.text("name"))
            yield (team_key(row.text("team")), name), row.text("team"), row.place
    elif is_a_list_of_teams and layout.has_one_row_a_team and max(layout.rows_a_team.values()) == 2:
        yield from ((team_key(row.text("team")), row.text("team"), row.place) for row in sheet.rows)
    else:
        addresses = defaultdict(set)
        for number, text in (cell for column in sheet.columns for cell in column.cells.items() if "@" in cell[1]):
            addresses[number].update(_ADDRESS.findall(text.casefold()))
        for row in (each for each in lancers if each.text("name")):
            name = row.text("name")
            yield from (((folded(name), each), name, row.place) for each in sorted(addresses[row.place.line]))
