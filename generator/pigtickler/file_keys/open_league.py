"""Puts a league's three files together: its keys, its results, and the record of what has been printed."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple, TypeVar

from pigtickler.core.codes import Code
from pigtickler.core.file_kinds import record_path
from pigtickler.core.problems import Place, Problem, refusal, warning
from pigtickler.core.words import quoted
from pigtickler.file_io.loader import FileReference, Loader
from pigtickler.file_io.nodes import Scalar
from pigtickler.file_io.spreadsheet import Spreadsheet
from pigtickler.file_keys.entrants import Entrants, Entry, Mentions, entries_of
from pigtickler.file_keys.exploit_cells import Tally
from pigtickler.file_keys.league_file import LeagueFile
from pigtickler.file_keys.record_file import RecordFile, read_record
from pigtickler.file_keys.results_file import ResultsFile, read_results
from pigtickler.file_keys.scenario_writing import scenario_keys
from pigtickler.game.liveries import LiveryChoice
from pigtickler.game.teams import Team
from pigtickler.league.dates import Calendar
from pigtickler.league.entries import with_entries
from pigtickler.league.league import Carried, Format, League, Points, Walkovers
from pigtickler.league.record import Record, RecordedTeam
from pigtickler.league.result_checks import result_problems, stale_rows
from pigtickler.league.results import Results
from pigtickler.league.schedule import Schedule
from pigtickler.league.season import Season
from pigtickler.league.season_checks import season_problems

T = TypeVar("T")

# A mistake in any of these changes who meets whom, so rows cannot then be judged against the schedule.
_SCHEDULE_KEYS = {
    "teams",
    "schedule",
    "rounds",
    "playoffs",
    "points",
    "joined",
    "replaces",
    "withdrawn",
    "walkovers",
    "results",
}


class OpenLeague(NamedTuple):
    season: Season
    path: Path
    results: FileReference | None
    sheet: Spreadsheet | None  # none if there is no results file yet
    entrants: Entrants
    entries: Sequence[Entry]
    stale_rows: Sequence[Place]
    record: Record
    record_is_spent: bool  # the file of it is to be set aside, and never overwritten
    unannounced: Sequence[Team]  # latecomers that the league file gives no first round


def open_league(file: LeagueFile, path: Path, loader: Loader) -> OpenLeague:
    stored, is_spent = _stored_record(file, path, loader)
    shapes = [shape for shape in file.teams or [] if shape]
    entries = entries_of(shapes, (stored and stored.teams) or (), _mentions(file), file.source.at("teams"), loader)
    file.check_keys([entry.team for entry in entries if entry.is_listed], loader)
    former_names = {name: entry.team for entry in entries for name in entry.former_names}
    entrants = Entrants([entry.team for entry in entries], former_names)
    found = _results_file(file, entrants, loader, recorded=stored is not None)
    if found.renamed:
        former, team = found.renamed
        entries = [
            each._replace(recorded=RecordedTeam(former, LiveryChoice(""))) if each.team is team else each
            for each in entries
        ]
        message = f"The rows have {former}, which is not a team, in place of {team.name}."
        loader.report.warn(
            Code.RECORD_REBUILT,
            file.source.at("teams"),
            message,
            "it is taken as its old name. If it is not, correct the rows.",
        )
    record = Record()
    if stored and "teams" not in file.unreadable:
        record = stored.record({entry.team: entry.recorded for entry in entries if entry.recorded})
    under_way = any(not row.blank for row in found.rows)
    if record.had_results and not under_way and not loader.report.failed:
        loader.report.add([_vanished(file, path)])
        looks = {team: RecordedTeam(team.name, each.look) for team, each in record.teams.items()}
        entries = [entry._replace(recorded=looks.get(entry.team)) for entry in entries]
        record, is_spent = Record(looks, calendar_id=_digest(record.calendar_id)), True
    record = replace(record, calendar_id=record.calendar_id or _digest(f"{path.stem} {file.title}"))

    mentioned = set(map(entrants.find, _mentions(file).all))
    entries = [entry for entry in entries if entry.is_listed or under_way or entry.team in mentioned]
    teams = {entry.team for entry in entries}
    results = Results([row for row in found.rows if teams.issuperset(row.teams)])
    as_written = _league(file, [entry.team for entry in entries], entrants, loader)
    accounted_for = {*as_written.withdrawn, *as_written.successors}
    removed = [entry.team for entry in entries if not entry.is_listed and entry.team not in accounted_for]
    league = _with_walkovers(with_entries(as_written, results, record, removed), file, entrants, loader)
    loader.report.add(_removed(team, league) for team in removed)

    schedule = Schedule(league, results, record)
    stale = [
        *found.strangers,
        *(row.source.place for row in found.rows if row.source and not teams.issuperset(row.teams)),
    ]
    if not file.unreadable & _SCHEDULE_KEYS:
        in_doubt = loader.report.failed
        loader.report.add(result_problems(schedule, table_in_doubt=in_doubt))
        stale = [] if in_doubt else sorted(stale + [row.source.place for row in stale_rows(schedule) if row.source])
        loader.report.add([_stale(stale, path)] if stale else [])
    tallied = found.tallied | {Tally.DEAD if each is Carried.DEATHS else Tally.DAMAGE for each in league.carry_over}
    scenarios = file.season_scenarios(len(schedule.all_rounds), record, loader)
    season = Season(schedule, scenarios, [tally for tally in Tally if tally in tallied])
    loader.report.add(season_problems(season))
    loader.texts += [
        (str(scenario_keys(each)), each.source.place) for each in season.scenarios if each not in scenarios
    ]
    unannounced = [team for team in league.joined if team not in as_written.joined and team not in record.teams]
    return OpenLeague(season, path, file.results, found.sheet, entrants, entries, stale, record, is_spent, unannounced)


def recorded_teams(opened: OpenLeague) -> dict[Team, RecordedTeam]:
    league = opened.season.league
    return {
        entry.team: RecordedTeam(
            entry.team.name,
            LiveryChoice("", *entry.team.livery),
            entry.former_names,
            first_round=league.joined.get(entry.team),
            last_round=None if entry.is_listed else league.withdrawn.get(entry.team),
            replaces=league.replaces[entry.team].name if entry.team in league.replaces else None,
        )
        for entry in opened.entries
    }


def _stored_record(file: LeagueFile, path: Path, loader: Loader) -> tuple[RecordFile | None, bool]:
    """The record, and whether there is a file of it that cannot be used."""
    reference = FileReference(record_path(path), file.source.at("results"))
    if not (file.results and loader.exists(reference)):
        return None, False
    stored = read_record(reference, loader)
    return stored, stored is None


def _mentions(file: LeagueFile) -> Mentions:
    replaced = {new.text: old for new, old in (file.replaces or {}).items()}
    latecomers = [*(name.text for name in file.joined or ()), *replaced]
    by_name = [*(file.withdrawn or ()), *(file.deductions or ()), *replaced.values()]
    by_name += file.walkovers if isinstance(file.walkovers, Mapping) else ()
    return Mentions([*latecomers, *(name.text for name in by_name)], latecomers, replaced)


def _results_file(file: LeagueFile, entrants: Entrants, loader: Loader, recorded: bool) -> ResultsFile:
    if file.results is None or "teams" in file.unreadable:
        return ResultsFile()
    if loader.exists(file.results):
        with loader.report.catching():
            return read_results(file.results, entrants, loader, file.schedule is not Format.MANUAL, recorded)
        file.unreadable.add("results")
    elif near := loader.similar_spreadsheet(file.results.path):
        message = f"There is no {file.results.path.name}, so no results count; but {near.name} is beside it."
        fix = f"did you mean {near.name}? If this is a new season, pigtickler league update creates the file."
        loader.report.warn(Code.SIMILAR_FILE, file.results.place, message, fix)
    return ResultsFile()


def _league(file: LeagueFile, teams: Sequence[Team], entrants: Entrants, loader: Loader) -> League:
    return League(
        tuple(teams),
        **file.given("title", "venue", "notes", "logo", "schedule", "playoffs", "times", "pitches", "carry_over"),
        rounds=file.series_length if file.schedule is Format.SERIES else file.rounds,
        calendar=Calendar(**file.given("start", "days_between"), breaks=file.skip_dates or ()),
        points=Points(**file.points.values) if file.points else Points(),
        tiebreaks=tuple(dict.fromkeys(League.tiebreaks if file.tiebreaks is None else file.tiebreaks)),
        deductions=_by_team(file, file.deductions, entrants, loader),
        joined=_by_team(file, file.joined, entrants, loader),
        withdrawn=_by_team(file, file.withdrawn, entrants, loader),
        replaces=_replacements(file, entrants, loader),
        deal=file.deal,
        source=file.source,
    )


def _by_team(file: LeagueFile, values: Mapping[Scalar, T] | None, entrants: Entrants, loader: Loader) -> dict[Team, T]:
    found = {}
    if values and "teams" not in file.unreadable:
        for name, value in values.items():
            with loader.report.catching():
                found[entrants.named(name)] = value
    return found


def _replacements(file: LeagueFile, entrants: Entrants, loader: Loader) -> dict[Team, Team]:
    replaces: dict[Team, Team] = {}
    for new, name in _by_team(file, file.replaces, entrants, loader).items():
        with loader.report.catching():
            old = entrants.named(name)
            if old in replaces.values() or League((), replaces=replaces).original(old) is new:
                message = f"{new.name} cannot take over from {old.name}: a place passes to one team, and never back."
                raise refusal(Code.BAD_VALUE, name.place, message, "correct the names, as in {Newts: Moles}.")
            replaces[new] = old
    return replaces


def _with_walkovers(league: League, file: LeagueFile, entrants: Entrants, loader: Loader) -> League:
    """A team that has been replaced gives no walkovers, and keeps its results."""
    leavers = [team for team in league.withdrawn if team not in league.successors]
    if isinstance(file.walkovers, Walkovers):
        return replace(league, walkovers=dict.fromkeys(leavers, file.walkovers))
    rules = _by_team(file, file.walkovers, entrants, loader)
    return replace(league, walkovers={team: rule for team, rule in rules.items() if team in leavers})


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]


def _vanished(file: LeagueFile, path: Path) -> Problem:
    message = "This league had results, and now has none."
    fix = (
        "if that is an accident, put the results file back. If it is a new season, carry on: "
        f"a build sets {record_path(path).name} aside and starts a new one."
    )
    return warning(Code.RESULTS_VANISHED, file.source.at("results"), message, fix)


def _removed(team: Team, league: League) -> Problem:
    last = league.withdrawn[team]
    message = f"{team.name} has printed fixtures but is no longer in teams. It counts as withdrawn after round {last}."
    fix = f"put it back in teams, and add withdrawn: {{{team.name}: {last}}} or replaces: {{New Team: {team.name}}}."
    return warning(Code.TEAM_REMOVED, league.source.at("teams"), message, fix)


def _stale(rows: Sequence[Place], path: Path) -> Problem:
    message = (
        "A blank row is no longer a fixture." if len(rows) == 1 else f"{len(rows)} blank rows are no longer fixtures."
    )
    return warning(Code.STALE_ROWS, rows[0], message, f"run: pigtickler league update {quoted(path)}")
