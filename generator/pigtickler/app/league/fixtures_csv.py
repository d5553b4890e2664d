"""Fixtures as the rows of a spreadsheet."""

from collections.abc import Sequence

from pigtickler.app.answers.league import when_and_where
from pigtickler.core.language import ENGLISH
from pigtickler.formats.sheets.results import HEAT_COLUMNS, RESULT_COLUMNS, TALLY_COLUMNS
from pigtickler.game.teams import Team
from pigtickler.league.fixture import ABSENT, Fixture
from pigtickler.league.season import Season
from pigtickler.storage.ownership import FIXTURE_DETAILS
from pigtickler.storage.spreadsheets.csv_text import as_cell, csv_file
from pigtickler.storage.spreadsheets.edits import Values
from pigtickler.wording.fixtures import season_lines


def fixtures_csv(season: Season) -> bytes:
    lines = season_lines(ENGLISH, season)
    more = ["time"] if any(line.at and line.at.time for line in lines) else []
    rows: list[list[object]] = [[*_columns(season), *FIXTURE_DETAILS, *more]]
    for line in (line for line in lines if line.fixture.away):
        record = when_and_where(line)
        details = [record["date"], record["pitch"], as_cell(record["scenario"]), *([record["time"]] if more else [])]
        rows += ([*row.values(), *details] for row in rows_of(line.fixture))
    return csv_file(rows)


def results_csv(season: Season, with_fixtures: bool = True) -> bytes:
    """A new results file, with every result blank."""
    more = [name for name, (_, tally) in TALLY_COLUMNS.items() if tally in season.tallied]
    matches = [match for round_ in season.rounds for match in round_.matches] if with_fixtures else []
    rows = ([*row.values(), *[""] * len(more)] for each in matches for row in rows_of(each.as_drawn()))
    return csv_file([[*_columns(season), *more], *rows])


def rows_of(fixture: Fixture) -> list[Values]:
    """A match has one row, and a heat has one for each lancer."""
    if not fixture.heat:
        home, away = (as_cell(team.name) for team in fixture.teams)
        values: list[str | int] = [fixture.round, home, away, *(fixture.rumps or ("", "")), str(fixture.outcome or "")]
        return [dict(zip(RESULT_COLUMNS, values, strict=True))]
    cells: dict[Team, list[str | int]] = {
        team: [ABSENT if rumps is None else rumps, place or ""] for team, rumps, place, _ in fixture.finishes
    }
    rides: list[list[str | int]] = [
        [fixture.round, fixture.heat, as_cell(team.name), *cells.get(team, ["", ""])] for team in fixture.teams
    ]
    return [dict(zip(HEAT_COLUMNS, each, strict=True)) for each in rides]


def missing_rows(season: Season) -> list[Values]:
    """Blank rows for what is still to be played, and has none in the results file."""
    rides = {(row.round, row.heat, row.home) for row in season.schedule.results.rows}
    missing: list[Values] = []
    for match in (match for round_ in season.rounds for match in round_.to_play):
        has_one = [(match.round, match.heat, team) in rides for team in match.teams] if match.heat else [match.source]
        missing += (row for row, is_there in zip(rows_of(match.as_drawn()), has_one, strict=True) if not is_there)
    return missing


def _columns(season: Season) -> Sequence[str]:
    return HEAT_COLUMNS if season.league.heats else RESULT_COLUMNS
