"""The cells of a league's results that name lancers, as they are written."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from pigtickler.file_io.csv_text import as_cell
from pigtickler.file_io.loader import Loader
from pigtickler.file_io.nodes import Scalar
from pigtickler.file_io.spreadsheet_edits import Edits, edited
from pigtickler.file_keys.exploit_cells import Tally, name_in_a_cell, with_new_name
from pigtickler.file_keys.open_league import OpenLeague
from pigtickler.file_keys.results_file import TALLY_COLUMNS, ResultRow
from pigtickler.game.teams import Lancer, Team


class TallyCell(NamedTuple):
    line: int
    column: str
    tally: Tally
    team: Team
    text: str


def tally_cells(league: OpenLeague) -> Iterator[TallyCell]:
    for row in league.sheet.rows if league.sheet else ():
        cells = {key.text: value for key, value in row.pairs if key.text in TALLY_COLUMNS}
        for column, cell in cells.items():
            end, tally = TALLY_COLUMNS[column]
            name = ResultRow.read(row.without(*cells), Loader()).values.get(end)
            if isinstance(cell, Scalar) and name and (team := league.entrants.find(name.text)):
                yield TallyCell(row.place.line, column, tally, team, cell.text)


def results_following_a_new_name(before: OpenLeague, after: OpenLeague) -> dict[Path, bytes]:
    """The results file, if a lancer whom it names has been renamed and nobody else has changed."""
    edits, now = Edits(), {team.name: team for team in after.season.league.teams}
    renamings = {team: _renaming(team, now[team.name]) for team in before.season.league.teams if team.name in now}
    for cell in tally_cells(before) if any(renamings.values()) else ():
        if renaming := renamings.get(cell.team):
            text = with_new_name(cell.text, cell.team, *renaming)
            if text != cell.text:
                edits.changed[cell.line] = {**edits.changed.get(cell.line, {}), cell.column: as_cell(text)}
    if not (edits.changed and before.sheet and before.results):
        return {}
    return {before.results.path: edited(before.sheet, edits, before.results)}


def _renaming(old: Team, new: Team) -> tuple[Lancer, str] | None:
    if len(old.lancers) != len(new.lancers):
        return None
    match [(was, now) for was, now in zip(old.lancers, new.lancers, strict=True) if was.name != now.name]:
        case [(was, now)] if was.name:
            return was, name_in_a_cell(now, new)
    return None
