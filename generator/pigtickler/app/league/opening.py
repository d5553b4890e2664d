"""Reads a league's three files: its keys, its results, and the record of what has been printed."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from pigtickler.core.codes import Code
from pigtickler.core.file_kinds import record_path
from pigtickler.core.problems import Place, warning
from pigtickler.formats.league.file import LeagueFile
from pigtickler.formats.league.record import RecordFile, read_record
from pigtickler.formats.league.results import ResultsFile, read_results
from pigtickler.formats.scenario.writing import scenario_keys
from pigtickler.league.entrants import Entrants, entrants_of, with_old_name
from pigtickler.league.league import Format
from pigtickler.league.migration import migrated
from pigtickler.league.record import Record
from pigtickler.league.resolving import calendar_id, resolve
from pigtickler.league.result_checks import result_problems, stale_rows, stale_warning
from pigtickler.league.schedule import Schedule
from pigtickler.league.season import Season
from pigtickler.league.season_checks import season_problems
from pigtickler.storage.loader import FileReference, Loader
from pigtickler.storage.spreadsheets.rows import Spreadsheet

# A mistake in any of these changes who meets whom, so rows cannot then be judged against the schedule.
_SCHEDULE_KEYS = {
    "teams", "schedule", "rounds", "playoffs", "points", "joined", "replaces", "withdrawn", "walkovers", "results",
}  # fmt: skip


class OpenLeague(NamedTuple):
    season: Season
    path: Path
    results: FileReference | None
    sheet: Spreadsheet | None  # none if there is no results file yet
    entrants: Entrants
    stale_rows: Sequence[Place]
    record: Record  # as it is stored; a season with none has a migrated one in its schedule
    record_is_spent: bool  # the file of it is to be set aside, and never overwritten


def open_league(file: LeagueFile, path: Path, loader: Loader) -> OpenLeague:
    written, report = file.as_written(loader), loader.report
    stored, is_damaged = _stored_record(file, path, loader)
    found = _results_file(file, loader)
    entrants = entrants_of(written, (stored and stored.teams) or ())
    # Until a result is in, the blank rows of our own draw may name teams that have since been taken out.
    is_ours = file.schedule is not Format.MANUAL
    if is_ours and not (stored or found.is_blank):
        entrants = with_old_name(entrants, found.names, file.source.at("teams"), report)
    rows, strangers = found.fixtures(
        entrants, loader, written.settings.carry_over, forgiving=is_ours and found.is_blank
    )
    record = stored.record(entrants) if stored and "teams" not in file.unreadable else Record()
    record = replace(
        record, calendar_id=record.calendar_id or calendar_id(f"{path.stem} {file.title}{file.edition or ''}")
    )

    today = resolve(written, entrants, rows, record, path, report)
    schedule = Schedule(today.league, today.results, today.record)
    stale = [*strangers, *today.strangers]
    if not file.unreadable & _SCHEDULE_KEYS:
        in_doubt = report.failed
        report.add(result_problems(schedule, table_in_doubt=in_doubt))
        stale = [] if in_doubt else sorted(stale + [row.source.place for row in stale_rows(schedule) if row.source])
        report.add([stale_warning(stale, path)] if stale else [])
    scenarios = file.season_scenarios(len(schedule.all_rounds), today.record, loader)
    season = Season(migrated(schedule, scenarios), scenarios, found.tallied(today.league.carry_over))
    report.add(season_problems(season))

    # What only the record has must be printable too.
    loader.texts += [(entry.team.name, entry.team.source.place) for entry in today.entries if not entry.is_listed]
    loader.texts += [
        (str(scenario_keys(each)), each.source.place) for each in season.scenarios if each not in scenarios
    ]
    is_spent, entrants = is_damaged or today.starts_afresh, Entrants(today.entries)
    return OpenLeague(season, path, file.results, found.sheet, entrants, stale, today.record, is_spent)


def _stored_record(file: LeagueFile, path: Path, loader: Loader) -> tuple[RecordFile | None, bool]:
    """The record, and whether there is a file of it that cannot be used."""
    reference = FileReference(record_path(path), file.source.at("results"))
    if not (file.results and loader.exists(reference)):
        return None, False
    stored = read_record(reference, loader)
    return stored, stored is None


def _results_file(file: LeagueFile, loader: Loader) -> ResultsFile:
    if file.results is None or "teams" in file.unreadable:
        return ResultsFile()
    if loader.exists(file.results):
        with loader.report.catching():
            return read_results(file.results, loader)
        file.unreadable.add("results")
    elif near := loader.similar_spreadsheet(file.results.path):
        message = f"There is no {file.results.path.name}, so no results count; but {near.name} is beside it."
        fix = f"did you mean {near.name}? If this is a new season, pigtickler league update creates the file."
        loader.report.add([warning(Code.SIMILAR_FILE, file.results.place, message, fix, meant=near.name)])
    return ResultsFile()
