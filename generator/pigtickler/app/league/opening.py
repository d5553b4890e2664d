"""Reads a league's three files: its keys, its results, and the record of what has been printed."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from pigtickler.app.league.stored_files import StoredRecord, stored_files
from pigtickler.core.codes import Code
from pigtickler.core.language import Language
from pigtickler.core.matching import team_key
from pigtickler.core.printing import EventCard
from pigtickler.core.problems import Place, Report
from pigtickler.formats.club import ClubFile
from pigtickler.formats.league.file import LeagueFile
from pigtickler.formats.league.record import RecordFile
from pigtickler.formats.league.results import ResultsFile
from pigtickler.formats.scenario.writing import scenario_keys
from pigtickler.league.entrants.resolving import calendar_id, resolve
from pigtickler.league.entrants.teams import Entrants, Past, entrants_of, with_old_name
from pigtickler.league.heat_schedule import HeatSchedule
from pigtickler.league.league import Format
from pigtickler.league.record.contents import Record
from pigtickler.league.record.migration import migrated
from pigtickler.league.record.paper import count_of_results
from pigtickler.league.results.checks import changed_stage, result_problems, stale_rows, stale_warning
from pigtickler.league.results.heat_checks import heat_row_problems, stale_heat_rows
from pigtickler.league.schedule import Schedule
from pigtickler.league.season import Season
from pigtickler.league.season_checks import not_kept_apart, season_problems
from pigtickler.storage.loader import FileReference, Loader
from pigtickler.storage.spreadsheets.rows import Spreadsheet

# A mistake in any of these changes who meets whom, so rows cannot then be judged against the schedule.
_SCHEDULE_KEYS = {
    "teams", "schedule", "rounds", "playoffs", "points", "joined", "replaces", "withdrawn", "walkovers", "results",
    "renamed", "groups", "third_place", "keep_apart", "heat_size",
}  # fmt: skip


class OpenLeague(NamedTuple):
    season: Season
    path: Path
    results: FileReference | None
    sheet: Spreadsheet | None  # none if there is no results file yet
    entrants: Entrants
    stale_rows: Sequence[Place]
    record: Record  # as it is stored; a season with none has a migrated one in its schedule
    stored: StoredRecord
    file: LeagueFile
    languages: Sequence[Language]  # that of this job's paper if it is another, and then the league's own

    @property
    def results_path(self) -> Path | None:
        return self.results.path if self.results else None

    @property
    def plain_calendar_id(self) -> str:
        """What its calendar events were known by, if any went out before it had a record."""
        return _plain_calendar_id(self.file, self.path)


def open_league(
    file: LeagueFile,
    path: Path,
    club: ClubFile,
    events: Sequence[EventCard],
    languages: Sequence[Language],
    loader: Loader,
) -> OpenLeague:
    """`events` are the cards that the club adds to every deck."""
    report = loader.report
    if club.timezone:
        file.values.setdefault("timezone", club.timezone)
    found, stored = stored_files(file, path, loader)
    past = _past(found, stored.keys)
    written = file.as_written(loader, past.teams)
    entrants = entrants_of(written, past, report)
    is_ours = file.schedule is not Format.MANUAL
    if is_ours and not (stored.keys or found.is_blank):
        entrants = with_old_name(entrants, found.names, report)
    record = stored.keys.record(entrants) if stored.keys and "teams" not in file.unreadable else Record()
    gone = {team_key(name): name for name in (*record.dropped, *(name for each in past.teams for name in each.names))}
    # Until a result is in, the blank rows of our own draw may name any team that has since been taken out.
    is_open = is_ours and found.is_blank
    rows, strangers = found.fixtures(
        entrants, loader, written.settings.carry_over, record.unchecked, lambda name: is_open or team_key(name) in gone
    )

    today = resolve(written, entrants, rows, record, report)
    entrants, stale = Entrants(today.entries), [*strangers, *today.strangers]
    dropped = sorted({name for _, name in (found.names if stale else ()) if not entrants.find(name)})
    record = replace(record, dropped=dropped, paper=record.paper.after(count_of_results(rows)))
    schedule = (HeatSchedule if file.is_of_heats else Schedule)(today.league, today.results, record)
    if not (file.unreadable & _SCHEDULE_KEYS or _is_in_dispute(schedule, report)):
        in_doubt = report.failed
        report.add(heat_row_problems(schedule) if file.is_of_heats else result_problems(schedule, in_doubt))
        spare = stale_heat_rows(schedule) if file.is_of_heats else stale_rows(schedule)
        stale = [] if in_doubt else sorted(stale + [row.source.place for row in spare if row.source])
        report.add([stale_warning(stale, path)] if stale else [])
    scenarios = file.season_scenarios(schedule.stage_of_each_round, record, loader).with_each(club.applied_to)
    season = Season(migrated(schedule, scenarios), scenarios, found.tallied(today.league.carry_over))
    report.add(season_problems(season, events, record))
    report.add(() if report.failed else not_kept_apart(season))
    if not record.calendar_id:
        has_its_own = file.results and not stored.keys
        plain = _plain_calendar_id(file, path)
        record = replace(record, calendar_id=_own_calendar_id(plain, season) if has_its_own else plain)

    # What only the record has must be printable too.
    loader.texts += [(entry.team.name, entry.team.source.place) for entry in today.entries if not entry.is_listed]
    loader.texts += [(each.name, team.source.place) for team in entrants.teams for each in team.former_lancers]
    loader.texts += [
        (str(scenario_keys(each)), each.source.place) for each in season.scenarios if each not in scenarios.chosen
    ]
    wordings = {wording for each in season.rounds for wording in each.wordings}
    loader.texts += [(text, Place(str(stored.path))) for each in wordings for _, text in each.texts]
    return OpenLeague(season, path, file.results, found.sheet, entrants, stale, record, stored, file, languages)


def _plain_calendar_id(file: LeagueFile, path: Path) -> str:
    """A calendar's identity with no record to fix it in may depend on nothing that changes during a season."""
    return calendar_id(f"{path.stem} {file.title}{file.edition or ''}")


def _own_calendar_id(plain: str, season: Season) -> str:
    days = (day for round_ in season.rounds for day in (round_.day, *(each.move.day for each in round_.fixtures)))
    teams = sorted(team_key(team.name) for team in season.league.teams)
    return calendar_id(f"{plain} {min(filter(None, days), default='')} {teams}")


def _past(found: ResultsFile, keys: RecordFile | None) -> Past:
    if keys is None:
        return Past((), (), found.mentions)
    with_results = {name for _, names in found.entered for name in names}
    if with_results:
        with_results |= set(map(team_key, chain(keys.swiss_byes, *(names for _, names in keys.results))))
    return Past(keys.teams or (), with_results, found.mentions, {team_key(name) for _, name in found.names})


def _is_in_dispute(schedule: Schedule, report: Report) -> bool:
    """While it is not settled who is who, or what a round is for, every row would be blamed for that one cause."""
    if not report.failed and (problem := changed_stage(schedule)):
        report.add([problem])
    disputes = (Code.RENAMED_OR_NEW, Code.STAGE_PLAYED)
    return any(each.code in disputes or each.facts.get("clashing") == "groups" for each in report.errors)
