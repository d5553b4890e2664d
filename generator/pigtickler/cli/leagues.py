"""The `league` commands, and the spreadsheets of a league's build."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

from pigtickler.aids.season.labels import remark, score
from pigtickler.basics.problems import Place, ProblemError
from pigtickler.basics.words import counted
from pigtickler.cli.checking import checked_job
from pigtickler.cli.console import say, say_json, show_table
from pigtickler.files.fixtures_csv import fixtures_csv, results_csv, rows_to_add
from pigtickler.league.season import Season

if TYPE_CHECKING:
    from pigtickler.cli.delivery import Delivery


def show_fixtures(path: Path, as_json: bool) -> None:
    season = _season(path)
    entries = [(night, fixture, slot) for night in season.rounds for fixture, slot in season.slots(night)]
    rows = [
        {
            "round": night.number,
            "date": night.day and night.day.isoformat(),
            "pitch": slot and slot.pitch,
            "home": fixture.home.name,
            "away": fixture.away and fixture.away.name,
            "scenario": night.scenario.name,
        }
        for night, fixture, slot in entries
    ]
    if as_json:
        say_json(rows)
        return
    lines = [
        [*(value or "" for value in row.values()), score(fixture) if slot else "bye"]
        for row, (_, fixture, slot) in zip(rows, entries, strict=True)
    ]
    show_table(season.league.title, [">Round", "Date", ">Pitch", "Home", "Away", "Scenario", "Result"], lines)
    if waiting := sum(not night.fixtures for night in season.rounds if season.is_drawn_from_results(night)):
        say(f"{counted(waiting, 'more round')} will be paired from the results.")


def show_standings(path: Path, as_json: bool) -> None:
    season = _season(path)
    rows = [
        {
            "rank": row.rank,
            "team": row.team.name,
            "played": row.played,
            "won": row.won,
            "drawn": row.drawn,
            "lost": row.lost,
            "for": row.scored,
            "against": row.conceded,
            "points": int(row.points) if row.points.denominator == 1 else float(row.points),
        }
        for row in season.table
    ]
    if as_json:
        say_json(rows)
        return
    lines = [[*row.values(), remark(season, standing)] for row, standing in zip(rows, season.table, strict=True)]
    show_table(season.league.title, [">", "Team", ">P", ">W", ">D", ">L", ">For", ">Against", ">Points", ""], lines)
    if season.champion:
        say(f"Champions: {season.champion.name}")


def add_spreadsheets(delivery: "Delivery", season: Season, results: Path | None, with_fixtures: bool) -> None:
    if with_fixtures:
        delivery.add(delivery.folder / "fixtures.csv", fixtures_csv(season))
        delivery.listing.append(("fixtures.csv", "", "a spreadsheet, not for printing"))
    if season.champion:
        delivery.notes.append(f"Champions: {season.champion.name}")
    if results is None:
        delivery.notes.append("To keep the scores, add results: results.csv to the league file and build again.")
    elif os.path.lexists(results):
        if rows := rows_to_add(season):
            delivery.notes += [f"Newly paired. Add these rows to {results}:", *(f"  {row}" for row in rows)]
    elif results.suffix.lower() == ".csv":
        delivery.add(results, results_csv(season))
        delivery.notes.append(f"Created {results}: type the scores into it, and build again.")
    else:
        delivery.notes.append(f"There is no {results} yet: open fixtures.csv and save it under that name.")


def _season(path: Path) -> Season:
    if season := checked_job(path).season:
        return season
    raise ProblemError("bad-value", Place(str(path)), "This file is not a league.", "name one that says kind: league.")
