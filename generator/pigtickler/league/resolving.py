"""Decides what a league is today, from what its file, its results and its record say."""

import hashlib
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from pigtickler.core.codes import Code
from pigtickler.core.file_kinds import record_path
from pigtickler.core.problems import Place, Problem, Report, refusal, warning
from pigtickler.game.teams import Team
from pigtickler.league.as_written import WrittenLeague
from pigtickler.league.comings_and_goings import with_entries
from pigtickler.league.entrants import Entrant, Entrants
from pigtickler.league.fixture import Fixture
from pigtickler.league.league import League, Walkovers
from pigtickler.league.record import Record, RecordedTeam
from pigtickler.league.results import Results


class Resolved(NamedTuple):
    league: League
    results: Results
    record: Record
    entries: Sequence[Entrant]
    strangers: Sequence[Place]  # rows of teams that have gone before any result came in
    starts_afresh: bool


def resolve(
    written: WrittenLeague, entrants: Entrants, rows: Sequence[Fixture], record: Record, path: Path, report: Report
) -> Resolved:
    entries, under_way = entrants.entries, any(not row.blank for row in rows)
    if starts_afresh := record.had_results and not under_way and not report.failed:
        report.add([_vanished(written.settings, path)])
        looks = {team: RecordedTeam(team.name, each.look) for team, each in record.teams.items()}
        entries = [entry._replace(recorded=looks.get(entry.team)) for entry in entries]
        record = Record(looks, calendar_id=calendar_id(record.calendar_id))
    mentioned = set(map(entrants.find, written.mentioned))
    entries = [entry for entry in entries if entry.is_listed or under_way or entry.team in mentioned]
    teams = {entry.team for entry in entries}
    results = Results([row for row in rows if teams.issuperset(row.teams)])
    stated = replace(
        written.settings,
        teams=tuple(entry.team for entry in entries),
        deductions=entrants.by_team(written.deductions, report),
        joined=entrants.by_team(written.joined, report),
        withdrawn=entrants.by_team(written.withdrawn, report),
        replaces=_replacements(written, entrants, report),
    )
    accounted_for = {*stated.withdrawn, *stated.successors}
    removed = [entry.team for entry in entries if not entry.is_listed and entry.team not in accounted_for]
    league = _with_walkovers(with_entries(stated, results, record, removed), written, entrants, report)
    report.add(_removed(team, league) for team in removed)
    strangers = [row.source.place for row in rows if row.source and not teams.issuperset(row.teams)]
    unannounced = set(league.joined) - set(stated.joined) - set(record.teams)
    entries = [entry._replace(is_unannounced=entry.team in unannounced) for entry in entries]
    return Resolved(league, results, record, entries, strangers, starts_afresh)


def calendar_id(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]


def _replacements(written: WrittenLeague, entrants: Entrants, report: Report) -> dict[Team, Team]:
    replaces: dict[Team, Team] = {}
    for new, name in entrants.by_team(written.replaces, report).items():
        with report.catching():
            old = entrants.named(name)
            if old in replaces.values() or League((), replaces=replaces).original(old) is new:
                message = f"{new.name} cannot take over from {old.name}: a place passes to one team, and never back."
                raise refusal(Code.BAD_VALUE, name.place, message, "correct the names, as in {Newts: Moles}.")
            replaces[new] = old
    return replaces


def _with_walkovers(league: League, written: WrittenLeague, entrants: Entrants, report: Report) -> League:
    """A team that has been replaced gives no walkovers, and keeps its results."""
    leavers = [team for team in league.withdrawn if team not in league.successors]
    if isinstance(written.walkovers, Walkovers):
        return replace(league, walkovers=dict.fromkeys(leavers, written.walkovers))
    rules = entrants.by_team(written.walkovers, report)
    return replace(league, walkovers={team: rule for team, rule in rules.items() if team in leavers})


def _vanished(league: League, path: Path) -> Problem:
    message = "This league had results, and now has none."
    fix = (
        "if that is an accident, put the results file back. If it is a new season, carry on: "
        f"a build sets {record_path(path).name} aside and starts a new one."
    )
    return warning(Code.RESULTS_VANISHED, league.source.at("results"), message, fix)


def _removed(team: Team, league: League) -> Problem:
    last = league.withdrawn[team]
    message = f"{team.name} has printed fixtures but is no longer in teams. It counts as withdrawn after round {last}."
    fix = f"put it back in teams, and add withdrawn: {{{team.name}: {last}}} or replaces: {{New Team: {team.name}}}."
    return warning(Code.TEAM_REMOVED, league.source.at("teams"), message, fix)
