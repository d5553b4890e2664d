"""When each team comes and goes, where the league file does not say."""

from collections.abc import Collection
from dataclasses import replace

from pigtickler.game.teams import Team
from pigtickler.league.league import Format, League
from pigtickler.league.record.contents import Record
from pigtickler.league.results.rows import Results


def with_entries(league: League, results: Results, record: Record, removed: Collection[Team]) -> League:
    """`removed` teams have been printed and are no longer listed. Once a result is in, they stay, as withdrawn."""
    joined, withdrawn = dict(league.joined), dict(league.withdrawn)
    for team in league.teams:
        if team not in joined:
            joined[team] = _first_round(team, league, results, record)
    for new, old in league.replaces.items():
        withdrawn[old] = min(withdrawn.get(old, joined[new]), joined[new] - 1)
    for team in removed:
        withdrawn.setdefault(team, _last_round(team, results, record))
    late = {team: number for team, number in joined.items() if number > 1}
    return replace(league, joined=late, withdrawn=withdrawn)


def _first_round(team: Team, league: League, results: Results, record: Record) -> int:
    old, known = league.replaces.get(team), record.teams.get(team)
    if old and old in league.withdrawn:
        return league.withdrawn[old] + 1
    if not results.entered:
        return 1
    if known and bool(known.replaces) == bool(old):
        usual = known.first_round or 1
    elif old:
        after_its_last = max(results.rounds_of(old), default=0) + 1
        usual = after_its_last if league.knockout else max(results.first_not_begun, after_its_last)
    elif not record.rounds or league.schedule is Format.MANUAL:
        return 1
    elif league.swiss:
        usual = max(results.last_round, *record.rounds) + 1
        return min([usual, *(row.round for row in results.rows if team in row.teams)])
    else:
        usual = results.first_not_begun
    return min([usual, *results.rounds_of(team)])


def _last_round(team: Team, results: Results, record: Record) -> int:
    known = record.teams.get(team)
    if known and known.last_round is not None:
        usual = known.last_round
    else:
        latest = max(results.begun, default=0)
        had_bye = any(fixture.teams == (team,) for fixture in record.fixtures(latest))
        usual = latest if had_bye else results.first_not_begun - 2
    return max([usual, 0, *(row.round for row in results.entered if row.decided and team in row.teams)])
