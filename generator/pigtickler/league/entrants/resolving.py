"""Decides what a league is today, from what its file, its results and its record say."""

import hashlib
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, combinations
from typing import NamedTuple

from pigtickler.core.codes import Code
from pigtickler.core.problems import Place, Problem, Report, refusal, warning
from pigtickler.game.teams import Team
from pigtickler.league.draw.groups import groups_in_rows, groups_of
from pigtickler.league.entrants.as_written import WrittenLeague
from pigtickler.league.entrants.comings_and_goings import with_entries
from pigtickler.league.entrants.teams import Entrant, Entrants
from pigtickler.league.fixture import Fixture
from pigtickler.league.league import League, Walkovers
from pigtickler.league.record.contents import Record
from pigtickler.league.results.rows import Results


class Resolved(NamedTuple):
    league: League
    results: Results
    entries: Sequence[Entrant]
    strangers: Sequence[Place]  # rows of teams that have gone before any result came in


def resolve(
    written: WrittenLeague, entrants: Entrants, rows: Sequence[Fixture], record: Record, report: Report
) -> Resolved:
    under_way, mentioned = any(not row.blank for row in rows), set(map(entrants.find, written.mentioned))
    entries = [entry for entry in entrants.entries if entry.is_listed or under_way or entry.team in mentioned]
    teams = {entry.team for entry in entries}
    results = Results([row for row in rows if teams.issuperset(row.teams)])
    apart = [list(entrants.by_team(dict.fromkeys(entrants.rejoined(names)), report)) for names in written.keep_apart]
    if all(len(each) == 1 for each in apart):  # one list, which looked like several since a name has a comma
        apart = [list(chain(*apart))]
    stated = replace(
        written.settings,
        teams=tuple(entry.team for entry in entries),
        deductions=entrants.by_team(written.deductions, report),
        joined=(joined := entrants.by_team(written.joined, report)),
        announced=frozenset(joined),
        withdrawn=entrants.by_team(written.withdrawn, report),
        replaces=_replacements(written, entrants, report),
        kept_apart={frozenset(pair) for each in apart for pair in combinations(each, 2)},
    )
    accounted_for = {*stated.withdrawn, *stated.successors}
    removed = [entry.team for entry in entries if not entry.is_listed and entry.team not in accounted_for]
    league = _with_walkovers(with_entries(stated, results, record, removed), written, entrants, report)
    settled = {team: each.group for team, each in record.teams.items() if team in teams and under_way and record.rounds}
    is_lost = under_way and not record.rounds
    if (
        is_lost
        and isinstance(written.groups, int)
        and (settled := groups_in_rows(league, written.groups, results.rows))
    ):
        message = "The rows have other groups than this file deals, and no record explains them. They stand."
        report.warn(
            Code.RECORD_REBUILT, league.source.at("groups"), message, "if they are right, a build records them."
        )
    with report.catching():
        league = replace(league, groups=groups_of(league, written, entrants, settled, report))
    report.add(_removed(team, league) for team in removed)
    strangers = [row.source.place for row in rows if row.source and not teams.issuperset(row.teams)]
    unannounced = set(league.joined) - set(stated.joined) - set(record.teams)
    entries = [entry._replace(is_unannounced=entry.team in unannounced) for entry in entries]
    return Resolved(league, results, entries, strangers)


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


def _removed(team: Team, league: League) -> Problem:
    last = league.withdrawn[team]
    message = f"{team.name} has printed fixtures but is no longer in teams. It counts as withdrawn after round {last}."
    fix = f"put it back in teams, and add withdrawn: {{{team.name}: {last}}} or replaces: {{New Team: {team.name}}}."
    if league.heats:
        message = (
            f"{team.name} has printed heats but is no longer in lancers. He counts as withdrawn after round {last}."
        )
        fix = f"put him back in lancers, and add withdrawn: {{{team.name}: {last}}}."
    return warning(Code.TEAM_REMOVED, league.source.at("teams"), message, fix)
