"""A league as it stands, and the spreadsheets of its build."""

import os
from pathlib import Path

from pigtickler.app.checking import checked_document
from pigtickler.app.delivery import Delivery
from pigtickler.core.codes import Code
from pigtickler.core.problems import Place, refusal
from pigtickler.file_io.loader import Loader
from pigtickler.file_keys.fixtures_csv import fixtures_csv, results_csv, rows_to_add
from pigtickler.league.season import Season


def read_season(path: Path, loader: Loader) -> Season:
    if season := checked_document(path, loader).season:
        return season
    raise refusal(Code.BAD_VALUE, Place(str(path)), "This file is not a league.", "name one that says kind: league.")


def add_spreadsheets(
    delivery: Delivery, season: Season, results: Path | None, with_fixtures: bool, in_doubt: bool
) -> None:
    if with_fixtures:
        delivery.add(delivery.folder / "fixtures.csv", fixtures_csv(season))
        delivery.list("fixtures.csv", "a spreadsheet, not for printing")
    if season.champion:
        delivery.note(f"Champions: {season.champion.name}")
    if results is None:
        delivery.note("To keep the scores, add results: results.csv to the league file and build again.")
    elif os.path.lexists(results):
        if rows := rows_to_add(season):
            delivery.note(f"Newly paired. Add these rows to {results}:", *(f"  {row}" for row in rows))
    elif in_doubt:
        delivery.note(f"{results} was not created, in case its name is mistyped.")
    elif results.suffix.lower() == ".csv":
        delivery.add(results, results_csv(season))
        delivery.note(f"Created {results}: type the scores into it, and build again.")
    else:
        delivery.note(f"There is no {results} yet: open fixtures.csv and save it under that name.")
