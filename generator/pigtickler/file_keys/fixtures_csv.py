"""Fixtures as a spreadsheet whose rows paste into the results file."""

import csv
import io
from collections.abc import Iterable

from pigtickler.file_io.spreadsheet import as_cell
from pigtickler.file_keys.results_file import COLUMNS
from pigtickler.league.league import Fixture
from pigtickler.league.season import Season
from pigtickler.wording.fixtures import FixtureList


def fixtures_csv(season: Season) -> bytes:
    rows: list[list[object]] = [[*COLUMNS, "date", "pitch", "scenario"]]
    for round_, fixture, booking, _ in FixtureList(season).lines:
        if booking:
            rows.append([*_cells(fixture), round_.day, booking.pitch, as_cell(round_.scenario.name)])
    return _encoded(rows)


def results_csv(season: Season) -> bytes:
    """A results file with the fixtures filled in and every result blank."""
    blank = (
        Fixture(fixture.round, fixture.home, fixture.away) for round_ in season.rounds for fixture in round_.matches
    )
    return _encoded([COLUMNS, *map(_cells, blank)])


def rows_to_add(season: Season) -> list[str]:
    """The Swiss and play-off fixtures that have been paired since the results file was written."""
    late = filter(season.is_drawn_from_results, season.rounds)
    return _text(_cells(fixture) for round_ in late for fixture in round_.to_play if not fixture.source).splitlines()


def _cells(fixture: Fixture) -> list[object]:
    names = [as_cell(team.name) for team in fixture.teams]
    return [fixture.round, *names, *(fixture.rumps or ("", "")), fixture.outcome]


def _text(rows: Iterable[Iterable[object]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()


def _encoded(rows: Iterable[Iterable[object]]) -> bytes:
    text = _text(rows)
    # Excel needs the byte-order mark to read accents; without accents it would only get in other programs' way.
    return text.encode("ascii" if text.isascii() else "utf-8-sig")
