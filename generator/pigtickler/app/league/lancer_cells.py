"""The cells of a league's results that name lancers, as they are written."""

from collections.abc import Container, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pigtickler.app.league.opening import OpenLeague
from pigtickler.core.problems import Place, ProblemError
from pigtickler.formats.league.lancer_columns import Tally, name_in_a_cell, with_new_name
from pigtickler.formats.league.results import TALLY_COLUMNS, ResultRow
from pigtickler.game.teams import Lancer, Team
from pigtickler.storage.loader import Loader
from pigtickler.storage.nodes import Scalar
from pigtickler.storage.spreadsheets.csv_text import as_cell
from pigtickler.storage.spreadsheets.edits import Edits, edited


class TallyCell(NamedTuple):
    row: Place
    column: str
    tally: Tally
    team: Team
    text: str


def tally_cells(league: OpenLeague, rows: Container[Place]) -> Iterator[TallyCell]:
    for row in league.sheet.rows if league.sheet else ():
        if row.place not in rows:
            continue
        names = ResultRow.read(row.without(*TALLY_COLUMNS), Loader()).values
        for key, cell in row.pairs:
            if key.text in TALLY_COLUMNS and isinstance(cell, Scalar):
                end, tally = TALLY_COLUMNS[key.text]
                if team := league.entrants.find(names[end].text) if names.get(end) else None:
                    yield TallyCell(row.place, key.text, tally, team, cell.text)


def results_following_a_new_name(before: OpenLeague, after: OpenLeague) -> dict[Path, bytes]:
    """The results file, if a lancer whom it names has been renamed and nobody else has changed."""
    edits, now = Edits(), {team.name: team for team in after.season.league.teams}
    renamings = {team: _renaming(team, now[team.name]) for team in before.season.league.teams if team.name in now}
    matches = (match for round_ in before.season.rounds for match in round_.matches)
    rows = {match.source.place for match in matches if match.source and any(map(renamings.get, match.teams))}
    for cell in tally_cells(before, rows):
        if renaming := renamings.get(cell.team):
            text = with_new_name(cell.text, cell.team, *renaming)
            if text != cell.text:
                edits.changed[cell.row] = {**edits.changed.get(cell.row, {}), cell.column: as_cell(text)}
    if edits.changed and before.sheet and before.results:
        with suppress(ProblemError):  # as with an ODS file: he is still renamed, and his old name draws a warning
            return {before.results.path: edited(before.sheet, edits, before.results)}
    return {}


def _renaming(old: Team, new: Team) -> tuple[Lancer, str] | None:
    if len(old.lancers) != len(new.lancers):
        return None
    match [(was, now) for was, now in zip(old.lancers, new.lancers, strict=True) if was.name != now.name]:
        case [(was, now)] if was.name:
            return was, name_in_a_cell(now, new)
    return None
