"""Fixtures as a spreadsheet whose rows paste into the results file."""

from pigtickler.file_io.csv_text import as_cell, csv_file, csv_text
from pigtickler.file_keys.results_file import RESULT_COLUMNS
from pigtickler.league.league import Fixture
from pigtickler.league.season import Season
from pigtickler.wording.fixtures import FixtureList


def fixtures_csv(season: Season) -> bytes:
    rows: list[list[object]] = [[*RESULT_COLUMNS, "date", "pitch", "scenario"]]
    for round_, fixture, booking, _ in FixtureList(season).lines:
        if booking:
            rows.append([*_cells(fixture), round_.day, booking.pitch, as_cell(round_.scenario.name)])
    return csv_file(rows)


def results_csv(season: Season) -> bytes:
    """A results file with the fixtures filled in and every result blank."""
    blank = (
        Fixture(fixture.round, fixture.home, fixture.away) for round_ in season.rounds for fixture in round_.matches
    )
    return csv_file([RESULT_COLUMNS, *map(_cells, blank)])


def rows_to_add(season: Season) -> list[str]:
    """The Swiss and play-off fixtures that have been paired since the results file was written."""
    late = filter(season.is_drawn_from_results, season.rounds)
    return csv_text(_cells(fixture) for round_ in late for fixture in round_.to_play if not fixture.source).splitlines()


def _cells(fixture: Fixture) -> list[object]:
    names = [as_cell(team.name) for team in fixture.teams]
    return [fixture.round, *names, *(fixture.rumps or ("", "")), fixture.outcome]
