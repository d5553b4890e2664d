"""Fixtures as the rows of a spreadsheet."""

from pigtickler.app.answers.league import fixture_record
from pigtickler.core.language import ENGLISH
from pigtickler.formats.sheets.results import RESULT_COLUMNS, TALLY_COLUMNS
from pigtickler.league.fixture import Fixture
from pigtickler.league.season import Season
from pigtickler.storage.ownership import FIXTURES_HEADER
from pigtickler.storage.spreadsheets.csv_text import as_cell, csv_file
from pigtickler.wording.fixtures import season_lines


def fixtures_csv(season: Season) -> bytes:
    lines = season_lines(ENGLISH, season)
    more = ["time"] if any(line.at and line.at.time for line in lines) else []
    rows: list[list[object]] = [[*FIXTURES_HEADER.split(","), *more]]
    for line in (line for line in lines if line.fixture.away):
        record = fixture_record(line)
        details = [record["date"], record["pitch"], as_cell(record["scenario"]), *([record["time"]] if more else [])]
        rows.append([*row_values(line.fixture).values(), *details])
    return csv_file(rows)


def results_csv(season: Season, with_fixtures: bool = True) -> bytes:
    """A new results file, with every result blank."""
    more = [name for name, (_, tally) in TALLY_COLUMNS.items() if tally in season.tallied]
    matches = [match for round_ in season.rounds for match in round_.matches] if with_fixtures else []
    return csv_file(
        [[*RESULT_COLUMNS, *more], *([*row_values(each.as_drawn()).values(), *[""] * len(more)] for each in matches)]
    )


def row_values(fixture: Fixture) -> dict[str, str | int]:
    home, away = (as_cell(team.name) for team in fixture.teams)
    values: list[str | int] = [fixture.round, home, away, *(fixture.rumps or ("", "")), str(fixture.outcome or "")]
    return dict(zip(RESULT_COLUMNS, values, strict=True))


def without_rows(season: Season) -> list[Fixture]:
    """The matches still to be played that the results file has no row for."""
    return [match for round_ in season.rounds for match in round_.to_play if not match.source]
